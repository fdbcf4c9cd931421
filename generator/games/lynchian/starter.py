"""The game for a shop. A pack has to hold the referee's dossier too."""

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
from .listings import say


class StoreWords(Model):
    genre: str
    players: str
    playing_time: str
    needs: str
    contents: str
    grades: dict[Grade, str]
    headline: str
    promise: str
    invitation: str
    art: str
    demo_title: str
    demo_needs: str
    brief: str
    lists: dict[str, dict[str, str]]
    exhibit: Paper
    script: tuple[Cue, ...]
    questions: dict[str, str]


def starter(case: Case, kit: Kit) -> Starter:
    words, write = _words(), case.inquiry.write
    explanation = explain(case.inquiry.telling)
    return Starter(
        kit=replace(kit, sealed=(*kit.sealed, *dossier(case))),
        folded=(),
        casebook_pages=0,
        shelf=Shelf(
            genre=words.genre,
            art=words.art,
            hook=write(case.plot.hook),
            players=words.players,
            grade=case.grade.replace("by-", "by ").title(),
            grade_note=words.grades[case.grade],
            playing_time=words.playing_time,
            needs=words.needs,
            contents=say(words.contents),
            content_note=write(case.plot.content_note),
        ),
        spoilers=Spoilers(explanation.hints, explanation.proof[-1], facts=()),
    )


def pitch() -> Pitch:
    words = _words()
    lists = (
        Listing(heading, tuple((say(tag), say(line)) for tag, line in lines.items()))
        for heading, lines in words.lists.items()
    )
    return Pitch(
        headline=words.headline,
        promise=words.promise,
        invitation=words.invitation,
        art=words.art,
        demo_title=words.demo_title,
        demo_needs=words.demo_needs,
        script=tuple(replace(cue, say=say(cue.say), do=say(cue.do)) for cue in words.script),
        questions=tuple(words.questions.items()),
        props=(Prose(say(words.brief)), *lists, words.exhibit.filled({})),
    )


@cache
def _words() -> StoreWords:
    return load(bundled("lynchian", "store.yaml"), StoreWords)
