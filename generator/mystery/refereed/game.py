"""What the games that deal a `Story` share: their case, and most of their `Game`."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from ...code import Grade
from ...kit.forced import Longest, forcing
from ...kit.game import Flaw, Fullest, Game, Hints, Players, Setup
from ...kit.pieces import Kit, Open, Sealed
from ...kit.shop import Spoilers, Starter
from ...text.slots import Slots
from ..inquiry.audit import audit
from ..inquiry.case import Inquiry
from ..inquiry.explanation import explain, hints_by_subject
from ..inquiry.fullest import fullest_papers
from ..inquiry.puzzle import exported
from ..inquiry.shapes import SUSPECTS
from .faces import PaperSheet
from .library import Library, R, W
from .plot import RefereedPlot, S
from .story import Cast, Story

P = TypeVar("P", bound=RefereedPlot[Any])

DEALS = {Grade.WALK_IN: 3, Grade.REFERRED: 6, Grade.BY_NAME: 12}  # searched for the fullest pages
RUNNERS_UP = 2  # The most letters need not make the most lines.


@dataclass(frozen=True)
class StoryCase(Generic[P, S, W, R]):
    library: Library[P, W, Any, R]
    plot_id: str
    story: Story[S]

    @property
    def plot(self) -> P:
        return self.library.plots[self.plot_id]

    @property
    def cast(self) -> Cast[S]:
        return self.story.cast

    @property
    def inquiry(self) -> Inquiry:
        return self.story.inquiry

    @property
    def words(self) -> W:
        return self.library.words

    @property
    def rules(self) -> R:
        return self.library.rules

    @property
    def grade(self) -> Grade:
        return self.cast.grade

    def record(self, **own: object) -> Mapping[str, object]:
        ends = " ".join(end.text for end in self.inquiry.loose_ends)
        brief = "\n\n".join((*self.story.brief, ends))
        return {"plot": self.plot_id, "brief": brief, **own, "puzzle": exported(self.inquiry)}

    def starter(self, kit: Kit, amounts: Slots, facts: Mapping[str, str]) -> Starter:
        """The shop keeps the key, so `kit` must hold the referee's dossier."""
        hook, note = self.cast.write(self.plot.hook), self.cast.write(self.plot.content_note)
        answer = explain(self.inquiry).proof[-1]
        return Starter(
            kit=kit,
            folded=(),
            casebook_pages=0,
            shelf=self.library.store.shelf(self.grade, hook, note, amounts),
            spoilers=Spoilers(_clerks_hints(self.inquiry), answer, tuple(facts.items())),
        )


def _clerks_hints(inquiry: Inquiry) -> tuple[str, ...]:
    false = inquiry.false_thread
    threads = sorted((*inquiry.threads, false), key=lambda thread: thread.head)
    ends = (f"{n} leads to {each.door}" for n, each in enumerate(inquiry.loose_ends, 1))
    pairs = (f"{each.head} goes with {each.tail}, at {each.berth.tail.tag}" for each in threads)
    return (
        f"Loose end {'; '.join(ends)}.",
        f"{inquiry.cite('; '.join(pairs))}.",
        f"{inquiry.cite(false.head)} and {inquiry.cite(false.tail)} are beside the point.",
    )


AnyLibrary = TypeVar("AnyLibrary", bound=Library[Any, Any, Any, Any])
AnyCase = TypeVar("AnyCase", bound=StoryCase[Any, Any, Any, Any])


class StoryGame(Game[AnyLibrary, AnyCase, Players]):
    def audit(self, case: AnyCase) -> Sequence[Flaw]:
        return list(audit(case.inquiry))

    def hints(self, case: AnyCase) -> Sequence[Hints]:
        return hints_by_subject(case.inquiry)

    def plots(self, library: AnyLibrary, gentle: bool) -> Sequence[str]:
        return list(library.plots)

    def fullest(self, library: AnyLibrary, plot: str) -> Fullest:
        cases = [
            self.deal(
                library,
                Setup(grade, plot),
                forcing({"truth/culprit": n % SUSPECTS[grade]}, Longest)(f"longest {n}"),
            )
            for grade, deals in DEALS.items()
            for n in range(deals)
        ]
        kits = [self.kit(case, self.players(library, None)) for case in cases]
        pages: list[Open | Sealed] = [face for kit in kits for face in (*kit.front, *kit.back)]
        pages += [face for kit in kits for face in (*kit.sealed, *kit.key)]
        papers = fullest_papers(cases[-1].inquiry.premises, Longest("papers"))
        return Fullest([*_longest_of_each(pages), *papers], case=cases[-1])


def _longest_of_each(faces: Sequence[Open | Sealed]) -> Iterator[Open | Sealed]:
    for layout in dict.fromkeys(map(_layout, faces)):
        alike = {str(face): face for face in faces if _layout(face) == layout}
        yield from (alike[words] for words in sorted(alike, key=len)[-RUNNERS_UP:])


def _layout(face: Open | Sealed) -> tuple[type, int]:
    """A sheet of statements is divided by their number, and is shorter than a sheet of heads."""
    return type(face), len(face.statements) if isinstance(face, PaperSheet) else 0
