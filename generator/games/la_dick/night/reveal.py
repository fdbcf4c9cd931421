"""The solution for reading aloud, to a room in which nobody has been to every door."""

from dataclasses import replace

from ....mystery.inquiry.case import Inquiry, Thread, hiding_sentence
from ....mystery.inquiry.explanation import explain
from ....mystery.inquiry.solver import proof_threads
from ....text.slots import fill, listed
from .. import secrets
from ..deal.case import Case
from ..rules import pace
from ..schema.night import NightWords
from .faces import Proof, Tale


def proof(inquiry: Inquiry, words: NightWords) -> Proof:
    premises, explanation = inquiry.premises, explain(inquiry)
    overturned = [each for each in explanation.overturned if each not in explanation.planted]
    upshots = dict(zip((each.head for each in inquiry.threads), overturned, strict=True))

    def shown(thread: Thread) -> str:
        return f"{_pair(inquiry, thread, words)} {thread.outcome.working}"

    needed, left, steps = proof_threads(inquiry), [*range(len(premises.suspects))], []
    for thread in needed:
        out = [premises.suspects[n].name for n in left if n not in thread.outcome.suspects]
        left = [n for n in left if n in thread.outcome.suspects]
        clears = fill(words.clears, {"who": listed(out)}) if out else ""
        steps.append((shown(thread), f"{upshots[thread.head]} {clears}".strip()))

    accused, statement = premises.suspects[inquiry.accused], inquiry.statements[inquiry.culprit]
    secret = fill(f"{words.dead_end} {accused.secret}", {**premises.slots, **accused.slots})
    caught = {
        "culprit": premises.suspects[inquiry.culprit].name,
        "sentence": statement[hiding_sentence(statement)].text,
    }
    return Proof(
        dead_end=f"{_pair(inquiry, inquiry.false_thread, words)} {secret}",
        steps=tuple(steps),
        name=(fill(words.name, caught), *explanation.planted),
        spare=tuple(
            f"{shown(thread)} {upshots[thread.head]}"
            for thread in inquiry.threads
            if all(thread is not used for used in needed)
        ),
    )


def tale(case: Case) -> Tale:
    stages = () if case.homely else (pace.INTERVIEW_STAGE, pace.SIT_DOWN_STAGE)
    premises = case.inquiry.premises
    name = premises.suspects[case.inquiry.culprit].name
    door = next(each.tag for each in premises.doors if each.person and each.mention == name)
    return Tale(
        cover_up=tuple(case.story[secrets.stage(number)][0] for number in stages),
        # The last paragraph tells how the cover-up came undone, which only the dice game plays out.
        story=replace(case.solution, what_happened=case.solution.what_happened[:-1]),
        meeting=case.story[secrets.found(door)][0],
    )


def _pair(inquiry: Inquiry, thread: Thread, words: NightWords) -> str:
    slots = {"head": inquiry.paper(thread.head).name, "tail": inquiry.paper(thread.tail).name}
    return fill(words.pair, {**slots, "head_letter": thread.head, "tail_letter": thread.tail})
