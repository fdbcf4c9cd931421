"""The `casepress` command: finds the subcommand, and turns any failure into one line."""

import os
import signal
import sys
from collections.abc import Sequence
from importlib import import_module

import click

from ..errors import CasepressError, WrongCall, internal_error, system_error
from ..interpreter import at_full_pace
from .flags import worded
from .streams import standard_streams

# Each is a module in this package that defines a click command of the same name. Its summary is
# repeated here so that --help need import none of them.
COMMANDS = {
    "web": "Do all of this on a web page, in your own browser.",
    "calibrate": "Typeset a sheet that lines up cards’ backs with their fronts.",
    "case": "Deal a case and typeset its kit.",
    "store": "Print different starter packs for a shop, in one job.",
    "night": "Print a 90-minute mystery night, with no dice.",
    "class": "Print a mystery lesson for a class, or the next in a term of them.",
    "career": "Keep an LA Dick investigator from case to case.",
    "deal": "Deal cases and print their keys as JSON, spoilers and all.",
    "odds": "Print the odds of a game's rolls, in percent.",
    "rules": "Typeset the rulebook and its blank sheets.",
    "plots": "List a game's plots, for --plot.",
    "new": "Start a plot of your own, or house rules.",
    "check": "Check your own plots, tables and house rules.",
}
MODULES = {"class": "lesson"}  # Python keeps that word for itself.


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        name = MODULES.get(cmd_name, cmd_name)
        command: click.Command = getattr(import_module(f".{name}", __package__), name)
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="casepress")
def casepress() -> None:
    """Deal a detective case that nobody has seen, and typeset it for print.

    Options can also be set in the environment, as in CASEPRESS_PAPER=a4.

    \b
    Example:
      casepress case --paper a4
    """


def run(arguments: Sequence[str]) -> int:
    """Runs a command line and returns its exit code."""
    try:
        return casepress.main(arguments, "casepress", standalone_mode=False) or 0
    except click.exceptions.NoArgsIsHelpError as bare:
        bare.show()
        return 2
    except click.ClickException as error:
        words = (*error.format_message().split(), *_variable_behind(error, arguments))
        return _fail(" ".join(words), error.exit_code)
    except CasepressError as error:
        return _fail(worded(error), 2 if isinstance(error, WrongCall) else 1)
    except click.Abort:
        return _fail("Stopped.", 1)
    except OSError as error:  # Such as a full disk under the output or the temporary files.
        return _fail(system_error(error), 1)
    except Exception as bug:
        return _fail(internal_error(bug), 1)


def main() -> None:
    if sys.getfilesystemencoding() == "ascii":  # An accent in a seed or a name would be garbled.
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # Tidy up as for Ctrl-C.
    with standard_streams():
        sys.exit(at_full_pace(lambda: run(sys.argv[1:])))


def _variable_behind(error: click.ClickException, arguments: Sequence[str]) -> list[str]:
    """A fault in an option that nobody typed is a riddle, unless its variable is named."""
    option = error.param if isinstance(error, click.BadParameter) else None
    if option is None or any(each.partition("=")[0] in option.opts for each in arguments):
        return []
    return [f"(from {option.envvar})"] if os.environ.get(str(option.envvar)) else []


def _fail(message: str, exit_code: int) -> int:
    click.echo(f"casepress: {message}", err=True)
    return exit_code
