"""Rules as a player meets them: values that word themselves, and act only on printed things."""

from .step import Read
from .tracks import MarkHeat, Take, Token

__all__ = ["MarkHeat", "Read", "Take", "Token"]
