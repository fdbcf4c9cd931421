"""The referee's dossier. The game is run from its first page, and the rest is for looking up."""

from dataclasses import dataclass

from ....kit.pieces import Sealed
from ....mystery.inquiry.case import hiding_sentence
from ....mystery.inquiry.form import ASKED
from ....mystery.refereed.faces import nudges, questions_to_hear, truth
from ....text.slots import capitalised, fill, listed
from ..deal import Case, Subject
from ..lookups import listings
from ..lookups.listings import Row, headed, say
from ..rules import CALENDARS, OCCUPATION_RATING, SHOWDOWN, Band
from ..schema import Character

Lines = tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Running(Sealed):
    template = "lynchian/running.html"
    bookmark = "Running the week"
    gives_the_answer = True

    answers: Lines  # to the first two questions: this page lies open, so it names no culprit
    steps: Lines
    periods: Lines
    example: str
    omens: tuple[tuple[int, str], ...]  # each with its day
    trouble: str
    pairs: Row  # their letters, in an order that does not show which is false
    asks: Row


@dataclass(frozen=True)
class Entry:
    tag: str
    name: str
    aside: str
    seen: str
    feels: str
    bar: tuple[str, str] | None  # the roll, and what is in the way
    truths: Lines
    clues: str  # none, if it has only a tip
    found: str
    tip: str


@dataclass(frozen=True)
class Entries(Sealed):
    template = "lynchian/subjects.html"

    aside: str
    entries: tuple[Entry, ...]
    rules_head: str
    rules: Lines  # taught here, where they are first needed


@dataclass(frozen=True)
class Places(Entries):
    bookmark = "The town and the Other"


@dataclass(frozen=True)
class People(Entries):
    bookmark = "The suspects"


@dataclass(frozen=True)
class Closing(Sealed):
    template = "lynchian/closing.html"
    bookmark = "The showdown"
    gives_the_answer = True

    culprit: str
    asks: Lines
    where: str
    unmasked: str
    steps: Row
    danger: str
    needed: str
    endings: Lines


def dossier(case: Case) -> tuple[Sealed, ...]:
    signs = tuple(sign.letter for sign in case.signs)
    caught = nudges(case.inquiry, with_scenes=True, last_spares=signs)
    safe = _running(case), _places(case), _people(case), caught
    return *safe, _closing(case), truth(case.story)


def _running(case: Case) -> Running:
    plot, write, inquiry = case.plot, case.cast.write, case.inquiry
    threads = (*inquiry.threads, inquiry.false_thread)
    omens = tuple(enumerate(map(write, plot.omens), 1))
    return Running(
        answers=tuple((write(each.asks), write(each.answer)) for each in plot.questions),
        steps=headed(case.rules, case.words.how_to_referee),
        periods=headed(case.rules, case.words.order_of_play),
        example=_example(case),
        omens=omens[CALENDARS[case.grade].first_day - 1 :],
        trouble=f"{write(plot.trouble.text)} It deals a {plot.trouble.harm} Condition. "
        + say(case.rules, case.words.trouble),
        pairs=tuple(sorted("+".join(sorted((each.head, each.tail))) for each in threads)),
        asks=questions_to_hear(inquiry),
    )


def _example(case: Case) -> str:
    """A visit that the referee can follow in this dossier, with the lowest total that hits."""
    by_day = (each for each in case.subjects if not each.bar and not each.is_other)
    subject = next(each for each in by_day if case.clues_at(each.door.tag))
    total = case.rules.partial_from
    slots = {
        "tag": subject.door.tag,
        "name": subject.door.mention,
        "dice": str(total - OCCUPATION_RATING),
        "total": str(total),
        "found": _cited(case.clues_at(subject.door.tag)),
    }
    return fill(case.words.worked_example, {**listings.amounts(case.rules), **slots})


def _cited(letters: Row) -> str:
    return f"Clue{'s' * (len(letters) > 1)} {listed(letters)}" if letters else ""


def _entry(case: Case, subject: Subject) -> Entry:
    write, bands, study = case.cast.write, listings.bands(case.rules), subject.study
    tag, bar = subject.door.tag, subject.bar
    visit = case.inquiry.visits[tag]
    return Entry(
        tag=tag,
        name=capitalised(subject.name),
        aside=capitalised(subject.role),
        seen=write(study.seen),
        feels=write(study.feels) if isinstance(study, Character) else "",
        bar=(bar.by.name.title(), write(bar.text)) if bar else None,
        truths=(
            (bands[Band.FULL], write(study.truth)),
            (bands[Band.PARTIAL], write(study.half_truth)),
            (bands[Band.MISS], write(study.unfortunate)),
        ),
        clues=_cited(case.clues_at(tag)),
        found=_found(case, subject),
        tip=" ".join(visit.story[len(visit.letters) :]),
    )


def _found(case: Case, subject: Subject) -> str:
    """A place's papers come with words of their own, which leaves its own line for its sign."""
    visit, how = case.inquiry.visits[subject.door.tag], case.cast.write(subject.study.clue)
    papers = visit.story[: len(visit.letters)]
    if signs := [sign.letter for sign in case.signs if sign.at == subject.door.tag]:
        return " ".join((*papers, f"For {listed(signs)}: {how}")) if papers else how
    return " ".join((*papers, how) if papers and subject.door.person else papers)


def _places(case: Case) -> Places:
    entries = tuple(_entry(case, each) for each in case.subjects if not each.door.person)
    bars = {f"{way.title()}.": text for way, text in case.words.past_a_bar.items()}
    return Places(
        aside="Add Feels to a Read that hits. Skip a Clue that they hold.",
        entries=entries,
        rules_head="Barred subjects†",
        rules=headed(case.rules, bars),
    )


def _people(case: Case) -> People:
    entries = tuple(_entry(case, each) for each in case.subjects if each.door.person)
    return People(
        aside="Play them all alike. Add Feels to a Read that hits.",
        entries=entries,
        rules_head="When it comes up",
        rules=headed(case.rules, case.words.when_it_comes_up),
    )


def _closing(case: Case) -> Closing:
    inquiry, story, reveal = case.inquiry, case.story, case.story.reveal
    hiding = hiding_sentence(inquiry.statements[inquiry.culprit]) + 1
    return Closing(
        culprit=reveal(f"{{culprit.name}}, whose sentence {hiding} hides it."),
        asks=truth(story).answers[-ASKED:],
        where=reveal(case.showdown.where),
        unmasked=story.unmasked,
        steps=tuple(say(case.rules, case.words.showdown_steps[move]) for move in SHOWDOWN),
        danger=reveal(case.showdown.danger),
        needed=listings.amounts(case.rules)["showdown"],
        endings=(
            ("The showdown is won", story.right),
            ("The showdown is lost", reveal(case.showdown.lost)),
            ("The wrong name", story.wrong),
            ("The week runs out", case.cast.write(case.plot.unanswered)),
        ),
    )
