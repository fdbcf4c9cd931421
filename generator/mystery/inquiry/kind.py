"""What a kind of thread is asked for, and what it gives back.

A kind is never told who is guilty. It deals one tail, and a head for each way that the case could
have gone, and says what a reader would make of each. So no tail can lean toward the culprit.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar, Generic, TypeVar

from ...chance import Chance
from ...code import Grade
from ...kit.pieces import Block
from ...model import Model
from ...text.slots import Slots, fill

# The most room that a paper may take, in millimetres.
HEAD_BOX = (94, 92)
TAIL_BOX = (192, 100)

Props = TypeVar("Props", bound=Model)
Wording = TypeVar("Wording", bound=Model)


class Use(StrEnum):
    """What a case can want of a thread."""

    NARROW = "narrow"  # It leaves some suspects, all alike.
    OWNED = "owned"  # It points at an owner. Small print shows who else could get at the thing.
    LINK = "link"  # It fixes the hour, and clears nobody.
    KEYED = "keyed"  # It leaves some suspects, but only once the hour is known.


class Claim(StrEnum):
    """A part of the night that a thread describes. Two threads never describe the same part."""

    HOUR = "hour"
    WHEREABOUTS = "whereabouts"
    ARRIVAL = "arrival"  # how the culprit came to the scene
    ENTRY = "entry"  # how the culprit got in


@dataclass(frozen=True)
class Order:
    """One thread, as a case wants it. Suspects are known by their place in `suspects`."""

    use: Use
    leaves: int  # how many suspects each outcome leaves
    grade: Grade
    suspects: tuple[Slots, ...]  # each one's {self.*} slots
    hours: tuple[int, ...]  # when the deed could have been done: one for each suspect, rising
    slots: Slots  # the setting, with {head} and {tail} for citing the two papers

    def circles(self, chance: Chance) -> tuple[tuple[int, ...], ...]:
        """As many groups of `leaves` as there are suspects, with everyone first in one of them."""
        count = len(self.suspects)
        ring = chance.shuffled(range(count))
        groups = [tuple(ring[(at + n) % count] for n in range(self.leaves)) for at in range(count)]
        if self.use is not Use.OWNED:
            groups = [tuple(chance.shuffled(group)) for group in groups]
        return tuple(chance.shuffled(groups))

    def surname(self, suspect: int) -> str:
        return self.suspects[suspect]["self.last"]

    def write(self, text: str, more: Mapping[str, str] | None = None) -> str:
        return fill(text, {**self.slots, **(more or {})})


@dataclass(frozen=True)
class Outcome:
    """What a reader makes of a head and the tail together."""

    finding: int  # which of the options
    suspects: tuple[int, ...]  # who could have done it; the owner comes first
    working: str  # how the two papers show it, as the solution prints it


@dataclass(frozen=True)
class Head:
    paper: tuple[Block, ...]
    sign: str  # what sets it apart from the other heads, in a few words
    outcomes: tuple[Outcome, ...]  # one, or for a keyed thread one for each hour
    rivals: tuple[int, ...] = ()  # the wrong options that it names too


@dataclass(frozen=True)
class Spread:
    options: tuple[str, ...]  # what its heads can find; the hours, for a thread that claims them
    tail: tuple[Block, ...]
    heads: tuple[Head, ...]
    # Where the tail has entries that no head leads to, the options with those among them.
    # A report that left them out would do part of the reader's work.
    with_decoys: tuple[str, ...] = ()


class Kind(ABC, Generic[Props, Wording]):
    """`Props` are what a plot gives it. `Wording` is its own, in content/mystery/threads/."""

    name: ClassVar[str]
    uses: ClassVar[Mapping[Use, frozenset[Claim]]]  # what it claims in each use that it can serve
    is_picture: ClassVar[bool] = False
    is_everyday: ClassVar[bool] = True  # Otherwise only a plot with words for it is dealt it.
    # How readily it is picked. A kind that most plots have, and that suits any role, needs less.
    weight: ClassVar[int] = 6
    props: type[Props]
    wording: type[Wording]

    @abstractmethod
    def deal(self, props: Props, wording: Wording, order: Order, chance: Chance) -> Spread:
        """Over all its heads, every suspect is left equally often."""


def clock(minutes: int) -> str:
    return f"{minutes // 60}:{minutes % 60:02}"
