"""Every door as a strip of raw die numbers."""

from collections.abc import Mapping
from dataclasses import dataclass

from ....kit.pieces import Ref
from .. import secrets
from ..directions import (
    PLACES,
    Declared,
    If,
    Law,
    Paragraph,
    Points,
    Read,
    Rolls,
    Rule,
    Sore,
    SpendKey,
    Steps,
)
from ..rules.amounts import Rules
from ..rules.dice import die_needed
from ..rules.doors import Door, Trait, Verb
from ..rules.extra_doors import INVENTED, NETWORK_SOURCE, PRIOR_FILE, SPARES
from ..rules.investigator import Investigator
from ..rules.knacks import Knack, knacks_of
from ..rules.modifiers import SORE_TRAITS, edge_traits, footing
from ..rules.results import SORE_HEAT
from ..rules.scenario import Opening
from ..rules.tables import Wrinkle

LOWEST_PASS = 2  # A 1 always fails.


@dataclass(frozen=True)
class Number:
    """What must really be rolled. A point to spare is a dot, which only a penalty can use."""

    face: int
    dots: int

    @classmethod
    def of(cls, needed: int) -> "Number":
        return cls(max(LOWEST_PASS, needed), max(0, LOWEST_PASS - needed))


@dataclass(frozen=True)
class DoorRow:
    tag: str
    verb: Verb
    name: str
    needs: Mapping[int, Number]  # by tier
    mark: int
    big: int  # the tier of the first roll, past any bar or shading
    shaded_below: int
    bar: int | None
    sore: bool
    tolls: bool  # where a Phone Friend can help
    paragraphs: Mapping[Paragraph, Ref]
    shut: bool
    keys: int
    before: Steps  # to each roll
    after: Steps  # each success


def every_door(opening: Opening, investigator: Investigator) -> tuple[Door, ...]:
    network = (NETWORK_SOURCE,) if investigator.carried.network_source else ()
    return (*opening.doors, *network, *SPARES.values(), PRIOR_FILE, *INVENTED.values())


def follows_a_detective(opening: Opening, investigator: Investigator) -> bool:
    return opening.card.wrinkle is Wrinkle.PRIOR_DETECTIVE and not investigator.carried.reopened


def opens_with_file(opening: Opening, investigator: Investigator) -> bool:
    """Whether FILE prints open. One who has access reads the file instead."""
    has_access = Knack.PRIOR_FILE_ACCESS in knacks_of(investigator)
    return follows_a_detective(opening, investigator) and not has_access


def dots_for(notes: Steps) -> Steps:
    """Dots are taught with the first penalty, since nothing else can use them."""
    plain = (each for note in notes for each in (note.then if isinstance(note, If) else (note,)))
    has_penalty = any(isinstance(note, Points) and note.count < 0 for note in plain)
    return (Rule(Law.DOTS, 1),) * has_penalty


def door_row(door: Door, name: str, opening: Opening, investigator: Investigator) -> DoorRow:
    stand = footing(door, opening.card, opening.singled, investigator, opening.rules)
    attribute = investigator.attributes[door.attribute]
    early = opening.rules.modifiers.early_lean if door.verb is Verb.LEAN else 0
    on_the_desk = door == PRIOR_FILE and opens_with_file(opening, investigator)
    return DoorRow(
        tag=door.id,
        verb=door.verb,
        name=name,
        needs={tier: Number.of(die_needed(attribute, tier, stand.bonus)) for tier in PLACES},
        mark=stand.tier,
        big=max(stand.tier, stand.bar or 0, early * (not investigator.carried.reopened)),
        shaded_below=early,
        bar=stand.bar,
        sore=stand.sore,
        tolls=Trait.TOLLS in door.traits and Knack.PHONE_FRIEND in knacks_of(investigator),
        paragraphs=_paragraphs(door) if door in opening.doors else {},
        shut=(door == PRIOR_FILE and not on_the_desk) or door in SPARES.values(),
        keys=int(on_the_desk),
        before=_declared(door.verb, investigator, opening.rules)
        if door in INVENTED.values()
        else (),
        after=(SpendKey(Read(secrets.PRIOR_FILE)),) if door == PRIOR_FILE else (),
    )


def _paragraphs(door: Door) -> dict[Paragraph, Ref]:
    return {
        Paragraph.FOUND: secrets.found(door.id),
        Paragraph.FAILED: secrets.failed(door.id),
        Paragraph.SENT: secrets.sent(door.id),
    }


def _declared(verb: Verb, investigator: Investigator, rules: Rules) -> Steps:
    edges = edge_traits(verb, investigator)
    sore = SORE_TRAITS.get(investigator.war_detail)
    return (
        *(
            If(Declared(trait), (Points(Rolls.THIS, rules.modifiers.edge * edges.count(trait)),))
            for trait in dict.fromkeys(edges)
        ),
        *([If(Declared(sore), (Sore(Rolls.THIS, SORE_HEAT),))] if sore else []),
    )
