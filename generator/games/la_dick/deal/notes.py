"""How each row of the index card shows in the story."""

from collections.abc import Mapping
from dataclasses import dataclass

from ..rules.scenario import Singled
from ..rules.tables import CONNECTION_BY_FACE, Card, Complication, Connection, Nature, Territory
from ..schema.library import Library
from .cast import faction_slots
from .doors import Doorway
from .pen import Pen


@dataclass(frozen=True)
class Notes:
    """Tells any card: the one on the cover, or the one that the Family corrects it to."""

    library: Library
    pen: Pen
    doorways: Mapping[str, Doorway]
    singled: Singled

    @property
    def connection(self) -> Connection:
        return self.pen.chance.stream("connection").pick(CONNECTION_BY_FACE)

    def crime(self, card: Card) -> str:
        tables, pen = self.library.crime, self._pen(card)
        nature = tables.natures[card.nature].note
        if card.nature is Nature.PERSONAL:
            nature = tables.personal[self.connection]
        return (
            f"{pen.one_of('nature', nature)} {pen.one_of('scale', tables.scales[card.scale].note)}"
        )

    def wrinkle(self, card: Card) -> str:
        row = self.library.crime.wrinkles[card.wrinkle]
        return self._wrinkle_pen(card).one_of("wrinkle", row.note)

    def wrinkle_explained(self, card: Card) -> str:
        row = self.library.crime.wrinkles[card.wrinkle]
        return self._wrinkle_pen(card).one_of("explains", row.explains)

    def territory(self, card: Card) -> str:
        row = self.library.territories.territories[card.territory]
        return self._territory_pen(card).one_of("territory", row.note)

    def trail(self, card: Card) -> str:
        row = self.library.territories.territories[card.territory]
        return self._territory_pen(card).knowing({"district": row.name}).one_of("trail", row.trail)

    def subject(self, card: Card) -> str:
        tables, pen = self.library.opposition, self._pen(card)
        pools = {
            "faction": tables.factions[card.faction].note,
            "protection": tables.protections[card.protection.name.lower()].note,
            "posture": tables.postures[card.posture].note,
        }
        return " ".join(pen.one_of(name, pool) for name, pool in pools.items())

    def clock(self, card: Card) -> str:
        return self._pen(card).one_of("clock", self.library.crime.clocks[card.clock.name.lower()])

    def open_complication(self, card: Card) -> str:
        """Empty for one that is sealed."""
        written = self.library.surprises.complications
        pool = {
            Complication.LATE_START: written.late_start,
            Complication.SUBJECT_WATCHING: written.subject_watching,
        }.get(card.complication)
        return self._pen(card).one_of("complication", pool) if pool else ""

    def _pen(self, card: Card) -> Pen:
        return self.pen.knowing(faction_slots(self.library.opposition.factions[card.faction]))

    def _wrinkle_pen(self, card: Card) -> Pen:
        return self._singling(card, self.singled.contract_witness, self.singled.scrubbed_records)

    def _territory_pen(self, card: Card) -> Pen:
        if card.territory is Territory.HOLLYWOOD:
            return self._singling(card, self.singled.star, self.singled.studio_system)
        return self._singling(card, self.singled.longshoreman, self.singled.shipping_records)

    def _singling(self, card: Card, witness: str, system: str) -> Pen:
        doors = {"witness": self.doorways[witness], "system": self.doorways[system]}
        return self._pen(card).knowing({slot: door.mention for slot, door in doors.items()})
