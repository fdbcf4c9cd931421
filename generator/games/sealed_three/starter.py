"""Sealed Three for a shop. Its key has advice, since nobody can know a pack's answer."""

from dataclasses import replace

from ...pieces import Kit, Listing, Prose
from ...slots import fill
from ...starter import Cue, Pitch, Shelf, Spoilers, Starter
from . import faces
from .deal import Case
from .lookups import amounts
from .rules import STANDARD_SCENES
from .schema import words


def starter(case: Case, kit: Kit) -> Starter:
    said, premise, slots = words().store, case.premise, amounts(case.scenes)
    grade = said.grades[case.grade]
    shelf = Shelf(
        genre=f"{premise.genre} with cards and a journal",
        art=faces.art_of(premise.art),
        hook=premise.hook,
        players=said.players,
        grade=case.grade.replace("-", " ").title(),
        grade_note=fill(grade.note, slots),
        playing_time=grade.playing_time,
        needs=said.needs,
        contents=said.contents,
        content_note=premise.content_note,
    )
    spoilers = Spoilers(
        hints=tuple(fill(hint, slots) for hint in said.hints),
        answer=said.answer,
        facts=(("Solved by this advice", slots["odds.advice"]),),
    )
    cover = replace(faces.cover(case), has_key=False)
    return Starter(replace(kit, front=(cover, *kit.front[1:])), (), 0, shelf, spoilers)


def pitch() -> Pitch:
    said, slots = words().store, amounts(STANDARD_SCENES)
    lists = (
        Listing(heading, tuple((fill(tag, slots), fill(line, slots)) for tag, line in rows.items()))
        for heading, rows in said.demo_lists.items()
    )
    return Pitch(
        headline=said.headline,
        promise=said.promise,
        invitation=said.invitation,
        art=faces.art_of(said.art),
        demo_title=said.demo_title,
        demo_needs=said.demo_needs,
        script=tuple(
            Cue(cue.at, cue.heading, fill(cue.say, slots), fill(cue.do, slots))
            for cue in said.script
        ),
        questions=tuple((asked, fill(told, slots)) for asked, told in said.questions.items()),
        props=(Prose(fill(said.demo_brief, slots)), *lists),
    )
