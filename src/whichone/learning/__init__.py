"""Lexical induction from dialogs, training, and the memory that keeps what was learned."""
