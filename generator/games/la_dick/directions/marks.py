"""Directions for a door's strip of numbers, which is crossed off as the door hardens."""

from dataclasses import dataclass
from enum import StrEnum

from ....kit.pieces import Ref, Span
from ..rules.dice import Threshold
from ..rules.doors import Verb
from .step import Conditional, Step, Words

# A strip has a number for each tier. Those easier than the door's own are printed small.
PLACES = {1: "first", 2: "second", 3: "third", 4: "fourth", 5: "fifth", 6: "last"}


class Which(StrEnum):
    """A door that only play can name. Anywhere else a door goes by its tag."""

    THIS = "this door"
    LATEST = "the door you last rolled at, if any (Tails do not count)"
    LATEST_LEAN = "the LEAN door you last rolled at (Tails do not count)"
    BEST = "the open door circled most often in your log (if tied, the latest)"
    PERSONS = "the Person’s first door"
    ANY_PULL = "any one open PULL door"
    ANY_LEAN = "any one numbered LEAN door"


@dataclass(frozen=True)
class MoveMark(Step):
    door: str
    by: int

    def clause(self) -> Words:
        if self.door is Which.ANY_LEAN:  # Before play, so there is no cross to erase.
            last = "small number" if self.by == -1 else f"{-self.by} small numbers"
            return (f"ease one LEAN door: box its rightmost {last}",)
        if self.by < 0:
            times = f" {-self.by} times" if self.by < -1 else ""
            return (
                f"make {self.door} easier{times}: erase its last cross or, if it has none, draw a"
                " box round the small number next to its boxes",
            )
        boxes = "leftmost box" if self.by == 1 else f"{self.by} leftmost boxes"
        return (f"cross off {'its' if self.door is Which.THIS else f'{self.door}’s'} {boxes}",)


@dataclass(frozen=True)
class SetMark(Step):
    """Never to the left."""

    door: str
    tier: int

    def clause(self) -> Words:
        left = max(PLACES) - self.tier + 1
        kept = "box" if left == 1 else f"{left} boxes"
        return (f"at {self.door}, cross off all but the last {kept}",)


@dataclass(frozen=True)
class EaseMark(Step):
    """Never to the right."""

    tier: int

    def clause(self) -> Words:
        first = "the first" if self.tier == 2 else f"the first {self.tier - 1}"
        which = "all its numbers" if self.tier == 1 else f"all its numbers but {first}"
        return (f"make this door easy: turn {which} into uncrossed boxes, small ones included",)


@dataclass(frozen=True)
class Bar(Step):
    """`tier` is None to erase it."""

    doors: tuple[str, ...]
    tier: Threshold | None

    def clause(self) -> Words:
        doors = ", ".join(self.doors)
        if self.tier is None:
            return (f"cross out the thick bar on {doors}",)
        return (
            f"at {doors}, draw a thick bar before the {PLACES[self.tier]} number, counting the"
            " small ones, in place of any other bar",
        )


@dataclass(frozen=True)
class OpenDoor(Step):
    door: str

    def clause(self) -> Words:
        return (f"a side door opens: tick {self.door} on your investigator’s page",)


@dataclass(frozen=True)
class MovePapers(Step):
    """What a shut door held goes to its spare."""

    door: str
    spare: str
    ref: Ref

    def clause(self) -> Words:
        return (
            f"unless you have passed at {self.door}, its papers move to {self.spare}. There, in"
            " place of a Pass paragraph, ",
            self.ref,
        )


@dataclass(frozen=True)
class Strike(Step):
    """The door can never be tried again."""

    door: str

    def clause(self) -> Words:
        return (f"strike out {self.door} as shut for good",)


@dataclass(frozen=True)
class Silence(Step):
    """On the door just named. A target that is cut off so gets its spare."""

    spares: tuple[tuple[Verb, Ref], ...]
    stays_open: bool = False

    def clause(self) -> Words:
        still = " (you may still try it)" * self.stays_open
        words: list[Span] = [
            f"write SILENT on it{still}. If it is a target’s first door, then as soon as that"
            " target is revealed, go by its column"
        ]
        for place, (verb, ref) in enumerate(self.spares):
            words += (f"{';' if place else ':'} {verb}, ", ref)
        return tuple(words)


@dataclass(frozen=True)
class Suspect(Step):
    door: str
    count: int = 1

    def clause(self) -> Words:
        return (f"mark {self.count} Suspicion on {self.door}",)


@dataclass(frozen=True)
class Doubt(Step):
    """A question mark: the first action at the door reads a paragraph in place of a roll."""

    door: str
    ref: Ref

    def clause(self) -> Words:
        return (
            f"put a question mark on {self.door}. On your first try there, do not roll: ",
            self.ref,
        )


class Paragraph(StrEnum):
    """A door's own paragraphs, by the words beside their numbers."""

    FOUND = "Pass"
    FAILED = "Snag"
    SENT = "Send"
    TRUTH = "Truth"


@dataclass(frozen=True)
class ReadParagraph(Step):
    paragraph: Paragraph
    door: Which = Which.THIS
    instead: bool = False

    def clause(self) -> Words:
        if self.door is Which.THIS:
            return (f"read its {self.paragraph} paragraph{' instead of the above' * self.instead}",)
        return (f"you may read any LEAN door’s {self.paragraph}, as gossip",)


@dataclass(frozen=True)
class Send(Step):
    """A Hard Fact that opens no new door buys a paper."""

    def clause(self) -> Words:
        return (f"you may send for any door’s papers: read its {Paragraph.SENT} paragraph",)


@dataclass(frozen=True)
class Collect(Step):
    def clause(self) -> Words:
        return (
            f"read its {Paragraph.FOUND} paragraph (on repeats, any door’s {Paragraph.SENT}"
            " paragraph, if you want its papers)",
        )


@dataclass(frozen=True)
class Cooperate(Conditional):
    """Once for each person."""

    then: Step

    def clause(self) -> Words:
        return (
            "if this door has no F (for favor), write one there, and ",
            *self.then.clause(),
        )


@dataclass(frozen=True)
class Key(Step):
    """An unused reveal in the other detective's file."""

    door: str

    def clause(self) -> Words:
        return (f"draw a key beside {self.door}",)


@dataclass(frozen=True)
class SpendKey(Conditional):
    then: Step

    def clause(self) -> Words:
        return ("if it has a key, cross one out and ", *self.then.clause())
