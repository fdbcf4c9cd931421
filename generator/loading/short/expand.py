"""From a short plot to a whole one for a lesson, and another for a case or a night.

The stock stories are in the files beside this one. In them, <did> is the deed without its
"Somebody", and <motive> is a suspect's own.
"""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from itertools import zip_longest
from typing import Any

from ...text.looks import Look
from ...text.slots import escaped
from ..yaml_file import Parsed, parse
from .plot import Character, Pronoun, ShortPlot, short_plot

LESSON = "classroom/plots"
CASE = "la_dick/plots/corruption"  # The stock story is a cover-up, whatever the deed.
PEOPLE_IN_A_LESSON, PEOPLE_IN_A_CASE = 7, 5
SEXES = {Pronoun.HE: "man", Pronoun.SHE: "woman"}
PRONOUNS = {sex: pronoun for pronoun, sex in SEXES.items()}
BELOW_THE_CHIN = {Look.APRON, Look.NECKTIE, Look.BOW_TIE, Look.SCARF, Look.BEADS}
BLANK = re.compile(r"<(\w+)>")
PAPER = "[paper]"


def expanded(name: str, file: Parsed) -> dict[str, Parsed]:
    """By name under the user's folder. Each keeps the short plot's source, for its faults."""
    plot = short_plot(file)
    whole = {CASE: _case(plot)} | ({LESSON: _lesson(plot)} if plot.for_children else {})
    return {f"{shelf}/{name}": Parsed(file.source, each, {}) for shelf, each in whole.items()}


def _lesson(plot: ShortPlot) -> dict[str, Any]:
    whole = _whole(plot, _stock("lesson"), PEOPLE_IN_A_LESSON)
    whole["ending"] = _ended(whole["ending"], plot, "lesson")
    drawn = [suspect.looks for suspect in plot.suspects if suspect.looks]
    for part, suspect in zip_longest(whole["suspects"], plot.suspects):
        if suspect and suspect.looks:
            part["looks"] = list(suspect.looks)
        else:
            pronoun = suspect.goes_by if suspect else PRONOUNS[part["sex"]]
            part["looks"] = _least_like(drawn, _stock("people")["portraits"][pronoun])
            drawn.append(tuple(part["looks"]))
    return whole


def _least_like(drawn: Sequence[Sequence[str]], portraits: Sequence[Sequence[str]]) -> list[str]:
    """People are told apart by their heads, so a change of collar is no difference."""
    heads = [set(looks) - BELOW_THE_CHIN for looks in drawn]

    def likeness(looks: Sequence[str]) -> tuple[bool, int]:
        head = set(looks) - BELOW_THE_CHIN
        return head in heads, sum(len(head & other) for other in heads)

    return list(min(portraits, key=likeness))


def _ended(opening: str, plot: ShortPlot, story: str) -> str:
    last_words = escaped(plot.ending) or _stock("people")["endings"][story]
    return f"{opening.strip()} {last_words}"


def _case(plot: ShortPlot) -> dict[str, Any]:
    stock = dict(_stock("case"))
    shared = stock.pop("every_suspect")
    stock["suspects"] = [_laid_over(shared, each) for each in stock["suspects"]]
    whole = _whole(plot, stock, PEOPLE_IN_A_CASE)
    if not plot.for_children:
        whole = _laid_over(whole, _stock("people")["not_for_children"])
    whole["epilogue"]["right"] = _ended(whole["epilogue"]["right"], plot, "case")
    sites = (*whole["places"], *whole["records"])
    hiding = {site["id"]: (site.pop("finds"), site.pop("pointer")) for site in sites}
    for key, words in (("threads", "stock"), ("false_threads", "false_stock")):
        whole[key] = {
            kind: _housed(_laid_over(_thread(kind)[words], own), hiding)
            for kind, own in whole[key].items()
        }
    return whole


def _housed(thread: dict[str, Any], hiding: Mapping[str, tuple[str, str]]) -> dict[str, Any]:
    """Either paper may be at any door, in that door's words."""
    heads, tails = {}, {}
    for door, (finds, pointer) in hiding.items():
        heads[door] = finds.replace(PAPER, thread["head"]["name"])
        tails[door] = {"found": finds.replace(PAPER, thread["tail"]["name"]), "pointer": pointer}
    return _laid_over(thread, {"head": {"at": heads}, "tail": {"at": tails}})


def _whole(plot: ShortPlot, stock: Mapping[str, Any], fewest: int) -> dict[str, Any]:
    people = _stock("people")
    answers = {
        "title": plot.title,
        "place": plot.place,
        "did": plot.deed,
        "called": plot.called or people["called" if plot.for_children else "called_among_adults"],
    }
    cast = [_unsaid(each) | _part(each, plot) | {"motive": each.motive} for each in plot.suspects]
    taken = _keywords(" ".join(each.role for each in (*plot.suspects, plot.blamed) if each))
    extras = sorted(people["extras"], key=lambda each: bool(_keywords(each["role"]) & taken))
    cast += extras[: max(0, fewest - len(cast))]
    # Nobody's alibi should be the scene itself, nor their secret be taken for the deed.
    told = _keywords(f"{plot.place} {plot.deed}")
    alibis = sorted(
        stock["suspects"],
        key=lambda each: len(_keywords(f"{each['place']} {each['secret']}") & told),
    )
    whole: dict[str, Any] = _filled({**stock, "suspects": []}, answers)
    whole["victim"] |= (
        people["blamed"] | _part(plot.blamed, plot) if plot.blamed else people["nameless"]
    )
    whole["suspects"] = [
        person | _filled(words, answers | {"motive": person["motive"]})
        for person, words in zip(cast, alibis, strict=False)
    ]
    return whole


def _unsaid(suspect: Character) -> dict[str, str]:
    people = _stock("people")
    return dict(people["relative" if suspect.title in people["kin"] else "suspect"])


def _part(person: Character, plot: ShortPlot) -> dict[str, str]:
    said = {
        "name": person.name,
        "short_name": plot.short_name(person),
        "role": person.role,
        "sex": SEXES.get(person.goes_by),
    }
    return {key: text for key, text in said.items() if text}


def _laid_over(under: dict[str, Any], own: dict[str, Any]) -> dict[str, Any]:
    """Sections are merged one level down, so a paper within one is replaced whole."""
    return under | {
        key: under.get(key, {}) | part if isinstance(part, dict) else part
        for key, part in own.items()
    }


def _keywords(text: str) -> set[str]:
    return set(re.findall(r"\w{4,}", text.casefold()))


def _filled(stock: Any, answers: Mapping[str, str]) -> Any:
    if isinstance(stock, dict):
        return {key: _filled(part, answers) for key, part in stock.items()}
    if isinstance(stock, list):
        return [_filled(part, answers) for part in stock]
    return BLANK.sub(lambda blank: escaped(answers[blank[1]]), stock)


@cache
def _stock(name: str) -> Any:
    return parse(name, (files(__package__) / f"{name}.yaml").read_bytes()).plain


@cache
def _thread(kind: str) -> Any:
    return parse(
        kind, (files("casepress.data") / f"mystery/threads/{kind}.yaml").read_bytes()
    ).plain
