"""Choosing a case's form: its shape, a kind for each role, and a door for each paper."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any, TypeVar

from ...chance import Chance
from ...errors import CasepressError
from ..threads import kinds
from .kind import Claim, Kind, Use
from .placement import Berth, place
from .premises import Offer, Premises
from .shapes import FINDINGS, PATTERNS, Pattern, Role, false_roles
from .words import FalseThread, Trail, TrueThread

ASKED = 2  # findings in the report
LINKED_FROM = 3  # With this many findings, the one that links them gets a second source.

Words = TypeVar("Words")


@dataclass(frozen=True)
class Part:
    """A kind, in a plot's words, cast in a role."""

    kind: Kind[Any, Any]
    words: Trail[Any]
    role: Role

    @property
    def claims(self) -> frozenset[Claim]:
        return self.kind.uses[self.role.use] | self.words.claims

    def suits(self, other: "Part") -> bool:
        return not (
            self.kind is other.kind
            or self.claims & other.claims
            or self.kind.name in other.words.rules_out
            or other.kind.name in self.words.rules_out
        )


@dataclass(frozen=True)
class Form:
    pattern: Pattern
    parts: tuple[Part, ...]  # one for each role, and then the false thread
    berths: tuple[Berth, ...]  # one for each part
    asked: tuple[int, ...]  # the parts that the report asks about


def choose_form(premises: Premises, chance: Chance) -> Form:
    patterns = chance.stream("shape").shuffled(PATTERNS[premises.grade])
    for offer in premises.offers:
        for pattern in patterns:
            if form := form_of(pattern, offer, premises, chance):
                return form
    raise CasepressError(f"The plot's threads and doors make no case at {premises.grade.label}.")


def form_of(pattern: Pattern, offer: Offer, premises: Premises, chance: Chance) -> Form | None:
    true = [
        [
            Part(kinds()[name], words, role)
            for name, words in _by_weight(offer.true, chance.stream(f"role/{n}"))
            if _can_play(name, words, role)
        ]
        for n, role in enumerate(pattern.roles)
    ]
    false = list(_false_parts(offer.false, premises, chance.stream("false")))
    has_hook = any(words.answers_hook for words in offer.true.values())
    has_picture = any(kinds()[name].is_picture for name in offer.true)
    copied = 0 if FINDINGS[premises.grade] >= LINKED_FROM else None
    # The roles are filled in a dealt order, so that no one of them always has the first pick.
    order = chance.stream("order").shuffled(range(len(true) + 1))
    for filled in _casts([[*true, false][role] for role in order]):
        parts = tuple(filled[order.index(role)] for role in range(len(order)))
        if premises.signature and not _has_signature(premises.signature, pattern, parts):
            continue
        pairs = [
            pair
            for pair in combinations(range(len(true)), ASKED)
            if not has_hook or any(_answers_hook(parts[n]) for n in pair)
        ]
        if not pairs or (has_picture and not any(part.kind.is_picture for part in parts[:-1])):
            continue
        trails = [part.words for part in parts]
        if berths := place(trails, premises.doors, copied, chance.stream("doors")):
            return Form(pattern, parts, berths, chance.stream("asked").pick(pairs))
    return None


def _by_weight(offered: Mapping[str, Words], chance: Chance) -> Iterator[tuple[str, Words]]:
    """Shuffled, with each kind as likely to come next as its weight makes it."""
    lots = [name for name in sorted(offered) for _ in range(kinds()[name].weight)]
    while lots:
        name = chance.pick(lots)
        yield name, offered[name]
        lots = [lot for lot in lots if lot != name]


def _has_signature(name: str, pattern: Pattern, parts: Sequence[Part]) -> bool:
    """A kind that can be keyed has a place in every shape's proof, so it is never the spare."""
    proving = {role for route in pattern.routes for role in route}
    roles = proving if Use.KEYED in kinds()[name].uses else range(len(pattern.roles))
    return any(parts[role].kind.name == name for role in roles)


def _can_play(name: str, words: TrueThread[Any], role: Role) -> bool:
    return role.use in kinds()[name].uses and (bool(words.planted) or not role.planted)


def _answers_hook(part: Part) -> bool:
    return isinstance(part.words, TrueThread) and part.words.answers_hook


def _false_parts(
    offered: Mapping[str, FalseThread[Any]], premises: Premises, chance: Chance
) -> Iterator[Part]:
    for name, words in _by_weight(offered, chance):
        kind = kinds()[name]
        roles = [role for role in false_roles(premises.grade) if role.use in kind.uses]
        if roles:
            yield Part(kind, words, roles[0])


def _casts(
    candidates: Sequence[Sequence[Part]], cast: tuple[Part, ...] = ()
) -> Iterator[tuple[Part, ...]]:
    if len(cast) == len(candidates):
        yield cast
        return
    for part in candidates[len(cast)]:
        if all(part.suits(other) for other in cast):
            yield from _casts(candidates, (*cast, part))
