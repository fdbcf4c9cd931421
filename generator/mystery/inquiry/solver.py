"""Reasoning as a player does: lay a head beside its tail, and strike out whom they clear."""

from collections.abc import Collection, Sequence

from .case import Inquiry, Thread, hiding_sentence
from .kind import Use


def readable(inquiry: Inquiry, letters: Collection[str]) -> list[Thread]:
    """The true threads that these papers settle, each after any that it needs."""
    held = [each for each in inquiry.threads if each.head in letters and each.tail in letters]
    has_hour = any(each.part.role.use is Use.LINK for each in held)
    return [each for each in held if has_hour or each.part.role.use is not Use.KEYED]


def suspects_left(inquiry: Inquiry, letters: Collection[str]) -> frozenset[int]:
    everyone = frozenset(range(len(inquiry.premises.suspects)))
    return everyone.intersection(*(each.outcome.suspects for each in readable(inquiry, letters)))


def papers_at(inquiry: Inquiry, doors: Collection[str]) -> set[str]:
    return {letter for door in doors for letter in inquiry.visits[door].letters}


def proof_threads(inquiry: Inquiry) -> tuple[Thread, ...]:
    """Those of a shortest proof, and of all such the one that does most for the report."""
    routes = [tuple(inquiry.threads[n] for n in route) for route in inquiry.pattern.routes]
    return min(routes, key=lambda route: len(_with_report(inquiry, route)))


def route(inquiry: Inquiry) -> tuple[str, ...]:
    """A shortest set of doors that proves the culprit."""
    return _doors(proof_threads(inquiry))


def report_route(inquiry: Inquiry) -> tuple[str, ...]:
    """A shortest set of doors that fills in the whole report."""
    return _doors(_with_report(inquiry, proof_threads(inquiry)))


def _with_report(inquiry: Inquiry, threads: Sequence[Thread]) -> list[Thread]:
    """With those that the report asks about, and the one that breaks the culprit's lie."""
    statement = inquiry.statements[inquiry.culprit]
    denied = statement[hiding_sentence(statement)].thread
    wanted = (*threads, *inquiry.asked, *filter(None, [denied]))
    return list({each.head: each for each in wanted}.values())


def _doors(threads: Sequence[Thread]) -> tuple[str, ...]:
    return tuple(door.tag for each in threads for door in (each.berth.head, each.berth.tail))
