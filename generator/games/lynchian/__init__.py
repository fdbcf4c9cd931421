"""Lynchian: surreal small-town noir, for a group with a referee."""
