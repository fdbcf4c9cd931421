"""One detail of the scene was never made public. Who spoke of it before the secret got out?

The head prints four details of five, and gives the minute at which the rest leaked. The tail is a
notebook of who said each thing, and when. Somebody always said the fifth too late for it to count.

A plot needs a scene that no innocent suspect saw, and five details that no other passage mentions.
"""

from dataclasses import dataclass
from typing import Annotated, ClassVar

from pydantic import AfterValidator, Field

from ...chance import Chance
from ...kit.passage import Paper, distinct, holds
from ...kit.pieces import Block, Drawing, Listing, Prose
from ...model import Model
from ...text.slots import capitalised, family, listed
from ..inquiry.kind import Head, Kind, Order, Outcome, Spread, Use, clock
from ..inquiry.slots import PAPERS, SETTING
from .clipped import PAPER_WORDS, Clipped, Setup, Title, documents

# All on the afternoon of the interviews, which is not the day of the deed.
INTERVIEWS = range(60, 6 * 60, 5)
LEAKS = range(2 * 60 + 40, 4 * 60 + 10, 10)
CLEAR_BY = 10
MOST_LATECOMERS = 2

Slip = Annotated[str, holds(24, SETTING, needs=["leak"])]


class Detail(Model):
    said: Annotated[str, holds(18, SETTING)]  # as anybody might say it, adding nothing to `printed`
    printed: Annotated[str, holds(7)]  # a clause that reads after "knows that"


class Props(Model):
    details: Annotated[
        tuple[Detail, ...], Field(min_length=5, max_length=5), AfterValidator(distinct)
    ]
    setup: Setup  # No suspect saw the scene, or was told more than was made public.
    # All that was made public.
    turn: Annotated[Paper, holds(PAPER_WORDS - 20, SETTING, needs=family("printed", "1234"))]
    slip: Slip = ""  # how the rest got out, at {leak} on the afternoon of the interviews
    notebook: Title = ""  # whose record of the interviews it is


class Wording(Model):
    slip: Slip
    notebook: Title
    heading: Annotated[str, holds(14, SETTING)]
    footing: Annotated[str, holds(44, SETTING)]
    working: Annotated[str, holds(44, PAPERS, needs=["detail", "leak", "who", "late"])]


@dataclass(frozen=True)
class Remark:
    words: str
    times: tuple[int | None, ...]  # when each suspect said it

    def clocks(self) -> tuple[str, ...]:
        return tuple("" if time is None else clock(time) for time in self.times)


@dataclass(frozen=True)
class Notebook(Drawing):
    template = "threads/guilty_knowledge_notebook.html"

    title: str
    heading: str
    names: tuple[str, ...]
    remarks: tuple[Remark, ...]
    footing: str

    def described(self) -> tuple[Block, ...]:
        remarks = tuple((f"Remark {n}:", each.words) for n, each in enumerate(self.remarks, 1))
        speakers = tuple((f"{name}:", self._said_by(n)) for n, name in enumerate(self.names))
        return Listing(self.title, remarks), Listing(self.heading, speakers), Prose(self.footing)

    def _said_by(self, suspect: int) -> str:
        times = enumerate((remark.clocks()[suspect] for remark in self.remarks), 1)
        return ", ".join(f"remark {n} at {time}" for n, time in times if time) + "."


class GuiltyKnowledge(Kind[Props, Wording]):
    name = "guilty-knowledge"
    uses: ClassVar = {Use.NARROW: frozenset()}
    weight = 5
    props, wording = Props, Wording

    def deal(self, props: Props, wording: Wording, order: Order, chance: Chance) -> Spread:
        details, count = chance.shuffled(props.details), len(order.suspects)
        # With fewer than five suspects, the last details are public in every head.
        circles = (*order.circles(chance), *order.circles(chance))[: len(details)]
        leaks, free = chance.sample(LEAKS, len(details)), list(INTERVIEWS)
        remarks = [
            Remark(order.write(detail.said), _times(circle, count, leak, free, chance))
            for detail, circle, leak in zip(details, circles, leaks, strict=True)
        ]
        notebook = Notebook(
            title=order.write(props.notebook or wording.notebook),
            heading=order.write(wording.heading),
            names=tuple(map(order.surname, range(count))),
            remarks=tuple(chance.shuffled(remarks)),
            footing=order.write(wording.footing),
        )
        printed = [order.write(detail.printed) for detail in details]

        def head(secret: int) -> Head:
            public = chance.shuffled(printed[:secret] + printed[secret + 1 :])
            spoke = {n: time for n, time in enumerate(remarks[secret].times) if time is not None}
            early = tuple(n for n in spoke if spoke[n] < leaks[secret])
            slots = {f"printed.{n}": text for n, text in enumerate(public, 1)} | {
                "detail": printed[secret],
                "leak": clock(leaks[secret]),
                "who": listed([order.surname(n) for n in early]),
                "late": listed([order.surname(n) for n in spoke if n not in early]),
            }
            slip = order.write(props.slip or wording.slip, slots)
            paper = Clipped(documents(order, slots, props.setup, props.turn), slip)
            working = order.write(wording.working, slots)
            return Head((paper,), printed[secret], (Outcome(secret, early, working),))

        options = tuple(map(capitalised, printed[:count]))
        every = tuple(sorted(map(capitalised, printed)))
        return Spread(options, (notebook,), tuple(map(head, range(count))), every)


def _times(
    early: tuple[int, ...], count: int, leak: int, free: list[int], chance: Chance
) -> tuple[int | None, ...]:
    """Takes its times out of `free`, since the interviewer hears one person at a time."""
    others = [n for n in range(count) if n not in early]
    late = chance.sample(others, 1 + chance.below(min(len(others), MOST_LATECOMERS)))
    times = {}
    for speakers, side in ((early, -1), (late, 1)):
        for suspect in speakers:
            times[suspect] = chance.pick([t for t in free if side * (t - leak) >= CLEAR_BY])
            free.remove(times[suspect])
    return tuple(map(times.get, range(count)))


KIND = GuiltyKnowledge()
