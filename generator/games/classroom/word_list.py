"""The hard words that one table's pages print, each with its meaning."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields, is_dataclass, replace
from enum import Enum
from math import ceil
from pathlib import PurePath
from typing import Any, ClassVar

from ...kit.lesson import TableKit
from ...kit.pieces import Drawing, Open, words_of
from ...text.slots import fill
from .case import Case
from .library import Library
from .pupils import CaseFile, Portrait, TablePage
from .words import Role

LINES_ON_A_PAGE, LETTERS_ON_A_LINE = 90, 54  # in two columns
FEW_LINES = 44  # which can be set larger


@dataclass(frozen=True)
class WordList(TablePage):
    template: ClassVar[str] = "classroom/word_list.html"
    bookmark: ClassVar[str] = "Word list"

    words: tuple[tuple[str, str], ...]

    @property
    def is_short(self) -> bool:
        return sum(map(_lines, self.words)) <= FEW_LINES


def with_word_list(kit: TableKit, library: Library, case: Case, table: str) -> TableKit:
    """The Case File keeps only those of its new words that this table will meet."""
    (file,) = kit.opening
    assert isinstance(file, CaseFile)
    rest = [*(face for faces in kit.seats for face in faces), kit.closing]
    met = dict(_hard_words([replace(file, glossary=()), *rest], library, case))
    file = replace(file, glossary=tuple(each for each in file.glossary if each[0] in met))
    pages = [file, *rest]
    lists = (
        WordList(library.words.masthead, table, each, plain=library.is_plain)
        for each in paged(_hard_words(pages, library, case))
    )
    return replace(kit, opening=(file, *lists))


def paged(words: tuple[tuple[str, str], ...]) -> Iterator[tuple[tuple[str, str], ...]]:
    """Evenly, over as few pages as will hold them."""
    count = ceil(sum(map(_lines, words)) / LINES_ON_A_PAGE)
    return (words[n * len(words) // count : (n + 1) * len(words) // count] for n in range(count))


def _lines(entry: tuple[str, str]) -> int:
    return ceil(len(": ".join(entry)) / LETTERS_ON_A_LINE)


def _names(case: Case) -> set[str]:
    """A Mr. Swan is not a bird."""
    people = [figure.person.name for figure in case.premise.people]
    return set(" ".join([*people, case.slots["victim.name"]]).split())


def _hard_words(pages: Sequence[Open], library: Library, case: Case) -> tuple[tuple[str, str], ...]:
    # The meaning that a page itself gives is the one that fits it.
    glossary, names = library.glossary.words | case.premise.plot.glossary, _names(case)
    for thread in case.threads:
        glossary |= thread.part.method.glossary
    headings = library.glossary.headings
    said = [word for page in pages for word in headings.get(PurePath(page.template).stem, ())]
    for page in pages:
        said += _texts(page, motives=isinstance(page, CaseFile))
    found = re.findall(r"[^\W\d_]+", " ".join(said))
    spelled = [word.lower() for word in found if word not in names]
    roots, run = {root for word in spelled for root in _roots(word)}, " ".join(spelled)
    return tuple(
        (fill(word, {}), fill(glossary[word], {}))
        for word in sorted(glossary, key=str.lower)
        if word.lower() in roots or (not word.isalpha() and word.lower().replace("-", " ") in run)
    )


def _texts(part: Any, motives: bool) -> Iterator[str]:
    """All that a page may print, whether its pictures are drawn or told in words."""
    if isinstance(part, Drawing):
        yield words_of(part)
    if isinstance(part, Enum) or (isinstance(part, Portrait) and not motives):
        return
    if isinstance(part, str):
        yield part
    elif isinstance(part, tuple):
        for each in part:
            yield from _texts(each, motives)
    elif isinstance(part, Role):
        yield from (part.title, part.job, part.says)
    elif is_dataclass(part):
        shown = (each.name for each in fields(part) if each.name not in ("pupil", "table"))
        yield from _texts(tuple(getattr(part, name) for name in shown), motives)


def _roots(word: str) -> Iterator[str]:
    """What it may be a form of: "swapped" of "swap", and "ponies" of "pony"."""
    yield word
    if stem := re.fullmatch(r"(.{3,}?)(?:ed|ing|e?s)", word):
        yield from (stem[1], f"{stem[1]}e", re.sub(r"i$", "y", stem[1]))
        yield re.sub(r"(.)\1$", r"\1", stem[1])
