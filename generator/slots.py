"""Whole passages with named slots: `{victim.name} left at {out}.`

A slot that opens a sentence is capitalised. `{Scene}` asks for a capital elsewhere, and `{SCENE}`
for all capitals. A filling is only ever text: braces inside one are not read again.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

Slots = Mapping[str, str]

_SLOT = re.compile(r"\{([A-Za-z][\w.]*)\}")
_SENTENCE_START = re.compile(r"(?:^|(?<![AaPp]\.[Mm])[.?!][”’]? +)[“‘(]?$")
_OPENING_DOUBLE = re.compile(r'(?:^|(?<=[\s(—]))"(?=\S)')
_OPENING_SINGLE = re.compile(r"(?:^|(?<=[\s(—“]))'(?=[A-Za-z{])")


def fill(text: str, slots: Slots) -> str:
    pieces = []
    for lead, name, opens_sentence in _parse(text):
        pieces.append(lead)
        if not name:
            continue
        filling = slots[name.lower()]
        if name.isupper():
            filling = filling.upper()
        elif opens_sentence or name[0].isupper():
            filling = capitalised(filling)
        pieces.append(filling)
    return "".join(pieces)


def slots_in(text: str) -> set[str]:
    return {name.lower() for name in _SLOT.findall(text)}


def has_stray_brace(text: str) -> bool:
    return bool(set("{}") & set(_SLOT.sub("", text)))


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def prefixed(prefix: str, slots: Slots) -> dict[str, str]:
    return {f"{prefix}.{name}": filling for name, filling in slots.items()}


def family(prefix: str, names: Iterable[str]) -> frozenset[str]:
    return frozenset(f"{prefix}.{name}" for name in names)


def listed(items: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(items[:-1]), items[-1])))


@lru_cache(maxsize=8192)
def _parse(text: str) -> tuple[tuple[str, str, bool], ...]:
    """Each slot with the text before it, and whether it opens a sentence."""
    text = _curled(text)
    parts, end = [], 0
    for slot in _SLOT.finditer(text):
        opens = bool(_SENTENCE_START.search(text[: slot.start()]))
        parts.append((text[end : slot.start()], slot[1], opens))
        end = slot.end()
    return (*parts, (text[end:], "", False))


def _curled(text: str) -> str:
    text = _OPENING_DOUBLE.sub("“", text).replace('"', "”")
    return _OPENING_SINGLE.sub("‘", text).replace("'", "’")
