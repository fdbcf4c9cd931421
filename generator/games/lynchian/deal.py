"""Dealing a case: one plot, told through the shared mystery."""

from dataclasses import dataclass

from ...chance import Chance
from ...game import Grade, Setup
from ...mystery.affair import Inquiry, deal_inquiry
from ...mystery.reasoning import reasoning
from .schema import Library, Plot, Townsperson, Words


@dataclass(frozen=True)
class Case:
    plot_id: str
    plot: Plot
    grade: Grade
    inquiry: Inquiry[Townsperson]
    words: Words

    @property
    def questions(self) -> tuple[str, ...]:
        asked = (*(question.asks for question in self.plot.questions), self.words.last_question)
        return tuple(map(self.inquiry.write, asked))


def deal_case(library: Library, setup: Setup, chance: Chance) -> Case:
    plot_id = setup.plot or chance.stream("plot").pick(list(library.plots))
    plot = library.plots[plot_id]
    inquiry = deal_inquiry(plot, library.names, reasoning(), setup.grade, chance)
    return Case(plot_id, plot, setup.grade, inquiry, library.words)
