"""The learned reader: from words to scored interpretations, given a robot's skills."""
