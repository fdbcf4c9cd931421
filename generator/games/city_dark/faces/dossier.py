"""The referee's pages: running the case, the leads, the suspects, the showdown and the proof."""

from dataclasses import dataclass, replace

from ....kit.pieces import Sealed
from ....mystery.inquiry.case import hiding_sentence
from ....mystery.refereed.faces import Lie, lies, nudges, pairs, spare_rewards, truth
from ....text.slots import fill, listed
from ..deal import Case, suspect_tag
from ..lookups.listings import amounts, say, tries
from ..rules.calendar import FIRST_DAY, VILLAIN_DAY, Trouble, trouble_days
from ..rules.stats import STRAIN
from ..schema import Citizen, Heavy, Villain
from .calendar import Address, addresses


@dataclass(frozen=True, order=True)
class Evening:
    day: int
    name: str
    who: str  # with their stats, if there is anybody to roll against
    story: str
    rule: str


@dataclass(frozen=True)
class Running(Sealed):
    template = "city_dark/running.html"
    bookmark = "Running the case"
    gives_the_answer = True

    villain: str
    cover_up: str
    steps: tuple[str, ...]
    evenings: tuple[Evening, ...]
    loose_ends: tuple[str, ...]  # the door that each leads to
    pairs: tuple[tuple[tuple[str, str, str], ...], ...]  # no verdicts: this page lies open
    magic: tuple[tuple[str, str], ...]  # a spell that pries, and what it gets


@dataclass(frozen=True)
class Find:
    """What a lead or a suspect gives up."""

    story: str
    papers: str
    sigil: str  # the paper among them that stays face down, if one does
    tip: str


@dataclass(frozen=True)
class Scene:
    address: Address
    scene: str
    spell: str
    found: str
    failed: str
    risk: str
    find: Find


@dataclass(frozen=True)
class Scenes(Sealed):
    template = "city_dark/scenes.html"
    bookmark = "The leads"

    scenes: tuple[Scene, ...]


@dataclass(frozen=True)
class Profile:
    tag: str
    name: str
    role: str
    stats: str
    manner: str
    grudge: str
    find: Find
    lies: tuple[Lie, ...]


@dataclass(frozen=True)
class People(Sealed):
    template = "city_dark/people.html"
    bookmark = "The suspects"

    people: tuple[Profile, ...]
    sigil: str  # its letter
    spares: tuple[str, ...]


@dataclass(frozen=True)
class Showdown(Sealed):
    template = "city_dark/showdown.html"
    bookmark = "The showdown"
    gives_the_answer = True

    rules: tuple[str, ...]  # the warrant, the villain and the arrest
    answers: tuple[tuple[str, str], ...]
    place: str
    villain: str
    strikes: str
    falls: str
    escapes: str
    culprit: str
    unmasked: str
    right: str
    wrong: str


def dossier(case: Case) -> tuple[Sealed, ...]:
    people = tuple(_profile(case, n) for n in range(len(case.cast.suspects)))
    showdown = _showdown(case)
    return (
        _running(case),
        _scenes(case),
        People(people, case.sigil.head, spare_rewards(case.inquiry)),
        nudges(case.inquiry),
        showdown,
        replace(truth(case.story), answers=showdown.answers),
    )


def _stats(person: Citizen | Heavy | Villain) -> str:
    return f"Physique {person.physique}, Phantasm {person.phantasm}"


def _villain(case: Case) -> str:
    return f"{case.cast.write('{subject.name}, {subject.role}')}. {_stats(case.villain)}."


def _running(case: Case) -> Running:
    plot, words, write = case.plot, case.words.referee, case.cast.write
    heavy = {Trouble.AMBUSH: f"The attacker: {write(plot.heavy.who)} {_stats(plot.heavy)}."}
    evenings = [
        Evening(day, each, heavy.get(each, ""), write(plot.troubles[each]), say(case.rules, rule))
        for each, day in trouble_days(case.grade).items()
        for rule in [words.troubles[each]]
    ]
    offer = say(case.rules, words.offer)
    scene = write(f"{words.introduction} {case.villain.scene}")
    villain = f"The villain has {_stats(case.villain)}."
    evenings.append(Evening(VILLAIN_DAY, "offer", villain, scene, offer))
    sigil, first_day = case.inquiry.cite(case.sigil.head), str(FIRST_DAY[case.grade])
    slots = {**amounts(case.rules), "sigil": sigil, "days.first": first_day}
    return Running(
        villain=write("{subject.name}"),
        cover_up=write(plot.cover_up),
        steps=tuple(fill(step, slots) for step in words.steps),
        evenings=tuple(sorted(evenings)),
        loose_ends=tuple(each.door for each in case.inquiry.loose_ends),
        pairs=tuple(sorted(pair.papers for pair in pairs(case.inquiry))),
        magic=(
            ("Mark of Omen", say(case.rules, words.omen)),
            ("Whisper in the Dark", fill(words.whisperer, {**slots, "price": write(plot.price)})),
            ("Lumen Lux", say(case.rules, words.lumen)),
        ),
    )


def _find(case: Case, tag: str) -> Find:
    visit, sigil, cite = case.inquiry.visits[tag], case.sigil.head, case.inquiry.cite
    papers = [cite(letter) for letter in visit.letters if letter != sigil]
    return Find(
        story=" ".join(visit.story[: len(visit.letters)]),
        papers=listed(papers) if papers else "",
        sigil=cite(sigil) if sigil in visit.letters else "",
        tip=" ".join(visit.story[len(visit.letters) :]),
    )


def _scenes(case: Case) -> Scenes:
    write = case.cast.write
    return Scenes(
        tuple(
            Scene(
                address=address,
                scene=write(lead.scene),
                spell=lead.spell,
                found=write(lead.found),
                failed=write(lead.failed),
                risk=f"The roller also marks {STRAIN} {lead.risk}." if lead.risk else "",
                find=_find(case, address.tag),
            )
            for lead, address in zip(case.leads, addresses(case), strict=True)
        )
    )


def _profile(case: Case, n: int) -> Profile:
    write, suspect = case.cast.write, case.cast.suspects[n]
    return Profile(
        tag=suspect_tag(n),
        name=write("{self.name}", n),
        role=write("{self.role}", n),
        stats=_stats(suspect),
        manner=write(suspect.manner, n),
        grudge=write(suspect.grudge, n),
        find=_find(case, suspect_tag(n)),
        lies=lies(case.inquiry, n),
    )


def _showdown(case: Case) -> Showdown:
    story, words, write = case.story, case.words.referee, case.cast.write
    name = story.reveal("{culprit.name}")
    hiding = hiding_sentence(case.inquiry.statements[case.inquiry.culprit])
    answers = (name, f"Sentence {hiding + 1}", case.sigil.finding)
    slots = {**amounts(case.rules), "tries": tries(case.grade)}
    return Showdown(
        rules=tuple(fill(rule, slots) for rule in words.showdown),
        answers=tuple(zip(map(write, case.words.report), answers, strict=True)),
        place=story.reveal(case.plot.showdown or words.stock_showdown),
        villain=_villain(case),
        strikes=write(case.villain.strikes),
        falls=write(case.villain.falls),
        escapes=write(case.villain.escapes or words.stock_villain.escapes),
        culprit=f"{name}. {_stats(story.culprit)}.",
        unmasked=story.unmasked,
        right=story.right,
        wrong=story.wrong,
    )
