"""From characters to words, numbers, quantities and codes; and the fixed rule for stops."""
