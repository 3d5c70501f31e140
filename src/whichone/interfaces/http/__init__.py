"""The HTTP API, the console and study mode."""
