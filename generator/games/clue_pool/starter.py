"""Remainder for a shop. A pack carries its own dossier, since the shop keeps the key."""

from dataclasses import replace
from functools import cache

from ...content import Model, bundled, load
from ...game import Grade
from ...mystery.proof import explain
from ...passage import Paper
from ...pieces import Kit, Listing, Prose
from ...starter import Cue, Pitch, Shelf, Spoilers, Starter
from .deal import Case
from .dossier import dossier

ART = "clue_pool/shore.svg"


class StoreWords(Model):
    genre: str
    players: str
    needs: str
    contents: str
    playing_time: str
    grades: dict[Grade, str]
    headline: str
    promise: str
    invitation: str
    demo_title: str
    demo_needs: str
    brief: str
    listings: dict[str, dict[str, str]]
    exhibit: Paper
    script: tuple[Cue, ...]
    questions: dict[str, str]


@cache
def store_words() -> StoreWords:
    return load(bundled("clue_pool", "store.yaml"), StoreWords)


def starter(case: Case, kit: Kit) -> Starter:
    words, explanation = store_words(), explain(case.inquiry.telling)
    return Starter(
        kit=replace(kit, sealed=dossier(case)),
        folded=(),
        casebook_pages=0,
        shelf=Shelf(
            genre=words.genre,
            art=ART,
            hook=case.inquiry.write(case.plot.hook),
            players=words.players,
            grade=case.grade.title(),
            grade_note=words.grades[case.grade],
            playing_time=words.playing_time,
            needs=words.needs,
            contents=words.contents,
            content_note=case.inquiry.write(case.plot.content_note),
        ),
        spoilers=Spoilers(
            explanation.hints, explanation.proof[-1], (("Clues required", str(case.required)),)
        ),
    )


def pitch() -> Pitch:
    words = store_words()
    listings = (Listing(head, tuple(lines.items())) for head, lines in words.listings.items())
    return Pitch(
        headline=words.headline,
        promise=words.promise,
        invitation=words.invitation,
        art=ART,
        demo_title=words.demo_title,
        demo_needs=words.demo_needs,
        script=words.script,
        questions=tuple(words.questions.items()),
        props=(Prose(words.brief), *listings, words.exhibit.filled({})),
    )
