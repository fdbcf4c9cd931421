"""The classroom, as the build sees it. A lesson is several cases, one for each table."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from ...kit.game import Flaw, Fullest, Lessons
from ...kit.lesson import LessonKit, Table, TableKit, Timetable
from ...loading.content import Content
from ...text.slots import fill
from . import puzzle
from .answers import Answer, answer
from .case import Case
from .exhibits import just_in
from .fullest import fullest_faces
from .library import FILES, HOUSE_RULES, Library, read_library
from .plain import in_plain_words, retold
from .pupils import TablePage, briefing, table_kit
from .retelling import FILE
from .rounds import Sort
from .teacher import guide
from .word_list import with_word_list


def audit(case: Case) -> Sequence[Flaw]:
    return list(puzzle.audit(case))


def record(library: Library, case: Case) -> Mapping[str, object]:
    """The game's own keys in key.json. No pupil's name comes near it."""
    return {
        "title": _title(case),
        "plot": case.premise.plot_id,
        "table": case.table,
        "brief": "\n\n".join((*briefing(case), just_in(case))),
        "lead": case.premise.lead,
        "puzzle": puzzle.exported(case, library.reasoning),
        "ruled_out": [
            {"name": case.name(clue.about), "exhibit": clue.tag}
            for clue in case.clues
            if clue.sort is Sort.CLEARANCE
        ],
        "seats": [
            {
                "role": role.title,
                "exhibits": [clue.tag for clue in hand.clues],
                "statements": list(map(case.name, hand.statements)),
            }
            for hand, role in zip(case.hands, library.words.roles_by_seat, strict=False)
        ],
    }


def _title(case: Case) -> str:
    return fill(case.premise.plot.title, {})


def _handouts(library: Library, case: Case, table: Table) -> TableKit:
    kit = with_word_list(table_kit(library, case, table), library, case, table.label)
    if library.is_plain or not any(pupil.plain for pupil in table.pupils):
        return kit
    plain = in_plain_words(library)
    return replace(kit, plain=_handouts(plain, retold(plain, case), table))


def _answer(library: Library, case: Case, table: Table, code: str) -> Answer:
    """Its story and hints are read aloud, so they are in the words that the table reads."""
    usual = answer(library, case, table.label, code)
    if not table.is_plain:
        return usual
    plain = in_plain_words(library)
    simple = answer(plain, retold(plain, case), table.label, code)
    return replace(usual, story=simple.story, hints=simple.hints)


class Classroom(Lessons[Library, Case]):
    files = FILES
    house_rules = HOUSE_RULES

    def library(self, content: Content) -> Library:
        return read_library(content)

    def plots(self, library: Library, gentle: bool) -> Sequence[str]:
        return list(library.plots)

    def fullest(self, library: Library, plot: str) -> Fullest:
        faces = fullest_faces(self, library, plot)
        if FILE in library.reteller.content.own.files:
            plain = fullest_faces(self, library, plot, plain=True)
            faces += [face for face in plain if isinstance(face, TablePage)]
        return Fullest(faces)

    def kit(
        self,
        library: Library,
        cases: Sequence[Case],
        tables: Sequence[Table],
        codes: Sequence[str],
        timetable: Timetable | None = None,
    ) -> LessonKit:
        words = library.words
        answers = [
            _answer(library, case, table, code)
            for case, table, code in zip(cases, tables, codes, strict=True)
        ]
        told = list(cases)
        if all(table.is_plain for table in tables):  # The ending comes from the first case.
            told[0] = retold(in_plain_words(library), cases[0])
        return LessonKit(
            title=_title(cases[0]),
            skin="classroom",
            tables=tuple(
                _handouts(library, case, table) for case, table in zip(cases, tables, strict=True)
            ),
            guide=guide(words, told, tables, answers, timetable or Timetable()),
        )


GAME = Classroom()
