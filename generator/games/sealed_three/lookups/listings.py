"""The rules as tables: their odds in words, the bands of the tracks, and amounts for prose."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby

from ..rules import (
    CLEARABLE,
    CLUES,
    CLUES_TO_VERIFY,
    COSTS,
    DIE,
    FATIGUE_A_PENALTY,
    LEAST_INSPECT,
    OBLIGATION_FROM_PRESSURE,
    OTHERS,
    PRESSURE_A_DANGER,
    PRESSURE_LIMIT,
    REST_FROM_FATIGUE,
    SCENES,
    SHOWDOWN_BONUS,
    STRONGEST,
    TRAIT,
    VERDICTS,
    Entry,
    Result,
    Rules,
    Tracks,
    Verdict,
    bonus,
    danger,
    entry,
)
from ..schema import Library
from .forecast import THEORIES, names_right
from .odds import BONUSES, check_odds, inspect_odds, outlooks

TRACK = range(PRESSURE_LIMIT + 1)  # Fatigue has no limit, and is printed as far as pressure.


@dataclass(frozen=True)
class Band:
    """Neighboring boxes of a track, and what holds on them."""

    boxes: tuple[int, ...]
    lines: tuple[str, ...]


@dataclass(frozen=True)
class Grid:
    heads: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


def percent(chance: Fraction, places: int = 0) -> str:
    return f"{float(chance):.{places}%}"


def span(numbers: Sequence[int]) -> str:
    return f"{numbers[0]}–{numbers[-1]}" if numbers[1:] else "".join(map(str, numbers)) or "—"


def pressure_bands() -> tuple[Band, ...]:
    """Inspect by the blue die alone, with danger already counted."""

    def lines(pressure: int) -> tuple[str, ...]:
        if Tracks(pressure=pressure).out_of_time:
            return ("Finish, and name three.",)
        faces = ", ".join(f"{span(_opening(pressure, each))} {each.title()}" for each in Entry)
        return f"Danger +{danger(pressure)}", faces

    return _bands(lines)


def fatigue_bands() -> tuple[Band, ...]:
    def lines(fatigue: int) -> tuple[str, ...]:
        best, other = (bonus(each, fatigue) for each in (STRONGEST, OTHERS))
        return f"Strongest +{best}", f"Others +{other}"

    return _bands(lines)


def checks(rules: Rules) -> Grid:
    """What the two dice must show at each bonus, and how often they do."""
    totals = range(2 * DIE[0], 2 * DIE[-1] + 1)

    def cell(added: int, outcome: Result) -> str:
        shown = [total for total in totals if rules.result(total + added) is outcome]
        return f"{span(shown)} ({percent(check_odds(rules, added)[outcome])})"

    rows = ((f"+{n}", *(cell(n, each) for each in Result)) for n in BONUSES)
    return Grid(("Bonus", *(each.title() for each in Result)), tuple(rows))


def totals(rules: Rules) -> dict[Result, str]:
    clean, cost = rules.least_total.clean, rules.least_total.cost
    return {
        Result.CLEAN: f"{clean}+",
        Result.COST: span(range(cost, clean)),
        Result.FAILURE: f"{cost - 1} or less",
    }


def results(rules: Rules) -> Grid:
    rows = (
        (
            each.title(),
            total,
            *(f"+{n}" if n else "—" for n in vars(COSTS[each]).values()),
            str(rules.clues_for(each)),
        )
        for each, total in totals(rules).items()
    )
    return Grid(("Result", "Total", "Fatigue", "Pressure", "Clues"), tuple(rows))


def inspections() -> Grid:
    rows = (
        (
            span(band.boxes),
            f"+{danger(band.boxes[0])}",
            *(
                f"{span(_opening(band.boxes[0], each))} ({percent(chance)})"
                for each, chance in zip(Entry, inspect_odds(band.boxes[0]).values(), strict=True)
            ),
        )
        for band in pressure_bands()[:-1]
    )
    return Grid(("Pressure", "Danger", *(each.title() for each in Entry)), tuple(rows))


def penalties() -> Grid:
    bands = fatigue_bands()
    rows = (
        (
            f"{band.boxes[0]}+" if band is bands[-1] else span(band.boxes),
            *(f"+{bonus(n, band.boxes[0])}" for n in (STRONGEST, OTHERS)),
            f"+{bonus(STRONGEST, band.boxes[0], trait=True)}",
        )
        for band in bands
    )
    return Grid(("Fatigue", "Strongest", "Others", "Strongest and trait"), tuple(rows))


def one_in() -> tuple[str, ...]:
    """The chance of all three names, by people cleared."""
    return tuple(f"1 in {ways}" if ways > 1 else "Certain" for ways in THEORIES)


def theories(library: Library, scenes: int) -> Grid:
    """With how often a case of this length, played by the advice, ends on each row."""
    rows = []
    for cleared, share in enumerate(outlooks(library)[scenes].advice):
        verdicts = dict.fromkeys(Verdict, Fraction())
        for verdict, chance in zip(VERDICTS, names_right(cleared), strict=True):
            verdicts[verdict] += chance
        cold, partial, _ = (percent(chance) for chance in verdicts.values())
        often = percent(share, 1) if share >= Fraction(1, 1000) else "Rarely" if share else "Never"
        rows.append((str(cleared), one_in()[cleared], partial, cold, often))
    return Grid(("Cleared", "Solved", "Partial", "Cold", "Ends here"), tuple(rows))


def lengths(library: Library) -> Grid:
    rows = (
        (str(scenes), *(percent(chance, 1) for chance in outlook.solved.values()))
        for scenes, outlook in outlooks(library).items()
    )
    return Grid(("Scenes", "Careful play", "Best play", "Investigating every scene"), tuple(rows))


def amounts(library: Library, scenes: int) -> dict[str, str]:
    """Slots for every number that prose may cite."""
    rules = library.rules
    infiltrate, threat = LEAST_INSPECT.values()
    numbers = {
        "scenes": scenes,
        "strongest": STRONGEST,
        "others": OTHERS,
        "trait": TRAIT,
        "verify": CLUES_TO_VERIFY,
        "clearable": CLEARABLE,
        "enough": CLEARABLE * CLUES_TO_VERIFY,
        "clues": CLUES,
        "limit": PRESSURE_LIMIT,
        "fatigue_step": FATIGUE_A_PENALTY,
        "danger_step": PRESSURE_A_DANGER,
        "rest_from": REST_FROM_FATIGUE,
        "obligation_from": OBLIGATION_FROM_PRESSURE,
        "inspect.locate": span(range(DIE[0], infiltrate)),
        "inspect.infiltrate": span(range(infiltrate, threat)),
        "inspect.threat": f"{threat}+",
        **{f"scenes.{grade.name.lower()}": n for grade, n in SCENES.items()},
        **{f"showdown.{verdict}": abs(n) for verdict, n in SHOWDOWN_BONUS.items()},
        **{f"clues.{each}": n for each, n in vars(rules.clues_acquired).items()},
        **{f"total.{each}": n for each, n in vars(rules.least_total).items()},
        **{
            f"odds.{play}": percent(won, 1)
            for play, won in outlooks(library)[scenes].solved.items()
        },
        **{
            f"{cause}.{track}": n
            for table in (COSTS, vars(rules.recoveries))
            for cause, strain in table.items()
            for track, n in vars(strain).items()
        },
    }
    return {name: str(number) for name, number in numbers.items()}


def _opening(pressure: int, opening: Entry) -> list[int]:
    return [blue for blue in DIE if entry(blue + danger(pressure)) is opening]


def _bands(lines: Callable[[int], tuple[str, ...]]) -> tuple[Band, ...]:
    return tuple(Band(tuple(boxes), said) for said, boxes in groupby(TRACK, lines))
