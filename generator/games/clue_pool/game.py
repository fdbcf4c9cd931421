"""Remainder, as the build sees it."""

from collections.abc import Mapping, Sequence

from ...book import Rulebook
from ...chance import Chance
from ...errors import CasepressError
from ...game import Flaw, Setup
from ...mystery.audit import audit
from ...mystery.export import puzzle
from ...mystery.key import hints_page
from ...odds import OddsRow
from ...pieces import Kit
from ...starter import Pitch, Starter
from . import starter
from .cards import decks
from .deal import Case, deal_case
from .dossier import dossier
from .faces import Team, open_pages
from .lookups import odds_rows
from .rulebook import rulebook
from .schema import Library, bundled_library


class CluePool:
    name = "clue-pool"

    def content(self) -> Library:
        return bundled_library()

    def deal(self, content: Library, setup: Setup, chance: Chance) -> Case:
        return deal_case(content, setup, chance)

    def audit(self, case: Case) -> Sequence[Flaw]:
        return list(audit(case.inquiry.telling.mystery))

    def players(self, content: Library, name: str | None) -> Team:
        if name is not None:
            raise CasepressError(f"{self.name} prints its whole team. Leave out --investigator.")
        return content.words.investigators

    def kit(self, case: Case, players: Team) -> Kit:
        return Kit(
            title=case.inquiry.title,
            masthead=case.words.masthead,
            skin="clue_pool",
            front=open_pages(case, players),
            secrets=(),
            sealed=(),
            back=(),
            casebook_pages=(),
            key=(hints_page(case.inquiry.telling), *dossier(case)),
            decks=decks(case),
        )

    def record(self, case: Case) -> Mapping[str, object]:
        return {
            "plot": case.plot_id,
            "brief": "\n\n".join(case.inquiry.brief),
            "skills": [lead.skill for lead in case.plot.leads],
            "deadline": case.deadline,
            "clues_required": case.required,
            "puzzle": puzzle(case.inquiry.telling),
        }

    def plots(self, content: Library, gentle: bool) -> Sequence[str]:
        return [name for name in content.plots if not gentle or content.plots[name].gentle]

    def is_gentle(self, case: Case) -> bool:
        return case.plot.gentle

    def starter(self, case: Case, players: Team) -> Starter:
        return starter.starter(case, self.kit(case, players))

    def pitch(self, content: Library) -> Pitch:
        return starter.pitch()

    def rulebook(self, content: Library) -> Rulebook:
        return rulebook(content.words)

    def odds(self) -> Sequence[OddsRow]:
        return odds_rows()
