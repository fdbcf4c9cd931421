"""What the host reads out between visits. It bears on the report, and tells no plot."""

from ....kit.pieces import Prose, Secret
from ....mystery.inquiry.case import Inquiry
from ....text.slots import fill
from ..schema.night import NightWords
from .callers import Callers


def bulletins(inquiry: Inquiry, callers: Callers, words: NightWords) -> tuple[Secret, ...]:
    """The report's questions come first, while there are visits left to answer them."""
    labels = _labels(inquiry, words)
    names = labels[: len(labels) // 2]
    who = [*names, *(fill(words.leaver, {"thing": thing}) for thing in labels[len(names) :])]
    clues = [
        fill(
            words.clues[clue.link],
            {"one": who[clue.one], "other": who[clue.other], "thing": labels[clue.other]},
        )
        for clue in callers.clues
    ]
    noted, openings = {"thing": labels[callers.noted]}, (words.note, words.more, words.last)
    told = (
        (fill(words.questions, {}), *(blank.ask for blank in inquiry.report.blanks)),
        *((fill(text, noted), *clues[n :: len(openings)]) for n, text in enumerate(openings)),
    )
    return tuple(
        Secret(f"bulletin-{number}", tuple(map(Prose, lines)))
        for number, lines in enumerate(told, 1)
    )


def in_order(inquiry: Inquiry, callers: Callers, words: NightWords) -> tuple[tuple[str, str], ...]:
    """Each caller, with the thing that they left."""
    labelled = sorted(enumerate(_labels(inquiry, words)), key=lambda each: callers.turns[each[0]])
    labels = [label for _, label in labelled]
    return tuple(zip(labels[::2], labels[1::2], strict=True))


def _labels(inquiry: Inquiry, words: NightWords) -> list[str]:
    suspects = inquiry.premises.suspects
    return [*(each.name for each in suspects), *words.things[: len(suspects)]]
