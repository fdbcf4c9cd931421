"""The rules as printed amounts and tables, for the kit and the rulebook alike."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby

from ...kit.book import Cell, Table
from ...kit.odds import OddsRow, percent
from ...text.slots import fill, signed
from .rules import (
    ANSWER_DICE,
    COLD_DICE,
    CONDITION_OF,
    DEADLINE_BASE,
    DEADLINE_DIE,
    LEADS,
    MOST_DOTS,
    MOST_REQUIRED,
    OPENS_AT,
    REQUIRED_BY_FACE,
    SETTLED_DICE,
    SETTLES_AT,
    SIDES,
    SPECIALIST_DOTS,
    STIRS_AFTER,
    TAINTS_UP_TO,
    Complication,
    Condition,
    Result,
    Rules,
    chances,
    elements,
)
from .schema import Words

POOLS = range(16)
TAINTS = range(4)


@lru_cache(maxsize=16)
def amounts(rules: Rules) -> dict[str, str]:
    counts = {
        "hit": rules.hit,
        "ten": SIDES,
        "exceptional": rules.exceptional_at,
        "unexceptional": rules.exceptional_at - 1,
        "specialist": SPECIALIST_DOTS,
        "most_dots": MOST_DOTS,
        "most_required": MOST_REQUIRED,
        "deadline": f"{DEADLINE_BASE} + d{DEADLINE_DIE}",
        "stirs": " and ".join(map(str, STIRS_AFTER)),
        "settles": SETTLES_AT,
        "leads": LEADS,
        "opens": OPENS_AT,
        "taints": TAINTS_UP_TO,
    }
    dice = {
        "answer": ANSWER_DICE,
        "cold": COLD_DICE,
        "settled": SETTLED_DICE,
        "specialty": rules.specialty_dice,
        "exhaustion": rules.exhaustion_dice,
        "element": rules.element_dice,
        "tainted": rules.tainted_element_dice,
        "untrained_mental": rules.untrained_mental,
        "untrained": rules.untrained_other,
        **{condition.name.lower(): rules.dice_for(condition) for condition in Condition},
    }
    return {name: str(n) for name, n in counts.items()} | {k: signed(n) for k, n in dice.items()}


def written(rules: Rules, texts: Iterable[str]) -> tuple[str, ...]:
    return tuple(fill(text, amounts(rules)) for text in texts)


def odds_rows(rules: Rules) -> list[OddsRow]:
    return [
        OddsRow(
            "pool",
            {"dice": dice, "tainted": tainted},
            {result.value: chance for result, chance in chances(rules, dice, tainted).items()},
        )
        for dice in POOLS
        for tainted in TAINTS
    ]


def odds_cells(rules: Rules, dice: int, tainted: int) -> tuple[str, ...]:
    return tuple(map(percent, chances(rules, dice, tainted).values()))


def odds_table(rules: Rules, tainted: int) -> Table:
    heads = ("Dramatic", "Failure", "Success", "Exceptional")
    return Table(
        f"Percent, with {tainted or 'no'} Tainted Clue{'' if tainted == 1 else 's'}",
        (("Dice", Cell.TEXT), *((head, Cell.TEXT) for head in heads)),
        tuple((str(dice or "Chance"), *odds_cells(rules, dice, tainted)) for dice in POOLS),
    )


def modifiers_table(rules: Rules, words: Words) -> Table:
    rows = tuple(written(rules, row) for row in words.modifiers.items())
    return Table("", (("For", Cell.TEXT), ("Dice", Cell.LABEL)), rows)


def results_table(rules: Rules, words: Words) -> Table:
    def row(result: Result) -> tuple[str, ...]:
        counts = (str(elements(result, expert) or "–") for expert in (False, True))
        condition = CONDITION_OF.get(result, "–")
        return (*written(rules, words.results[result]), *counts, condition)

    heads = {"Result": Cell.LABEL, "Roll": Cell.LABEL, "You find": Cell.TEXT}
    heads |= dict.fromkeys(("Elements", "As Specialist", "Condition"), Cell.LABEL)
    return Table("", tuple(heads.items()), tuple(map(row, reversed(Result))))


def complications_table(rules: Rules, words: Words) -> Table:
    rows = (written(rules, (str(n), words.complications[c])) for n, c in enumerate(Complication, 1))
    return Table("", (("d6", Cell.DIE), ("Complication", Cell.TEXT)), tuple(rows))


def required_table() -> Table:
    rows = []
    for required, run in groupby(enumerate(REQUIRED_BY_FACE, 1), lambda pair: pair[1]):
        first, *rest = (face for face, _ in run)
        rows.append((f"{first}–{rest[-1]}" if rest else str(first), str(required)))
    return Table("", (("d10", Cell.LABEL), ("Clues required", Cell.TEXT)), tuple(rows))
