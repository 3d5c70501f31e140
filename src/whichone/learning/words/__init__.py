"""A site's words, from definitions and from finished dialogs."""
