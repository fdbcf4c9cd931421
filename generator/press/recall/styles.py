"""Elements that match the same rules under the same parent share one style, in every document."""

from collections.abc import Iterator, Sequence
from math import inf
from typing import Any

import tinycss2
from weasyprint import css

from .matching import Rule, ancestry_of
from .memory import Memory

INLINE = (1, 0, 0)
SVG, UNSEEN = "{http://www.w3.org/2000/svg}svg", {"display": ("none",)}

_styles, _declarations = Memory(), Memory()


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
        self._style(html.wrapper_element, None, self._rulings)

    def _style(self, wrapper: Any, parent: Any, above: object) -> None:
        element = wrapper.etree_element
        ancestry = ancestry_of(wrapper, above, self._rulings)
        inherited = self._computed_styles.get((parent, None))  # Each child keeps it, and its id.
        key = ancestry, id(inherited), element.get("style"), ancestry.answers(wrapper)
        if (styles := _styles[key]) is None:
            rules = [*_inline(element), *ancestry.rules(wrapper)]
            alike = id(inherited), *((weight, part, id(said)) for _, weight, part, said in rules)
            if (styles := _styles[alike]) is None:
                styles = _styles[alike] = self._computed(element, parent, rules), rules
            _styles[key] = styles
        for pseudo, style in styles[0]:
            self._computed_styles[element, pseudo] = style
        if anchor := self._computed_styles[element, None]["anchor"]:
            self._targets.collect_anchor(anchor)
        if element.tag == SVG:  # Its shapes are drawn, and need no boxes.
            self._computed_styles.update(((shape, None), UNSEEN) for shape in element)
        elif len(element):
            for child in wrapper.iter_children():
                self._style(child, element, ancestry)

    def _computed(self, element: Any, parent: Any, rules: Sequence[Rule]) -> list[tuple[Any, Any]]:
        """The element's own style, and then that of each pseudo-element."""
        cascaded: dict[str | None, dict[str, Any]] = {None: {}}
        for origin, specificity, pseudo, declarations in rules:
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


def _inline(element: Any) -> Iterator[Rule]:
    if style := element.get("style"):
        yield "author", INLINE, None, _declared(style)
    if language := element.get("lang"):
        yield "author", (0, 0, 0), None, _declared(f'-weasy-lang:"{language}"')
    if anchor := element.get("id"):
        yield "author", (0, 0, 0), None, _declared(f'-weasy-anchor:"{anchor}"')


def _declared(text: str) -> Any:
    if _declarations[text] is None:
        tokens = tinycss2.parse_blocks_contents(text)
        _declarations[text] = list(css.preprocess_declarations(None, tokens))
    return _declarations[text]
