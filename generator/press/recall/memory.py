"""Where answers are kept. Forgetting them costs time and changes no byte."""

from typing import Any

MOST_ENTRIES = 30_000  # In any one memory. A starter pack adds about 2,000 lines of type.

Memory = dict[Any, Any]

_memories: list[Memory] = []


def memory() -> Memory:
    _memories.append({})
    return _memories[-1]


def forget() -> None:
    for each in _memories:
        each.clear()


def make_room() -> None:
    if any(len(each) > MOST_ENTRIES for each in _memories):
        forget()
