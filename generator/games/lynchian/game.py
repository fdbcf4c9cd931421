"""Lynchian, as the build sees it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from ...chance import Chance
from ...errors import LeaveOut, WrongCall
from ...kit.book import Rulebook
from ...kit.game import Setup
from ...kit.odds import OddsRow
from ...kit.pieces import Kit
from ...kit.shop import Pitch, Starter
from ...loading.content import Content
from ...mystery.inquiry.puzzle import exported
from ...mystery.refereed import library as refereed
from ...mystery.refereed.faces import findings_to_hear
from ...mystery.refereed.game import StoryGame
from .deal import Case, deal_case
from .faces import pages
from .faces.cards import reference_decks
from .faces.clues import clue_sheets
from .faces.dossier import dossier
from .house_rules import HOUSE_RULES
from .lookups.listings import amounts
from .lookups.odds import odds_rows
from .rulebook import rulebook
from .rules import CALENDARS
from .schema import Library, Plot, ReadyMade, Roster, Words


class Lynchian(StoryGame[Library, Case, Sequence[ReadyMade]]):
    files = refereed.files(Plot, Words, Roster)
    house_rules = HOUSE_RULES

    def library(self, content: Content) -> Library:
        return Library.read(content, HOUSE_RULES, Plot, Words, Roster)

    def deal(self, library: Library, setup: Setup, chance: Chance) -> Case:
        return deal_case(library, setup, chance)

    def players(self, library: Library, name: str | None) -> Sequence[ReadyMade]:
        if name is not None:
            raise WrongCall("A lynchian kit has all its investigators.", LeaveOut("investigator"))
        return library.investigators

    def kit(self, case: Case, players: Sequence[ReadyMade]) -> Kit:
        rules, words = case.rules, case.words
        questions = [
            (asks, tuple(sign.letter for sign in case.signs if sign.question == n))
            for n, asks in enumerate(case.questions, 1)
        ]
        return Kit(
            title=case.cast.title,
            masthead=words.masthead,
            skin="lynchian",
            front=(
                pages.cover(case),
                pages.how_to_play(rules, words),
                pages.moves(rules, words),
                pages.town(case),
                pages.week(rules, words, CALENDARS[case.grade], questions),
                *pages.investigators(rules, words, players),
                findings_to_hear(case.story),
            ),
            secrets=(),
            sealed=clue_sheets(case),
            back=(),
            casebook_pages=(),
            key=dossier(case),
            optional_decks=reference_decks(rules, words),
        )

    def starter(self, case: Case, players: Sequence[ReadyMade]) -> Starter:
        kit = self.kit(case, players)
        sheets = [face for face in kit.front if isinstance(face, pages.Investigators)]
        *first, last = (face for face in kit.front if face not in sheets)
        small = pages.SmallInvestigators(tuple(one for s in sheets for one in s.investigators))
        dossier_and_clues = (*kit.key, *kit.sealed)  # The Clues' blank backs cover the dossier.
        packed = replace(kit, front=(*first, small, last), sealed=(), dossier=dossier_and_clues)
        return case.starter(packed, amounts(case.rules), facts={})

    def pitch(self, library: Library) -> Pitch:
        return library.store.pitch(amounts(library.rules))

    def rulebook(self, library: Library) -> Rulebook:
        return rulebook(library)

    def odds(self, content: Content) -> Sequence[OddsRow]:
        return odds_rows(content.rules(HOUSE_RULES))

    def record(self, case: Case) -> Mapping[str, object]:
        # The statements are on an open page, so they are free from the start.
        puzzle = exported(case.inquiry, statements_at=0)
        return {**case.record(questions=list(case.questions)), "puzzle": puzzle}


GAME = Lynchian()
