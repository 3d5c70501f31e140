"""From an interpretation's tasks to skills with their roles filled."""
