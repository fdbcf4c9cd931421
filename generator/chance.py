"""Named streams of randomness, so that a new draw in one place moves no other."""

from collections.abc import Sequence
from hashlib import sha256
from typing import Self, TypeVar

T = TypeVar("T")


class Chance:
    """A stream of draws fixed by its name.

    Draws are SHA-256 of the name and a count, so they are the same in every Python.
    """

    def __init__(self, name: str) -> None:
        self.name = name
        self._draws = 0

    def stream(self, name: str) -> Self:
        """A fresh stream. Asking twice for one name gives the same draws twice."""
        return type(self)(f"{self.name}/{name}")

    def below(self, limit: int) -> int:
        self._draws += 1
        digest = sha256(f"{self.name}#{self._draws}".encode()).digest()
        return int.from_bytes(digest) % limit

    def die(self, sides: int = 6) -> int:
        return self.below(sides) + 1

    def pick(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        left = list(items)
        return [left.pop(self.below(len(left))) for _ in items]

    def sample(self, items: Sequence[T], count: int) -> list[T]:
        left = list(items)
        return [left.pop(self.below(len(left))) for _ in range(count)]

    def wording(self, options: Sequence[T]) -> T:
        """Pick among names or phrasings that differ only as text.

        It stands apart from `pick` so that proofing can ask for the longest of each.
        """
        return self.pick(options)

    def wordings(self, options: Sequence[T], count: int) -> list[T]:
        """Several, all different."""
        left = list(options)
        return [left.pop(left.index(self.wording(left))) for _ in range(count)]
