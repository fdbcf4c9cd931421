"""The rulebook, and the blanks for a case rolled by hand."""
