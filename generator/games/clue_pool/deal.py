"""A case: the shared mystery, a public deadline, and the sealed number of Clues required."""

from dataclasses import dataclass

from ...chance import Chance
from ...game import Grade, Setup
from ...mystery.affair import Inquiry, deal_inquiry
from ...mystery.reasoning import reasoning
from .rules import DEADLINE_BASE, DEADLINE_DIE, REQUIRED_BY_FACE
from .schema import Library, Plot, Townsperson, Words


@dataclass(frozen=True)
class Case:
    plot_id: str
    plot: Plot
    inquiry: Inquiry[Townsperson]
    deadline: int  # in intervals
    required: int
    words: Words

    @property
    def grade(self) -> Grade:
        return self.inquiry.telling.mystery.evening.grade


def deal_case(library: Library, setup: Setup, chance: Chance) -> Case:
    plot_id = setup.plot or chance.stream("plot").pick(list(library.plots))
    plot = library.plots[plot_id]
    return Case(
        plot_id=plot_id,
        plot=plot,
        inquiry=deal_inquiry(plot, library.names, reasoning(), setup.grade, chance),
        deadline=DEADLINE_BASE + chance.stream("deadline").die(DEADLINE_DIE),
        required=chance.stream("truth/required").pick(REQUIRED_BY_FACE),
        words=library.words,
    )
