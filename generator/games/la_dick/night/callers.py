"""A second puzzle, which costs no visits: the order in which the suspects came to your door.

Each left a thing, and the culprit's held a note. The clues fit a few orders, each with another
culprit. So they clear somebody for a team that is behind, and a team that has the name can finish.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import count, permutations, product

from ....chance import Chance

MOST_LEFT = 3  # suspects whom the clues leave
FEWEST_CLUES = 3  # one for each bulletin
SPARE_CLUES = 2  # beyond one for each suspect; more would be a dictation

# A turn for each suspect, and then for each thing. Both are known by their place in it.
Turns = tuple[int, ...]


class Link(StrEnum):
    BEFORE = "before"
    JUST_BEFORE = "just-before"
    APART = "apart"
    AT_AN_END = "at-an-end"
    IN_THE_MIDDLE = "in-the-middle"
    LEFT = "left"
    DID_NOT_LEAVE = "did-not-leave"


HOLDS: dict[Link, Callable[[int, int, int], bool]] = {
    Link.BEFORE: lambda one, other, last: one < other,
    Link.JUST_BEFORE: lambda one, other, last: one + 1 == other,
    Link.APART: lambda one, other, last: abs(one - other) > 1,
    Link.AT_AN_END: lambda one, other, last: one in (0, last),
    Link.IN_THE_MIDDLE: lambda one, other, last: 0 < one < last,
    Link.LEFT: lambda one, other, last: one == other,
    Link.DID_NOT_LEAVE: lambda one, other, last: one != other,
}


@dataclass(frozen=True)
class Clue:
    link: Link
    one: int
    other: int

    def sift(self, ways: Sequence[Turns]) -> list[Turns]:
        holds, last = HOLDS[self.link], len(ways[0]) // 2 - 1
        return [way for way in ways if holds(way[self.one], way[self.other], last)]


@dataclass(frozen=True)
class Callers:
    clues: tuple[Clue, ...]
    noted: int  # the thing with the note in it
    turns: Turns  # the answer
    cleared: tuple[int, ...]  # who cannot have left the note


def deal_callers(suspects: int, culprit: int, chance: Chance) -> Callers:
    """The puzzle is made first and its parts are cast after, so it cannot lean to the culprit."""
    noted = suspects + chance.stream("note").below(suspects)
    attempts = (_puzzle(suspects, noted, chance.stream(f"{n}")) for n in count())
    clues, ways = next(filter(None, attempts))
    casting = chance.stream("truth")
    real = casting.pick(ways)
    cast = casting.shuffled([n for n in range(suspects) if n != culprit])
    cast.insert(real.index(real[noted]), culprit)
    cast += range(suspects, 2 * suspects)
    return Callers(
        clues=tuple(Clue(clue.link, cast[clue.one], cast[clue.other]) for clue in clues),
        noted=noted,
        turns=tuple(real[cast.index(n)] for n in range(2 * suspects)),
        cleared=tuple(sorted({*range(suspects)} - {cast[n] for n in _leavers(ways, noted)})),
    )


def _puzzle(suspects: int, noted: int, chance: Chance) -> tuple[list[Clue], list[Turns]] | None:
    orders, left = list(permutations(range(suspects))), min(MOST_LEFT, suspects - 1)
    ways = every = [people + things for people, things in product(orders, repeat=2)]
    clues = []
    for clue in chance.shuffled(list(_clues(suspects))):
        kept = clue.sift(ways)
        if len(kept) < len(ways) and len(_leavers(kept, noted)) >= left:
            ways = kept
            clues.append(clue)
    if not len(ways) == len({way[:suspects] for way in ways}) == left:
        return None
    for clue in clues[:]:
        rest = [each for each in clues if each is not clue]
        if len(_sifted(every, reversed(rest))) == left:
            clues = rest
    return (clues, ways) if FEWEST_CLUES <= len(clues) <= suspects + SPARE_CLUES else None


def _clues(suspects: int) -> Iterator[Clue]:
    for one in range(2 * suspects):
        yield from (Clue(link, one, one) for link in (Link.AT_AN_END, Link.IN_THE_MIDDLE))
    for one, other in permutations(range(2 * suspects), 2):
        yield from (Clue(link, one, other) for link in (Link.BEFORE, Link.JUST_BEFORE))
        if one < other:
            yield Clue(Link.APART, one, other)
        if one < suspects <= other:
            yield from (Clue(link, one, other) for link in (Link.LEFT, Link.DID_NOT_LEAVE))


def _sifted(ways: list[Turns], clues: Iterable[Clue]) -> list[Turns]:
    for clue in clues:
        ways = clue.sift(ways)
    return ways


def _leavers(ways: Iterable[Turns], thing: int) -> set[int]:
    return {way.index(way[thing]) for way in ways}
