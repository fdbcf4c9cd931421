"""The file of ready-made investigators."""

from ....content import Model
from ..rules.doors import Attribute
from ..rules.investigator import Item, Specialization, Vice, WarDetail


class ReadyMade(Model):
    name: str
    portrait: str
    specialization: Specialization
    attributes: dict[Attribute, int]
    war_detail: WarDetail
    vice: Vice
    code: str
    items: tuple[Item, ...]


class Roster(Model):
    investigators: tuple[ReadyMade, ...]
