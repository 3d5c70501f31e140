"""The types that an utterance becomes. They know no English and no world."""
