"""The rules of City Dark, as numbers and pure functions."""
