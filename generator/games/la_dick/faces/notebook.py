"""The notebook page: what is known, and the tables in which the player reasons."""

from dataclasses import dataclass

from ....kit.pieces import Open, Ref
from ....mystery.inquiry.explanation import Stuck
from .. import secrets
from ..deal.setting import Setting
from ..rules.doors import Verb


@dataclass(frozen=True)
class DoorColumn:
    verb: str
    doors: tuple[tuple[str, str], ...]  # tag and name


@dataclass(frozen=True)
class Notebook(Open):
    template = "la_dick/notebook.html"
    bookmark = "Notebook"
    in_view = True

    notes: tuple[tuple[str, str], ...]
    hints: tuple[Ref, ...]  # for each loose end
    columns: tuple[DoorColumn, ...]
    suspects: tuple[str, ...]
    pairs: int

    @property
    def halves(self) -> tuple[tuple[tuple[str, str], ...], ...]:
        """The notes in two columns, as even as can be."""
        lengths = [len(note) for _, note in self.notes]
        cut = min(range(len(lengths) + 1), key=lambda n: abs(sum(lengths[:n]) - sum(lengths[n:])))
        return self.notes[:cut], self.notes[cut:]


def notebook(setting: Setting) -> Notebook:
    ends = range(1, len(setting.loose_ends) + 1)
    return Notebook(
        notes=setting.notes,
        hints=tuple(secrets.hint(Stuck.LOOSE_END, str(n)) for n in ends),
        columns=tuple(_column(verb, setting) for verb in Verb),
        suspects=tuple(suspect.name for suspect in setting.suspects),
        pairs=len(ends),
    )


def _column(verb: Verb, setting: Setting) -> DoorColumn:
    tags = (door.id for door in setting.opening.doors if door.verb is verb)
    names = ((tag, setting.door_names[tag]) for tag in tags)
    if verb is Verb.LEAN:
        people = (*setting.suspects, *setting.witnesses)
        names = ((tag, person.name) for tag, person in zip(tags, people, strict=True))
    return DoorColumn(verb.value, tuple(names))
