"""Shows a world to its owner, in words and in a drawing."""
