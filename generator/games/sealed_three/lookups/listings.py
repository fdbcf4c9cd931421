"""The rules as tables: their odds in words, the bands of the tracks, and amounts for prose."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby

from .. import rules
from ..rules import CLEARABLE, DIE, PRESSURE_LIMIT, Entry, Result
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
        if rules.Tracks(pressure=pressure).out_of_time:
            return ("Finish, then accuse.",)
        faces = ", ".join(f"{span(_opening(pressure, each))} {each.title()}" for each in Entry)
        return f"Danger +{rules.danger(pressure)}", faces

    return _bands(lines)


def fatigue_bands() -> tuple[Band, ...]:
    def lines(fatigue: int) -> tuple[str, ...]:
        best, other = (rules.bonus(each, fatigue) for each in (rules.STRONGEST, rules.OTHERS))
        return f"Strongest +{best}", f"Others +{other}"

    return _bands(lines)


def checks() -> Grid:
    """What the two dice must show at each bonus, and how often they do."""
    totals = range(2 * DIE[0], 2 * DIE[-1] + 1)

    def cell(bonus: int, outcome: Result) -> str:
        shown = [total for total in totals if rules.result(total + bonus) is outcome]
        return f"{span(shown)} ({percent(check_odds(bonus)[outcome])})"

    rows = ((f"+{n}", *(cell(n, each) for each in Result)) for n in BONUSES)
    return Grid(("Bonus", *(each.title() for each in Result)), tuple(rows))


def results() -> Grid:
    clean, cost = (rules.LEAST_TOTAL[each] for each in (Result.CLEAN, Result.COST))
    totals = {
        Result.CLEAN: f"{clean}+",
        Result.COST: span(range(cost, clean)),
        Result.FAILURE: f"{cost - 1} or less",
    }
    rows = (
        (
            each.title(),
            total,
            *(f"+{n}" if n else "—" for n in vars(rules.COSTS[each]).values()),
            str(rules.CLUES_ACQUIRED[each]),
        )
        for each, total in totals.items()
    )
    return Grid(("Result", "Total", "Fatigue", "Pressure", "Clues"), tuple(rows))


def inspections() -> Grid:
    rows = (
        (
            span(band.boxes),
            f"+{rules.danger(band.boxes[0])}",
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
            *(f"+{rules.bonus(n, band.boxes[0])}" for n in (rules.STRONGEST, rules.OTHERS)),
            f"+{rules.bonus(rules.STRONGEST, band.boxes[0], trait=True)}",
        )
        for band in bands
    )
    return Grid(("Fatigue", "Strongest", "Others", "Strongest and trait"), tuple(rows))


def one_in() -> tuple[str, ...]:
    """The chance of all three names, by people cleared."""
    return tuple(f"1 in {ways}" if ways > 1 else "Certain" for ways in THEORIES)


def theories(scenes: int) -> Grid:
    """With how often a case of this length, played by the advice, ends on each row."""
    rows = []
    for cleared, share in enumerate(outlooks()[scenes].advice):
        verdicts = dict.fromkeys(rules.Verdict, Fraction())
        for verdict, chance in zip(rules.VERDICTS, names_right(cleared), strict=True):
            verdicts[verdict] += chance
        cold, partial, _ = (percent(chance) for chance in verdicts.values())
        often = percent(share, 1) if share >= Fraction(1, 1000) else "Rarely" if share else "Never"
        rows.append((str(cleared), one_in()[cleared], partial, cold, often))
    return Grid(("Cleared", "Solved", "Partial", "Cold", "Ends here"), tuple(rows))


def lengths() -> Grid:
    rows = (
        (str(scenes), *(percent(chance, 1) for chance in outlook.solved.values()))
        for scenes, outlook in outlooks().items()
    )
    return Grid(("Scenes", "By the advice", "At best", "Never recovering"), tuple(rows))


def amounts(scenes: int) -> dict[str, str]:
    """Slots for every number that prose may cite."""
    infiltrate, threat = rules.LEAST_INSPECT.values()
    numbers = {
        "scenes": scenes,
        "strongest": rules.STRONGEST,
        "others": rules.OTHERS,
        "trait": rules.TRAIT,
        "verify": rules.CLUES_TO_VERIFY,
        "clearable": CLEARABLE,
        "enough": CLEARABLE * rules.CLUES_TO_VERIFY,
        "clues": rules.CLUES,
        "limit": PRESSURE_LIMIT,
        "fatigue_step": rules.FATIGUE_A_PENALTY,
        "danger_step": rules.PRESSURE_A_DANGER,
        "rest_from": rules.REST_FROM_FATIGUE,
        "obligation_from": rules.OBLIGATION_FROM_PRESSURE,
        "inspect.locate": span(range(DIE[0], infiltrate)),
        "inspect.infiltrate": span(range(infiltrate, threat)),
        "inspect.threat": f"{threat}+",
        **{f"scenes.{grade.name.lower()}": n for grade, n in rules.SCENES.items()},
        **{f"clues.{each}": n for each, n in rules.CLUES_ACQUIRED.items()},
        **{f"total.{each}": n for each, n in rules.LEAST_TOTAL.items()},
        **{f"odds.{play}": percent(won, 1) for play, won in outlooks()[scenes].solved.items()},
        **{
            f"{cause}.{track}": n
            for table in (rules.COSTS, rules.RECOVERIES)
            for cause, strain in table.items()
            for track, n in vars(strain).items()
        },
    }
    return {name: str(number) for name, number in numbers.items()}


def _opening(pressure: int, opening: Entry) -> list[int]:
    return [blue for blue in DIE if rules.entry(blue + rules.danger(pressure)) is opening]


def _bands(lines: Callable[[int], tuple[str, ...]]) -> tuple[Band, ...]:
    return tuple(Band(tuple(boxes), said) for said, boxes in groupby(TRACK, lines))
