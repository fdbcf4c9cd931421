"""Dealing lessons for the tests, and gathering the fullest pages that a plot can make."""

from dataclasses import replace

from casepress import teaching
from casepress.chance import Chance
from casepress.editions import classroom as edition
from casepress.game import Grade
from casepress.games.classroom import game
from casepress.games.classroom.case import deal_premise, deal_table
from casepress.games.classroom.pupils import Signpost
from casepress.games.classroom.teacher import Marking, Plan, Proofs, Stories
from casepress.lesson import Pupil, Table


def tables_of(pupils, seed=1, grade=Grade.REFERRED):
    """Each table by its code, for a list of pupils or a number of them."""
    pupils = [Pupil()] * pupils if isinstance(pupils, int) else pupils
    return {edition.code_of(seed, table, grade): table for table in edition.seat(pupils)}


def records(pupils, seed=1, grade=Grade.REFERRED):
    return [teaching.record(code, teaching.deal(code)) for code in tables_of(pupils, seed, grade)]


class Longest(Chance):
    def wording(self, options):
        return max(options, key=len)


def fullest(library, plot_id, keep):
    """Faces with the longest names, and the `keep` longest of everything that shares a slot."""
    premise = deal_premise(library, plot_id, Longest("premise"))
    tables = [Table(n, (Pupil(),) * 3) for n in range(1, 43)]
    cases = [
        deal_table(library, premise, t.number, list(Grade)[t.number % 3], Chance(str(t.number)), 3)
        for t in tables
    ]
    kit = game.kit(library, cases, tables, ["WWW-WWW-WWW-WWW"] * len(tables))
    pages = [faces[0] for table in kit.tables for faces in table.seats]
    answers = [each for face in kit.guide if isinstance(face, Proofs) for each in face.answers]

    def longest(items, kind, count=keep):
        kinds = {kind(item): item for item in sorted(items, key=lambda item: len(repr(item)))}
        return sorted(kinds.values(), key=lambda item: -len(repr(item)))[:count]

    def source(exhibit):
        paper = exhibit.paper
        return "" if isinstance(paper, Signpost) else (paper.head, paper.subhead, exhibit.speaker)

    said = longest([s for page in pages for s in page.statements], lambda s: s.heading)
    first, second = (longest([e for p in pages for e in p.rounds[n]], source) for n in (0, 1))
    return [
        *longest([table.opening for table in kit.tables], lambda face: face.just_in, 1),
        *(
            replace(
                pages[0],
                statements=tuple(said[at : at + 2]),
                rounds=(tuple(first[at : at + 2]), tuple(second[at : at + 2])),
            )
            for at in range(0, max(len(first), len(second)), 2)
        ),
        kit.tables[0].seats[0][1],
        *longest([t.closing for t in kit.tables], lambda face: source(face.exhibit), keep // 2),
        Stories("", tuple(longest(answers, lambda each: each.culprit, 7))),
        Proofs(tuple(sorted(answers, key=lambda each: len(" ".join(each.proof)))[-2:])),
        *(face for face in kit.guide if isinstance(face, Plan | Marking)),
    ]
