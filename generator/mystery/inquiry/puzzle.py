"""A case as clauses over variables, for the audit and for any SAT solver that reads key.json.

A head says which sign it shows. Its tail says what each sign would mean, and whom that leaves.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from ...kit.pieces import words_of
from ..logic import CULPRIT, Clause, Literal, Value, is_not
from .case import Inquiry, Sort, Thread, hiding_sentence
from .kind import Claim, Use
from .solver import route

HOUR, SENTENCE, ACCUSED = "hour", "sentence", "accused"
STATEMENTS_AT = 2  # Hard Facts


@dataclass(frozen=True)
class Puzzle:
    inquiry: Inquiry

    @property
    def names(self) -> list[str]:
        return [suspect.name for suspect in self.inquiry.premises.suspects]

    @property
    def every(self) -> tuple[Thread, ...]:
        return (*self.inquiry.threads, self.inquiry.false_thread)

    def variables(self) -> dict[str, tuple[str, ...]]:
        variables = {
            CULPRIT: tuple(self.names),
            SENTENCE: self.inquiry.premises.phrases.sentences,
            ACCUSED: tuple(self.names),
        }
        for thread in self.every:
            variables[sign_of(thread)] = tuple(head.sign for head in thread.spread.heads)
            variables[finding_of(thread)] = thread.choices
        return variables

    def world(self) -> dict[str, Value]:
        inquiry = self.inquiry
        sentence = hiding_sentence(inquiry.statements[inquiry.culprit])
        world: dict[str, Value] = {
            CULPRIT: self.names[inquiry.culprit],
            SENTENCE: inquiry.premises.phrases.sentences[sentence],
            ACCUSED: self.names[inquiry.accused],
        }
        for thread in self.every:
            world[sign_of(thread)] = thread.spread.heads[thread.real].sign
            world[finding_of(thread)] = thread.finding
        return world

    def report_variables(self) -> tuple[str, ...]:
        return (CULPRIT, SENTENCE, *map(finding_of, self.inquiry.asked))

    def statement_clauses(self, suspect: int) -> list[Clause]:
        at = hiding_sentence(self.inquiry.statements[suspect])
        sentence = self.inquiry.premises.phrases.sentences[at]
        return [(is_not(CULPRIT, self.names[suspect]), Literal(SENTENCE, sentence))]

    def paper_clauses(self, letter: str) -> list[Clause]:
        for thread in self.every:
            if letter == thread.head:
                return [(Literal(sign_of(thread), thread.spread.heads[thread.real].sign),)]
            if letter == thread.tail:
                return list(self._tail_clauses(thread))
        return []

    def _tail_clauses(self, thread: Thread) -> Iterator[Clause]:
        is_keyed = thread.part.role.use is Use.KEYED
        links = (each for each in self.every if each.part.role.use is Use.LINK)
        hours = next(links).spread.options if is_keyed else ("",)
        for head in thread.spread.heads:
            for hour, outcome in zip(hours, head.outcomes, strict=True):
                unless = (is_not(sign_of(thread), head.sign), *[is_not(HOUR, hour)] * is_keyed)
                yield (*unless, Literal(finding_of(thread), thread.spread.options[outcome.finding]))
                if not thread.is_true:
                    yield (*unless, Literal(ACCUSED, self.names[outcome.suspects[0]]))
                elif thread.part.role.use is not Use.LINK:
                    yield (*unless, *(Literal(CULPRIT, self.names[n]) for n in outcome.suspects))


def sign_of(thread: Thread) -> str:
    return f"{thread.part.kind.name}-sign"


def finding_of(thread: Thread) -> str:
    return HOUR if Claim.HOUR in thread.part.claims else thread.part.kind.name


def exported(inquiry: Inquiry, statements_at: int = STATEMENTS_AT) -> dict[str, object]:
    """The `puzzle` of key.json."""
    puzzle = Puzzle(inquiry)
    world = puzzle.world()
    return {
        "variables": {name: list(values) for name, values in puzzle.variables().items()},
        "rules": [],
        "doors": [door.tag for door in inquiry.premises.doors],
        "clues": list(_clues(puzzle, statements_at)),
        "statements": [
            {
                "who": name,
                "sentences": [each.text for each in statement],
                "false": [n for n, each in enumerate(statement) if each.is_false],
                "broken_by": [list(each.broken_by) * each.is_false for each in statement],
            }
            for name, statement in zip(puzzle.names, inquiry.statements, strict=True)
        ],
        "threads": [thread.part.kind.name for thread in inquiry.threads],
        "false_thread": inquiry.false_thread.part.kind.name,
        "accused": world[ACCUSED],
        "shape": inquiry.pattern.shape,
        "route": list(route(inquiry)),
        "report": [
            {
                "ask": blank.ask,
                "variable": variable,
                "answer": world[variable],
                "numbers": dict(blank.choices),
            }
            for blank, variable in zip(
                inquiry.report.blanks, puzzle.report_variables(), strict=True
            )
        ],
        "totals": list(inquiry.report.totals),
        "answer": world[CULPRIT],
    }


def _clues(puzzle: Puzzle, statements_at: int) -> Iterator[dict[str, object]]:
    inquiry = puzzle.inquiry

    def clue(
        text: str,
        clauses: list[Clause],
        points_to: tuple[str, ...] = (),
        step: int | None = None,
        door: str | None = None,
        **more: object,
    ) -> dict[str, object]:
        written = [[f"{v}{'=' if equal else '!='}{x}" for v, x, equal in each] for each in clauses]
        where = {"step": step, "door": door, **more, "points_to": list(points_to)}
        return {**where, "text": text, "clauses": written}

    for loose_end in inquiry.loose_ends:
        yield clue(loose_end.text, [], (loose_end.door,), step=0)
    for n, statement in enumerate(inquiry.statements):
        text = " ".join(each.text for each in statement)
        yield clue(text, puzzle.statement_clauses(n), step=statements_at)
    kinds = {
        letter: thread.part.kind.name
        for thread in puzzle.every
        for letter in (thread.head, thread.tail)
    }
    for tag, visit in inquiry.visits.items():
        if visit.points_to:
            yield clue(visit.story[-1], [], visit.points_to, door=tag)
        for paper in map(inquiry.paper, visit.letters):
            text = " ".join((*map(words_of, paper.blocks), *paper.notes))
            thread = {} if paper.sort is Sort.SLIP else {"thread": kinds[paper.letter]}
            clauses = puzzle.paper_clauses(paper.letter)
            about = {**thread, "paper": paper.letter, "sort": paper.sort}
            yield clue(text, clauses, paper.points_to, None, tag, **about)
