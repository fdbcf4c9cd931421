"""One die against a threshold."""

from enum import IntEnum


class Threshold(IntEnum):
    GOOD = 2
    STANDARD = 3
    HARD = 4
    VERY_HARD = 5
    EXTREME = 6

    @property
    def label(self) -> str:
        return self.name.replace("_", " ").title()


def die_needed(attribute: int, tier: int, bonus: int = 0) -> int:
    """The stricter of attribute and threshold governs; a bonus lowers the face needed.

    `tier` is a threshold after its shifts. Easing past Good becomes a bonus, and hardening past
    Extreme is lost. The result is not clamped, so that a later penalty still counts.
    """
    surplus = max(0, Threshold.GOOD - tier)
    threshold = max(Threshold.GOOD, min(Threshold.EXTREME, tier))
    return max(attribute, threshold) - bonus - surplus


def passes(die: int, needed: int) -> bool:
    """A 1 always fails and a 6 always passes."""
    return die == 6 or (die != 1 and die >= needed)
