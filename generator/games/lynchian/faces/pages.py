"""The players' pages."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ....kit.pieces import Open
from ....mystery.refereed.faces import Statement, statements
from ....text.slots import capitalised, signed
from ..deal import Case
from ..lookups import listings
from ..lookups.listings import PrintedMove, PrintedPlaybook, Row, say
from ..rules import DAYS, SHAKEN_FROM, SKILLS_IN_A_PLAYBOOK, SLOTS, Calendar, Rules, ratings
from ..schema import ReadyMade, Words

CHARACTERS_A_PAGE = 3


@dataclass(frozen=True)
class Cover(Open):
    template = "lynchian/cover.html"
    bookmark = "Cover"

    masthead: str
    art: str
    town: str
    grade: str
    brief: tuple[str, ...]
    suspects: tuple[tuple[str, str, str], ...]
    content_note: str


@dataclass(frozen=True)
class HowToPlay(Open):
    template = "lynchian/how_to_play.html"
    bookmark = "How to play"
    before_play = True

    read_aloud: Row
    sections: tuple[tuple[str, Row], ...]
    conditions: tuple[Row, ...]


@dataclass(frozen=True)
class Moves(Open):
    template = "lynchian/moves.html"
    bookmark = "The Moves"
    in_view = True

    moves: tuple[PrintedMove, ...]
    bands: Row
    hit: str
    modifiers: Row
    chances: Mapping[str, tuple[Row, ...]]
    purchases: tuple[Row, ...]
    gains: Mapping[str, tuple[Row, ...]]


@dataclass(frozen=True)
class Week(Open):
    template = "lynchian/week.html"
    bookmark = "The week and the questions"
    in_view = True

    periods: tuple[Row, ...]  # each with what happens in it
    days: tuple[bool, ...]  # whether the trouble comes
    questions: tuple[tuple[str, Row], ...]  # each with the letters of its signs
    first_day: int
    xp_to_start: int


@dataclass(frozen=True)
class Investigator:
    name: str
    about: str
    carries: str
    ratings: tuple[tuple[str, str, str], ...]  # an Attribute, its rating and what it is for
    playbooks: tuple[PrintedPlaybook, ...]  # none on a blank sheet


@dataclass(frozen=True)
class Investigators(Open):
    template = "lynchian/investigators.html"
    bookmark = "Investigators"
    cut = True

    investigators: tuple[Investigator, ...]
    slots: Row = SLOTS
    skills: int = SKILLS_IN_A_PLAYBOOK
    shaken: int = SHAKEN_FROM


@dataclass(frozen=True)
class SmallInvestigators(Investigators):
    """All on one sheet, for a shop's pack."""

    template = "lynchian/small_investigators.html"


@dataclass(frozen=True)
class Town(Open):
    template = "lynchian/town.html"
    bookmark = "The town"

    loose_ends: Row
    subjects: tuple[tuple[str, str, str], ...]  # a tag, a name and a role
    statements: tuple[Statement, ...]


def cover(case: Case) -> Cover:
    plot, cast = case.plot, case.cast
    return Cover(
        masthead=case.words.masthead,
        art=plot.art,
        town=f"{plot.locale.district}, {plot.locale.year}",
        grade=case.grade.caption,
        brief=case.story.brief,
        suspects=cast.lineup(),
        content_note=cast.write(plot.content_note),
    )


def town(case: Case) -> Town:
    return Town(
        loose_ends=tuple(end.text for end in case.inquiry.loose_ends),
        subjects=tuple(
            (each.door.tag, capitalised(each.name), each.role) for each in case.subjects
        ),
        statements=statements(case.story),
    )


def how_to_play(rules: Rules, words: Words) -> HowToPlay:
    (_, read_aloud), *sections = (
        (head, tuple(say(rules, line) for line in text)) for head, text in words.how_to_play.items()
    )
    return HowToPlay(read_aloud, tuple(sections), listings.conditions(rules, words))


def moves(rules: Rules, words: Words) -> Moves:
    return Moves(
        moves=listings.moves(rules, words),
        bands=tuple(listings.bands(rules).values()),
        hit=listings.amounts(rules)["hit"],
        modifiers=listings.MODIFIER_HEADS,
        chances=listings.chances(rules),
        purchases=listings.purchases(rules, words),
        gains=listings.gains(rules),
    )


def week(
    rules: Rules, words: Words, calendar: Calendar, questions: Sequence[tuple[str, Row]]
) -> Week:
    days = tuple(day in calendar.trouble_days for day in range(1, DAYS + 1))
    periods = listings.headed(rules, words.day)
    return Week(periods, days, tuple(questions), calendar.first_day, calendar.xp_to_start)


def investigators(
    rules: Rules, words: Words, ready_made: Sequence[ReadyMade]
) -> list[Investigators]:
    books = listings.playbooks(rules, words)
    made = tuple(
        Investigator(
            name=one.name,
            about=say(rules, one.about),
            carries=say(rules, one.carries),
            ratings=tuple(
                (attribute, signed(rating), words.attributes[attribute])
                for attribute, rating in ratings(one.occupation, one.persona, one.weak).items()
            ),
            playbooks=(books[one.occupation], books[one.persona]),
        )
        for one in ready_made
    )
    starts = range(0, len(made), CHARACTERS_A_PAGE)
    return [Investigators(made[at : at + CHARACTERS_A_PAGE]) for at in starts]


def blank_investigators(words: Words) -> Investigators:
    blank = tuple((attribute, "", use) for attribute, use in words.attributes.items())
    return Investigators((Investigator("", "", "", blank, ()),) * CHARACTERS_A_PAGE)
