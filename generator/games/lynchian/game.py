"""Lynchian, as the build sees it."""

from collections.abc import Mapping, Sequence

from ...book import Rulebook
from ...chance import Chance
from ...errors import CasepressError
from ...game import Flaw, Setup
from ...mystery.audit import audit
from ...mystery.export import puzzle
from ...mystery.key import hints_page
from ...mystery.worksheet import worksheet
from ...odds import OddsRow
from ...pieces import Kit
from ...starter import Pitch, Starter
from . import faces, starter
from .deal import Case, deal_case
from .dossier import dossier
from .lookups import odds_rows
from .rulebook import rulebook
from .schema import Library, ReadyMade, bundled_library


class Lynchian:
    name = "lynchian"

    def content(self) -> Library:
        return bundled_library()

    def deal(self, content: Library, setup: Setup, chance: Chance) -> Case:
        return deal_case(content, setup, chance)

    def audit(self, case: Case) -> Sequence[Flaw]:
        return list(audit(case.inquiry.telling.mystery))

    def players(self, content: Library, name: str | None) -> Sequence[ReadyMade]:
        if name is not None:
            raise CasepressError("A lynchian kit has all its investigators. Drop --investigator.")
        return content.words.ready_made

    def kit(self, case: Case, players: Sequence[ReadyMade]) -> Kit:
        words, telling = case.words, case.inquiry.telling
        return Kit(
            title=case.inquiry.title,
            masthead=words.masthead,
            skin="lynchian",
            front=(
                faces.cover(case),
                faces.how_to_play(words),
                faces.moves(words),
                faces.week(words, case.questions),
                *faces.investigators(words, players),
                worksheet(telling),
            ),
            secrets=(),
            sealed=(faces.papers(case),),
            back=(),
            casebook_pages=(),
            key=(hints_page(telling), *dossier(case)),
            decks=(faces.clue_deck(case),),
        )

    def plots(self, content: Library, gentle: bool) -> Sequence[str]:
        return list(content.plots)

    def is_gentle(self, case: Case) -> bool:
        """No deal is harsher than another: the referee sets the pressure."""
        return True

    def starter(self, case: Case, players: Sequence[ReadyMade]) -> Starter:
        return starter.starter(case, self.kit(case, players))

    def pitch(self, content: Library) -> Pitch:
        return starter.pitch()

    def rulebook(self, content: Library) -> Rulebook:
        return rulebook(content.words)

    def odds(self) -> Sequence[OddsRow]:
        return odds_rows()

    def record(self, case: Case) -> Mapping[str, object]:
        return {
            "plot": case.plot_id,
            "brief": "\n\n".join(case.inquiry.brief),
            "questions": list(case.questions),
            "puzzle": puzzle(case.inquiry.telling),
        }
