"""How content models say what a passage may hold: its length and its slots."""

from collections.abc import Iterable
from typing import TypeVar

from pydantic import AfterValidator, Field

from .content import Model
from .pieces import Document, Form
from .slots import Slots, fill, has_stray_brace, slots_in


class Paper(Model):
    """An exhibit, before its slots are filled."""

    form: Form
    head: str
    subhead: str = ""
    rows: dict[str, str] = Field(default_factory=dict, max_length=4)
    text: str = ""
    signed: str = ""

    def __str__(self) -> str:
        rows = tuple(self.rows.items())
        return Document(self.form, self.head, self.subhead, rows, self.text, self.signed).words()

    def filled(self, slots: Slots, remark: str = "") -> Document:
        return Document(
            form=self.form,
            head=fill(self.head, slots),
            subhead=fill(self.subhead, slots),
            rows=tuple((fill(key, slots), fill(entry, slots)) for key, entry in self.rows.items()),
            text=fill(f"{self.text} {remark}".strip(), slots),
            signed=fill(self.signed, slots),
        )


Written = TypeVar("Written", bound=str | Paper)


def holds(words: int, *allowed: Iterable[str], needs: Iterable[str] = ()) -> AfterValidator:
    """At most `words` words, a slot counting as one; every slot in `needs`; no unknown slot."""
    required = set(needs)
    known = required.union(*allowed)

    def check(written: Written) -> Written:
        text = str(written)
        count, used = len(text.split()), slots_in(text)
        faults = [
            *(["it is empty"] if not count else []),
            *([f"{count} words, but {words} at most will fit"] if count > words else []),
            *(["a brace that belongs to no slot"] if has_stray_brace(text) else []),
            *(f"{{{name}}} is not a slot here" for name in sorted(used - known)),
            *(f"it must use {{{name}}}" for name in sorted(required - used)),
        ]
        if faults:
            raise ValueError("; ".join(faults))
        return written

    return AfterValidator(check)
