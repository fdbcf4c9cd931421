"""A plot's people and doors, as the mystery's dealer takes them."""

from collections.abc import Mapping
from dataclasses import replace

from ....code import Grade
from ....mystery.inquiry.premises import Door, Premises
from ....mystery.inquiry.shapes import SUSPECTS
from ....mystery.plot_premises import plot_premises
from ....text.slots import Slots, fill
from ..rules.tables import Card
from ..schema.library import Library
from ..schema.plot import Plot, Site
from .cast import Cast
from .doors import Doorway


def premises(
    library: Library,
    plot: Plot,
    card: Card,
    cast: Cast,
    doorways: Mapping[str, Doorway],
    grade: Grade,
) -> Premises:
    suspects = cast.figures[: SUSPECTS[grade]]
    doors = [_door(doorway, cast.slots) for doorway in doorways.values()]
    ways = library.territories.territories[card.territory].ways
    given = plot_premises(library.content, plot, grade, suspects, doors, cast.slots, ways)
    if not plot.homely:
        return given
    own = plot.homely.model_dump(include={"copied", "tips"})
    return replace(given, phrases=given.phrases.model_copy(update=own))


def _door(doorway: Doorway, slots: Slots) -> Door:
    words, door = doorway.words, doorway.door
    key = words.id if isinstance(words, Site) else ""
    hint = fill(words.hint, slots)
    return Door(door.id, key, door.verb, doorway.mention, hint, doorway.slots or None)
