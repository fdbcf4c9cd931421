"""`casepress deal`: cases as JSON, with nothing typeset."""

import itertools

import click

from .. import build
from ..code import Code, GameName
from ..game import Grade
from .options import chosen_code, deal_options, option

MOST = 10_000


@click.command()
@deal_options
@option("--count", type=click.IntRange(1, MOST), default=1, metavar="N", help="How many cases.")
def deal(game: GameName, seed: str | None, code: str | None, grade: Grade, count: int) -> None:
    """Deal cases and print their keys as JSON, spoilers and all.

    The first is the one that `casepress case` deals from the same options. Any of them can be
    printed with `casepress case --code`.

    \b
    Example:
      casepress deal --seed "friday night" --count 20 > cases.json
    """
    cases = map(build.deal, _series(chosen_code(game, seed, code, grade), count))
    click.echo(build.key_json(build.record(each, build.pack(each)) for each in cases), nl=False)


def _series(first: Code, count: int) -> list[Code]:
    """Distinct codes, each later one seeded from the first."""
    codes = {first: None}
    numbers = itertools.count(2)
    while len(codes) < count:
        codes[Code.from_seed(f"{first.seed}/{next(numbers)}", first.game, first.grade)] = None
    return list(codes)
