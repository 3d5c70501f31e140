"""The factor graph, the belief that it gives, and its weights."""
