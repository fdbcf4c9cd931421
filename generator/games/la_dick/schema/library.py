"""All of LA Dick's content, and its rules. A plot is read only when a case needs it."""

from dataclasses import dataclass

from ....kit.store_words import StoreWords
from ....loading.content import Content
from ....loading.plots import Plots
from ....text.people import NameBook
from ..career.words import CareerFile, CareerWords
from ..house_rules import HOUSE_RULES
from ..investigators import roster
from ..rules.amounts import Rules
from ..rules.investigator import Investigator
from ..rules.tables import CaseType
from .color import Color
from .night import NightWords
from .par import Averages
from .plot import Plot
from .tables import Crime, Endings, Opposition, Pressure, Surprises, Territories
from .words import Words


@dataclass(frozen=True)
class Library:
    content: Content  # for the files that a deal does not need
    rules: Rules
    plots: Plots[Plot]  # by id, such as "homicide/night-auditor"
    names: NameBook
    investigators: tuple[Investigator, ...]
    crime: Crime
    territories: Territories
    opposition: Opposition
    surprises: Surprises
    pressure: Pressure
    endings: Endings
    color: Color
    words: Words

    @property
    def career(self) -> CareerWords:
        return CareerWords(self.content.load("la_dick/career.yaml", CareerFile), self.rules)

    @property
    def store(self) -> StoreWords:
        return self.content.load("la_dick/store.yaml", StoreWords)

    @property
    def night(self) -> NightWords:
        return self.content.load("la_dick/night.yaml", NightWords)

    @property
    def par(self) -> Averages:
        return self.content.load("la_dick/par.yaml", Averages)

    def plots_of(self, case_type: CaseType) -> list[str]:
        return [plot for plot in self.plots if plot.startswith(f"{case_type}/")]


def library_of(content: Content) -> Library:
    return Library(
        content=content,
        rules=content.rules(HOUSE_RULES),
        plots=content.plots("la_dick", Plot),
        names=content.load("la_dick/names.yaml", NameBook),
        investigators=roster(content),
        crime=content.load("la_dick/tables/crime.yaml", Crime),
        territories=content.load("la_dick/tables/territories.yaml", Territories),
        opposition=content.load("la_dick/tables/opposition.yaml", Opposition),
        surprises=content.load("la_dick/tables/surprises.yaml", Surprises),
        pressure=content.load("la_dick/tables/pressure.yaml", Pressure),
        endings=content.load("la_dick/tables/endings.yaml", Endings),
        color=content.load("la_dick/tables/color.yaml", Color),
        words=content.load("la_dick/words.yaml", Words),
    )
