"""What is read only after the close."""

from dataclasses import dataclass

from ....mystery.inquiry.case import Inquiry
from ..rules.scenario import Scenario
from ..rules.tables import Complication
from ..schema.library import Library
from ..schema.plot import Plot
from .cast import Cast
from .story import Story
from .variants import VariantWriter


@dataclass(frozen=True)
class Solution:
    what_happened: Story  # the last paragraph is about the cover-up
    meeting: str  # The scene goes on from this, which a player who never called there has not read.
    scene: str  # the culprit's
    right: str
    wrong: str


def tell_solution(
    library: Library,
    plot: Plot,
    scenario: Scenario,
    cast: Cast,
    inquiry: Inquiry,
    writer: VariantWriter,
) -> Solution:
    culprit, words = cast.figures[inquiry.culprit], cast.sources[inquiry.culprit]
    writer = writer.with_slots(
        {**culprit.slots(), **culprit.slots("culprit"), "hour": inquiry.hour}
    )
    last_word = _last_word(library, scenario, writer)
    why = writer.write(words.guilty)
    return Solution(
        what_happened=(
            writer.write(plot.solution),
            *([why] if words.unmasked else []),
            last_word,
        ),
        meeting=writer.write(words.approach) if words.unmasked else "",
        scene=writer.write(words.unmasked) if words.unmasked else why,
        right=writer.write(plot.epilogue.right),
        wrong=writer.write(plot.epilogue.wrong),
    )


def _last_word(library: Library, scenario: Scenario, writer: VariantWriter) -> str:
    """If a second crime has turned up, the solution has to account for it."""
    card, crime = scenario.final, library.crime
    if card.complication is Complication.TYPE_SHIFT or card.type is not scenario.opening.card.type:
        return writer.one_of("larger-ending", crime.larger_endings)
    return writer.one_of("mistake", crime.natures[card.nature].mistake)
