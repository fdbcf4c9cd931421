"""`casepress rules`: a game's rulebook, and blanks for playing it by hand."""

from pathlib import Path

import click

from .. import build, folder
from ..code import GameName
from ..press.paper import Paper
from .options import game_option, option, print_options


@click.command()
@game_option
@print_options
@option("--force", is_flag=True, help="Replace files of the same names that are not Casepress’s.")
def rules(game: GameName, paper: Paper, out: Path | None, html: bool, force: bool) -> None:
    """Typeset the rulebook and its blank sheets.

    Writes rules.pdf and blanks.pdf to out/<game>-rules/. With them you can roll and play a case
    by hand.

    \b
    Example:
      casepress rules --paper a4
    """
    out = out or Path("out", f"{game}-rules")
    folder.write_own(out, build.rules_files(game, build.Printing(paper, html)), force)
    click.echo(
        f"The rules are in {out / 'rules.pdf'}.\n"
        f"Print {out / 'blanks.pdf'} on {paper.label} paper, one-sided, at 100% scale.",
        err=True,
    )
