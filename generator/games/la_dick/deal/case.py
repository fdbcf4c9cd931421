"""One whole case, from the first die to the last sentence."""

import itertools
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from ....chance import Chance
from ....errors import CasepressError
from ....kit.game import Setup
from ....kit.pieces import Ref
from ....mystery.inquiry.case import Inquiry
from ....mystery.inquiry.deal import deal_inquiry
from ....mystery.inquiry.shapes import SUSPECTS
from ..rules.amounts import Rules
from ..rules.investigator import Vice
from ..rules.scenario import Scenario
from ..rules.tables import CaseType, Complication, Faction, read_card
from ..schema.library import Library
from ..schema.plot import DOORS_PER_VERB, Homely
from .cast import Cast, deal_cast
from .doors import deal_doors
from .notes import CardNotes
from .premises import premises
from .rolls import roll_correction, roll_faces, roll_scenario
from .setting import Setting, tell_setting
from .solution import Solution, tell_solution
from .story import Story, Storyteller
from .variants import VariantWriter, circumstances_of


@dataclass(frozen=True)
class Case:
    plot: str
    faces: Mapping[str, int]
    scenario: Scenario
    cast: Cast
    setting: Setting
    inquiry: Inquiry
    story: Mapping[Ref, Story]
    vices: Mapping[Vice, Story]
    solution: Solution
    library: Library = field(repr=False, compare=False)  # for the words that no die chooses

    @property
    def rules(self) -> Rules:
        return self.scenario.opening.rules

    @property
    def homely(self) -> Homely | None:
        return self.library.plots[self.plot].homely


def deal_case(library: Library, setup: Setup, chance: Chance) -> Case:
    case, tries = _deal(library, setup, chance, chance), itertools.count()
    while library.plots[case.plot].mild and not _is_mild(case.scenario):
        # Plain dice, since a chance that forces a face would force it for ever.
        dice = Chance(f"{chance.name} mild {next(tries)}")
        case = _deal(library, replace(setup, plot=case.plot), chance, dice)
    return case


def _is_mild(scenario: Scenario) -> bool:
    first = scenario.opening.card
    return all(
        card.type is first.type
        and card.complication is not Complication.TYPE_SHIFT
        and card.faction is not Faction.MOB
        for card in (first, scenario.final, scenario.hidden.reopening.card)
    )


def _deal(library: Library, setup: Setup, chance: Chance, dice: Chance) -> Case:
    """Streams under "truth" choose the culprit and the targets; all others, the setting."""
    faces = roll_faces(dice.stream("rolls"))
    if setup.plot:
        faces["type"] = _type_face(library, setup.plot)
    card = read_card(faces)
    correction = roll_correction(faces, dice.stream("correction"))
    plot_id = setup.plot or chance.stream("plot").pick(library.plots_of(card.type))
    plot, count = library.plots[plot_id], SUSPECTS[setup.grade]

    final = correction.card if correction else card
    cast = deal_cast(
        library, plot, card, final, max(count, DOORS_PER_VERB), chance.stream("cast"), setup.turn
    )
    doorways = deal_doors(plot, cast, chance.stream("doors"))
    doors = [each.door for each in doorways.values()]
    inquiry = deal_inquiry(
        premises(library, plot, card, cast, doorways, setup.grade), chance.stream("inquiry")
    )
    heads = {door.tag for door in inquiry.head_doors}
    scenario = roll_scenario(card, correction, doors, dice, library.rules, heads)

    writer = VariantWriter(
        cast.slots, chance.stream("words"), setup.turn, circumstances_of(plot, card)
    )
    notes = CardNotes(library, writer, doorways, scenario.opening.singled, cast.rivals)
    storyteller = Storyteller(plot, scenario, notes, cast.sources[:count])
    return Case(
        plot=plot_id,
        faces=faces,
        scenario=scenario,
        cast=cast,
        setting=tell_setting(plot, cast, scenario.opening, notes, inquiry),
        inquiry=inquiry,
        story=storyteller.passages(),
        vices=storyteller.vices(),
        solution=tell_solution(library, plot, scenario, cast, inquiry, writer),
        library=library,
    )


def _type_face(library: Library, plot_id: str) -> int:
    if plot_id not in library.plots:
        raise CasepressError(f"There is no plot called {plot_id!r}.")
    return list(CaseType).index(CaseType(plot_id.partition("/")[0])) + 1
