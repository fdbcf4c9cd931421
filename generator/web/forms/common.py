"""The fields that several forms have, and what they make of them."""

from collections.abc import Callable, Iterable
from dataclasses import fields, replace
from functools import cache
from typing import Any

from ...code import GameName, Grade
from ...games import GAMES
from ...jobs import plots
from ...jobs.orders import OPENED, Order
from ...jobs.request import Choice, Output, Progress
from ...kit.pieces import Holder
from ...press.cards.grid import MOST_DRIFT, Backs, CardPrinting, Export, Offset
from ...press.paper import Paper, Sides
from ...press.printing import Printing
from ..fields import Field, Group, Kind, Option, Values, named

# A game that is not described here is still offered, under its own name.
DESCRIBED = {
    GameName.LA_DICK: ("LA Dick", "One private eye, in Los Angeles after the war."),
    GameName.LYNCHIAN: ("Lynchian", "A strange small town, for a group and a referee."),
    GameName.SEALED_THREE: ("Sealed Three", "A card game for one. Three people are sealed away."),
    GameName.REMAINDER: ("Remainder", "A team of investigators, and a referee."),
    GameName.CITY_DARK: ("City Dark", "Occult police work, for one or two and a referee."),
}
GAME_OPTIONS = [Option(game, *DESCRIBED.get(game, (game.title(), ""))) for game in GAMES]
GRADE_OPTIONS = [Option(each, each.caption) for each in Grade]


@cache
def _plots_of(game: GameName) -> list[Option]:
    return [
        Option(plot, plot.replace("-", " ").replace("/", ": ").capitalize(), game=game)
        for plot in plots.run(plots.Request(game=game))
    ]


def plot_field(games: Iterable[GameName]) -> Field:
    def options(_: object) -> list[Option]:
        return [Option(None, "Surprise me"), *(plot for game in games for plot in _plots_of(game))]

    return Field("plot", "Story", Kind.MENU, options=options)


GAME = Field("game", "Game", Kind.CARDS, default="la-dick", options=GAME_OPTIONS, remembered=True)
GRADE = Field(
    "grade", "Difficulty", Kind.MENU, default="referred", options=GRADE_OPTIONS, remembered=True
)
SEED = Field("seed", "Lucky words", help="The same words always deal the same thing.")
CODE = Field("code", "Code", Kind.CODE, "It is at the foot of every page.", needed=True)
CONTENT = Field(
    "content", "Your folder", Kind.FOLDER, "Your own plots, names, tables and house rules."
)
OWN_PLOT = Field("own_plot", "Your plot’s name", help="Its file’s name, to be sure of getting it.")
OWN = Group([CONTENT, OWN_PLOT], "Your own content")
ITS_CONTENT = Group([CONTENT], "Your own content")

PAPER = Field("paper", "Paper", Kind.MENU, default="letter", options=named(Paper), remembered=True)
SIDES = Field(
    "sides",
    "Sides",
    Kind.MENU,
    default="one",
    options=[Option(each, each.label.capitalize()) for each in Sides],
    remembered=True,
)
LARGE_PRINT = Field("large_print", "Large print", Kind.TICK, "On more pages.", remembered=True)
LOW_INK = Field("low_ink", "Save ink", Kind.TICK, "No art, and all the words.", remembered=True)
PRINTER = Group([PAPER, SIDES, LARGE_PRINT, LOW_INK], "Paper and printer")

HOLDER = Field(
    "holder",
    "Secrets",
    Kind.MENU,
    default="envelopes",
    options=[
        Option(Holder.ENVELOPES, "Folded into envelopes"),
        Option(Holder.BOOK, "In a book, with no scissors"),
    ],
    remembered=True,
)
AS_CARDS = Field(
    "cards",
    "Add cards for tokens and reference",
    Kind.TICK,
    games=(GameName.LA_DICK, GameName.LYNCHIAN, GameName.REMAINDER),
)
BACKS = Field(
    "backs",
    "Cards’ backs",
    Kind.MENU,
    default="fold",
    options=list(map(Option, Backs, ("Folded over", "Printed two-sided", "Fed by hand"))),
    remembered=True,
)
_DRIFT = Field("", "", Kind.NUMBER, span=(-MOST_DRIFT, MOST_DRIFT), step=0.05, remembered=True)
DRIFT = [
    replace(_DRIFT, name="back_offset", label="Move backs right, in mm"),
    replace(_DRIFT, name="back_drop", label="Move backs down, in mm"),
]
EXPORTS = Field(
    "exports",
    "Also make the cards",
    Kind.TICKS,
    options=list(
        map(Option, Export, ("For a print shop", "As pictures", "For Tabletop Simulator"))
    ),
)
READING_COPY = Field("reading_copy", "Also make a copy for a screen reader", Kind.TICK)


def choice(values: Values) -> Choice:
    """A code says all the rest for itself."""
    if values.get("code"):
        return Choice(code=values["code"], seed=values.get("seed"))
    if values.get("after"):
        return Choice(seed=values.get("seed"))
    given = {each.name: values.get(each.name) for each in fields(Choice)}
    return Choice(**given | {"plot": values.get("own_plot") or values.get("plot")})


def output(values: Values) -> Output:
    cards = CardPrinting(
        values.get("backs") or Backs.FOLD,
        Offset(values.get("back_offset") or 0, values.get("back_drop") or 0),
        values.get("exports") or (),
    )
    chosen = {each.name: values[each.name] for each in fields(Printing) if values.get(each.name)}
    waiting = frozenset(each.name for each in (HOLDER, BACKS, *DRIFT))
    return Output(printing=Printing(**chosen, decks=cards), remembered=waiting)


def ordered(
    run: Callable[[Any, Progress], Any],
    request: Any,
    values: Values,
    make: Callable[..., Any] | None = None,
    **given: Any,
) -> Order:
    """Each field of `request` takes the value of its name, so a new one needs no line here.

    `make` stands in for the class, where the request has to be put together in the worker.
    """
    names = {each.name for each in fields(request)} | given.keys()
    known = {**values, "choice": choice(values), "output": output(values), **given}
    taken = {name: known[name] for name in names if known.get(name) is not None}
    uploads = {name: taken.pop(name) for name in OPENED if isinstance(taken.get(name), list)}
    return Order(run, make or request, taken, uploads)
