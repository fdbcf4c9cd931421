"""A dealt case, as a night."""

from dataclasses import replace

from ....chance import Chance
from ....kit.night import Bill, Night, Station
from ....kit.pieces import Prose, Secret
from ....mystery.inquiry.case import Inquiry, Sort, Visit
from ....text.slots import fill, listed
from .. import secrets
from ..deal.case import Case
from ..faces.cover import Cover
from ..faces.hints import hint_secrets
from ..faces.key import Lie
from ..faces.notebook import notebook
from ..faces.papers import mount
from ..faces.report import Question
from ..faces.solution import solution_page, solution_secrets
from ..rules import pace
from ..rules.scenario import Scenario
from ..shop import HARSH_COMPLICATIONS
from . import faces
from .bulletins import bulletins, in_order
from .callers import deal_callers
from .reveal import proof, tale
from .rules import MINUTES, VISITS, Points, timetable

HOMELY_ART = "classroom/town.svg"


def suits_a_night(scenario: Scenario) -> bool:
    """Only the dice game tells of a correction or a second crime, so the reveal must need none."""
    card = scenario.opening.card
    return scenario.hidden.correction is None and card.complication not in HARSH_COMPLICATIONS


def night(case: Case, cover: Cover, teams: int, chance: Chance) -> Night:
    setting, inquiry = case.setting, case.inquiry
    evening = faces.Evening(teams, VISITS[setting.grade], Points())
    notes, visits = notebook(setting), _with_a_paper_each(inquiry)
    background = case.story[secrets.stage(pace.TAIL_STAGE)][0]
    words, names = case.library.night, tuple(each.name for each in setting.suspects)
    callers = deal_callers(len(names), inquiry.culprit, chance)
    solution, told = solution_page(case), tale(case)
    cover, scoring = replace(cover, grade=setting.grade.difficulty), solution.scoring
    if case.homely:
        cover = replace(cover, art=HOMELY_ART)
    audience = case.homely or case.library.store
    return Night(
        title=setting.title,
        skin="la_dick",
        bill=Bill(
            hook=setting.hook,
            art=cover.art,
            genre=fill(audience.genre, {}),
            difficulty=setting.grade.difficulty,
            suspects=len(setting.suspects),
            minutes=MINUTES,
            age=audience.age,
            content_note=setting.content_note,
        ),
        visits=evening.visits,
        team=(
            faces.TeamCover(**vars(cover), columns=notes.columns, is_homely=bool(case.homely)),
            faces.HowToPlay(evening),
            _statements(case),
            faces.TeamNotebook(**vars(notes), evening=evening),
            faces.BulletinPad(names, words.things[: len(names)], len(callers.clues)),
        ),
        stations=(
            *(
                _door(case, tag, name, visits[tag])
                for column in notes.columns
                for tag, name in column.doors
            ),
            _reports(inquiry, evening),
        ),
        host=(
            faces.SetUp(evening, len(inquiry.visits), setting.content_note),
            faces.Script(evening, timetable(setting.grade), background),
            faces.Scoreboard(evening),
        ),
        bulletins=bulletins(inquiry, callers, words),
        hints=hint_secrets(inquiry),
        reveal=(
            proof(inquiry, words),
            told,
            faces.Marking(
                solution.answers,
                _lies(inquiry),
                in_order(inquiry, callers, words),
                listed([names[n] for n in callers.cleared]),
                scoring.proof_route,
                scoring.further,
                evening.points,
            ),
        ),
        solution=solution_secrets(replace(solution, story=told.story)),
    )


def _with_a_paper_each(inquiry: Inquiry) -> dict[str, Visit]:
    """A door with no paper gets a copy of one that catches a liar, and bears on nobody's guilt."""
    premises, visits = inquiry.premises, dict(inquiry.visits)
    slips = [
        (suspect.name, inquiry.paper(letter))
        for suspect, statement in zip(premises.suspects, inquiry.statements, strict=True)
        for sentence in statement
        for letter in sentence.broken_by
        if inquiry.paper(letter).sort is Sort.SLIP
    ]
    bare = (door for door in premises.doors if not visits[door.tag].letters)
    for n, door in enumerate(bare):
        others = [paper for liar, paper in slips if liar != door.mention]
        slip, wordings = others[n % len(others)], premises.phrases.copied
        found, visit = fill(wordings[n % len(wordings)], {"paper": slip.name}), visits[door.tag]
        visits[door.tag] = replace(visit, story=(found, *visit.story), letters=(slip.letter,))
    return visits


def _statements(case: Case) -> faces.Statements:
    spoken = zip(case.setting.suspects, case.inquiry.statements, strict=True)
    return faces.Statements(
        tuple((who.name, who.role, tuple(each.text for each in said)) for who, said in spoken)
    )


def _door(case: Case, tag: str, name: str, visit: Visit) -> Station:
    found = secrets.found(tag)
    papers = tuple(map(case.inquiry.paper, visit.letters))
    story = (" ".join(case.story[found]), " ".join(visit.story))
    blocks = (block for paper in papers for block in (*paper.blocks, *map(Prose, paper.notes)))
    sheet = faces.DoorSheet(tag, name, story, tuple(map(mount, papers)))
    return Station(tag, name, sheet, Secret(found.secret, (*map(Prose, story), *blocks)))


def _reports(inquiry: Inquiry, evening: faces.Evening) -> Station:
    """They are sealed like a door, as their choices would help a team to guess."""
    questions = tuple(Question(blank.ask, blank.choices) for blank in inquiry.report.blanks)
    asked = Secret("report", tuple(Prose(each.ask) for each in questions))
    sheet = faces.TeamReport(questions, len(inquiry.premises.suspects) - 1, evening)
    return Station("R", "The report", sheet, asked, is_door=False)


def _lies(inquiry: Inquiry) -> tuple[tuple[Lie, int], ...]:
    return tuple(
        (Lie(suspect.name, sentence.text, " and ".join(sentence.broken_by)), place)
        for suspect, statement in zip(inquiry.premises.suspects, inquiry.statements, strict=True)
        for place, sentence in enumerate(statement, 1)
        if sentence.is_false
    )
