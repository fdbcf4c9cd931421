"""One table's answer, as its teacher needs it: proof, hints and the likeliest mistakes."""

from dataclasses import dataclass

from ...code import Grade
from ...text.slots import fill, listed
from .case import Case
from .library import Library
from .plot import PEOPLE
from .pupils import Portrait, portrait
from .threads import Thread
from .traps import trap
from .words import Reasoning


@dataclass(frozen=True)
class Row:
    """What the exhibits show about one suspect."""

    name: str
    sentence: int  # the false one
    exhibit: str  # which shows that
    away: int  # minutes
    fits: tuple[bool, ...]  # each thread
    secret: str  # what they were hiding, unless it was the deed


@dataclass(frozen=True)
class Answer:
    table: str  # its name or number
    code: str
    grade: Grade
    culprit: Portrait
    findings: tuple[str, ...]  # the answers to the worksheet's two questions
    story: str
    rows: tuple[Row, ...]
    proof: tuple[str, ...]
    hints: tuple[str, ...]
    wrong_answers: tuple[str, ...]  # to each question


def answer(library: Library, case: Case, table: str, code: str) -> Answer:
    said, people = library.reasoning, case.premise.people
    culprit, (first, last) = people[case.culprit], case.threads
    liar = case.suspects[case.culprit]
    guilty = {**liar.slots, **culprit.slots("culprit"), "hour": case.hour}
    guilty |= {"sentence": str(liar.lie), "exhibit": case.paper_on(case.culprit).tag}
    framing = first.part.method.planted if first.part.role.planted else ""
    guilty |= people[case.people_at(first.outcome.suspects)[0]].slots("framed")
    conclusion = fill(f"{said.conclusion} {framing}".strip(), guilty)
    story = f"{case.premise.plot.solution} {framing}".strip()
    return Answer(
        table=table,
        code=code,
        grade=case.grade,
        culprit=portrait(culprit, case),
        findings=(first.finding, last.finding),
        story=fill(f"{story} {culprit.words.guilty}", guilty),
        rows=tuple(_row(case, person) for person in case.suspects),
        proof=(_ruled_out(library, case), first.outcome.working, last.outcome.working, conclusion),
        hints=(
            *(
                fill(
                    f"{said.pairing} {' '.join(thread.part.method.steps[:2])}",
                    _cited(thread.numbers),
                )
                for thread in case.threads
            ),
            fill(said.closing_hints[case.shape], {}),
        ),
        wrong_answers=tuple(_wrong_answer(said, case, thread) for thread in case.threads),
    )


def _wrong_answer(said: Reasoning, case: Case, thread: Thread) -> str:
    if thread.part.role.planted:
        owner = case.people_at(thread.outcome.suspects)[0]
        return fill(said.framed, case.premise.people[owner].slots())
    fallen = trap(case, thread)
    names = {"names": listed([*map(case.name, fallen.accused)])} if fallen.accused else {}
    leads = said.leads[min(len(fallen.accused), 2)]
    return fill(
        said.wrong_answer,
        {
            "finding": fallen.finding,
            "trap": fill(thread.part.method.trap, {}),
            "leads": said.lucky if fallen.accused == (case.culprit,) else fill(leads, names),
        },
    )


def _cited(numbers: tuple[str, str]) -> dict[str, str]:
    return {end: f"Exhibit {tag}" for end, tag in zip(("head", "tail"), numbers, strict=True)}


def _ruled_out(library: Library, case: Case) -> str:
    cleared = [person for person in range(PEOPLE) if person not in case.suspects]
    cleared.sort(key=lambda person: case.paper_on(person).tag)
    tags, names = [case.paper_on(person).tag for person in cleared], [*map(case.name, cleared)]
    return fill(library.words.ruled_out, {"exhibits": listed(tags), "names": listed(names)})


def _row(case: Case, person: int) -> Row:
    liar, secret = case.suspects[person], case.premise.people[person].words.secret
    return Row(
        name=case.name(person),
        sentence=liar.lie,
        exhibit=case.paper_on(person).tag,
        away=liar.away,
        fits=tuple(
            not thread.names_people or person in case.people_at(thread.outcome.suspects)
            for thread in case.threads
        ),
        secret="" if person == case.culprit else fill(secret, liar.slots),
    )
