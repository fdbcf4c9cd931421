"""Elements that match the same rules under the same parent share one style, in every document."""

from collections.abc import Iterator, Sequence
from math import inf
from typing import Any

import tinycss2
from weasyprint import css

from .memory import memory

INLINE = (1, 0, 0)
SVG, UNSEEN = "{http://www.w3.org/2000/svg}svg", {"display": ("none",)}

_styles, _lineages = memory(), memory()


class Cascade(css.StyleFor):  # type: ignore[misc]
    """Knows no layers, presentational hints or viewport units, none of which a page uses."""

    def __init__(
        self, html: Any, sheets: Sequence[Any], _: bool, font_config: Any, targets: Any
    ) -> None:
        self._cascaded_styles: dict[Any, Any] = {}
        self._computed_styles: dict[Any, Any] = {}
        self._sheets, self.font_config = sheets, font_config
        self.initial_page_sizes = {"box": None, "area": None}
        self._root, self._targets = html.etree_element, targets
        # A sheet that only numbers the pages is new each time, and styles no element.
        self._rulings = tuple((sheet, origin) for sheet, origin, _ in sheets if sheet.matcher.order)
        self._style(html.wrapper_element, None, _lineages.setdefault(self._rulings, {}))

    def _style(self, wrapper: Any, parent: Any, lineage: dict[Any, Any]) -> None:
        """`lineage` holds what is known of the children of elements that are styled as `parent`."""
        element = wrapper.etree_element
        matched = [sheet.matcher.match(wrapper) for sheet, _ in self._rulings]
        inline = tuple(_inline(element)) if element.attrib else ()
        key = (inline, *[tuple([rule[1] for rule in rules]) for rules in matched])
        if (known := lineage.get(key)) is None:
            known = lineage[key] = self._computed(element, parent, inline, matched), {}
            _styles[id(known)] = None
        styles, below = known
        for pseudo, style in styles:
            self._computed_styles[element, pseudo] = style
        if anchor := styles[0][1]["anchor"]:
            self._targets.collect_anchor(anchor)
        if element.tag == SVG:  # Its shapes are drawn, and need no boxes.
            self._computed_styles.update(((shape, None), UNSEEN) for shape in element)
        elif len(element):
            for child in wrapper.iter_children():
                self._style(child, element, below)

    def _computed(
        self, element: Any, parent: Any, inline: Sequence[tuple[Any, str]], matched: Sequence[Any]
    ) -> list[tuple[str | None, Any]]:
        """The element's own style, and then that of each pseudo-element."""
        cascaded: dict[str | None, dict[str, Any]] = {None: {}}
        rules = [(None, "author", specificity, _declared(text)) for specificity, text in inline]
        for (_, origin), found in zip(self._rulings, matched, strict=True):
            rules += [(pseudo, origin, weight, said) for weight, _, pseudo, (said, _) in found]
        for pseudo, origin, specificity, declarations in rules:
            style = cascaded.setdefault(pseudo, {})
            for name, value, important in declarations:
                weight = (css.declaration_precedence(origin, important), inf, specificity)
                if name not in style or style[name][1] <= weight:
                    style[name] = value, weight
        for pseudo, style in cascaded.items():
            self._cascaded_styles[element, pseudo] = style
            self.set_computed_styles(element, element if pseudo else parent, self._root, pseudo)
        self._cascaded_styles.clear()
        return [(pseudo, self._computed_styles[element, pseudo]) for pseudo in cascaded]


def _inline(element: Any) -> Iterator[tuple[tuple[int, int, int], str]]:
    if style := element.get("style"):
        yield INLINE, style
    if language := element.get("lang"):
        yield (0, 0, 0), f'-weasy-lang:"{language}"'
    if anchor := element.get("id"):
        yield (0, 0, 0), f'-weasy-anchor:"{anchor}"'


def _declared(text: str) -> list[Any]:
    return list(css.preprocess_declarations(None, tinycss2.parse_blocks_contents(text)))
