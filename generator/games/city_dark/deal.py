"""One case: the shared mystery, and the order in which its leads come up."""

from dataclasses import dataclass

from ...chance import Chance
from ...game import Grade, Setup
from ...mystery.affair import Inquiry, deal_inquiry
from ...mystery.reasoning import reasoning
from .schema import Citizen, Lead, Library, Plot


@dataclass(frozen=True)
class Case:
    library: Library
    plot_id: str
    grade: Grade
    inquiry: Inquiry[Citizen]
    leads: tuple[Lead, ...]

    @property
    def plot(self) -> Plot:
        return self.library.plots[self.plot_id]


def deal_case(library: Library, setup: Setup, chance: Chance) -> Case:
    plot_id = setup.plot or chance.stream("plot").pick(list(library.plots))
    plot = library.plots[plot_id]
    inquiry = deal_inquiry(plot, library.names, reasoning(), setup.grade, chance)
    # Police begin at the scene, which a plot lists first.
    scene, *others = plot.leads
    leads = (scene, *chance.stream("leads").shuffled(others))
    return Case(library, plot_id, setup.grade, inquiry, leads)
