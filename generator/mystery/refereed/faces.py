"""Pages that any refereed game can print: the papers, the statements, a casebook and the truth."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Any

from ...kit.pieces import Open, Sealed, words_of
from ...text.slots import capitalised, fill, listed
from ..inquiry.case import Inquiry, Paper, Sort, Thread, hiding_sentence
from ..inquiry.explanation import Explanation, Stuck, explain, hints
from ..inquiry.form import ASKED
from ..inquiry.kind import Use
from ..inquiry.solver import proof_threads
from .story import Story

TAILS_A_PAGE = 2

Whereabouts = tuple[tuple[str, str, str], ...]  # for each paper: a letter, a name and where it is


@dataclass(frozen=True)
class Statement:
    name: str
    role: str
    sentences: tuple[str, ...]


@dataclass(frozen=True)
class PaperSheet(Sealed):
    """Papers of one size, for the referee to cut apart face up."""

    template = "refereed/papers.html"
    bookmark = "Papers"
    cut = True
    for_referee = True

    sort: Sort
    papers: tuple[tuple[str, Paper], ...]  # each with its title: "Paper F"
    statements: tuple[Statement, ...] = ()

    @staticmethod
    def letters_on(slip: Paper) -> int:
        """Its type is sized by them."""
        return sum(len(words_of(block)) for block in slip.blocks)

    def listed_as(self) -> str:
        first, *rest = self.papers
        names = (first[0], *(paper.letter for _, paper in rest))
        return ", ".join((*names, *["statements"] * bool(self.statements)))


@dataclass(frozen=True)
class Findings(Open):
    """The players' page to reason on. It ends in the report."""

    template = "refereed/findings.html"
    bookmark = "Working it out"

    ground_rules: str
    paper: str  # what the game calls one
    suspects: tuple[str, ...]
    pairs: int
    asks: tuple[str, ...]  # who did it, which sentence hides it, and any more
    needs_hour: bool  # whether one pair can be read only at the hour that another fixes
    to_hear: int = 0  # questions that the referee will read out, and the players write in


@dataclass(frozen=True)
class Pair:
    """One thread, as the referee needs it."""

    papers: Whereabouts
    verdict: str
    working: str


@dataclass(frozen=True)
class Truth(Sealed):
    """It follows a game's showdown, which begins the sheet that names the culprit."""

    template = "refereed/truth.html"
    bookmark = "What happened"

    findings: str  # They speak of "somebody", so they come before the name.
    deed: str
    motive: str
    explanation: Explanation
    pairs: tuple[Pair, ...]
    answers: tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Lie:
    """A false sentence, and what comes of showing its speaker the papers that break it."""

    sentence: int  # from 1
    papers: tuple[str, ...]  # letters
    hour_papers: tuple[str, ...]  # the pair that fixes the hour, if `papers` need it
    reaction: str
    reward: str  # the letter of the paper that they give up

    @property
    def proof(self) -> str:
        hour = f", with the hour fixed by {listed(self.hour_papers)}" if self.hour_papers else ""
        return listed(self.papers) + hour

    def is_broken_by(self, held: Collection[str]) -> bool:
        return all(letter in held for letter in (*self.papers, *self.hour_papers))


@dataclass(frozen=True)
class Nudges(Sealed):
    """The last page that does not name the culprit. It ends in a warning."""

    template = "refereed/nudges.html"
    bookmark = "Nudges and lies"

    loose_ends: tuple[str, ...]  # the door that each leads to
    pairs: tuple[tuple[Whereabouts, str], ...]  # by letter, so the false one has no place
    liars: tuple[tuple[str, tuple[Lie, ...]], ...]
    spares: tuple[str, ...]
    last_spares: tuple[str, ...]  # a game's own papers, for when every spare is held
    with_scenes: bool  # for a game whose page of suspects has no room for them


def paper_sheets(story: Story[Any]) -> tuple[PaperSheet, ...]:
    inquiry = story.inquiry

    def of(sort: Sort) -> tuple[tuple[str, Paper], ...]:
        return tuple((inquiry.cite(p.letter), p) for p in inquiry.papers if p.sort is sort)

    tails = of(Sort.TAIL)
    starts = range(0, len(tails), TAILS_A_PAGE)
    return (
        PaperSheet(Sort.HEAD, of(Sort.HEAD)),
        *(PaperSheet(Sort.TAIL, tails[at : at + TAILS_A_PAGE]) for at in starts),
        PaperSheet(Sort.SLIP, of(Sort.SLIP), statements(story)),
    )


def statements(story: Story[Any]) -> tuple[Statement, ...]:
    return tuple(
        Statement(name, role, tuple(sentence.text for sentence in said))
        for (name, role, _), said in zip(story.cast.lineup(), story.inquiry.statements, strict=True)
    )


def findings(story: Story[Any]) -> Findings:
    inquiry = story.inquiry
    return Findings(
        ground_rules=inquiry.ground_rules,
        paper=inquiry.cite("").strip(),
        suspects=tuple(suspect.name for suspect in inquiry.premises.suspects),
        pairs=len(inquiry.threads) + 1,
        asks=tuple(blank.ask for blank in inquiry.report.blanks),
        needs_hour=any(each.part.role.use is Use.KEYED for each in inquiry.threads),
    )


def findings_to_hear(story: Story[Any]) -> Findings:
    """A thread's question shows that it is a true one, so those wait until a pair is held."""
    page = findings(story)
    return replace(page, asks=page.asks[:-ASKED], to_hear=ASKED)


def questions_to_hear(inquiry: Inquiry) -> tuple[str, ...]:
    return tuple(blank.ask for blank in inquiry.report.blanks[-ASKED:])


def lies(inquiry: Inquiry, suspect: int) -> tuple[Lie, ...]:
    """Every sentence of theirs that is not listed is true."""
    said = inquiry.statements[suspect]
    caught = (each for each in inquiry.catches if each.suspect == suspect)
    return tuple(
        Lie(
            sentence=each.sentence + 1,
            papers=said[each.sentence].broken_by,
            hour_papers=_hour_papers(inquiry, said[each.sentence].thread),
            reaction=each.reaction,
            reward=each.reward,
        )
        for each in sorted(caught, key=lambda each: each.sentence)
        if said[each.sentence].is_false
    )


def spare_rewards(inquiry: Inquiry) -> tuple[str, ...]:
    """The true pairs' papers. A liar gives the first that is lacking, if their own is held."""
    return tuple(sorted(letter for each in inquiry.threads for letter in (each.head, each.tail)))


def reward_for(inquiry: Inquiry, lie: Lie, held: Collection[str]) -> str | None:
    return next((each for each in (lie.reward, *spare_rewards(inquiry)) if each not in held), None)


def pairs(inquiry: Inquiry) -> tuple[Pair, ...]:
    """The true threads, and then the false one."""
    return tuple(
        Pair(
            papers=_whereabouts(inquiry, thread),
            verdict=_verdict(inquiry, thread),
            working=thread.outcome.working,
        )
        for thread in (*inquiry.threads, inquiry.false_thread)
    )


def nudges(
    inquiry: Inquiry, with_scenes: bool = False, last_spares: tuple[str, ...] = ()
) -> Nudges:
    said = {hint.on: hint.text for hint in hints(inquiry) if hint.stuck is Stuck.MEANING}
    threads = sorted((*inquiry.threads, inquiry.false_thread), key=lambda thread: thread.head)
    suspects = inquiry.premises.suspects
    return Nudges(
        loose_ends=tuple(end.door for end in inquiry.loose_ends),
        pairs=tuple((_whereabouts(inquiry, thread), said[thread.head]) for thread in threads),
        liars=tuple((suspect.name, lies(inquiry, n)) for n, suspect in enumerate(suspects)),
        spares=spare_rewards(inquiry),
        last_spares=last_spares,
        with_scenes=with_scenes,
    )


def truth(story: Story[Any]) -> Truth:
    inquiry = story.inquiry
    who, which, *found = inquiry.report.blanks
    hiding = hiding_sentence(inquiry.statements[inquiry.culprit])
    explanation, (deed, motive) = explain(inquiry), story.what_happened
    planted = explanation.planted
    return Truth(
        findings=" ".join(line for line in explanation.overturned if line not in planted),
        deed=deed,
        motive=" ".join((motive, *planted)),
        explanation=explanation,
        pairs=pairs(inquiry),
        answers=(
            (who.ask, who.choices[who.answer][0]),
            (which.ask, f"Sentence {hiding + 1}"),
            *((blank.ask, blank.choices[blank.answer][0]) for blank in found),
        ),
    )


def _hour_papers(inquiry: Inquiry, denied: Thread | None) -> tuple[str, ...]:
    if not denied or denied.part.role.use is not Use.KEYED:
        return ()
    link = next(each for each in inquiry.threads if each.part.role.use is Use.LINK)
    return link.head, link.tail


def _whereabouts(inquiry: Inquiry, thread: Thread) -> Whereabouts:
    berth = thread.berth
    homes = ((thread.head, (berth.head, berth.copy)), (thread.tail, (berth.tail,)))
    return tuple(
        (
            letter,
            capitalised(inquiry.paper(letter).name),
            " or ".join(door.tag for door in doors if door),
        )
        for letter, doors in homes
    )


def _verdict(inquiry: Inquiry, thread: Thread) -> str:
    suspects = inquiry.premises.suspects
    left = [suspects[n].slots["self.last"] for n in sorted(thread.outcome.suspects)]
    if not thread.is_true:
        return fill("Beside the point: nothing ties it to {deed}.", inquiry.premises.slots)
    leaves = "Fixes the hour." if len(left) == len(suspects) else f"Leaves {', '.join(left)}."
    is_needed = any(thread is each for each in proof_threads(inquiry))
    return f"{leaves} In the shortest proof." if is_needed else leaves
