"""From words to readings: tokens, the lexicon, the CCG chart and logical forms. It knows no world."""
