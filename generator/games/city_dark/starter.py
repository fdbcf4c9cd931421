"""City Dark for a shop. A pack has no key.pdf beside it, so the dossier is sealed inside."""

from dataclasses import replace

from ...mystery.proof import explain
from ...pieces import Kit, Listing, Prose
from ...slots import fill
from ...starter import Pitch, Shelf, Spoilers, Starter
from .deal import Case
from .faces.cards import handout_pages, spell_pages
from .faces.dossier import dossier
from .rulebook import SKYLINE
from .schema import StoreWords


def starter(case: Case, kit: Kit) -> Starter:
    words, explanation = case.library.store, explain(case.inquiry.telling)
    grade = words.grades[case.grade]
    return Starter(
        kit=replace(
            kit,
            front=(*kit.front, *spell_pages(case.library.words)),
            sealed=(*dossier(case), *handout_pages(case)),
            decks=(),
        ),
        folded=(),
        casebook_pages=0,
        shelf=Shelf(
            genre=words.genre,
            art=SKYLINE,
            hook=fill(case.plot.hook, {}),
            players=words.players,
            grade=case.grade.replace("-", " ").title(),
            grade_note=grade.note,
            playing_time=grade.playing_time,
            needs=words.needs,
            contents=words.contents,
            content_note=fill(case.plot.content_note, {}),
        ),
        spoilers=Spoilers(
            hints=explanation.hints,
            answer=explanation.proof[-1],
            facts=(("Cover-up", case.inquiry.write("{subject.name}, {subject.role}")),),
        ),
    )


def pitch(words: StoreWords) -> Pitch:
    demo = words.demo
    lists = (Listing(heading, tuple(lines.items())) for heading, lines in demo.lists.items())
    return Pitch(
        headline=words.headline,
        promise=words.promise,
        invitation=words.invitation,
        art=SKYLINE,
        demo_title=demo.title,
        demo_needs=demo.needs,
        script=demo.script,
        questions=tuple(demo.questions.items()),
        props=(Prose(demo.brief), *lists, demo.exhibit.filled({})),
    )
