"""All of the classroom's content. A plot is read only when a lesson needs it."""

from dataclasses import dataclass

from ...code import GameName
from ...kit.game import Files
from ...loading.content import Content
from ...loading.house_rules import HouseRules
from ...loading.plots import Plots
from ...text.people import NameBook
from .kinds import Methods
from .plot import Plot
from .retelling import PlainWords, Reteller
from .words import Glossary, Reasoning, Words


@dataclass(frozen=True)
class Library:
    plots: Plots[Plot]  # by id, such as "meteorite"
    names: NameBook
    reasoning: Reasoning
    words: Words
    methods: Methods  # by kind of thread
    glossary: Glossary
    reteller: Reteller
    is_plain: bool = False


FILES = Files(
    Plot,
    {
        "names.yaml": NameBook,
        "reasoning.yaml": Reasoning,
        "lesson.yaml": Words,
        "kinds.yaml": Methods,
        "glossary.yaml": Glossary,
        "plain.yaml": PlainWords,
    },
    "meteorite",
)
HOUSE_RULES = HouseRules(GameName.CLASSROOM, None, {})


def read_library(content: Content) -> Library:
    content.rules(HOUSE_RULES)  # Refuses a rules.yaml that tries to change anything.
    return Library(
        plots=content.plots("classroom", Plot),
        names=content.load("classroom/names.yaml", NameBook),
        reasoning=content.load("classroom/reasoning.yaml", Reasoning),
        words=content.load("classroom/lesson.yaml", Words),
        methods=content.load("classroom/kinds.yaml", Methods),
        glossary=content.load("classroom/glossary.yaml", Glossary),
        reteller=Reteller(content),
    )
