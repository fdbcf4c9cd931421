"""The stage cards: each has its story, its checkpoint and the rules that it brings."""

from collections.abc import Mapping
from dataclasses import dataclass

from ....kit.pieces import Ref, Sealed, Secret, words_of
from ....mystery.inquiry.case import Inquiry
from .. import secrets
from ..directions import Law, Once, Rule, Steps, Unlock, by_law
from ..lookups.habits import Home, interview_notes, once_a_case
from ..lookups.ladders import every_door
from ..lookups.outcomes import Interview, Results, interview_laws, interview_tables, tail
from ..lookups.payouts import paid
from ..lookups.sit_down import Chances, chances
from ..rules import pace
from ..rules.doors import Verb
from ..rules.interview import work_needed
from ..rules.investigator import Investigator
from ..rules.scenario import Scenario
from ..rules.sit_down import Close
from ..rules.tables import Client

ROOMY_LETTERS, ROOMY_STATEMENTS = 1400, 4


@dataclass(frozen=True)
class Statement:
    speaker: str
    sentences: tuple[tuple[int, str], ...]  # each with its number


@dataclass(frozen=True)
class Confronting:
    statements: tuple[Statement, ...]
    totals: tuple[tuple[int, Ref], ...]  # rising; decoys look like the rest


@dataclass(frozen=True)
class SecondStage(Sealed):
    template = "la_dick/stage_two.html"
    bookmark = "Stage 2"

    laws: Mapping[Law, Rule]
    story: Secret
    tail: Results
    once: tuple[Once, ...]
    confronting: Confronting
    miss: Steps

    @property
    def is_crowded(self) -> bool:
        return len(self.confronting.statements) > ROOMY_STATEMENTS


@dataclass(frozen=True)
class Questioned:
    tag: str
    needs: int  # on the Interview's second roll
    truth: Ref | None


@dataclass(frozen=True)
class LaterStages(Sealed):
    template = "la_dick/stages_later.html"
    bookmark = "Stages 3 to 5"

    laws: Mapping[Law, Rule]
    stories: Mapping[int, Secret]
    stories_wait: bool  # for the first session's end, where a Family may correct the faction
    interview: Interview
    people: tuple[Questioned, ...]
    notes: Steps
    once: tuple[Once, ...]
    concede: Ref
    sit_down: Unlock
    chances: tuple[Chances, ...]
    proof_points: int

    @property
    def is_crowded(self) -> bool:
        """The longest stories need smaller type to share the page."""
        blocks = (block for story in self.stories.values() for block in story.body)
        return sum(len(words_of(block)) for block in blocks) > ROOMY_LETTERS


def confronting(inquiry: Inquiry) -> Confronting:
    return Confronting(
        tuple(
            Statement(suspect.name, tuple((each.number, each.text) for each in sentences))
            for suspect, sentences in zip(
                inquiry.premises.suspects, inquiry.statements, strict=True
            )
        ),
        tuple(
            (catch.total, secrets.catch(catch.suspect, catch.sentence)) for catch in inquiry.catches
        ),
    )


def stage_pages(
    scenario: Scenario,
    investigator: Investigator,
    stories: Mapping[int, Secret],
    lies: Confronting,
) -> tuple[SecondStage, LaterStages]:
    opening, rules = scenario.opening, scenario.opening.rules
    following = tail(investigator, rules)
    second = by_law(
        Rule(Law.TAIL),
        Rule(Law.TAIL_ROLL, following.needs),
        Rule(Law.SUSPICION, rules.results.suspicion_tiers),
        Rule(Law.CONFRONT),
    )
    return (
        SecondStage(
            laws=second,
            story=stories[pace.TAIL_STAGE],
            tail=following.results,
            once=once_a_case(investigator, rules, Home.TAIL),
            confronting=lies,
            miss=paid(rules.results.miss),
        ),
        LaterStages(
            laws=interview_laws(investigator, rules),
            stories={stage: stories[stage] for stage in pace.CARDED_STAGES[1:]},
            stories_wait=opening.card.client is Client.FAMILY,
            interview=interview_tables(investigator, rules),
            people=tuple(
                Questioned(
                    door.id,
                    work_needed(investigator, door.resistance),
                    secrets.full_truth(door.id) if door in opening.doors else None,
                )
                for door in every_door(opening, investigator)
                if door.verb is Verb.LEAN
            ),
            notes=interview_notes(investigator),
            once=once_a_case(investigator, rules, Home.INTERVIEW),
            concede=secrets.close(Close.OPEN_FILE),
            sit_down=Unlock(secrets.SIT_DOWN),
            chances=chances(scenario, investigator),
            proof_points=rules.sit_down.proof_points,
        ),
    )
