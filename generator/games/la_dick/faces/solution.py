"""The solution: what happened, its proof, the culprit's scene, the epilogues and the score."""

from dataclasses import dataclass

from ....kit.pieces import Label, Prose, Ref, Sealed, Secret
from ....mystery.inquiry.explanation import Explanation, explain
from ....mystery.inquiry.solver import report_route, route
from .. import secrets
from ..deal.case import Case
from ..deal.solution import Solution
from ..rules import score


@dataclass(frozen=True)
class Scoring:
    proof_route: tuple[str, ...]
    further: tuple[str, ...]  # the doors that the rest of the report takes
    scores: tuple[tuple[int, int], ...]  # for each count of doors, from the fewest
    missed_paper: int = score.MISSED_PAPER
    failed_report: int = score.FAILED_REPORT


@dataclass(frozen=True)
class SolutionPage(Sealed):
    template = "la_dick/solution.html"
    bookmark = "The Solution"
    gives_the_answer = True

    culprit: str
    story: Solution
    explanation: Explanation
    answers: tuple[tuple[str, str], ...]
    total: int
    scoring: Scoring
    ref: Ref = secrets.SOLUTION

    @property
    def length(self) -> int:
        """In letters, by which the template picks a size of type."""
        told, why = self.story, self.explanation
        texts = (*told.what_happened, told.meeting, told.scene, told.right, told.wrong)
        return sum(map(len, (*texts, *why.proof, *why.overturned, *why.asides)))


def solution_page(case: Case) -> SolutionPage:
    inquiry = case.inquiry
    shortest, whole = route(inquiry), report_route(inquiry)
    counts = range(len(whole), len(inquiry.premises.doors) + 1)
    return SolutionPage(
        culprit=inquiry.premises.suspects[inquiry.culprit].name,
        story=case.solution,
        explanation=explain(inquiry),
        answers=tuple((each.ask, each.choices[each.answer][0]) for each in inquiry.report.blanks),
        total=inquiry.report.total,
        scoring=Scoring(
            proof_route=shortest,
            further=whole[len(shortest) :],
            scores=tuple((count, score.score_for(count, len(whole))) for count in counts),
        ),
    )


def solution_secrets(page: SolutionPage) -> tuple[Secret, ...]:
    told = page.story
    parts = (
        (secrets.SOLUTION, "The Solution", (*told.what_happened, *page.explanation.proof)),
        (secrets.SCENE, "Face to face", (told.scene,)),
        (secrets.RIGHT_EPILOGUE, "If you named the culprit", (told.right,)),
        (secrets.WRONG_EPILOGUE, "If you did not", (told.wrong,)),
    )
    return tuple(
        Secret(ref.secret, tuple(map(Prose, texts)), label=Label(title, "", order="turn to"))
        for ref, title, texts in parts
    )
