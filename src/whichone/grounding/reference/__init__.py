"""What a description refers to: names, attributes, ranks and groups."""
