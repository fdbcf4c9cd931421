"""The directions of every sealed passage. Which passages exist depends on open facts alone."""

from collections.abc import Iterator

from ....kit.pieces import Direction, Ref
from .. import secrets
from ..directions import (
    Check,
    Choose,
    Deed,
    Do,
    Doubt,
    DropHeat,
    Fact,
    FromStage,
    If,
    Law,
    MarkHeat,
    MovePapers,
    OpenDoor,
    Option,
    Pick,
    Read,
    RevealAny,
    Rule,
    SetMark,
    Steps,
    Verdict,
    WriteDoor,
)
from ..rules import knacks, pace, troubles
from ..rules.doors import VERB_OF, Target, Verb
from ..rules.extra_doors import SPARES
from ..rules.investigator import Investigator, Item, Vice
from ..rules.results import FALSE_DECOY
from ..rules.scenario import Scenario
from ..rules.sit_down import Close
from ..rules.tables import Checkpoint, Client, Complication
from . import complications, outcomes, setbacks
from .payouts import FIRE_POSTURE, paid

Passages = Iterator[tuple[Ref, Steps]]

REPORT = Do(Deed.REPORT)
TARGET_OF = {verb: target for target, verb in VERB_OF.items()}


def passage_directions(
    scenario: Scenario, investigator: Investigator
) -> dict[Ref, tuple[Direction, ...]]:
    return {
        **dict(_targets(scenario, investigator)),
        **dict(_doors(scenario, investigator)),
        **dict(_rare_rules(scenario, investigator)),
        **dict(_stages(scenario, investigator)),
        **dict(_pressure(scenario, investigator)),
        **dict(_private(investigator)),
        **dict(_endings(scenario, investigator)),
    }


def is_forewarned(investigator: Investigator) -> bool:
    carried = investigator.carried
    return (Item.BLACK_BOOK in investigator.items or carried.sealed_brief) and not carried.reopened


def _targets(scenario: Scenario, investigator: Investigator) -> Passages:
    hidden = scenario.hidden
    warned = (
        scenario.final.complication is Complication.WARNED_SOURCE
        and not investigator.carried.reopened
    )
    for target in Target:
        door, decoy, spare = hidden.targets[target], hidden.decoys[target], SPARES[target].id
        fooled = (MarkHeat(FALSE_DECOY.heat), RevealAny(FALSE_DECOY.reveals, but=target))
        guarded = [SetMark(door, troubles.WARNED_TIER)] * (warned and target is Target.PERSON)
        moved = MovePapers(door, spare, secrets.sent(door))
        yield secrets.target(target), (WriteDoor(target, door), *guarded)
        yield secrets.spare(target), (OpenDoor(spare), WriteDoor(target, spare), moved)
        yield secrets.decoy(target), (Doubt(decoy, secrets.decoy_tried(target)),)
        yield secrets.decoy_tried(target), (Do(Deed.SUCCEED),) if decoy == door else fooled
    yield secrets.PRIOR_FILE, (RevealAny(),)


def _doors(scenario: Scenario, investigator: Investigator) -> Passages:
    for door in scenario.opening.doors:
        target = TARGET_OF[door.verb]
        yield secrets.found(door.id), (Verdict(target, scenario.hidden.targets[target] == door.id),)
        yield secrets.sent(door.id), ()
        botch = outcomes.botch(door, scenario.opening, investigator)
        is_person = door.verb is Verb.LEAN  # Gossip and Interviews tell the same story.
        yield secrets.failed(door.id), (If(Fact.BOTCHED, botch),) if is_person else botch
        if is_person:
            yield secrets.full_truth(door.id), ()


def _rare_rules(scenario: Scenario, investigator: Investigator) -> Passages:
    opening = scenario.opening
    yield secrets.CONTACT, outcomes.contact(opening.card, investigator)
    yield secrets.HUNCH, (Pick(tuple((target, secrets.decoy(target)) for target in Target)),)
    yield secrets.LAY_LOW, (DropHeat(opening.rules.pace.lay_low_cools), Rule(Law.REST))
    yield secrets.OWN_DOOR, (Rule(Law.OWN_DOOR),)


def _stages(scenario: Scenario, investigator: Investigator) -> Passages:
    vice = (Read(secrets.VICE),)
    temptations: dict[Vice, Steps] = {
        Vice.WRONG_ROMANCE: (Check(scenario.opening.rules.knacks.romance_from, vice),),
        Vice.GRUDGE: vice,
    }
    first, second, third = (
        complications.checkpoint(at, scenario, investigator)
        for at in (Checkpoint.SESSION_1, *complications.CHECKPOINT_STAGES)
    )
    yield secrets.stage(pace.TAIL_STAGE), (*second, *temptations.get(investigator.vice, ()))
    yield secrets.stage(pace.INTERVIEW_STAGE), (*third, FIRE_POSTURE)
    yield secrets.stage(pace.SIT_DOWN_STAGE), ()
    yield secrets.stage(pace.PROOF_STAGE), ()

    is_family = scenario.opening.card.client is Client.FAMILY
    yield (
        secrets.checkpoint(Checkpoint.SESSION_1),
        (*first, *[Read(secrets.CORRECTION)] * is_family),
    )
    if is_family:
        yield secrets.CORRECTION, tuple(complications.correction(scenario, investigator))
        posture = setbacks.posture(scenario.final.posture, investigator, scenario.opening.rules)
        yield secrets.CORRECTED_POSTURE, posture


def _pressure(scenario: Scenario, investigator: Investigator) -> Passages:
    card, rules = scenario.opening.card, scenario.opening.rules
    yield secrets.POSTURE, setbacks.posture(card.posture, investigator, rules)
    for row in secrets.HEAT_SCENES:
        yield secrets.heat(row), setbacks.heat_row(row)

    first = setbacks.fire(scenario.hidden.fire)
    if card.client is Client.LAWYER:
        appeal = Option(
            "have your client’s law firm trade it for whatever comes instead",
            (Read(secrets.LAWYERS_FIRE),),
            only=Fact.HAS_CLIENT,
        )
        first = (Choose((Option("let this stand", first), appeal)),)
        yield secrets.LAWYERS_FIRE, setbacks.fire(scenario.hidden.lawyers_fire)
    yield secrets.FIRST_FIRE, (Rule(Law.TICKS_LOST), *first)

    out_of_time = Read(secrets.close(Close.OPEN_FILE))
    force = Do(Deed.FORCE), Read(secrets.SIT_DOWN)
    go_in = Option("go in anyway", force, only=FromStage(pace.SIT_DOWN_STAGE))
    yield secrets.SECOND_FIRE, (Choose((Option("stop", (out_of_time,)), go_in)),)


def _private(investigator: Investigator) -> Passages:
    double = Do(Deed.COUNT_DOUBLE)
    romance = Choose(
        (
            Option("say no", paid(knacks.ROMANCE_DECLINED)),
            Option("say yes", (*paid(knacks.ROMANCE_ACCEPTED), double)),
        )
    )
    vices: dict[Vice, Steps] = {
        Vice.WRONG_ROMANCE: (romance,),
        Vice.GRUDGE: (double,),
    }
    # Every kit has both, so that who plays moves no paragraph's number.
    yield secrets.VICE, vices.get(investigator.vice, ())
    yield secrets.FOREWARNING, ()


def _endings(scenario: Scenario, investigator: Investigator) -> Passages:
    yield secrets.SIT_DOWN, (REPORT, Do(Deed.SIT_DOWN))
    yield secrets.TEMPTATION, ()

    solution = Read(secrets.SOLUTION)
    play_on = Option("end the session as usual, and try again later", (), only=Fact.MAY_GO_ON)
    blown = Choose((Option("accept this ending", (solution,)), play_on))
    heat = MarkHeat(scenario.opening.rules.sit_down.blown_heat)
    endings: dict[Close, Steps] = {
        Close.TIGHT: (solution,),
        Close.CLEAN: (solution,),
        Close.OPEN_FILE: (REPORT, solution),
        Close.BLOWN: (heat, blown),
        Close.BLOWN_BAD: (heat, Read(secrets.ATTACK), blown),
    }
    yield from ((secrets.close(close), steps) for close, steps in endings.items())

    client = pace.acting_client(scenario.opening.card, investigator)
    rules, has_client = scenario.opening.rules, client is not Client.YOURSELF
    yield secrets.ATTACK, setbacks.attack(investigator, rules, has_client=has_client)
    yield secrets.REOPENING, tuple(complications.reopening(scenario, investigator))
