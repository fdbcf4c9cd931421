"""Directions for what the city does back: postures, fires, Heat and an attack."""

from dataclasses import replace
from itertools import groupby

from ..directions import (
    Ambush,
    Deed,
    Do,
    Fact,
    FromStage,
    Hide,
    If,
    IfNow,
    Law,
    Lose,
    NextSession,
    NoLeadOnSix,
    Note,
    Outcome,
    Points,
    Read,
    Revealed,
    Roll,
    Rolls,
    Rule,
    SetMark,
    Shift,
    Silence,
    Steps,
    Strike,
    Suspect,
    TailFails,
    Token,
    VoidFacts,
    Which,
)
from ..rules import pace, troubles
from ..rules.amounts import Rules
from ..rules.dice import die_needed
from ..rules.doors import VERB_OF, Attribute, Target
from ..rules.investigator import Investigator
from ..rules.modifiers import MAX_HEAT
from ..rules.results import WOUND_POINTS, Payout
from ..rules.scenario import Fire
from ..rules.tables import HeatRow, Posture, Variable
from ..secrets import spare
from .ladders import dots_for
from .payouts import FIRE_POSTURE, paid

SILENCE = Silence(tuple((VERB_OF[target], spare(target)) for target in Target))


def unless_safe(steps: Steps, investigator: Investigator, test: type[If] = If) -> Steps:
    """A challenge to the investigator's standing, from the first stage that nothing blocks it."""
    stages = range(1, pace.PROOF_STAGE + 1)
    exposed = [stage for stage in stages if not troubles.standing_is_safe(investigator, stage)]
    if not exposed:
        return ()
    return steps if exposed[0] == stages[0] else (test(FromStage(exposed[0]), steps),)


def posture(which: Posture, investigator: Investigator, rules: Rules) -> Steps:
    threat = rules.troubles.threatened_suspicion
    fled = (
        Strike(Which.PERSONS),
        Hide(Target.PERSON),
        Read(spare(Target.PERSON)),
        Rule(Law.FOUND_AGAIN),
    )
    effects: dict[Posture, Steps] = {
        Posture.BURIED: (Note(Shift(Rolls.NEXT_PULL, troubles.BURIED_TIERS)),),
        Posture.LAWYERED: unless_safe(paid(troubles.LAWYERED), investigator, IfNow),
        Posture.FLED: (IfNow(Revealed(Target.PERSON), fled),),
        Posture.THREATENED: (
            If(
                Fact.LEANED,
                (Suspect(Which.LATEST_LEAN, threat),),
                (Note(Shift(Rolls.NEXT_LEAN, threat * rules.results.suspicion_tiers)),),
            ),
            Rule(Law.SUSPICION, rules.results.suspicion_tiers),
        ),
        Posture.WATCHED: (Note(TailFails(troubles.WATCHED_SESSIONS, paid(troubles.WATCHED_SKIP))),),
        Posture.BURNED: (
            If(
                Fact.LOOSE_FACT,
                (Lose(Token.FACT, troubles.BURNED_FACTS),),
                (Note(VoidFacts(troubles.BURNED_FACTS)),),
            ),
            Note(NoLeadOnSix()),
        ),
    }
    return effects[which]


def fire(which: Fire) -> Steps:
    effects: dict[Variable, Steps] = {
        Variable.SILENT_SOURCE: (
            SetMark(Which.LATEST, troubles.SILENT_TIER),
            replace(SILENCE, stays_open=True),
        ),
        Variable.SPOILED_EVIDENCE: paid(troubles.SPOILED_EVIDENCE),
        Variable.ESCALATION: (Note(TailFails()), FIRE_POSTURE),
        Variable.SECOND_PARTY: paid(troubles.ALLY if which.ally else troubles.OBSTRUCTION),
        Variable.NEW_EVIDENCE: paid(troubles.NEW_EVIDENCE),
        Variable.WINDOW: (Note(NextSession(Shift(Rolls.PERSON, troubles.WINDOW_TIERS))),),
    }
    return effects[which.variable]


def heat_row(row: HeatRow) -> Steps:
    """On first reaching it. What lasts is printed in its box."""
    blows: dict[HeatRow, Steps] = {
        HeatRow.NOTICED: (Rule(Law.HEAT_HOLDS),),
        HeatRow.CHALLENGED: (Rule(Law.HEAT_STOPS, MAX_HEAT),),
        HeatRow.WATCHED: (FIRE_POSTURE,),
        HeatRow.HIT: (If(Fact.SUCCEEDED, (Strike(Which.BEST), SILENCE)),),
    }
    return (*blows.get(row, ()), *paid(troubles.HEAT_PAYOUTS.get(row, Payout())))


def attack(investigator: Investigator, rules: Rules, *, has_client: bool) -> Steps:
    def needs(attribute: Attribute) -> int:
        return die_needed(investigator.attributes[attribute], rules.troubles.hostile_threshold)

    you, wounded = Do(Deed.AMBUSHED), Points(Rolls.EVERY, WOUND_POINTS)
    lose_client = If(Fact.HAS_CLIENT, (Do(Deed.LOSE_CLIENT),), (you,))
    fates: dict[troubles.Victim, Steps] = {
        troubles.Victim.SOURCE: (If(Fact.SUCCEEDED, (Strike(Which.BEST), SILENCE), (you,)),),
        troubles.Victim.CLIENT: (lose_client if has_client else you,),
        troubles.Victim.YOU: (you,),
    }
    outcomes = []
    for fate, run in groupby(enumerate(troubles.VICTIM_BY_FACE, 1), lambda row: fates[row[1]]):
        faces = [face for face, _ in run]
        outcomes.append(Outcome(faces[0], faces[-1], fate))
    return (
        Roll(tuple(outcomes)),
        Ambush(
            spot=needs(Attribute.EYE),
            ground_points=troubles.CHOSEN_GROUND_POINTS,
            fight=tuple((way, needs(way)) for way in (Attribute.GUN, Attribute.FISTS)),
            mortal_miss=troubles.MORTAL_MISS,
            wounded=wounded,
            flee=needs(Attribute.LEGS),
        ),
        *dots_for((wounded,)),
    )
