"""What each suspect says: one remark, one lie about themselves, and one denial of a finding."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ...chance import Chance
from ...code import Grade
from ...kit.pieces import Document
from ...text.slots import fill
from .case import Thread
from .kind import Claim, Use, clock
from .premises import Premises, Suspect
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
    # At walk-in a true finding leaves only the culprit, whom the false thread may accuse as well.
    # With a second person's lie resting on that thread, some innocent's always takes a finding.
    ally = chance.stream("ally").pick(list(own)) if premises.grade is Grade.WALK_IN else None
    statements = []
    for n, suspect in enumerate(premises.suspects):
        slots, theirs = {**premises.slots, **suspect.slots}, chance.stream(f"statement/{n}")
        remark = Line(fill(theirs.wording(suspect.remarks), slots))
        if n == ally:
            remark = _vouching(premises, false_thread, suspect, chance.stream("vouching"))
        lie = own.get(n) or _denial(false_thread, n, 0, premises)
        turn = sum(thread is denied[n] for thread in denied[:n])
        denial = _denial(denied[n], n, turn, premises)
        is_echo = any(denied[m] is denied[n] for m in denied[n].outcome.suspects if m < n)
        if denial.is_false and is_echo and spare:
            denial = replace(denial, reaction=fill(spare.pop(0), slots))
        statements.append(theirs.shuffled([remark, lie, denial]))
    return statements


def _vouching(premises: Premises, false_thread: Thread, speaker: Suspect, chance: Chance) -> Line:
    accused = premises.suspects[false_thread.outcome.suspects[0]]
    slots = {
        **speaker.slots,
        "other": accused.slots["self.last"],
        "paper": fill(false_thread.part.words.head.name, premises.slots),
    }
    said = fill(chance.wording(premises.phrases.vouches), slots)
    reaction = fill(chance.wording(premises.phrases.retractions), slots)
    return Line(said, True, (false_thread.head, false_thread.tail), reaction, false_thread)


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
