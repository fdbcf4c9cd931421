"""The key: hints on one page, so that they can be read alone, and the truth on the next."""

from dataclasses import dataclass

from ....mystery.evening import CLOSES, OPENS, clock
from ....mystery.proof import explain
from ....pieces import Ref, Sealed
from ....slots import fill
from .. import secrets
from ..deal.case import Case
from ..rules.doors import Target
from ..rules.sit_down import protection_faced


@dataclass(frozen=True)
class Hints(Sealed):
    template = "la_dick/hints.html"
    bookmark = "Hints"

    hints: tuple[str, ...]


@dataclass(frozen=True)
class Absence:
    """One suspect's outing. `start` and `length` are shares of the evening, in percent."""

    suspect: str
    times: str
    start: float
    length: float
    secret: str


@dataclass(frozen=True)
class Answer(Sealed):
    template = "la_dick/answer.html"
    bookmark = "What happened"

    what_happened: tuple[str, ...]
    proof: tuple[str, ...]
    hour: str
    hour_at: float
    absences: tuple[Absence, ...]
    targets: tuple[tuple[str, str, Ref], ...]
    sealed_facts: tuple[tuple[str, str], ...]


def key_pages(case: Case) -> tuple[Sealed, ...]:
    telling, scenario = case.telling, case.scenario
    evening, explanation = telling.mystery.evening, explain(telling)
    doors, names = scenario.hidden.targets, case.setting.door_names
    correction, subject = scenario.hidden.correction, case.cast.subject
    answer = Answer(
        what_happened=case.reckoning.what_happened,
        proof=explanation.proof,
        hour=clock(evening.hour),
        hour_at=_share(evening.hour - OPENS),
        absences=tuple(
            Absence(
                suspect=figure.person.name,
                times=f"{clock(was.outing.out)} to {clock(was.outing.back)}",
                start=_share(was.outing.out - OPENS),
                length=_share(was.outing.back - was.outing.out),
                secret=fill(figure.words.secret, telling.suspect_slots(n)),
            )
            for n, (figure, was) in enumerate(zip(telling.figures, evening.suspects, strict=True))
        ),
        targets=tuple(
            (target.label, f"{doors[target]}, {names[doors[target]]}", secrets.target(target))
            for target in Target
        ),
        sealed_facts=(
            ("Subject", f"{subject.name}, {subject.slots()['role']}"),
            ("Protection", f"{protection_faced(scenario).label} at the Sit-Down"),
            ("Complication", scenario.final.complication.label),
            ("First fire", scenario.hidden.fire.variable.label),
            *(
                [("Correction", f"The Family had step {correction.step} wrong")]
                if correction
                else []
            ),
        ),
    )
    return (Hints(explanation.hints), answer)


def _share(minutes: int) -> float:
    return round(100 * minutes / (CLOSES - OPENS), 2)
