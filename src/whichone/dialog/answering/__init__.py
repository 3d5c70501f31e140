"""What is said or shown about an open order, as evidence for it."""
