"""The kinds of thread that a lesson uses, and the simpler words that it has for them."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated, Any, Generic, TypeAlias

from pydantic import Field, create_model

from ...chance import Chance
from ...kit.passage import holds
from ...model import Model
from ...mystery.inquiry.kind import Kind, Props, Wording
from ...mystery.inquiry.slots import CULPRIT, FRAMED, SETTING
from ...mystery.threads import kinds

KINDS = (
    "borrowed-coat",
    "changed-key",
    "print",
    "torn-half",
    "typewriter",
    "witnesses",
    "wrong-hour",
)


class ThreadWords(Model, Generic[Props]):
    """What makes a kind one plot's own."""

    news: Annotated[str, holds(46, SETTING, ["official"])]  # on the Case File; settles nothing
    ask: Annotated[str, holds(12, SETTING)]  # on the worksheet; the two papers answer it
    tie: Annotated[str, holds(32, SETTING)]  # beside the head: what it has to do with the deed
    props: Props


class Method(Model, Generic[Props, Wording]):
    """One kind of reasoning, as a lesson teaches it."""

    title: Annotated[str, holds(6)]
    aim: Annotated[str, holds(12)]  # on the plan, when it leads
    steps: Annotated[tuple[Annotated[str, holds(30)], ...], Field(min_length=3, max_length=3)]
    glossary: Annotated[dict[str, Annotated[str, holds(12)]], Field(max_length=3)]
    trap: Annotated[str, holds(14)]  # the slip that it invites, for the teacher
    planted: Annotated[str, holds(24, CULPRIT, FRAMED)] = ""  # for a kind that has owners
    wording: Wording
    stock: ThreadWords[Props]


def _by_kind(name: str, field: Callable[[Kind[Any, Any]], Any]) -> Any:
    fields: dict[str, Any] = {each: field(kinds()[each]) for each in KINDS}
    return create_model(name, __base__=Model, **fields)


if TYPE_CHECKING:
    Threads: TypeAlias = Model
    Methods: TypeAlias = Model
else:
    Threads = _by_kind("Threads", lambda kind: (ThreadWords[kind.props] | None, None))
    Methods = _by_kind("Methods", lambda kind: (Method[kind.props, kind.wording], ...))


def lead_of(seed: int, week: int) -> str:
    """The kind that every table uses. One seed's weeks go through them all before any repeats."""
    return Chance(f"term {seed}").shuffled(KINDS)[week % len(KINDS)]
