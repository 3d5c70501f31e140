"""Questions and their choice, wording, answers, and when to act."""
