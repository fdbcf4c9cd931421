"""Remainder: a group investigation with d10 pools and Clues that can be spent."""
