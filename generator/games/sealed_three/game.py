"""Sealed Three, as the build sees it."""

from collections.abc import Mapping, Sequence

from ...chance import Chance
from ...errors import WrongCall
from ...kit.book import Rulebook
from ...kit.game import Files, Flaw, Game, Setup
from ...kit.odds import OddsRow
from ...kit.pieces import Kit
from ...kit.shop import Pitch, Starter
from ...loading.content import Content
from . import shop
from .deal.case import Case, deal_case
from .faces import pages
from .faces.cards import aids, decks
from .house_rules import HOUSE_RULES
from .lookups.listings import amounts
from .lookups.odds import odds_rows, outlooks
from .rulebook import rulebook
from .rules import STANDARD_SCENES, Attribute
from .schema import MODELS, Extras, Library, Premise, Store


class SealedThree(Game[Library, Case, Attribute | None]):
    files = Files(Premise, MODELS)
    house_rules = HOUSE_RULES

    def library(self, content: Content) -> Library:
        return Library(content, content.rules(HOUSE_RULES), content.plots("sealed_three", Premise))

    def deal(self, library: Library, setup: Setup, chance: Chance) -> Case:
        return deal_case(library, setup, chance)

    def audit(self, case: Case) -> Sequence[Flaw]:
        """The player's shuffle chooses the three, so no deal is fairer than another."""
        return ()

    def players(self, library: Library, name: str | None) -> Attribute | None:
        """Each premise has its own ready-made investigators, known by their strongest attribute."""
        if name is not None and name.casefold() not in tuple(Attribute):
            raise WrongCall(
                f"There is no investigator {name!r}. Choose from {', '.join(Attribute)}."
            )
        return None if name is None else Attribute(name.casefold())

    def kit(self, case: Case, players: Attribute | None) -> Kit:
        return Kit(
            title=case.premise.title,
            masthead=case.library.words.masthead,
            skin="sealed_three",
            front=pages.in_order(case, players, pages.JOURNAL_PAGES),
            secrets=(),
            sealed=(),
            back=(),
            casebook_pages=(),
            key=pages.key_pages(case),
            decks=(*decks(case.people, case.clues), aids(case.library.read(Extras))),
        )

    def plots(self, library: Library, gentle: bool) -> Sequence[str]:
        return list(library.plots)

    def starter(self, case: Case, players: Attribute | None) -> Starter:
        return shop.starter(case, self.kit(case, players), players)

    def pitch(self, library: Library) -> Pitch:
        return library.read(Store).pitch(amounts(library, STANDARD_SCENES))

    def rulebook(self, library: Library) -> Rulebook:
        return rulebook(library)

    def odds(self, content: Content) -> Sequence[OddsRow]:
        return odds_rows(self.library(content))

    def record(self, case: Case) -> Mapping[str, object]:
        return {
            "plot": case.plot,
            "brief": "\n\n".join(case.premise.premise),
            "scenes": case.scenes,
            "odds": {
                play: str(won) for play, won in outlooks(case.library)[case.scenes].solved.items()
            },
            "advice": list(pages.advice(case.library, case.scenes)),
            "people": [
                {**vars(each.index), "name": each.name, "role": each.role, "closing": closing}
                for each, closing in zip(case.people, case.closings, strict=True)
            ],
            "showdown": case.showdown.model_dump(mode="json"),
            "clues": [
                {**vars(each.index), "title": each.title, "prompt": each.prompt}
                for each in case.clues
            ],
        }


GAME = SealedThree()
