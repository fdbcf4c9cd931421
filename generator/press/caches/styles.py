"""Elements that match the same rules under the same parent share one style, in every document."""

from collections.abc import Iterator, Sequence
from math import inf
from typing import Any

import tinycss2
from weasyprint import css
from weasyprint.layout.page import PageType

from .matching import Rule, ancestry_of
from .memory import Memory

INLINE = (1, 0, 0)
SVG, UNSEEN = "{http://www.w3.org/2000/svg}svg", {None: {"display": ("none",)}}
APART = ("block", "table-cell", "table-row", "table-row-group")  # Kinds of `display`.

_styles, _page_styles, _declarations = Memory(), Memory(), Memory()


class Cascade(css.StyleFor):  # type: ignore[misc]
    """Knows no layers, presentational hints or viewport units, none of which a page uses."""

    def __init__(
        self, html: Any, sheets: Sequence[Any], _: bool, font_config: Any, targets: Any
    ) -> None:
        self._cascaded_styles: dict[Any, Any] = {}
        self._computed_styles: dict[Any, Any] = {}
        self._of_element: dict[Any, dict[str | None, Any]] = {}  # By pseudo-element.
        self._sheets, self.font_config = sheets, font_config
        self.initial_page_sizes = {"box": None, "area": None}
        self._root, self._targets = html.etree_element, targets
        # A sheet that only numbers the pages is new each time, and styles no element.
        self._rulings = tuple((sheet, origin) for sheet, origin, _ in sheets if sheet.matcher.order)
        self._style(html.wrapper_element, None, self._rulings)

    def __call__(self, element: Any, pseudo_type: str | None = None) -> Any:
        if styles := self._of_element.get(element):
            return styles.get(pseudo_type)
        return super().__call__(element, pseudo_type)

    def set_computed_styles(
        self, element: Any, parent: Any, root: Any, pseudo_type: str | None = None, **more: Any
    ) -> None:
        """Pages under the same rules share a style too, and so do the boxes in their margins."""
        if not isinstance(element, PageType):
            super().set_computed_styles(element, parent, root, pseudo_type, **more)
            return
        said = self._cascaded_styles.get(part := (element, pseudo_type), {})
        values = ((name, id(value)) for name, (value, _) in said.items())  # The style keeps them.
        key = id(self._computed_styles[parent, None]), pseudo_type, *values
        if _page_styles[key] is None:
            super().set_computed_styles(element, parent, root, pseudo_type, **more)
            _page_styles[key] = self._computed_styles[part]
        self._computed_styles[part] = _page_styles[key]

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
        self._of_element[element] = styles[0]
        self._computed_styles[element, None] = own = styles[0][None]
        if anchor := own["anchor"]:
            self._targets.collect_anchor(anchor)
        if element.tag == SVG:  # Its shapes are drawn, and need no boxes.
            self._of_element.update(dict.fromkeys(element, UNSEEN))
        elif len(element):
            for child in wrapper.iter_children():
                self._style(child, element, ancestry)
            if own["display"][0] != "inline" and own["white_space"] in ("normal", "nowrap"):
                self._close_up(element)

    def _close_up(self, element: Any) -> None:
        """Takes out the white space among blocks, which WeasyPrint would box and then drop."""
        if len(self._of_element[element]) > 1:  # A pseudo-element may add words.
            return
        styles = [self._of_element.get(child) for child in element]
        if not all(each and each[None]["display"][0] in APART for each in styles):
            return
        if "".join([element.text or "", *[child.tail or "" for child in element]]).strip(" \n\t"):
            return
        element.text = None
        for child in element:
            child.tail = None

    def _computed(self, element: Any, parent: Any, rules: Sequence[Rule]) -> dict[Any, Any]:
        """The style of each pseudo-element, and under None the element's own."""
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
        settled = super().__call__  # It takes from a table's parts what does not apply to them.
        styles = {pseudo: self._computed_styles[element, pseudo] for pseudo in cascaded}
        for pseudo, style in styles.items():
            style["display"]  # WeasyPrint passes over a style that is still empty.
            settled(element, pseudo)
        return styles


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
