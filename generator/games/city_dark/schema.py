"""City Dark's content: its plots, and the words of its rules."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import Field

from ...kit.book_words import ChapterWords, CoverWords, SectionWords
from ...kit.passage import holds
from ...model import Model
from ...mystery.inquiry.slots import CULPRIT, SELF, SETTING, SUBJECT
from ...mystery.refereed import library as refereed
from ...mystery.refereed.plot import RefereedPlot
from ...mystery.refereed.story import Voice
from ...mystery.schema import Suspect
from .rules import Rules
from .rules.calendar import LEADS, Approach, Trouble
from .rules.detective import Background, Detective
from .rules.magic import Spell
from .rules.stats import FACES, MOST_DOTS, ORDINARY, AntiStat, Stat

Dots = Annotated[int, Field(ge=1, le=MOST_DOTS)]
Named = tuple[str, str]  # a name, and what it means
ByFace = Annotated[tuple[Named, ...], Field(min_length=len(FACES), max_length=len(FACES))]


class Citizen(Suspect):
    physique: Dots = ORDINARY
    phantasm: Dots = ORDINARY
    manner: Annotated[str, holds(16, SETTING, SELF)]
    grudge: Annotated[str, holds(28, SETTING, SELF, SUBJECT)]
    hint: Annotated[str, holds(22, SETTING)] = ""  # a loose end that leads to them


class Lead(Model):
    """Players see the name, the tip and the approaches. The rest is the referee's."""

    id: str = ""  # what the plot's threads call it
    name: Annotated[str, Field(min_length=1, max_length=26)]
    tip: Annotated[str, holds(18, SETTING)]
    hint: Annotated[str, holds(22, SETTING)] = ""  # a loose end that leads here; else the tip
    approaches: Annotated[
        dict[Approach, Annotated[str, holds(6)]], Field(min_length=2, max_length=2)
    ]
    spell: Spell
    risk: Literal[AntiStat.BURNOUT, AntiStat.STAIN] | None = None
    scene: Annotated[str, holds(28, SETTING)]
    found: Annotated[str, holds(36, SETTING, SUBJECT)]
    failed: Annotated[str, holds(18, SETTING)]


class Heavy(Model):
    """Whoever is sent to stop the detectives."""

    who: Annotated[str, holds(14, SUBJECT)]
    physique: Dots
    phantasm: Dots


class Villain(Model):
    """The plot's subject, met once in the middle of the case and once at its end."""

    physique: Dots
    phantasm: Dots
    scene: Annotated[str, holds(70, SETTING, SUBJECT)]  # ends in an offer
    strikes: Annotated[str, holds(40, SETTING, SUBJECT)]  # with magic, at the showdown
    falls: Annotated[str, holds(36, SETTING, SUBJECT)]  # if the detectives stand up to that
    escapes: Annotated[str, holds(36, SETTING, SUBJECT)] = ""  # if they do not


Showdown = Annotated[str, holds(50, SETTING, SUBJECT, CULPRIT)]  # where the culprit is found


class Plot(RefereedPlot[Citizen]):
    cover_up: Annotated[str, holds(40, SETTING, SUBJECT)]
    heavy: Heavy
    villain: Villain | None = None
    showdown: Showdown = ""
    price: Annotated[str, holds(16)]  # the Whisperer's, for the culprit's name
    troubles: Annotated[
        dict[Trouble, Annotated[str, holds(28, SETTING)]], Field(min_length=len(Trouble))
    ]
    leads: Annotated[tuple[Lead, ...], Field(min_length=LEADS, max_length=LEADS)]

    def door_ids(self) -> Sequence[str]:
        return [lead.id for lead in self.leads if lead.id]


class StatWords(Model):
    under: str
    over: str
    strong: str


class AntiStatWords(Model):
    grows: str
    helps: str
    eases: str


class BackgroundWords(Model):
    name: str
    text: str


class RefereeWords(Model):
    steps: tuple[str, ...]
    troubles: dict[Trouble, str]
    introduction: str  # read out before the villain's scene
    offer: str  # the rule of the villain's scene
    showdown: tuple[str, str, str]  # the warrant, the villain and the arrest
    stock_villain: Villain  # for a plot that has none
    stock_showdown: Showdown
    omen: str
    whisperer: str
    lumen: str


class Words(Model):
    """What the rules' tables say. A slot stands for an amount."""

    masthead: str
    stats: dict[Stat, StatWords]
    anti_stats: dict[AntiStat, AntiStatWords]
    pasts: ByFace
    backgrounds: Annotated[dict[Background, BackgroundWords], Field(min_length=len(Background))]
    ladder: dict[str, Named]
    spells: Annotated[dict[Spell, str], Field(min_length=len(Spell))]
    gifts: tuple[str, ...]
    mishaps: ByFace
    backlashes: ByFace
    dooms: ByFace
    referee: RefereeWords
    report: tuple[str, str, str]  # who, which sentence, and which watchword
    voice: Voice


class PlacedSection(SectionWords):
    right: bool = False  # In a kit, it goes in the right-hand column.
    in_book: str = ""  # another chapter, for a table that the book would strand on a page


class PlacedChapter(ChapterWords):
    art: str = "city_dark/skyline.svg"
    sections: tuple[PlacedSection, ...]


class Manual(CoverWords):
    """The rulebook. A kit reprints the chapters that are needed at the table."""

    chapters: dict[str, PlacedChapter]


Roster = refereed.Roster[Detective]
Library = refereed.Library[Plot, Words, Detective, Rules]
