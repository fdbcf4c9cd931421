"""A figure that a spoken word burned into a ward, and the wheel of letters that it was traced on.

The figure joins four points of a ring. Laid on the wheel, star to star, it spells a watchword, and
the register says whose that was. The words share their letters, so the order of the strokes
matters. It narrows, is owned or is keyed, and claims nothing.

Only a world with magic has it. A plot needs a ward that the culprit had to pass.
"""

from dataclasses import dataclass
from math import cos, sin, tau
from typing import Annotated, ClassVar

from pydantic import AfterValidator, Field

from ...chance import Chance
from ...code import Grade
from ...kit.passage import distinct, holds
from ...kit.pieces import Block, Drawing, Listing, Prose
from ...model import Model
from ...text.slots import listed
from ..inquiry.kind import Head, Kind, Order, Outcome, Spread, Use, clock
from ..inquiry.slots import PAPERS, SETTING
from .custody import Holders, holders, rota, watches

POINTS, WORDS = 8, 6
SPARE_LETTERS = "NHKUBGYC"  # for the points that no word needs

Word = Annotated[str, Field(pattern="^[A-Z]{4}$")]


def _fit_one_wheel(words: tuple[str, ...]) -> tuple[str, ...]:
    if again := [word for word in words if len(set(word)) < len(word)]:
        raise ValueError(f"a letter comes twice in {listed(again)}")
    if len(set("".join(words))) > POINTS:
        raise ValueError(f"the wheel has room for only {POINTS} different letters")
    return words


class Props(Model):
    found: Annotated[str, holds(12, SETTING), Field(max_length=70)]  # what the figure was burned in
    register_name: Annotated[str, holds(6), Field(max_length=34)]
    # Best if some are others backward, or shuffled: WARD, DRAW.
    words: Annotated[
        tuple[Word, ...],
        Field(min_length=WORDS, max_length=WORDS),
        AfterValidator(distinct),
        AfterValidator(_fit_one_wheel),
    ]


class Wording(Model):
    title: str
    convention: str
    ring: str
    line: Annotated[str, holds(24, needs=["first", "between", "last"])]
    wheel: str
    custody: str
    by_watch: str
    sworn: str
    understudy: Annotated[str, holds(6, needs=["other"])]
    idle: str
    match: Annotated[str, holds(30, PAPERS, ["word"])]
    holders: dict[Use, Annotated[str, holds(24, ["who", "other", "hour"])]]


def _spot(point: int) -> tuple[float, float]:
    """On a circle of radius 1, clockwise from the top."""
    return round(sin(tau * point / POINTS), 3), round(-cos(tau * point / POINTS), 3)


SPOTS = tuple(map(_spot, range(POINTS)))


@dataclass(frozen=True)
class Figure(Drawing):
    template = "threads/sigil_figure.html"
    spots: ClassVar = SPOTS

    title: str
    found: str
    star: int  # the point at which the star is drawn, clockwise from the top
    path: tuple[int, ...]  # clockwise from the star
    in_words: str
    convention: str

    def described(self) -> tuple[Block, ...]:
        lines = (("Found:", f"{self.found}."), ("The picture:", self.in_words))
        return Listing(self.title, lines), Prose(self.convention)


@dataclass(frozen=True)
class Register(Drawing):
    template = "threads/sigil_register.html"
    spots: ClassVar = SPOTS

    title: str
    letters: str  # clockwise from the star
    wheel: str
    columns: tuple[str, ...]
    rows: tuple[tuple[str, tuple[Holders, ...]], ...]  # Nobody holds a word that has no cells.
    idle: str
    footing: str

    def described(self) -> tuple[Block, ...]:
        def entry(cells: tuple[Holders, ...]) -> str:
            held = (f"{column}: {cell}" for column, cell in zip(self.columns, cells, strict=False))
            return f"{'; '.join(held) or self.idle}."

        points = ", ".join(f"{n} is {letter}" for n, letter in enumerate(self.letters, 1))
        lines = tuple((f"{word}:", entry(cells)) for word, cells in self.rows)
        return Prose(f"{self.wheel} {points}."), Listing(self.title, lines), Prose(self.footing)


class Sigil(Kind[Props, Wording]):
    name = "sigil"
    uses: ClassVar = dict.fromkeys((Use.NARROW, Use.OWNED, Use.KEYED), frozenset())
    is_picture = True
    is_everyday = False
    props, wording = Props, Wording

    def deal(self, props: Props, wording: Wording, order: Order, chance: Chance) -> Spread:
        count, is_keyed = len(order.suspects), order.use is Use.KEYED
        needed = dict.fromkeys("".join((*props.words, SPARE_LETTERS)))
        letters = "".join(chance.shuffled(list(needed)[:POINTS]))
        in_use = sorted(chance.sample(props.words, count))
        circles = order.circles(chance)
        shifts = rota(count, chance) if is_keyed else (tuple(range(count)),)
        held = {word: [circles[shift[n]] for shift in shifts] for n, word in enumerate(in_use)}
        star = 0 if order.grade is Grade.WALK_IN else 1 + chance.below(POINTS - 1)

        def outcome(word: str, watch: int, circle: tuple[int, ...]) -> Outcome:
            names = tuple(map(order.surname, circle))
            slots = {
                "word": word,
                "who": names[0] if order.use is Use.OWNED else listed(names),
                "other": names[-1],
                "hour": clock(order.hours[watch]),
            }
            working = order.write(f"{wording.match} {wording.holders[order.use]}", slots)
            return Outcome(in_use.index(word), circle, working)

        def head(path: tuple[int, ...]) -> Head:
            first, *between, last = (f"{point + 1}" for point in path)
            slots = {"first": first, "between": ", then ".join(between), "last": last}
            line = order.write(wording.line, slots)
            found, in_words = order.write(props.found), f"{wording.ring} {line}"
            paper = Figure(wording.title, found, star, path, in_words, wording.convention)
            word = "".join(letters[point] for point in paper.path)
            outcomes = tuple(outcome(word, *each) for each in enumerate(held[word]))
            return Head((paper,), line, outcomes)

        tail = Register(
            title=props.register_name,
            letters=letters,
            wheel=wording.wheel,
            columns=watches(order) if is_keyed else (wording.sworn,),
            rows=tuple(
                (
                    word,
                    tuple(holders(order, each, wording.understudy) for each in held.get(word, ())),
                )
                for word in sorted(props.words)
            ),
            idle=wording.idle,
            footing=wording.by_watch if is_keyed else wording.custody,
        )
        heads = tuple(head(tuple(map(letters.index, word))) for word in in_use)
        return Spread(tuple(in_use), (tail,), heads, tuple(sorted(props.words)))


KIND = Sigil()
