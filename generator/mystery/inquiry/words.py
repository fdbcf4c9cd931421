"""The words of a thread, whatever its kind. docs/plots.md says what each must and must not say."""

from typing import Annotated, Generic

from pydantic import BeforeValidator, Field

from ...code import Grade
from ...kit.passage import Paper, holds
from ...model import Model
from ...text.slots import curled
from .kind import Claim, Props, Use, Wording
from .slots import CULPRIT, FRAMED, PAPERS, SELF, SETTING

PaperName = Annotated[str, holds(7, SETTING)]
Sentence = Annotated[str, holds(20, SETTING, SELF)]
Found = Annotated[str, holds(24, SETTING)]


def _typeset(written: object) -> object:
    """Curls every quotation mark, since a kind prints some of its words without filling them."""
    if isinstance(written, dict):
        return {key: _typeset(value) for key, value in written.items()}
    if isinstance(written, list):
        return [_typeset(value) for value in written]
    return curled(written) if isinstance(written, str) else written


class HeadWords(Model):
    name: PaperName  # in a sentence: "the note from his vest"
    tie: Annotated[str, holds(32, SETTING)]  # under the paper: what it has to do with the deed
    # How any suspect comes to pass it on. Without this, none does.
    handed: Annotated[str, holds(26, SETTING, SELF)] = ""
    at: dict[str, Found] = Field(default_factory=dict)  # by door: how it turns up there


class TailDoor(Model):
    found: Found
    pointer: Annotated[str, holds(24, SETTING)]  # under the head: a detail that betrays this door


class TailWords(Model):
    name: PaperName
    seek: Annotated[str, holds(18, SETTING)]  # under the head: what would make sense of it
    at: dict[str, TailDoor] = Field(default_factory=dict)


class Trail(Model, Generic[Props]):
    """What true and false threads both have."""

    head: HeadWords
    tail: TailWords
    props: Annotated[Props, BeforeValidator(_typeset)]
    denial: Sentence  # False of exactly those whom the finding leaves.
    other_denials: tuple[Sentence, ...] = ()  # the same in other words, for further speakers
    claims: frozenset[Claim] = frozenset()  # beyond the kind's own
    rules_out: frozenset[str] = frozenset()  # kinds that cannot share a case with it


class TrueThread(Trail[Props], Generic[Props]):
    ask: Annotated[str, holds(14, SETTING)]  # the report's question
    answers_hook: bool = False
    overturns: Annotated[str, holds(36, SETTING, ["finding"])]  # in the solution
    admits: Annotated[str, holds(40, SETTING, SELF)]  # when the denial is broken; guilty or not
    planted: Annotated[str, holds(32, SETTING, CULPRIT, FRAMED)] = ""  # Lets it be a frame-up.


class FalseThread(Trail[Props], Generic[Props]):
    explained: Annotated[str, holds(44, SETTING, SELF)]  # The suspect's secret follows it.


class KindFile(Model, Generic[Props, Wording]):
    """A kind's own words, and the stock ones for a plot that has none."""

    nudges: dict[Use, Annotated[str, holds(36, SETTING, PAPERS)]]  # a hint that gives no answer
    wording: Annotated[Wording, BeforeValidator(_typeset)]
    stock: TrueThread[Props]
    false_stock: FalseThread[Props] | None = None


class Lie(Model):
    """Something a suspect says, the one paper that disproves it, and how they take that."""

    says: Annotated[str, holds(24, SETTING, SELF)]
    paper: Annotated[Paper, holds(47, SETTING, SELF)]
    caught: Annotated[str, holds(46, SETTING, SELF)]


Pool = Annotated[tuple[str, ...], Field(min_length=1)]


class Phrases(Model):
    """The sentences that every case shares, from content/mystery/inquiry.yaml."""

    paper: str
    ground_rules: dict[Grade, str]
    found: Pool
    copied: Pool
    informed: Pool
    slip_name: str
    signposts: Pool
    reminders: Pool
    back_pointers: Pool
    tips: Pool
    rewards: Pool
    admissions: Pool  # for a liar whose thread has caught somebody already
    vouches: Pool  # for {other}, whom the false thread's {paper} accuses
    retractions: Pool  # when that is disproved
    stock_lies: tuple[Lie, ...]
    not_cleared: str
    who: str
    which_sentence: str
    sentences: tuple[str, ...]
    loose_end_hint: str
    pointer_hint: str
    false_nudge: str
    conclusions: dict[Grade, str]
    false_verdict: str
