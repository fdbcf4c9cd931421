"""What a short plot may say. Its limits leave room for the stock words around each answer."""

import re
from collections.abc import Callable
from enum import StrEnum
from itertools import permutations
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, ValidationError, model_validator

from ...errors import near
from ...model import Model
from ...text.looks import Look
from ...text.people import LONGEST_NAME
from ...text.slots import capitalised
from ..validation import Within, explained
from ..yaml_file import At, ContentError, Parsed

SHELF = "short"  # under a user's folder
FEWEST_SUSPECTS, MOST_SUSPECTS = 3, 7
LONGEST_WORD = 20
LONGEST_SURNAME = 13  # A list of suspects holds no more on one line.
NARROWEST = 11  # letters, in a paper's column

DOER = re.compile(r"(?:some ?body|some ?one|who) +(?=\S)", re.IGNORECASE)
SUFFIX = re.compile(r"[JS]n?r\.?|[IVX]+|\w\.?")  # ends a name, and is no surname
SPEAKER = re.compile(r"[\"'“‘]?(?:I|[Mm]y)\b")
ARTICLE = re.compile(r"(?:The|An?|Our|My|Your) ")


class Pronoun(StrEnum):
    HE = "he"
    SHE = "she"
    THEY = "they"


# Only titles that leave no doubt. A first name tells nothing.
TITLES = {
    **dict.fromkeys(("mr", "mister", "sir", "lord", "uncle", "grandpa", "dad"), Pronoun.HE),
    **dict.fromkeys(
        ("mrs", "ms", "miss", "madam", "lady", "dame", "aunt", "auntie", "grandma", "mom", "mum"),
        Pronoun.SHE,
    ),
}


def _fits(
    words: int, characters: int, tidy: Callable[[str], str] = str, needed: bool = True
) -> AfterValidator:
    def check(typed: str) -> str:
        text = " ".join(typed.split())
        if not re.search(r"\w", text):
            if needed:
                raise ValueError("it is empty; fill it in")
            return ""
        if len(text) > characters:
            raise ValueError(f"it has {len(text)} characters; cut it to {characters}")
        if (count := len(text.split())) > words:
            raise ValueError(f"it has {count} words; cut it to {words}")
        if max(map(len, text.split())) > LONGEST_WORD:
            raise ValueError(f"a word of over {LONGEST_WORD} letters will not fit; break it up")
        return tidy(text)

    return AfterValidator(check)


def _in_mid_sentence(text: str) -> str:
    text = text if "." in text.split()[-1][:-1] else text.rstrip(".")  # "H.Q." keeps its stop.
    return text[0].lower() + text[1:] if ARTICLE.match(text) else text


def _role(text: str) -> str:
    if "{" in text:
        raise ValueError("braces cannot go here; use round brackets")
    return _in_mid_sentence(text)


def _name(text: str) -> str:
    if re.search(r"[,&]| and ", text):
        raise ValueError("give one person's name alone; what they do goes under role")
    if max(map(len, re.split(r"[ -]", text))) > LONGEST_SURNAME:
        raise ValueError(f"a word of over {LONGEST_SURNAME} letters will not fit here; shorten it")
    return text


def _sentence(text: str) -> str:
    return capitalised(text if re.search(r"[.?!…][\"'”’)]?$", text) else f"{text}.")


def _motive(text: str) -> str:
    if SPEAKER.match(text):
        raise ValueError('write it about them, as in "She wants the prize", and not as speech')
    return _sentence(text)


def _without_its_doer(text: str) -> str:
    """What is left can follow "Somebody", "Who" or a name."""
    if not (doer := DOER.match(text)):
        raise ValueError('start it with "Somebody", as in "Somebody hid the school bell"')
    return text[doer.end() :].rstrip(".?! ")


def _first_word(typed: object) -> object:
    return re.split(r"\W", typed.casefold())[0] or None if isinstance(typed, str) else typed


def _one_by_one(typed: object) -> object:
    return re.findall(r"[^\s,]+", typed.casefold()) if isinstance(typed, str) else typed


def _drawable(looks: tuple[str, ...]) -> tuple[str, ...]:
    known = [look.value for look in Look]
    choice = f"; choose from {', '.join(known)}"
    causes: list[tuple[At, str]] = [
        ((n,), f'"{word}" cannot be drawn{near(word, known) or choice}')
        for n, word in enumerate(looks)
        if word not in known
    ]
    if causes:
        raise Within(causes)
    return looks


class Character(Model):
    name: Annotated[str, _fits(4, LONGEST_NAME, _name)]
    role: Annotated[str, _fits(5, 26, _role, needed=False)] = ""
    pronoun: Annotated[Pronoun | None, BeforeValidator(_first_word)] = None

    @property
    def title(self) -> str:
        return _words(self.name)[0]

    @property
    def goes_by(self) -> Pronoun:
        return self.pronoun or TITLES.get(self.title, Pronoun.THEY)


class Suspect(Character):
    motive: Annotated[str, _fits(12, 70, _motive)]
    looks: Annotated[tuple[str, ...], BeforeValidator(_one_by_one), AfterValidator(_drawable)] = ()


def _enough(suspects: tuple[Suspect, ...]) -> tuple[Suspect, ...]:
    if not FEWEST_SUSPECTS <= len(suspects) <= MOST_SUSPECTS:
        raise ValueError(f"there are {len(suspects)}; give {FEWEST_SUSPECTS} to {MOST_SUSPECTS}")
    return suspects


def _a_name_will_do(typed: Any) -> Any:
    if not isinstance(typed, str):
        return typed
    name, _, role = typed.partition(",")
    return {"name": name, "role": role} if typed else None


class ShortPlot(Model):
    title: Annotated[str, _fits(8, 30)]
    place: Annotated[str, _fits(6, 30, _in_mid_sentence)]
    deed: Annotated[str, _fits(9, 60, _without_its_doer)]
    called: Annotated[str, _fits(4, 20, _in_mid_sentence, needed=False)] = ""
    blamed: Annotated[Character | None, BeforeValidator(_a_name_will_do)] = None
    ending: Annotated[str, _fits(25, 150, _sentence, needed=False)] = ""
    suspects: Annotated[tuple[Suspect, ...], AfterValidator(_enough)]
    for_children: bool = True

    @model_validator(mode="after")
    def _names_differ(self) -> Self:
        """A clue that says "Sam" must not fit Sam Lee as well."""
        names: dict[At, str] = {
            ("suspects", n, "name"): each.name for n, each in enumerate(self.suspects)
        }
        names |= {("blamed",): self.blamed.name} if self.blamed else {}
        for (at, name), (_, other) in permutations(reversed(names.items()), 2):
            if f" {' '.join(_words(name))} " in f" {' '.join(_words(other))} ":
                raise Within([(at, f"{name} could be taken for {other}; add to the name")])
        return self

    def short_name(self, person: Character) -> str:
        """For a paper's narrow columns: "Mrs Patel", but "Lindqvist" or "Mrs K" if need be."""
        *leading, last = person.name.split()
        if len(person.name) <= NARROWEST or not leading:
            return person.name
        others = [each.name for each in (*self.suspects, self.blamed) if each and each != person]
        is_shared = any({*_words(last)} <= {*_words(other)} for other in others)
        if len(last) <= NARROWEST and not is_shared and not SUFFIX.fullmatch(last):
            return last
        initialed = " ".join(leading if SUFFIX.fullmatch(last) else (*leading, last[0]))
        return person.name if any(other.startswith(initialed) for other in others) else initialed


def _words(name: str) -> list[str]:
    return re.findall(r"\w+", name.casefold())


def is_short(name: str) -> bool:
    return name.rpartition("/")[0] == SHELF


def short_plot(file: Parsed) -> ShortPlot:
    try:
        plot = ShortPlot.model_validate(file.plain)
    except ValidationError as error:
        faults = (
            # Its line says which suspect, better than a number that counts from 0.
            each._replace(cause=re.sub(r"^suspects\.\d+\.|^the file: ", "", each.cause))
            for each in explained(error, file, ShortPlot)
        )
        raise ContentError([*file.faults, *faults]) from None
    if file.faults:
        raise ContentError(file.faults)
    return plot
