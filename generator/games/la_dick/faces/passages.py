"""The secrets of the dice game: each one's story, its directions and any label."""

from collections.abc import Iterator

from ....kit.pieces import Direction, Label, Prose, Ref, Secret
from ....text.slots import fill
from .. import secrets
from ..deal.case import Case
from ..deal.story import Story
from ..directions import Read
from ..lookups.passages import passage_directions
from ..lookups.payouts import paid
from ..rules import pace
from ..rules.doors import Target
from ..rules.investigator import Investigator
from ..rules.tables import Checkpoint
from .reminders import Instead, Remark, reminders

# Whether one of these sends the player to another depends on who plays. As one thread they are
# kept apart regardless, so the casebook's numbers are the same for every investigator.
TURNS = (secrets.checkpoint(Checkpoint.SESSION_1), secrets.CORRECTION, secrets.PRIOR_FILE)


def passages(
    case: Case, investigator: Investigator
) -> tuple[tuple[Secret, ...], dict[int, Secret]]:
    """The envelopes and paragraphs, and each stage card's story."""
    directions = passage_directions(case.scenario, investigator)
    quiet = (fill(case.library.words.quiet_vice, {}),)
    stories = {**case.story, secrets.VICE: case.vices.get(investigator.vice, quiet)}
    for ref, story, letters in _finds(case):
        stories[ref] = (" ".join((*stories[ref], *story)),)
        papers: list[Direction] = [Read(secrets.paper(each)) for each in letters]
        directions[ref] = (*(papers or [Remark.NO_PAPER]), *directions[ref])
    for catch in case.inquiry.catches:
        ref = secrets.catch(catch.suspect, catch.sentence)
        stories[ref] = (catch.reaction,)
        gifts = Read(secrets.paper(catch.reward)), Instead(secrets.paper(catch.spare))
        directions[ref] = (*gifts, *paid(case.rules.results.catch))
    for target in Target:
        # What a wrinkle has to say has no room in the envelope.
        if (sequel := secrets.wrinkle(target)) in case.story:
            directions[secrets.target(target)] += (Read(sequel),)
            directions[sequel] = ()
    for ref, (before, after) in reminders(case.scenario).items():
        directions[ref] = (*before, *directions[ref], *after)

    labels = _labels(case)
    every = {
        ref: Secret(
            ref.secret, tuple(map(Prose, stories[ref])), steps, labels.get(ref), _thread(ref)
        )
        for ref, steps in directions.items()
    }
    cards = {stage: every.pop(secrets.stage(stage)) for stage in pace.CARDED_STAGES}
    return tuple(every.values()), cards


def _finds(case: Case) -> Iterator[tuple[Ref, Story, tuple[str, ...]]]:
    """What each door gives to one who passes there, and to one who sends."""
    inquiry, words = case.inquiry, case.library.words
    mentions = {door.tag: door.mention for door in inquiry.premises.doors}
    for tag, visit in inquiry.visits.items():
        yield secrets.found(tag), visit.story, visit.letters
        tip = words.sent_also if visit.letters else words.sent_on
        told = tuple(fill(tip, {"door": mentions[each]}) for each in visit.points_to)
        yield secrets.sent(tag), told, visit.letters


def _labels(case: Case) -> dict[Ref, Label]:
    words = case.library.words
    return {
        **{secrets.target(t): Label(f"The {t.label}", words.target, short=t.label) for t in Target},
        **{
            secrets.stage(n): Label(
                f"Stage {n}", fill(words.stage, {"number": str(n)}), order="turn to"
            )
            for n in pace.CARDED_STAGES
        },
    }


def _thread(ref: Ref) -> str:
    """One door's paragraphs share a thread; so do all of any other kind."""
    kind, _, rest = ref.secret.partition("/")
    if ref in TURNS:
        return "turn"
    return f"{kind}/{rest.partition('/')[0]}" if kind == "door" else kind
