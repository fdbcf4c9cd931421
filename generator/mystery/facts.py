"""What a clue can establish. Each fact has one meaning, given by its clauses."""

from dataclasses import dataclass
from typing import Protocol

from .evening import MOMENTS, THINGS, WAYS, Evening, Outing, Turn
from .logic import CULPRIT, Clause, Domains, Literal, Value, is_not

HOUR, MARKER, WAY, MEANS, SCENE = "hour", "marker", "way", "means", "scene"


def carried_by(suspect: int) -> str:
    return f"carried by suspect {suspect + 1}"


def story_of(suspect: int) -> str:
    return f"story of suspect {suspect + 1}"


def detail(number: int) -> str:
    return f"detail {number + 1}"


class Fact(Protocol):
    def clauses(self) -> list[Clause]: ...


@dataclass(frozen=True)
class Away:
    """The suspect was in plain sight all evening, but for this outing."""

    suspect: int
    outing: Outing
    minutes: tuple[int, ...]

    def clauses(self) -> list[Clause]:
        if len(set(self.minutes)) == 1:
            return [self._had_time(self.minutes[0])]
        return [(is_not(WAY, way), *self._had_time(far)) for way, far in enumerate(self.minutes)]

    def _had_time(self, minutes: int) -> Clause:
        hours = (Literal(HOUR, hour) for hour in MOMENTS if self.outing.allows(hour, minutes))
        return (is_not(CULPRIT, self.suspect), *hours)


@dataclass(frozen=True)
class DeedAt:
    hour: int

    def clauses(self) -> list[Clause]:
        return [(Literal(HOUR, self.hour),)]


@dataclass(frozen=True)
class DeedAtMarker:
    """The deed went with some event that can be timed, and not at the official hour."""

    official_hour: int

    def clauses(self) -> list[Clause]:
        together: list[Clause] = [(is_not(MARKER, hour), Literal(HOUR, hour)) for hour in MOMENTS]
        return [(is_not(HOUR, self.official_hour),), *together]


@dataclass(frozen=True)
class MarkerAt:
    hour: int

    def clauses(self) -> list[Clause]:
        return [(Literal(MARKER, self.hour),)]


@dataclass(frozen=True)
class OnlyWay:
    way: int

    def clauses(self) -> list[Clause]:
        return [(is_not(WAY, way),) for way in range(WAYS) if way != self.way]


@dataclass(frozen=True)
class MeansCarried:
    """Whoever did it brought the means along: a key, or what they left in the coat."""

    suspects: int

    def clauses(self) -> list[Clause]:
        return [
            (is_not(CULPRIT, suspect), is_not(MEANS, thing), Literal(carried_by(suspect), thing))
            for suspect in range(self.suspects)
            for thing in range(THINGS)
        ]


@dataclass(frozen=True)
class Carries:
    suspect: int
    thing: int

    def clauses(self) -> list[Clause]:
        return [(Literal(carried_by(self.suspect), self.thing),)]


@dataclass(frozen=True)
class MeansAmong:
    things: tuple[int, ...]

    def clauses(self) -> list[Clause]:
        return [tuple(Literal(MEANS, thing) for thing in self.things)]


@dataclass(frozen=True)
class SceneSealed:
    """No suspect could learn anything of the scene but what was made public."""

    def clauses(self) -> list[Clause]:
        return [(Literal(SCENE, "sealed"),)]


@dataclass(frozen=True)
class Mentions:
    suspect: int
    detail: int

    def clauses(self) -> list[Clause]:
        innocently = (Literal(detail(self.detail), "public"), Literal(SCENE, "open"))
        return [(Literal(CULPRIT, self.suspect), *innocently)]


@dataclass(frozen=True)
class AllPublicBut:
    detail: int

    def clauses(self) -> list[Clause]:
        return [
            (Literal(detail(n), "withheld" if n == self.detail else "public"),)
            for n in range(THINGS)
        ]


@dataclass(frozen=True)
class OnlyCulpritLies:
    suspects: int

    def clauses(self) -> list[Clause]:
        return [
            (
                Literal(CULPRIT, suspect, not guilty),
                Literal(story_of(suspect), "false" if guilty else "true"),
            )
            for suspect in range(self.suspects)
            for guilty in (True, False)
        ]


@dataclass(frozen=True)
class StoryChecked:
    suspect: int
    true: bool

    def clauses(self) -> list[Clause]:
        return [(Literal(story_of(self.suspect), "true" if self.true else "false"),)]


def domains(suspects: int) -> Domains:
    values: dict[str, range | tuple[Value, ...]] = {
        CULPRIT: range(suspects),
        HOUR: MOMENTS,
        MARKER: MOMENTS,
        WAY: range(WAYS),
        MEANS: range(THINGS),
        SCENE: ("sealed", "open"),
        **{carried_by(suspect): range(THINGS) for suspect in range(suspects)},
        **{story_of(suspect): ("true", "false") for suspect in range(suspects)},
        **{detail(number): ("public", "withheld") for number in range(THINGS)},
    }
    return {name: frozenset(options) for name, options in values.items()}


def world(evening: Evening) -> dict[str, Value]:
    """What each variable really was."""
    used = evening.suspects[evening.culprit].thing
    everyone = list(enumerate(evening.suspects))
    return {
        CULPRIT: evening.culprit,
        HOUR: evening.hour,
        MARKER: evening.hour,
        WAY: evening.open_way,
        MEANS: used,
        SCENE: "sealed" if Turn.GUILTY_KNOWLEDGE in evening.turns else "open",
        **{carried_by(n): suspect.thing for n, suspect in everyone},
        **{story_of(n): "false" if suspect.lies else "true" for n, suspect in everyone},
        **{detail(n): "withheld" if n == used else "public" for n in range(THINGS)},
    }
