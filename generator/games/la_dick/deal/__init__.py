"""Dealing a case: the rolls, the cast, the doors and the story."""
