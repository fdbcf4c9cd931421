"""`casepress plots`: the ids that --plot takes."""

import click

from ..authoring.survey import plots_of
from ..code import GameName
from .options import any_game_option, content_option


@click.command()
@any_game_option
@content_option
def plots(game: GameName) -> None:
    """List a game's plots, for --plot.

    \b
    Example:
      casepress plots --game classroom --content my-school
    """
    for plot in sorted(plots_of(game)):
        click.echo(plot)
