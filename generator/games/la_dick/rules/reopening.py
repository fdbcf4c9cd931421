"""Taking up a case again after an Open File."""

from dataclasses import replace

from .investigator import Carried
from .scenario import Scenario
from .tables import Card


def card_played(scenario: Scenario, carried: Carried) -> Card:
    """The card in force at the close, whether the case is new or reopened."""
    if not carried.reopened:
        return scenario.final
    changed = scenario.hidden.reopening.card
    return replace(scenario.final, clock=changed.clock) if carried.restored else changed
