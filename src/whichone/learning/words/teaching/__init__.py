"""Words that a person defines outright, as against those that are induced from dialogs."""
