"""Which question to ask, and in what words."""
