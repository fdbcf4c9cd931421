"""The rules in words and figures, as both a kit and the rulebook print them."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from ....text.slots import Slots, fill, signed
from ..rules import (
    BOUGHT_POINT,
    DAYS,
    EXTRAS_DROP_AT,
    FEWEST_CLUES_IN_A_THEORY,
    HEALING_WAIT,
    LONGEST_PROOF,
    MODIFIERS,
    MOST_CLUES_IN_A_THEORY,
    OCCUPATION_RATING,
    OCCUPATIONS,
    OVERCOME_MODIFIER,
    PERSONA_RATING,
    PERSONAS,
    ROLLED_WITH,
    SHAKEN_FROM,
    SHOWDOWN_HITS,
    SLOTS,
    WEAK_RATING,
    XP_FOR_A_SCENE,
    Band,
    Edge,
    Move,
    Period,
    Purchase,
    Rules,
    Severity,
    eased,
)
from ..schema import Words
from . import odds
from .odds import percent

Row = tuple[str, ...]
USUAL_CLUES = 17  # at the default grade: four pairs, three that break lies, and six signs
MODIFIER_HEADS = tuple(map(signed, MODIFIERS))


@dataclass(frozen=True)
class PrintedMove:
    name: str
    adds: str
    when: str
    results: tuple[tuple[str, str], ...]
    note: str


@dataclass(frozen=True)
class PrintedPlaybook:
    kind: str
    name: str
    sets: str
    about: str
    skills: tuple[tuple[str, str], ...]


def bands(rules: Rules) -> dict[Band, str]:
    """The totals that reach each, best first."""
    return {
        Band.FULL: f"{rules.full_from}+",
        Band.PARTIAL: f"{rules.partial_from}–{rules.full_from - 1}",
        Band.MISS: f"{rules.partial_from - 1}−",
    }


@lru_cache(maxsize=16)
def amounts(rules: Rules) -> Slots:
    figures = {
        **{band.value: label for band, label in bands(rules).items()},
        **{f"xp.{purchase}": rules.cost(purchase) for purchase in Purchase},
        "hit": f"{rules.partial_from}+",
        "xp.miss": rules.xp_for_a_miss,
        "xp.milestone": rules.xp_for_a_milestone,
        "point": signed(BOUGHT_POINT),
        "best": signed(OCCUPATION_RATING),
        "good": signed(PERSONA_RATING),
        "weak": signed(WEAK_RATING),
        "theory": MOST_CLUES_IN_A_THEORY,
        "extras": EXTRAS_DROP_AT,
        "days": DAYS,
        "sleep": rules.sleep_periods,
        "fewest": FEWEST_CLUES_IN_A_THEORY,
        "deciding": LONGEST_PROOF,
        "shaken": SHAKEN_FROM,
        "showdown": SHOWDOWN_HITS,
        "xp.scene": XP_FOR_A_SCENE,
        # A words.yaml of content format 1 may still use these.
        "clues": USUAL_CLUES,
        "statements": 1,
        **{f"question.{n}": FEWEST_CLUES_IN_A_THEORY for n in (1, 2, 3)},
    }
    return {name: str(figure) for name, figure in figures.items()}


def say(rules: Rules, text: str) -> str:
    return fill(text, amounts(rules))


def moves(rules: Rules, words: Words) -> tuple[PrintedMove, ...]:
    adds = {move: f"+{attribute}" for move, attribute in ROLLED_WITH.items()}
    adds |= {Move.OVERCOME: signed(OVERCOME_MODIFIER), Move.CONNECT: "+Clues"}
    return tuple(
        PrintedMove(
            name=move,
            adds=adds[move],
            when=say(rules, written.when),
            results=tuple(
                (label, say(rules, written.results[band])) for band, label in bands(rules).items()
            ),
            note=say(rules, written.note),
        )
        for move, written in words.moves.items()
    )


def playbooks(rules: Rules, words: Words) -> dict[str, PrintedPlaybook]:
    sets = {
        **{name: say(rules, f"{best} {{best}}") for name, best in OCCUPATIONS.items()},
        **{
            name: say(rules, f"{first} {{good}} (if taken, {second})")
            for name, (first, second) in PERSONAS.items()
        },
    }
    return {
        name: PrintedPlaybook(
            kind="Occupation" if name in OCCUPATIONS else "Persona",
            name=name,
            sets=rating,
            about=say(rules, words.playbooks[name].about),
            skills=tuple(
                (say(rules, n), say(rules, when))
                for n, when in words.playbooks[name].skills.items()
            ),
        )
        for name, rating in sets.items()
    }


def conditions(rules: Rules, words: Words) -> tuple[Row, ...]:
    def healing(severity: Severity) -> str:
        milder, wait = eased(severity), HEALING_WAIT[severity]
        since = "first cared for" if severity is Severity.CRITICAL else "suffered"
        when = f", if {since} {wait} or more sessions ago" if wait else ""
        return f"Becomes {milder}{when}." if milder else "Goes."

    return tuple((slot, say(rules, words.harms[slot]), healing(slot)) for slot in SLOTS)


def headed(
    rules: Rules, texts: Mapping[str, str] | Mapping[Period, str]
) -> tuple[tuple[str, str], ...]:
    return tuple((head, say(rules, text)) for head, text in texts.items())


def purchases(rules: Rules, words: Words) -> tuple[Row, ...]:
    return tuple((str(rules.cost(each)), say(rules, words.purchases[each])) for each in Purchase)


def gains(rules: Rules) -> dict[str, tuple[Row, ...]]:
    """By cost: for each modifier, the percentage points added to a hit and to a full hit."""
    return {
        str(rules.cost(each)): tuple(
            tuple(map(percent, odds.gain(rules, each, modifier))) for modifier in MODIFIERS
        )
        for each in odds.bought(rules, 0)
    }


def chances(rules: Rules) -> dict[str, tuple[Row, ...]]:
    """By edge: for each modifier, the percent chance of each band, best first."""
    return {
        edge.name.title(): tuple(
            tuple(percent(odds.move(rules, modifier, edge)[band]) for band in bands(rules))
            for modifier in MODIFIERS
        )
        for edge in reversed(Edge)
    }


def pace(rules: Rules, modifier: int) -> Row:
    return tuple(f"{percent(odds.in_time(rules, modifier, n))}%" for n in odds.TRIES_A_DAY)
