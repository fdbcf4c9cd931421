"""LA Dick, as the build sees it."""

from collections.abc import Mapping, Sequence

from ...chance import Chance
from ...kit.book import Rulebook
from ...kit.game import Flaw, Fullest, Game, Hints, Setup
from ...kit.night import Night
from ...kit.odds import OddsRow
from ...kit.pieces import Holder, Kit
from ...kit.shop import Pitch, Starter
from ...loading.content import Content
from ...mystery.inquiry.audit import audit
from ...mystery.inquiry.explanation import hints_by_subject
from ...mystery.inquiry.puzzle import exported
from . import shop
from .career.carry import Veteran
from .career.standing import Standing
from .deal.case import Case, deal_case
from .faces.cards import decks
from .faces.career_sheet import career_sheet
from .faces.cover import cover
from .faces.desk import desk_pages
from .faces.hints import hint_secrets
from .faces.key import key_pages
from .faces.notebook import notebook
from .faces.papers import leaves, paper_secrets
from .faces.passages import passages
from .faces.report import report_page
from .faces.solution import solution_page, solution_secrets
from .faces.stages import confronting, stage_pages
from .files import FILES
from .fullest import fullest
from .house_rules import HOUSE_RULES
from .investigators import ready_made
from .lookups.odds import odds_rows
from .lookups.par import par
from .lookups.sit_down import sit_down_page
from .night.night import night, suits_a_night
from .rulebook.chapters import rulebook
from .rules.investigator import Investigator
from .schema.library import Library, library_of

CASEBOOK_PAGES = 5
CASEBOOK_SIZES = (8.5, 12)  # points


class LaDick(Game[Library, Case, Investigator | Veteran]):
    files = FILES
    house_rules = HOUSE_RULES

    def library(self, content: Content) -> Library:
        return library_of(content)

    def deal(self, library: Library, setup: Setup, chance: Chance) -> Case:
        return deal_case(library, setup, chance)

    def audit(self, case: Case) -> Sequence[Flaw]:
        return list(audit(case.inquiry))

    def players(self, library: Library, name: str | None) -> Investigator:
        return ready_made(library.investigators, name)

    def kit(self, case: Case, players: Investigator | Veteran) -> Kit:
        investigator, standing = (
            players if isinstance(players, Veteran) else (players, Standing(players))
        )
        setting, library, masthead = case.setting, case.library, case.library.words.masthead
        usual = par(setting.opening, investigator, library.par)
        solution = solution_page(case)
        told, stages = passages(case, investigator)
        secrets = (*told, *hint_secrets(case.inquiry))
        flat = (*stages.values(), *paper_secrets(case.inquiry), *solution_secrets(solution))
        return Kit(
            title=setting.title,
            masthead=masthead,
            skin="la_dick",
            front=(
                cover(setting, masthead, investigator),
                *desk_pages(
                    setting.opening, investigator, setting.door_names, setting.asides, usual
                ),
                notebook(setting),
            ),
            secrets=secrets,
            sealed=(
                sit_down_page(case.scenario, investigator, case.cast.subject.last),
                *stage_pages(case.scenario, investigator, stages, confronting(case.inquiry)),
                *leaves(case.inquiry),
            ),
            ending=(report_page(case, investigator.name), solution),
            back=(career_sheet(standing, library.career),),
            casebook_pages=tuple((holder, CASEBOOK_PAGES) for holder in Holder),
            casebook_sizes=CASEBOOK_SIZES,
            key=key_pages(case),
            flat=flat,
            optional_decks=decks(secrets, masthead, case.rules),
        )

    def plots(self, library: Library, gentle: bool) -> Sequence[str]:
        return shop.eligible_plots(library, gentle)

    def fullest(self, library: Library, plot: str) -> Fullest:
        return fullest(library, plot, lambda case: self.kit(case, self.players(library, None)))

    def is_gentle(self, case: Case) -> bool:
        return shop.is_gentle(case.scenario)

    def hints(self, case: Case) -> Sequence[Hints]:
        return hints_by_subject(case.inquiry)

    def suits_a_night(self, case: Case) -> bool:
        return suits_a_night(case.scenario)

    def night(self, case: Case, teams: int, chance: Chance) -> Night:
        library = case.library
        front = cover(case.setting, library.words.masthead, self.players(library, None))
        return night(case, front, teams, chance)

    def starter(self, case: Case, players: Investigator | Veteran) -> Starter:
        return shop.starter(case, self.kit(case, players))

    def pitch(self, library: Library) -> Pitch:
        return library.store.pitch({})

    def rulebook(self, library: Library) -> Rulebook:
        return rulebook(library)

    def odds(self, content: Content) -> Sequence[OddsRow]:
        return odds_rows(content.rules(HOUSE_RULES))

    def record(self, case: Case) -> Mapping[str, object]:
        return {
            "plot": case.plot,
            "rolls": dict(case.faces),
            "brief": "\n\n".join((*case.setting.brief, " ".join(case.setting.loose_ends))),
            "puzzle": exported(case.inquiry),
        }


GAME = LaDick()
