"""What each suspect says: one remark, one lie about themselves, and one denial of a finding."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from ...chance import Chance
from ...kit.pieces import Document
from ...text.slots import fill
from .case import Catch, Sentence, Thread
from .kind import Claim, Use, clock
from .premises import Premises
from .totals import sentence_numbers
from .words import FalseThread

LEEWAY = (20, 25, 30, 35, 40)  # minutes on each side of the deed, for a broken alibi


@dataclass(frozen=True)
class Slip:
    """One suspect's own lie, and the paper that disproves it."""

    suspect: int
    letter: str
    says: str
    paper: Document
    caught: str


@dataclass(frozen=True)
class Line:
    text: str
    is_false: bool = False
    broken_by: tuple[str, ...] = ()
    reaction: str = ""
    thread: Thread | None = None


def deal_slips(
    premises: Premises,
    threads: Sequence[Thread],
    accused: int,
    letters: Sequence[str],
    minute: int,
    chance: Chance,
) -> tuple[Slip, ...]:
    """One for everybody but the accused, whose lie the false thread breaks."""
    # A broken alibi puts its teller abroad at the deed, so it needs a known hour and free evening.
    claims = {claim for thread in threads for claim in thread.part.claims}
    alibis = not claims & {Claim.HOUR, Claim.WHEREABOUTS, Claim.ARRIVAL}
    liars = [n for n in range(len(premises.suspects)) if n != accused]
    stock = chance.wordings(premises.phrases.stock_lies, len(liars))
    slips = []
    for n, letter, spare in zip(liars, letters, stock, strict=True):
        suspect, own = premises.suspects[n], chance.stream(f"{n}")
        # An alibi comes second, since a player may take it for the lie that hides the deed.
        lie = suspect.lie or (suspect.alibi if alibis else None) or spare
        slots = {**premises.slots, **suspect.slots}
        slots |= {
            "out": clock(minute - own.pick(LEEWAY)),
            "back": clock(minute + own.pick(LEEWAY)),
        }
        caught = fill(lie.caught, slots)
        if lie is spare:
            caught += f" {fill(suspect.secret, slots)}"
        slips.append(Slip(n, letter, fill(lie.says, slots), lie.paper.filled(slots), caught))
    return tuple(slips)


def deal_lines(
    premises: Premises,
    threads: Sequence[Thread],
    false_thread: Thread,
    slips: Sequence[Slip],
    culprit: int,
    chance: Chance,
) -> list[list[Line]]:
    denied = _denied(threads, len(premises.suspects), culprit, chance.stream("truth/denials"))
    own = {slip.suspect: Line(slip.says, True, (slip.letter,), slip.caught) for slip in slips}
    pool = premises.phrases.admissions
    spare = chance.stream("admissions").wordings(pool, min(len(pool), len(denied) - 1))
    statements = []
    for n, suspect in enumerate(premises.suspects):
        slots, theirs = {**premises.slots, **suspect.slots}, chance.stream(f"statement/{n}")
        remark = Line(fill(theirs.wording(suspect.remarks), slots))
        lie = own.get(n) or _denial(false_thread, n, 0, premises)
        turn = sum(thread is denied[n] for thread in denied[:n])
        denial = _denial(denied[n], n, turn, premises)
        is_echo = any(denied[m] is denied[n] for m in denied[n].outcome.suspects if m < n)
        if denial.is_false and is_echo and spare:
            denial = replace(denial, reaction=fill(spare.pop(0), slots))
        statements.append(theirs.shuffled([remark, lie, denial]))
    return statements


def numbered(
    statements: Sequence[Sequence[Line]],
    papers: Mapping[str, int],
    rewards: Mapping[str, str],
    premises: Premises,
    chance: Chance,
) -> tuple[tuple[tuple[Sentence, ...], ...], tuple[Catch, ...]]:
    """`rewards` names the papers that a caught liar may give up, by letter."""
    lines = [line for statement in statements for line in statement]
    proofs = [sum(papers[p] for p in line.broken_by) if line.is_false else None for line in lines]
    numbers, totals = map(iter, sentence_numbers(papers.values(), proofs, chance.stream("truth")))
    said, catches = [], []
    unclaimed = chance.stream("rewards").shuffled(list(rewards))  # Each goes to the back when used.
    for n, statement in enumerate(statements):
        sentences = []
        for at, line in enumerate(statement):
            total = next(totals)
            sentences.append(
                Sentence(line.text, next(numbers), line.is_false, line.broken_by, line.thread)
            )
            if line.broken_by:
                own = chance.stream(f"reward/{n}/{at}")
                letter = next(each for each in unclaimed if each not in line.broken_by)
                unclaimed.append(unclaimed.pop(unclaimed.index(letter)))
                slots = {**premises.suspects[n].slots, "paper": rewards[letter]}
                offer = fill(own.wording(premises.phrases.rewards), slots)
                catches.append(Catch(total, n, at, f"{line.reaction} {offer}", letter))
        said.append(tuple(sentences))
    return tuple(said), tuple(sorted(catches, key=lambda catch: catch.total))


def _denied(threads: Sequence[Thread], count: int, culprit: int, chance: Chance) -> list[Thread]:
    """The thread that each suspect denies. If any finding can catch an innocent, one does."""
    deniable = [thread for thread in threads if thread.part.role.use is not Use.LINK]
    leaves_others = any(len(thread.outcome.suspects) > 1 for thread in deniable)
    while True:
        denied = chance.shuffled([*chance.shuffled(deniable) * count][:count])
        caught = {n for n, thread in enumerate(denied) if n in thread.outcome.suspects}
        if caught - {culprit} or not leaves_others:
            return denied


def _denial(thread: Thread, suspect: int, turn: int, premises: Premises) -> Line:
    """`turn` counts those who have denied this thread already."""
    words, speaker = thread.part.words, premises.suspects[suspect]
    if isinstance(words, FalseThread):
        reaction = f"{words.explained} {speaker.secret} {premises.phrases.not_cleared}"
    else:
        reaction = thread.true_words.admits
    slots = {**premises.slots, **speaker.slots}
    is_false = suspect in thread.outcome.suspects
    papers = (thread.head, thread.tail)
    wordings = (words.denial, *words.other_denials)
    said = wordings[turn % len(wordings)]
    return Line(fill(said, slots), is_false, papers, fill(reaction, slots), thread)
