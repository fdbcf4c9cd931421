"""The game's files: premises, portraits' parts, and the words of its pages."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from ...kit.book_words import BookWords
from ...kit.passage import holds
from ...kit.store_words import StoreWords
from ...loading.content import Content, bundled, read
from ...loading.plots import Plots
from ...loading.yaml_file import At, ContentError
from ...model import M, Model
from ...text.slots import fill
from .deal.portrait import Silhouettes
from .deal.suits import CLUE_RANKS, COURT, JOKERS, Suit
from .lookups.forecast import solved
from .rules import DIE, Attribute, Result, Rules, Stage, Verdict

Curled = AfterValidator(lambda text: fill(text, {}))
Name = Annotated[str, holds(4), Field(max_length=22), Curled]
Phrase = Annotated[str, holds(10), Field(max_length=52), Curled]
Prompt = Annotated[str, holds(24), Curled]
Look = Annotated[
    tuple[str, ...],
    BeforeValidator(lambda look: look.split() if isinstance(look, str) else look),
]
ONE_A_FACE = Field(min_length=len(DIE), max_length=len(DIE))
SUBJECTS = {
    Suit.SPADES: "traces",
    Suit.HEARTS: "voices",
    Suit.DIAMONDS: "papers",
    Suit.CLUBS: "things",
}
Prompts = Annotated[
    dict[Name, Prompt], Field(min_length=len(CLUE_RANKS), max_length=len(CLUE_RANKS))
]


class Part(Model):
    """One of the fourteen. Only the closing, which is printed for all alike, speaks of guilt."""

    role: Annotated[str, holds(5), Field(max_length=26), Curled]
    names: Annotated[tuple[Annotated[str, Field(max_length=22), Curled], ...], Field(min_length=1)]
    look: Look
    note: Annotated[str, holds(22), Field(max_length=110), Curled]
    closing: Annotated[str, holds(40, needs=["name"])]


class ReadyMade(Model):
    name: Name
    background: Phrase
    bond: Phrase
    trait: Phrase
    look: Look


class Clues(Model):
    traces: Prompts
    voices: Prompts
    papers: Prompts
    things: Prompts

    def of(self, suit: Suit) -> list[tuple[str, str]]:
        return list(getattr(self, SUBJECTS[suit]).items())


class Showdown(Model):
    """The last scene. Any of the fourteen may turn out to lead the three, so it names nobody."""

    leader: Name = "ringleader"  # What the stand calls the first card out of the envelope.
    scene: Annotated[str, holds(75), Curled]
    stand: Annotated[str, holds(65), Curled]
    answers: Annotated[dict[Attribute, Prompt], Field(min_length=len(Attribute))]
    endings: Annotated[
        dict[Result, Annotated[str, holds(55), Curled]], Field(min_length=len(Result))
    ]


class VerdictWords(Model):
    """How a premise speaks of its outcome, since not every deed is a crime."""

    cleared: Annotated[str, holds(6), Field(max_length=28), Curled]  # Follows "That person".
    disagreement: Annotated[str, holds(16), Field(max_length=80), Curled]  # Heads the closings.
    prompts: Annotated[
        dict[Verdict, Annotated[str, holds(20), Field(max_length=100), Curled]],
        Field(min_length=len(Verdict)),
    ]


class Premise(Model):
    title: Annotated[str, holds(6), Field(max_length=24), Curled]
    genre: Name
    setting: Phrase
    art: str
    hook: Annotated[str, holds(22), Curled]
    content_note: Phrase
    premise: Annotated[tuple[Annotated[str, holds(85), Curled], ...], Field(max_length=2)]
    question: Phrase
    places: Annotated[dict[Annotated[str, holds(5), Curled], Phrase], ONE_A_FACE]
    obligations: Annotated[tuple[Prompt, ...], ONE_A_FACE]
    investigators: Annotated[dict[Attribute, ReadyMade], Field(min_length=len(Attribute))]
    people: Annotated[tuple[Part, ...], Field(min_length=len(COURT), max_length=len(COURT))]
    contacts: Annotated[tuple[Part, ...], Field(min_length=len(JOKERS), max_length=len(JOKERS))]
    clues: Clues
    # Where either of these is left out, the one in words.yaml is printed.
    verdict: VerdictWords | None = None
    showdown: Showdown | None = None

    @model_validator(mode="after")
    def _no_name_is_shared(self) -> Self:
        names = [name for part in (*self.people, *self.contacts) for name in part.names]
        if shared := [name for name in names if names.count(name) > 1]:
            raise ValueError(f"the name {shared[0]} is given twice; keep one")
        return self


class Store(StoreWords):
    """With what a clerk can tell a customer, since nobody knows the answer."""

    hints: tuple[str, ...]
    answer: str


class Manual(BookWords):
    cover_plot: str
    obligations: tuple[str, ...]


class Words(Model):
    masthead: str
    lead: str
    guide: dict[str, tuple[str, ...]]
    candor: str
    advice: tuple[str, ...]
    attributes: dict[Attribute, str]
    stages: dict[Stage, str]
    example: str
    verdict: VerdictWords
    showdown: Showdown


class Aid(Model):
    """A card of prompts, one for each face of a die."""

    title: str
    use: str
    prompts: Annotated[tuple[str, ...], Field(min_length=6, max_length=6)]


class Extras(Model):
    aids: tuple[Aid, ...]
    spare_clues: dict[str, str]  # a title, and its prompt


class Outlook(Model):
    """The odds of a whole case of one length. The lists are by people cleared."""

    best: Fraction
    advice: tuple[Fraction, ...]
    headlong: tuple[Fraction, ...]

    @property
    def solved(self) -> dict[str, Fraction]:
        return {"advice": solved(self.advice), "best": self.best, "headlong": solved(self.headlong)}


class Outlooks(Model):
    lengths: dict[int, Outlook]


MODELS: dict[str, type[Model]] = {
    "words.yaml": Words,
    "extras.yaml": Extras,
    "silhouettes.yaml": Silhouettes,
    "odds.yaml": Outlooks,
    "store.yaml": Store,
    "rulebook.yaml": Manual,
}


@dataclass(frozen=True)
class Library:
    content: Content
    rules: Rules
    plots: Plots[Premise]

    def read(self, model: type[M]) -> M:
        (name,) = (name for name in MODELS if MODELS[name] is model)
        return self.content.load(f"sealed_three/{name}", model)

    @property
    def words(self) -> Words:
        return self.read(Words)

    def premise(self, plot: str) -> Premise:
        """Its looks are checked here, since a user's folder may add to the parts."""
        premise, parts = self.plots[plot], self.read(Silhouettes).parts
        name = f"{self.plots.shelf}{plot}.yaml"
        sitters: dict[At, Part | ReadyMade] = {
            **{("investigators", key): who for key, who in premise.investigators.items()},
            **{("people", n): who for n, who in enumerate(premise.people)},
            **{("contacts", n): who for n, who in enumerate(premise.contacts)},
        }
        for at, who in sitters.items():
            if unknown := [part for part in who.look if part not in parts]:
                file = self.content.own.files.get(name) or read(bundled(name))
                cause = f"look: there is no part called {unknown[0]}; choose from "
                raise ContentError([file.fault((*at, "look"), cause + ", ".join(parts))])
        return premise
