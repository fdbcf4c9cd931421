"""`casepress case`: one kit, ready to print."""

from pathlib import Path

import click

from .. import build, folder
from ..code import GameName
from ..game import Grade
from ..pieces import Holder
from ..press.paper import Paper
from .options import OneOf, chosen_code, deal_options, option, print_options


@click.command()
@deal_options
@option("--investigator", metavar="NAME", help="A ready-made investigator, such as closer.")
@option(
    "--secrets",
    "holder",
    type=OneOf(Holder),
    default=Holder.ENVELOPES.value,
    help="Fold the secrets into envelopes, or number them all and need no scissors.",
)
@print_options
@option("--force", is_flag=True, help="Replace another case in the folder.")
def case(
    game: GameName,
    seed: str | None,
    code: str | None,
    grade: Grade,
    investigator: str | None,
    holder: Holder,
    paper: Paper,
    out: Path | None,
    html: bool,
    force: bool,
) -> None:
    """Deal a case and typeset its kit.

    Writes case.pdf to print and play, and the answers in key.pdf and key.json, to out/<code>/.

    \b
    Example:
      casepress case --seed "friday night" --paper a4 --secrets book
    """
    chosen = chosen_code(game, seed, code, grade)
    dealt = build.deal(chosen)
    pack = build.pack(dealt, investigator, holder)
    files = build.press(dealt, pack, build.Printing(paper, html))
    out = out or Path("out", str(chosen))
    folder.write_case(out, str(chosen), files, force)
    click.echo(
        f"Case {chosen}: {pack.kit.title}\n"
        f"Print {out / 'case.pdf'} on {paper.label} paper, one-sided, at 100% scale.\n"
        "Read no further than its STOP page, which shows how to seal the rest.\n"
        "Do not read key.pdf or key.json, in the same folder: they hold the answers.",
        err=True,
    )
