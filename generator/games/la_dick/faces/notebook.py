"""The notebook page: what is known, and the grids on which the player reasons."""

import math
from dataclasses import dataclass

from ....mystery.evening import CLOSES, OPENS, WAYS, clock
from ....mystery.telling import SENTENCES
from ....pieces import Open, Ref
from ..deal.setting import Haunt, Setting
from ..directions import Steps
from ..lookups.payouts import paid
from ..rules import pace
from ..rules.results import CATCH, MISS

MAP_WIDTH, MAP_HEIGHT = 88, 58  # mm
BEARINGS = (-90, 30, 150)  # of each way in, clockwise from east


@dataclass(frozen=True)
class Point:
    x: float
    y: float


@dataclass(frozen=True)
class Way:
    numeral: str
    name: str
    gate: Point


@dataclass(frozen=True)
class Pin:
    initial: str
    haunt: Haunt
    at: Point
    gate: Point


@dataclass(frozen=True)
class SentenceRow:
    speaker: str  # on a statement's first sentence only
    number: int
    paragraphs: tuple[Ref, ...]


@dataclass(frozen=True)
class Notebook(Open):
    template = "la_dick/notebook.html"
    bookmark = "Notebook"

    notes: tuple[tuple[str, str], ...]
    ground_rules: str
    night: str
    scene: str
    centre: Point
    ways: tuple[Way, ...]
    pins: tuple[Pin, ...]
    nearby_minutes: int
    hours: tuple[str, ...]
    exhibits: tuple[str, ...]
    sentences: tuple[SentenceRow, ...]
    confront_stage: int
    catch: Steps
    miss: Steps


def notebook(setting: Setting) -> Notebook:
    surnames = [haunt.suspect.split()[-1] for haunt in setting.haunts]
    return Notebook(
        notes=setting.notes,
        ground_rules=setting.ground_rules,
        night=setting.night,
        scene=setting.scene,
        centre=_point(0, 0),
        ways=tuple(
            Way("I" * (way + 1), name, _gate(way)) for way, name in enumerate(setting.ways[:WAYS])
        ),
        pins=tuple(_pin(haunt, setting.haunts) for haunt in setting.haunts),
        nearby_minutes=setting.nearby_minutes,
        hours=tuple(clock(hour) for hour in range(OPENS, CLOSES, 60)),
        exhibits=setting.confrontations.exhibits,
        sentences=tuple(
            SentenceRow("" if n % SENTENCES else surnames[n // SENTENCES], n + 1, row)
            for n, row in enumerate(setting.confrontations.rows)
        ),
        confront_stage=pace.TAIL_STAGE,
        catch=paid(CATCH),
        miss=paid(MISS),
    )


def _pin(haunt: Haunt, haunts: tuple[Haunt, ...]) -> Pin:
    """On the ring road, beside its nearest way; neighbours stand on either side of it."""
    neighbours = [other for other in haunts if other.nearest_way == haunt.nearest_way]
    swing = (-24, 24, 0)[neighbours.index(haunt)]
    at = _point(BEARINGS[haunt.nearest_way] + swing, 0.86)
    return Pin(haunt.suspect.split()[-1][0], haunt, at, _gate(haunt.nearest_way))


def _gate(way: int) -> Point:
    return _point(BEARINGS[way], 0.5)


def _point(bearing: float, reach: float) -> Point:
    angle = math.radians(bearing)
    return Point(
        round(MAP_WIDTH / 2 * (1 + reach * math.cos(angle)), 1),
        round(MAP_HEIGHT / 2 * (1 + reach * math.sin(angle)), 1),
    )
