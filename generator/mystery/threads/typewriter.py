"""A note with two faults of type, and a card of specimens that shows which machine has both."""

from dataclasses import dataclass
from itertools import product
from typing import Annotated, ClassVar, NamedTuple

from pydantic import AfterValidator, Field

from ...chance import Chance
from ...kit.passage import distinct, holds
from ...kit.pieces import Block, Drawing, Listing, Prose
from ...model import Model
from ...text.slots import capitalised, listed, literals
from ..inquiry.kind import Head, Kind, Order, Outcome, Spread, Use
from ..inquiry.slots import PAPERS, SETTING
from .custody import Holders, holders

# Bowls big enough to show, when filled, on a poor photocopy.
CLOGS = "odgb"
SINKS = "atsnr"
TIMES_SEEN = 2  # A fault must show this often in the note, so that it cannot pass for a smudge.


class Faults(NamedTuple):
    sunk: str
    clogged: str


def _showing(letters: str, note: str) -> list[str]:
    return [letter for letter in letters if note.count(letter) >= TIMES_SEEN]


def _shows_faults(note: str) -> str:
    typed = "".join(literals(note))
    if len(_showing(CLOGS, typed)) < 2 or len(_showing(SINKS, typed)) < 3:
        raise ValueError(
            f"to show a machine's faults, it needs two of the letters {CLOGS} and three of "
            f"{SINKS}, each of them twice"
        )
    return note


class Props(Model):
    letterhead: Annotated[str, holds(5, SETTING)]  # printed at the top of the sheet
    # What was typed. It needs two of o, d, g, b and three of a, t, s, n, r, each of them twice.
    note: Annotated[str, holds(34, SETTING), AfterValidator(_shows_faults)]
    tag: Annotated[str, holds(9, SETTING)]  # tied to the note: where it was found
    firm: Annotated[str, holds(4)]  # who made the test card
    premises: Annotated[str, holds(5, SETTING)]  # whose machines they are
    machines: Annotated[
        tuple[Annotated[str, Field(min_length=1, max_length=22)], ...],
        Field(min_length=5, max_length=5),
        AfterValidator(distinct),
    ]  # where each stands: "the front desk"


class Wording(Model):
    specimens: tuple[str, ...]
    tag: str  # printed on the tag
    card: str
    labels: dict[Use, str]  # over the names
    small_print: Annotated[str, holds(8, needs=["other"])]
    footings: dict[Use, str]
    faults: Annotated[str, holds(20, needs=["sunk", "clogged"])]
    working: dict[Use, Annotated[str, holds(60, PAPERS, ["faults", "machine", "who", "other"])]]


@dataclass(frozen=True)
class TypedNote(Drawing):
    template = "threads/typewriter_note.html"

    letterhead: str
    note: str
    tag_heading: str
    tag: str
    faults: Faults
    faults_in_words: str

    def described(self) -> tuple[Block, ...]:
        return (
            Listing(
                f"A typed note, headed {self.letterhead}", ((f"{self.tag_heading}:", self.tag),)
            ),
            Prose(self.note),
            Prose(f"In this typing, {self.faults_in_words}."),
        )


@dataclass(frozen=True)
class Machine:
    place: str
    faults: Faults
    faults_in_words: str
    typists: Holders


@dataclass(frozen=True)
class TestCard(Drawing):
    template = "threads/typewriter_card.html"

    firm: str
    title: str
    premises: str
    specimen: str
    machines: tuple[Machine, ...]
    label: str
    footing: str

    def described(self) -> tuple[Block, ...]:
        lines = tuple(
            (f"{capitalised(each.place)}:", f"{each.faults_in_words}. {self._who(each)}")
            for each in self.machines
        )
        return Listing(f"{self.firm}: {self.title}, {self.premises}", lines), Prose(self.footing)

    def _who(self, machine: Machine) -> str:
        return f"{self.label}: {machine.typists}."


class Typewriter(Kind[Props, Wording]):
    name = "typewriter"
    uses: ClassVar = {Use.NARROW: frozenset(), Use.OWNED: frozenset()}
    is_picture = True
    weight = 2
    props, wording = Props, Wording

    def deal(self, props: Props, wording: Wording, order: Order, chance: Chance) -> Spread:
        note, circles = order.write(props.note), order.circles(chance)
        places = chance.wordings(props.machines, len(circles))
        machines = tuple(
            Machine(
                place=order.write(place),
                faults=faults,
                faults_in_words=order.write(wording.faults, faults._asdict()),
                typists=holders(order, circle, wording.small_print),
            )
            for place, faults, circle in zip(
                places, _faults(note, len(circles), chance), circles, strict=True
            )
        )
        card = TestCard(
            firm=order.write(props.firm),
            title=wording.card,
            premises=order.write(props.premises),
            specimen=chance.wording(wording.specimens),
            machines=machines,
            label=wording.labels[order.use],
            footing=order.write(wording.footings[order.use]),
        )

        def head(typed_on: Machine) -> Head:
            letterhead, tag = order.write(props.letterhead), order.write(props.tag)
            paper = TypedNote(
                letterhead, note, wording.tag, tag, typed_on.faults, typed_on.faults_in_words
            )
            (match,) = (n for n, each in enumerate(machines) if each.faults == paper.faults)
            slots = {
                "faults": paper.faults_in_words,
                "machine": machines[match].place,
                "who": listed(machines[match].typists.names),
                "other": order.surname(circles[match][-1]),
            }
            working = order.write(wording.working[order.use], slots)
            return Head((paper,), paper.faults_in_words, (Outcome(match, circles[match], working),))

        options = tuple(capitalised(each.place) for each in machines)
        return Spread(options, (card,), tuple(map(head, machines)))


def _faults(note: str, count: int, chance: Chance) -> list[Faults]:
    """From so few letters that a machine shares each fault with another, and one is not enough."""
    sunk = chance.sample(_showing(SINKS, note), 2 if count <= 4 else 3)
    clogged = chance.sample(_showing(CLOGS, note), 2)
    return chance.sample([Faults(*pair) for pair in product(sunk, clogged)], count)


KIND = Typewriter()
