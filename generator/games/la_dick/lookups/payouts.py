"""The rules' payouts, as directions."""

from ..directions import (
    Deed,
    Do,
    Fact,
    If,
    Lose,
    MarkHeat,
    MoveMark,
    RevealAny,
    Step,
    Steps,
    Suspect,
    Take,
    TickClock,
    Token,
    Which,
)
from ..rules.results import Payout

FIRE_POSTURE = Do(Deed.FIRE_POSTURE)


def paid(payout: Payout) -> Steps:
    amounts: tuple[tuple[int, Step], ...] = (
        (payout.heat, MarkHeat(payout.heat)),
        (payout.hardens, MoveMark(Which.THIS, payout.hardens)),
        (payout.suspicion, Suspect(Which.THIS, payout.suspicion)),
        (payout.leverage, Take(Token.LEVERAGE, payout.leverage)),
        (payout.facts, _change(Token.FACT, payout.facts)),
        (payout.leads, _change(Token.LEAD, payout.leads)),
        (payout.ticks, TickClock(payout.ticks)),
        (payout.reveals, RevealAny(payout.reveals)),
        (payout.posture, FIRE_POSTURE),
    )
    return tuple(step for amount, step in amounts if amount)


def _change(token: Token, by: int) -> Step:
    if by > 0:
        return Take(token, by)
    return If(Fact.LOOSE_FACT, (Lose(token, -by),)) if token is Token.FACT else Lose(token, -by)
