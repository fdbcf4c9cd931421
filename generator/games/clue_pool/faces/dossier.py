"""The Storyteller's pages, in the order that play needs them."""

from dataclasses import dataclass

from ....kit.pieces import Sealed
from ....mystery.inquiry.case import Blank
from ....mystery.refereed.faces import (
    Lie,
    lies,
    nudges,
    pairs,
    questions_to_hear,
    spare_rewards,
    truth,
)
from ....text.slots import fill
from .. import rules
from ..deal import Case
from ..lookups import amounts, written


@dataclass(frozen=True)
class Place:
    tag: str
    name: str
    roll: str
    scene: str
    success: str  # read out when it opens
    found: str  # how its papers turn up
    letters: tuple[str, ...]


@dataclass(frozen=True)
class Portrayal:
    name: str
    role: str
    manner: str
    tie: str
    lies: tuple[Lie, ...]


@dataclass(frozen=True)
class Running(Sealed):
    template = "clue_pool/running.html"
    bookmark = "Storyteller: running the case"

    required: int
    deadline: int
    cover_up: str
    behind: str  # who made it
    steps: tuple[str, ...]
    asks: tuple[str, ...]
    holdings: tuple[tuple[str, str, tuple[str, ...]], ...]  # a lead's tag, name and papers
    pairs: tuple[tuple[str, ...], ...]  # letters, in an order that gives no verdict
    loose_ends: tuple[str, ...]  # the tag that each leads to
    remainder: tuple[tuple[str, str], ...]
    uncovering: tuple[str, ...]


@dataclass(frozen=True)
class Places(Sealed):
    template = "clue_pool/places.html"
    bookmark = "Storyteller: the leads"

    places: tuple[Place, ...]


@dataclass(frozen=True)
class People(Sealed):
    template = "clue_pool/people.html"
    bookmark = "Storyteller: the suspects"

    confronting: str
    people: tuple[Portrayal, ...]
    homes: tuple[tuple[str, str], ...]  # each paper, and the leads that have it
    spares: tuple[str, ...]  # letters


@dataclass(frozen=True)
class Showdown(Sealed):
    template = "clue_pool/showdown.html"
    bookmark = "Storyteller: the showdown"
    gives_the_answer = True

    answers: tuple[tuple[str, str, str], ...]  # a question, its choices and its answer
    scene: str
    steps: tuple[str, ...]
    complications: tuple[str, ...]
    unmasked: str
    right: str
    unsigned: str
    wrong: str


def dossier(case: Case) -> tuple[Sealed, ...]:
    safe = _running(case), _places(case), _people(case), nudges(case.inquiry)
    return *safe, _showdown(case), truth(case.story)


def _running(case: Case) -> Running:
    write, remainder = case.cast.write, case.plot.remainder
    moments = [f"After interval {n}" for n in rules.STIRS_AFTER]
    moments.append(f"As interval {rules.SETTLES_AT} begins")
    signs = map(write, (*remainder.stirs, remainder.settles))
    return Running(
        required=case.required,
        deadline=case.deadline,
        cover_up=write(case.plot.cover_up),
        behind=write("{subject.formal}"),
        steps=written(case.rules, case.words.running),
        asks=questions_to_hear(case.inquiry),
        holdings=tuple((each.tag, each.name, each.letters) for each in _places(case).places),
        pairs=tuple(sorted(tuple(p[0] for p in pair.papers) for pair in pairs(case.inquiry))),
        loose_ends=tuple(end.door for end in case.inquiry.loose_ends),
        remainder=tuple(zip(moments, signs, strict=True)),
        uncovering=written(case.rules, case.words.uncovering),
    )


def _places(case: Case) -> Places:
    write, visits = case.cast.write, case.inquiry.visits
    return Places(
        tuple(
            Place(
                tag=tag,
                name=write(lead.name),
                roll=f"{lead.attribute} + {lead.skill}",
                scene=write(lead.scene),
                success=write(lead.success),
                found=" ".join(visits[tag].story),
                letters=visits[tag].letters,
            )
            for tag, lead in case.leads.items()
        )
    )


def _people(case: Case) -> People:
    cast = case.cast
    people = (
        Portrayal(
            name, role, cast.write(it.manner, n), cast.write(it.tie, n), lies(case.inquiry, n)
        )
        for n, (it, (name, role, _)) in enumerate(zip(cast.suspects, cast.lineup(), strict=True))
    )
    (confronting,) = written(case.rules, [case.words.confronting])
    visits = case.inquiry.visits
    homes = tuple(
        (paper.letter, " or ".join(tag for tag in visits if paper.letter in visits[tag].letters))
        for paper in case.inquiry.papers
    )
    return People(confronting, tuple(people), homes, spare_rewards(case.inquiry))


def _showdown(case: Case) -> Showdown:
    story, plot = case.story, case.plot
    slots = {**amounts(case.rules), "required": str(case.required)}
    return Showdown(
        answers=tuple(map(_question, case.inquiry.report.blanks)),
        scene=story.reveal(plot.showdown or case.words.stock_showdown),
        steps=tuple(fill(step, slots) for step in case.words.showdown),
        complications=tuple(story.reveal(plot.complications[kind]) for kind in rules.Complication),
        unmasked=story.unmasked,
        right=story.right,
        unsigned=fill(case.words.unsigned, {}),
        wrong=story.wrong,
    )


def _question(blank: Blank) -> tuple[str, str, str]:
    choices = [choice for choice, _ in blank.choices]
    return blank.ask, " · ".join(choices), choices[blank.answer]
