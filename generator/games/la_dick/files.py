"""Which model reads each of LA Dick's files."""

from ...kit.game import Files
from ...kit.store_words import StoreWords
from ...text.people import NameBook
from .career.words import CareerFile
from .schema.color import Color, Seeds
from .schema.investigators import Roster
from .schema.night import NightWords
from .schema.par import Averages
from .schema.plot import Plot
from .schema.rulebook import ChapterFile, Front
from .schema.tables import Crime, Endings, Opposition, Pressure, Surprises, Territories
from .schema.words import Words

FILES = Files(
    Plot,
    {
        "career.yaml": CareerFile,
        "investigators.yaml": Roster,
        "names.yaml": NameBook,
        "night.yaml": NightWords,
        "par.yaml": Averages,
        "store.yaml": StoreWords,
        "words.yaml": Words,
        "rulebook/book.yaml": Front,
        "rulebook/*.yaml": ChapterFile,
        "tables/color.yaml": Color,
        "tables/crime.yaml": Crime,
        "tables/endings.yaml": Endings,
        "tables/opposition.yaml": Opposition,
        "tables/pressure.yaml": Pressure,
        "tables/seeds.yaml": Seeds,
        "tables/surprises.yaml": Surprises,
        "tables/territories.yaml": Territories,
    },
    model_plot="homicide/night-auditor",
)
