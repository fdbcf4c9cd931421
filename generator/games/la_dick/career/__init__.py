"""A career: the cases that one investigator has closed, and all that follows from them."""
