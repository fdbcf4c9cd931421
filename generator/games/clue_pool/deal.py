"""A case: papers behind its leads, a public deadline, and the sealed number of Clues required."""

from collections.abc import Mapping
from dataclasses import dataclass

from ...chance import Chance
from ...code import Grade
from ...kit.game import Setup
from ...mystery.inquiry.premises import Door
from ...mystery.refereed.game import StoryCase
from ...mystery.refereed.story import Cast, cast_plot, deal_story
from ...text.slots import fill
from .rules import COLD_DICE, DEADLINE_BASE, DEADLINE_DIE, LEADS, REQUIRED_BY_FACE, Rules, Skill
from .schema import Investigator, Lead, Library, Plot, Townsperson, Words


@dataclass(frozen=True)
class Case(StoryCase[Plot, Townsperson, Words, Rules]):
    leads: Mapping[str, Lead]  # by tag, in the board's order
    deadline: int  # in intervals
    required: int

    @property
    def skills(self) -> tuple[Skill, ...]:
        """The permitted ones."""
        return tuple(dict.fromkeys(lead.skill for lead in self.leads.values()))

    @property
    def cold_dice(self) -> int:
        return COLD_DICE if self.grade is Grade.WALK_IN else 0

    def dice_at(self, who: Investigator, lead: Lead, earlier_rolls: int = 0) -> int:
        """Before any element or Condition."""
        pool = who.ratings.pool(self.rules, lead.attribute, lead.skill, earlier_rolls)
        return pool + self.rules.specialty_dice * who.has_specialty_for(lead) + self.cold_dice


def deal_case(library: Library, setup: Setup, chance: Chance) -> Case:
    plot_id, words = library.choose(setup, chance), library.words
    plot = library.plots[plot_id]
    cast = cast_plot(plot, library.names, setup.grade, chance)
    leads = {f"L{n}": lead for n, lead in enumerate((*plot.leads, *words.stock_leads)[:LEADS], 1)}
    doors = [_door(tag, lead, cast, words) for tag, lead in leads.items()]
    return Case(
        library,
        plot_id,
        deal_story(library.content, cast, doors, chance, words.voice),
        leads=leads,
        deadline=DEADLINE_BASE + chance.stream("deadline").die(DEADLINE_DIE),
        required=chance.stream("truth/required").pick(REQUIRED_BY_FACE),
    )


def _door(tag: str, lead: Lead, cast: Cast[Townsperson], words: Words) -> Door:
    name = cast.write(lead.name)
    mention = f"t{name[1:]}" if name.startswith("The ") else name
    hint = cast.write(lead.hint) or fill(words.stock_hint, {"lead": mention})
    return Door(tag, lead.id, "lead", mention, hint)
