"""Editions decide how many kits, for whom, and what holds their secrets."""
