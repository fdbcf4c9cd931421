"""An SVG is drawn once at each size, as a form that any page of any case can call on."""

from functools import cached_property
from hashlib import sha256
from typing import Any

from weasyprint.images import SVGImage
from weasyprint.svg import TAGS, path

from .memory import Memory
from .paths import traced
from .recordings import as_form

_sizes, _forms, _paths = Memory(), Memory(), Memory()


def _path(svg: Any, node: Any, font_size: float) -> None:
    """A path is the same at every size. One that bears markers needs its vertices found."""
    if any(name.startswith("marker") for name in node.attrib):
        path(svg, node, font_size)
        return
    operators = svg.stream.stream
    if (known := _paths[key := node.get("d", "")]) is None:
        start = len(operators)
        if not (known := traced(key)):
            path(svg, node, font_size)
            known = b"\n".join(operators[start:])
        _paths[key] = known
        del operators[start:]
    operators.append(known)


SHAPES = {**TAGS, "path": _path}


class Drawing(SVGImage):  # type: ignore[misc]
    def __init__(self, tree: Any, *surroundings: Any) -> None:
        self._source = tree, *surroundings
        shapes: list[object] = [
            (each.tag, each.attrib, each.text, each.tail, len(each)) for each in tree.iter()
        ]
        shapes[0] = tree.attrib, tree.text  # What follows the drawing is no part of it.
        self._key = sha256(repr(shapes).encode()).digest()

    @cached_property
    def _image(self) -> Any:
        return SVGImage(*self._source)

    def get_intrinsic_size(self, resolution: float, font_size: float) -> Any:
        if _sizes[key := (self._key, font_size)] is None:
            _sizes[key] = self._image.get_intrinsic_size(resolution, font_size)
        return _sizes[key]

    def draw(self, stream: Any, width: float, height: float, style: Any) -> None:
        if _forms[key := (self._key, width, height)] is None:
            _forms[key] = as_form(stream, lambda on: self._image.draw(on, width, height, style))
        _forms[key].replay(stream)
