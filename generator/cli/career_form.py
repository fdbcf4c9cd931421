"""What the career commands take as options, and ask for on a terminal."""

import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from enum import Enum
from typing import Any

import click

from ..errors import CasepressError, WrongCall
from ..games.la_dick.career import schema
from ..games.la_dick.career.entries import Breach
from ..games.la_dick.career.values import is_blank, spelled
from .options import F, option, together

Answers = dict[str, Any]


@dataclass(frozen=True)
class Question:
    """One key of the career file. Its option has the same name."""

    key: str
    metavar: str | None  # None for a yes or no
    words: str
    choices: Iterable[Enum] = ()

    @property
    def offered(self) -> str:
        names = ", ".join(map(spelled, self.choices))
        return f"{self.words} ({names})" if names else self.words


def flag_of(key: str) -> str:
    return f"--{key.replace('_', '-')}"


def options(*questions: Question) -> Callable[[F], F]:
    """Facts of one career, which no environment variable sets."""

    def asked(question: Question) -> Callable[[F], F]:
        flag, words = flag_of(question.key), f"{question.offered}."
        if question.metavar is None:
            return click.option(flag, is_flag=True, default=None, help=words)
        return click.option(flag, metavar=question.metavar, help=words)

    return together(*map(asked, questions))


no_input_option = option("--no-input", is_flag=True, help="Ask nothing, even on a terminal.")


def may_ask(no_input: bool) -> bool:
    return not no_input and sys.stdin is not None and sys.stdin.isatty()


def given(typed: Mapping[str, object]) -> Answers:
    return {key: value for key, value in typed.items() if not is_blank(value)}


def ask(words: str, read: Callable[[str], Any], *, needed: bool = False) -> Any:
    """Asks until the answer can be read. None for a question passed over."""
    while True:
        answer = click.prompt(words, default="", show_default=False, err=True).strip()
        try:
            if not is_blank(answer):
                return read(answer)
            if not needed:
                return None
        except CasepressError as fault:
            click.echo(f"  {fault.cause if isinstance(fault, Breach) else fault}.", err=True)


def fill_in(
    answers: Answers, question: Question, read: Callable[[str], Any], *, needed: bool = False
) -> None:
    if question.key not in answers:
        words = question.offered + ("? (y/n)" if question.metavar is None else "")
        if (answer := ask(words, read, needed=needed)) is not None:
            answers[question.key] = answer


def require(answers: Answers, keys: Iterable[str], advice: str = "") -> None:
    if missing := [flag_of(key) for key in keys if key not in answers]:
        raise WrongCall(f"Missing {', '.join(missing)}.{advice}")


def checked(
    key: str, keys: schema.Keys, check: Callable[[Any], object] = bool
) -> Callable[[str], Any]:
    """A reader for a prompt, which also asks the rules."""

    def read(answer: str) -> Any:
        check(value := keys[key](answer))
        return value

    return read


@contextmanager
def naming_options() -> Iterator[None]:
    try:
        yield
    except Breach as breach:
        if breach.key in ("case", "investigator"):  # The call is sound; the career forbids it.
            raise CasepressError(f"{breach.cause}.") from None
        raise WrongCall(f"{flag_of(breach.key)}: {breach.cause}.") from None


def say(lines: Iterable[str]) -> None:
    click.echo("\n".join(lines), err=True)
