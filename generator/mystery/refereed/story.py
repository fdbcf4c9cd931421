"""A refereed plot, cast and then dealt as threads behind the game's own doors."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Generic

from ...chance import Chance
from ...code import Grade
from ...loading.content import Content
from ...model import Model
from ...text.dates import date_slots, deal_dates
from ...text.people import Casting, NameBook, Person
from ...text.slots import Slots, fill, prefixed
from ..inquiry.case import Inquiry
from ..inquiry.deal import deal_inquiry
from ..inquiry.premises import Door, Offer
from ..inquiry.shapes import SUSPECTS
from ..inquiry.words import Pool
from ..plot_premises import plot_premises
from ..schema import Figure
from .plot import RefereedPlot, S


class Voice(Model):
    """A game's own versions of the sentences in content/mystery/inquiry.yaml."""

    paper: str | None = None
    ground_rules: dict[Grade, str] | None = None
    found: Pool | None = None
    copied: Pool | None = None
    informed: Pool | None = None
    signposts: Pool | None = None
    reminders: Pool | None = None
    back_pointers: Pool | None = None
    tips: Pool | None = None
    rewards: Pool | None = None
    admissions: Pool | None = None


@dataclass(frozen=True)
class Cast(Generic[S]):
    """Everything that a plot settles before anybody is guilty."""

    plot: RefereedPlot[S]
    grade: Grade
    title: str
    victim: Person
    subject: Person
    suspects: tuple[S, ...]  # in printed order, as `figures`
    figures: tuple[Figure, ...]
    slots: Mapping[str, str]

    def write(self, text: str, suspect: int | None = None) -> str:
        own = {} if suspect is None else self.figures[suspect].slots()
        return fill(text, {**self.slots, **own})

    def lineup(self) -> tuple[tuple[str, str, str], ...]:
        """Each suspect's name, role and motive, for a cover."""
        return tuple(
            (figure.person.name, figure.person.slots()["role"], self.write(figure.words.motive))
            for figure in self.figures
        )

    def suspect_door(self, suspect: int, tag: str, group: str, hint: str = "") -> Door:
        """With no hint of its own, a loose end names the suspect outright."""
        figure = self.figures[suspect]
        name = figure.person.name
        said = self.write(hint, suspect) or f"{name} has been seen with something of interest."
        return Door(tag, "", group, name, said, figure.slots())


@dataclass(frozen=True)
class Story(Generic[S]):
    """A dealt plot. Only `inquiry` and what `reveal` writes know who is guilty."""

    cast: Cast[S]
    inquiry: Inquiry

    @property
    def brief(self) -> tuple[str, ...]:
        """Where a thread finds the true hour, the brief gives only the official one."""
        plot, official = self.cast.plot, self.inquiry.official_hour
        when = plot.clues.hour.official if official else plot.clues.hour.settled
        hour = {"official": official} if official else {"hour": self.inquiry.hour}
        slots = {**self.cast.slots, **hour}
        return fill(plot.opening, slots), fill(f"{plot.story} {when}", slots)

    @property
    def culprit(self) -> S:
        return self.cast.suspects[self.inquiry.culprit]

    @cached_property
    def guilty_slots(self) -> Slots:
        figure = self.cast.figures[self.inquiry.culprit]
        own = {**figure.slots(), **figure.slots("culprit"), "hour": self.inquiry.hour}
        return {**self.cast.slots, **own}

    def reveal(self, text: str) -> str:
        """Fills a passage for the referee, in which {self.*} and {culprit.*} are the culprit."""
        return fill(text, self.guilty_slots)

    @property
    def what_happened(self) -> tuple[str, ...]:
        return self.reveal(self.cast.plot.solution), self.reveal(self.culprit.guilty)

    @property
    def unmasked(self) -> str:
        """The culprit's scene. A plot that has none gives the motive again."""
        return self.reveal(self.culprit.unmasked or self.culprit.guilty)

    @property
    def right(self) -> str:
        return self.reveal(self.cast.plot.right)

    @property
    def wrong(self) -> str:
        return self.reveal(self.cast.plot.wrong)


def cast_plot(plot: RefereedPlot[S], names: NameBook, grade: Grade, chance: Chance) -> Cast[S]:
    locale, count = plot.locale, SUSPECTS[grade]
    years = range(locale.year, locale.year + 1)
    night, today = deal_dates(years, plot.days_ago, chance.stream("dates"))
    addresses = chance.stream("streets")
    street, *streets = addresses.wordings(locale.streets, count + 1)
    casting = Casting(names, today.year, plot.proper_names, chance.stream("names"))
    victim, subject = casting.name(plot.victim), casting.name(plot.subject)
    suspects = tuple(chance.stream("suspects").sample(plot.suspects, count))
    figures = tuple(
        Figure(casting.name(part), part, at) for part, at in zip(suspects, streets, strict=True)
    )
    nouns = {
        "scene": plot.scene,
        "deed": plot.deed,
        "street": street,
        "district": locale.district,
        "division": locale.division,
        "phone": f"{locale.exchange} {1000 + addresses.below(9000)}",
    }
    slots = {
        **{name: fill(noun, {}) for name, noun in nouns.items()},
        **date_slots(night, today),
        **prefixed("victim", victim.slots()),
        **prefixed("subject", subject.slots()),
    }
    title = fill(chance.stream("title").wording(plot.titles), {})
    return Cast(plot, grade, title, victim, subject, suspects, figures, slots)


def deal_story(
    content: Content,
    cast: Cast[S],
    doors: Sequence[Door],
    chance: Chance,
    voice: Voice | None = None,
    signature: str = "",
) -> Story[S]:
    """Every case gets a true thread of the `signature` kind, in stock words if need be."""
    plot = cast.plot
    premises = plot_premises(
        content, plot, cast.grade, cast.figures, doors, cast.slots, plot.locale.ways
    )
    own: dict[str, Any] = {name: words for name, words in voice or () if words}
    stock = {signature: premises.kind_files[signature].stock} if signature else {}
    premises = replace(
        premises,
        phrases=premises.phrases.model_copy(update=own),
        offers=tuple(Offer({**stock, **each.true}, each.false) for each in premises.offers),
        signature=signature,
    )
    return Story(cast, deal_inquiry(premises, chance))
