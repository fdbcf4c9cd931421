"""From any game's plot and cast to what the dealer of threads takes."""

from collections.abc import Sequence
from typing import Protocol

from ..code import Grade
from ..loading.content import Content
from ..model import Model
from ..text.slots import Slots, fill
from .inquiry.premises import Door, Offer, Premises, Suspect
from .inquiry.stock import kind_files, offers, phrases, written
from .inquiry.words import Lie
from .schema import Clues, Figure


class Threaded(Protocol):
    @property
    def threads(self) -> Model | None: ...

    @property
    def false_threads(self) -> Model | None: ...

    @property
    def clues(self) -> Clues: ...


def plot_premises(
    content: Content,
    plot: Threaded,
    grade: Grade,
    suspects: Sequence[Figure],
    doors: Sequence[Door],
    slots: Slots,
    ways: Sequence[str],
) -> Premises:
    files = kind_files(content)
    own = Offer(written(plot.threads), written(plot.false_threads))
    carried = plot.clues.turns.carried() if plot.clues.turns else {}
    turns = {str(turn): words for turn, words in carried.items()}
    return Premises(
        grade=grade,
        suspects=tuple(map(_suspect, suspects)),
        doors=tuple(doors),
        slots={**slots, **{f"way.{n}": fill(way, {}) for n, way in enumerate(ways, 1)}},
        offers=offers(own, turns, files),
        kind_files=files,
        phrases=phrases(content),
    )


def _suspect(figure: Figure) -> Suspect:
    words, said = figure.words, figure.words.statement
    # Its slots were checked when the plot was read; a Lie of its own may not use {out} and {back}.
    alibi = None
    if words.record:
        alibi = Lie.model_construct(says=said.alibi, paper=words.record, caught=words.caught)
    return Suspect(figure.slots(), words.secret, (said.opinion, said.aside), words.lie, alibi)
