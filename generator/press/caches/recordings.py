"""What was drawn once, kept so that any page of any case can draw it again."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from hashlib import sha256
from typing import Any

import pydyf
from weasyprint.pdf import _reference_resources

from ..pdf.embedding import Typeface, note_use
from ..pdf.plates import Fonts, Frozen, FrozenObject, frozen, operators_of

REACH = 5000  # A form must have bounds, and a drawing may overflow its own.
RESOURCES = ("ExtGState", "XObject", "Pattern", "Shading", "ColorSpace")


@dataclass(frozen=True)
class Recording:
    operators: bytes
    forms: Mapping[str, Frozen]
    opacities: Mapping[str, Any]
    fonts: Mapping[int, Typeface]

    def replay(self, stream: Any) -> None:
        """It may leave colors and fonts changed, so the caller saves the state first."""
        for key, typeface in self.fonts.items():
            note_use(stream._fonts, key, typeface, typeface.to_unicode)
        for name, form in self.forms.items():
            stream._resources["XObject"][name] = FrozenObject(form)
        stream._resources["ExtGState"].update(self.opacities)
        stream.stream.append(self.operators)


def as_form(page: Any, draw: Callable[[Any], None]) -> Recording:
    """It goes into a file once, however many pages call on it."""
    return _form(_drawn_apart(page, draw))


def in_line(page: Any, draw: Callable[[Any], None]) -> Recording:
    """It is written out on each page, where a reader that copies its text finds it as ever.

    WeasyPrint numbers patterns and groups afresh in each document, so with those it must be a form.
    """
    stream = _drawn_apart(page, draw)
    states, forms, *others = (stream._resources[kind] for kind in RESOURCES)
    are_named = all(isinstance(each, FrozenObject) for each in forms.values())
    if any(others) or not are_named or not all(name[0] in "aA" for name in states):
        return _form(stream)
    contents = {name: form.content for name, form in forms.items()}
    return Recording(operators_of(stream), contents, states, stream._fonts)


def _drawn_apart(page: Any, draw: Callable[[Any], None]) -> Any:
    resources = pydyf.Dictionary({**{kind: pydyf.Dictionary() for kind in RESOURCES}, "Font": None})
    bounds = pydyf.Array((-REACH, -REACH, REACH, REACH))
    stream = page.clone(
        fonts={},
        images={},
        resources=resources,
        page_rectangle=(-REACH, -REACH, 2 * REACH, 2 * REACH),
        extra={"Type": "/XObject", "Subtype": "/Form", "BBox": bounds},
    )
    draw(stream)
    return stream


def _form(stream: Any) -> Recording:
    """Named for what it holds, so that the name tells nothing else."""
    pdf = pydyf.PDF()
    pdf.add_object(fonts := Fonts())
    stream.extra["Resources"] = _reference_resources(
        pdf, stream._resources, stream._images, fonts.reference, {}
    )
    form = frozen(stream, pdf)
    name = f"f{sha256(repr(form).encode()).hexdigest()[:12]}"
    return Recording(f"/{name} Do".encode(), {name: form}, {}, stream._fonts)
