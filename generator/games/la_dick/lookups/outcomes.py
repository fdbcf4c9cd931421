"""What each fall of the die does: at a door, on a Tail, on the Cold Read and in an Interview."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from .. import secrets
from ..directions import (
    At,
    Collect,
    Cooperate,
    Deed,
    Do,
    EaseMark,
    Fact,
    If,
    Law,
    MoveMark,
    Paragraph,
    Read,
    ReadParagraph,
    RevealAny,
    Rule,
    Send,
    Steps,
    Take,
    Token,
    Using,
    Which,
    by_law,
)
from ..rules import interview, knacks, results
from ..rules.amounts import Rules
from ..rules.dice import die_needed
from ..rules.doors import Attribute, Door, Target, Verb
from ..rules.interview import Answer, Work
from ..rules.investigator import Evolution, Investigator, Specialization
from ..rules.modifiers import EASIEST, cold_read_threshold, lasting_shift
from ..rules.results import Payout, Result
from ..rules.scenario import Opening
from ..rules.tables import Card
from .payouts import paid

Results = Mapping[Result, Steps]

FAVOR = Cooperate(MoveMark(Which.ANY_PULL, -results.COOPERATION_TIERS))
PASSED = (Do(Deed.TALLY), Collect())
FAILED = ReadParagraph(Paragraph.FAILED)


@dataclass(frozen=True)
class PlainRoll:
    """A roll that has one number in place of a strip."""

    attribute: Attribute
    needs: int
    results: Results


@dataclass(frozen=True)
class Interview:
    establish: Results
    work: Mapping[Work, Steps]
    reach: Mapping[Answer, int]  # Beat 3's least total; under them all is the worst
    answers: Mapping[Answer, Steps]
    after_truth: Steps


def door_results(investigator: Investigator, rules: Rules) -> Results:
    """A 6 adds its steps to a pass's. A 1 has its own, in the door's paragraph."""
    success = rules.results.action[Result.SUCCESS]
    hit = (Take(Token.LEVERAGE, results.TARGET_LEVERAGE),)
    is_reader = investigator.specialization is Specialization.READER
    reads_rooms = If(At(Target.PLACE), (Take(Token.LEAD, knacks.READER_PLACE_LEADS),))
    return {
        Result.NATURAL_6: (
            Take(Token.LEAD, rules.results.action[Result.NATURAL_6].leads),
            If(Using(Verb.LEAN), (Read(secrets.CONTACT),)),
            If(Using(Verb.PULL), (ReadParagraph(Paragraph.FAILED, Which.ANY_LEAN),)),
        ),
        Result.SUCCESS: (
            *paid(success),
            *PASSED,
            If(Fact.AT_TARGET, hit),
            *([reads_rooms] if is_reader else []),
        ),
        Result.FAILURE: paid(rules.results.action[Result.FAILURE]),
        Result.NATURAL_1: (replace(FAILED, instead=True),),
    }


def botch(door: Door, opening: Opening, investigator: Investigator) -> Steps:
    """All that a 1 does at this door."""
    payout = _on_a_1(opening.rules.results.action[Result.NATURAL_1], investigator)
    if door.verb is Verb.LEAN:
        return paid(replace(payout, posture=True))
    further = results.NATURAL_1_TIERS
    kept_alike = (each for each in opening.doors if door.keeper and each.keeper is door.keeper)
    return (
        *paid(replace(payout, hardens=payout.hardens + further)),
        *(MoveMark(each.id, further) for each in kept_alike if each is not door),
    )


def contact(card: Card, investigator: Investigator) -> Steps:
    tier = max(EASIEST, results.CONTACT_TIER + lasting_shift(Verb.LEAN, card, investigator))
    return (Do(Deed.CONTACT), Rule(Law.CONTACT), EaseMark(tier), FAVOR)


def with_papers(payout: Payout) -> Steps:
    """Away from any door, a Hard Fact buys a paper."""
    return (*paid(payout), *[Send()] * bool(payout.facts))


def cold_read(card: Card, investigator: Investigator) -> PlainRoll:
    eye = investigator.attributes[Attribute.EYE]
    reveals: dict[Result, Steps] = {
        result: (RevealAny(count),) if count else ()
        for result, count in results.COLD_READ_REVEALS.items()
    }
    return PlainRoll(
        Attribute.EYE,
        die_needed(eye, cold_read_threshold(card), knacks.cold_read_points(investigator)),
        reveals | {Result.NATURAL_1: (Read(secrets.HUNCH),)},
    )


def tail(investigator: Investigator, rules: Rules) -> PlainRoll:
    is_ghost = investigator.specialization is Specialization.GHOST
    table = results.GHOST_TAIL if is_ghost else results.TAIL
    return PlainRoll(
        Attribute.LEGS,
        die_needed(investigator.attributes[Attribute.LEGS], rules.results.tail_threshold),
        {result: with_papers(payout) for result, payout in table.items()},
    )


def interview_tables(investigator: Investigator, rules: Rules) -> Interview:
    over = Do(Deed.NO_INTERVIEW)
    establish = interview.ESTABLISH | {
        Result.NATURAL_1: _on_a_1(interview.ESTABLISH[Result.NATURAL_1], investigator)
    }
    stopped = _on_a_1(interview.WORK[Work.STOPPED], investigator)
    return Interview(
        establish={
            result: paid(payout) if result.passed else (*paid(payout), over)
            for result, payout in establish.items()
        },
        work={fall: paid(payout) for fall, payout in interview.WORK.items()}
        | {Work.STOPPED: (*paid(stopped), over)},
        reach=rules.interview.answer_from,
        answers={answer: _answer(answer) for answer in reversed(Answer)},
        after_truth=(FAVOR,),
    )


def interview_laws(investigator: Investigator, rules: Rules) -> dict[Law, Rule]:
    blunder = _on_a_1(Payout(heat=rules.interview.break_natural_1_heat), investigator)
    return by_law(
        *map(Rule, (Law.INTERVIEW, Law.INTERVIEW_LEADS, Law.ICE, Law.PRESS, Law.ASK)),
        Rule(Law.BEAT_IT, interview.WORK_POINTS[Work.ABOVE]),
        Rule(Law.MATCH_IT, interview.WORK_POINTS[Work.EXACT]),
        Rule(Law.ASK_ON_A_1, blunder.heat),
        *map(Rule, (Law.CLAM_UP, Law.ONE_STAGE)),
    )


def _answer(answer: Answer) -> Steps:
    plain = paid(interview.ANSWERS[answer])
    if not answer.succeeded:
        return plain
    if answer is Answer.PARTIAL_TRUTH:
        return (Do(Deed.AS_PASS), FAILED)
    hit = paid(interview.TARGET_ANSWERS[answer])
    return (Do(Deed.VISIT), ReadParagraph(Paragraph.TRUTH), If(Fact.AT_TARGET, hit, plain))


def _on_a_1(payout: Payout, investigator: Investigator) -> Payout:
    resists = Evolution.HEAT_RESISTANT in investigator.evolutions
    return replace(payout, heat=knacks.RESISTANT_NATURAL_1_HEAT) if resists else payout
