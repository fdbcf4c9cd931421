"""City Dark, as the build sees it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from ...chance import Chance
from ...errors import WrongCall
from ...kit.book import Rulebook
from ...kit.game import Setup
from ...kit.odds import OddsRow
from ...kit.pieces import Kit
from ...kit.shop import Pitch, Starter
from ...loading.content import Content
from ...mystery.refereed import library as refereed
from ...mystery.refereed.faces import findings, paper_sheets
from ...mystery.refereed.game import StoryGame
from ...text.people import answers_to
from .deal import Case, deal_case
from .faces.calendar import calendar_page
from .faces.cards import spell_decks
from .faces.cover import cover
from .faces.dossier import dossier
from .faces.reference import pack_pages, reference_pages
from .faces.sheets import detective_sheet
from .house_rules import HOUSE_RULES
from .lookups.listings import amounts
from .lookups.odds import odds_rows
from .rulebook import SKIN, rulebook
from .rules.detective import Detective
from .schema import Library, Manual, Plot, Roster, Words

Partners = tuple[Detective, Detective]


class CityDark(StoryGame[Library, Case, Partners]):
    files = refereed.files(Plot, Words, Roster, Manual)
    house_rules = HOUSE_RULES

    def library(self, content: Content) -> Library:
        return Library.read(content, HOUSE_RULES, Plot, Words, Roster)

    def deal(self, library: Library, setup: Setup, chance: Chance) -> Case:
        return deal_case(library, setup, chance)

    def players(self, library: Library, name: str | None) -> Partners:
        """The detective with that first name, surname or full name, and the next on the roster."""
        roster = library.investigators
        for detective, partner in zip(roster, (*roster[1:], roster[0]), strict=True):
            if name is None or answers_to(name, detective.name):
                return detective, partner
        known = ", ".join(detective.name for detective in roster)
        raise WrongCall(f"There is no detective called {name!r}. Choose from {known}.")

    def kit(self, case: Case, players: Partners) -> Kit:
        rules, words = case.rules, case.words
        reprints = reference_pages(case.library)
        first, second, blank = (detective_sheet(rules, words, each) for each in (*players, None))
        report = replace(findings(case.story), asks=tuple(map(case.cast.write, words.report)))
        return Kit(
            title=case.cast.title,
            masthead=words.masthead,
            skin=SKIN,
            # A page of rules follows each page that lies face up, to be its back.
            front=(
                *(cover(case), reprints["play"], calendar_page(case), reprints["harm"]),
                *(first, reprints["casting"], second, reprints["matches"]),
                *(report, reprints["detectives"], blank, blank),
            ),
            secrets=(),
            sealed=paper_sheets(case.story),
            back=(),
            casebook_pages=(),
            key=dossier(case),
            decks=spell_decks(rules, words),
        )

    def record(self, case: Case) -> Mapping[str, object]:
        return case.record(leads=[case.cast.write(lead.name) for lead in case.leads])

    def starter(self, case: Case, players: Partners) -> Starter:
        """To save sheets it has no cards, and the papers' blank backs cover the dossier."""
        kit = self.kit(case, players)
        magic, hazards = pack_pages(case.library, {s for each in players for s in each.spells})
        first_page, play, calendar, _, first, _, second, _, report, *_ = kit.front
        packed = replace(
            kit,
            front=(first_page, play, calendar, hazards, first, magic, second, report),
            sealed=(),
            dossier=(*kit.key, *kit.sealed),
            decks=(),
        )
        facts = {"Cover-up": case.cast.write("{subject.name}, {subject.role}")}
        return case.starter(packed, amounts(case.rules), facts)

    def pitch(self, library: Library) -> Pitch:
        return library.store.pitch(amounts(library.rules))

    def rulebook(self, library: Library) -> Rulebook:
        return rulebook(library)

    def odds(self, content: Content) -> Sequence[OddsRow]:
        return odds_rows(content.rules(HOUSE_RULES))


GAME = CityDark()
