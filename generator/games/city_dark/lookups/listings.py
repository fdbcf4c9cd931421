"""The rules as amounts and table rows, for the kit and the rulebook alike."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product

from ....code import Grade
from ....kit.odds import percent
from ....text.slots import fill, listed, signed
from ..rules import Rules, calendar, detective, harm, magic, stats
from ..rules.stats import Direction, Edge, Result
from ..schema import Words

Row = tuple[str, ...]


@lru_cache(maxsize=16)
def amounts(rules: Rules) -> dict[str, str]:
    numbers = {
        "dots.first": detective.FIRST_DOT,
        "dots.free": detective.FREE_DOTS,
        "dots.most": stats.MOST_DOTS,
        "dots.scars": detective.MOST_SCARS,
        "dots.strong": stats.STRONG,
        "dots.ordinary": stats.ORDINARY,
        "dots.highest": stats.RATINGS[-1],
        "collapse": stats.COLLAPSE,
        "strain": stats.STRAIN,
        "shock": stats.SHOCK,
        "knack": rules.detective.knack,
        "stain.dice": magic.DICE_PER_STAIN,
        "stain.floor": rules.magic.stain_floor,
        "dooms": magic.FATAL_DOOM,
        "gift": rules.magic.gift_threshold,
        "harm.die": harm.DIE,
        "minutes": rules.harm.bleeding_minutes,
        "days": calendar.DAYS,
        "days.quick": calendar.QUICK,
        "days.slow": calendar.SLOW,
        "days.care": calendar.CARE_DAYS,
        "week": calendar.WEEK,
        "raising": calendar.RAISING,
        "frayed": calendar.FRAYED,
        "blow": calendar.BLOW,
        "leads": calendar.LEADS,
    }
    modifiers = {
        f"harm.{name}": signed(points) for name, points in vars(rules.harm.modifiers).items()
    }
    any_grade = {"tries": f"{tries(Grade.REFERRED)} (at the hardest grade, {tries(Grade.BY_NAME)})"}
    return {name: str(number) for name, number in numbers.items()} | modifiers | any_grade


def tries(grade: Grade) -> str:
    count = calendar.ARREST_TRIES[grade]
    return f"{count} {'try' if count == 1 else 'tries'}"


def say(rules: Rules, text: str) -> str:
    return fill(text, amounts(rules))


def passing_faces(dots: int, direction: Direction) -> str:
    faces = [f for f in stats.FACES if stats.result(f, dots, direction) is Result.SUCCESS]
    return _span(faces[0], faces[-1]) if faces else "none"


def listings(rules: Rules, words: Words) -> dict[str, list[Row]]:
    """Each table's rows, by the name that the rulebook knows it by."""
    referee = words.referee
    tables: dict[str, list[Row]] = {
        "stats": [(stat, s.under, s.over) for stat, s in words.stats.items()],
        "strong": [(stat, s.strong) for stat, s in words.stats.items()],
        "anti_stats": [(name, a.grows, a.helps, a.eases) for name, a in words.anti_stats.items()],
        "rolls": list(_rolls()),
        "backgrounds": list(_backgrounds(words)),
        "ladder": list(_ladder(words)),
        "harm": list(_harm(rules)),
        "casting": list(_casting(rules)),
        "worst": list(_worst()),
        "alike": list(_alike()),
        "spells": [
            (spell, str(magic.THRESHOLDS[spell]), f"{words.spells[spell]} {cost(spell)}".strip())
            for spell in magic.Spell
        ],
        "gifts": [(str(face), gift) for face, gift in enumerate(words.gifts, 1)],
        "troubles": sorted(
            [
                *(
                    (str(day), referee.troubles[each])
                    for each, day in calendar.TROUBLE_DAYS.items()
                ),
                (str(calendar.VILLAIN_DAY), referee.offer),
            ]
        ),
        "showdown": [(str(step), rule) for step, rule in enumerate(referee.showdown, 1)],
    }
    matches = {"mishaps": words.mishaps, "backlashes": words.backlashes, "dooms": words.dooms}
    for name, entries in matches.items():
        tables[name] = [(f"{face}s", *entry) for face, entry in enumerate(entries, 1)]
    return {
        name: [tuple(say(rules, cell) for cell in row) for row in rows]
        for name, rows in tables.items()
    }


def cost(spell: magic.Spell) -> str:
    stain = magic.STAIN_COSTS.get(spell)
    return f"**If it works, mark {stain} Stain.**" if stain else ""


def _span(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}–{high}"


def _rolls() -> Iterator[Row]:
    for dots in stats.RATINGS:
        each = (stats.chances(dots, *way) for way in product(Direction, Edge))
        cells = (f"{percent(c[Result.SUCCESS])} / {percent(c[Result.EXACT])}" for c in each)
        yield (str(dots), *cells)


def _backgrounds(words: Words) -> Iterator[Row]:
    for face, (past, story) in enumerate(words.pasts, 1):
        choices = (words.backgrounds[b] for b in detective.Background if b.face == face)
        yield (str(face), f"**{past}.** {story}", *(f"**{b.name}.** {b.text}" for b in choices))


def _ladder(words: Words) -> Iterator[Row]:
    rungs = list(harm.Rung)
    for rung, above in zip(rungs, [*rungs[1:], None], strict=True):
        rolls = _span(rung.value, above - 1) if above else f"{rung.value}+"
        yield (rolls, *words.ladder[rung.name.lower()])


def _harm(rules: Rules) -> Iterator[Row]:
    others = ((sides, 0) for sides in harm.DICE if sides != harm.DIE)
    for sides, modifier in (*((harm.DIE, total) for total in rules.harm.modifiers.totals), *others):
        roll = f"d{sides} {signed(modifier)}" if modifier else f"d{sides}"
        yield (roll, *map(percent, harm.chances(sides, modifier).values()))


def _casting(rules: Rules) -> Iterator[Row]:
    """Leaves out the pools that cannot fail."""
    for stain, dice in product(magic.STAINS, magic.DICE):
        chances = [
            magic.success(rules.magic, dice, stain, threshold) for threshold in magic.SPELLS_AT
        ]
        if min(chances) < 1:
            yield (f"{dice} + {stain} Stain" if stain else str(dice), *map(percent, chances))


def _worst() -> Iterator[Row]:
    for size in range(2, magic.pool(magic.DICE[-1], magic.STAINS[-1]) + 1):
        yield (str(size), *map(percent, magic.worst_match(size).values()))


def _alike() -> Iterator[Row]:
    for alike, brought in magic.ALIKE.items():
        count = f"{alike}+" if alike == max(magic.ALIKE) else str(alike)
        yield (count, listed([f"a {match.name.lower()}" for match in brought]).capitalize())
