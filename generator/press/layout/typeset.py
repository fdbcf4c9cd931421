"""Pages as HTML: each one a fragment of fixed size that stands alone."""

import re
from collections.abc import Iterable, Sequence
from contextvars import ContextVar
from dataclasses import replace
from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined, Template, pass_context
from jinja2.runtime import Context
from markupsafe import Markup, escape

from ...kit.pieces import Direction, Document, Drawing, Prose, Ref
from .. import fonts
from ..assets import art, credit, embedded, styles
from ..page import Imprint, Page
from ..paper import PT, Box, Paper
from .ink import low_ink
from .semantic import semantic

# Not in the templates' context, which a macro imported from another file cannot see.
_imprint: ContextVar[Imprint] = ContextVar("imprint")


def typeset(page: Page, number: int, imprint: Imprint) -> str:
    imprint = replace(imprint, code=page.code or imprint.code)
    if page.flows:
        return _flowing(page, number, imprint)
    return fragment("press/page.html", imprint, page=page, page_number=number, **page.context)


def _flowing(page: Page, number: int, imprint: Imprint) -> str:
    """From `name.flow.html` where there is one, and otherwise from the page's own template."""
    forms: list[str | Template] = [page.template.replace(".html", ".flow.html"), page.template]
    matter = fragment(forms, imprint, page=page, page_number=number, **page.context)
    return fragment(
        "press/flowing.html",
        imprint,
        page=page,
        page_number=number,
        matter=Markup(semantic(matter)),
    )


def fragment(template: str | list[str | Template], imprint: Imprint, /, **context: object) -> str:
    _imprint.set(imprint)
    return (
        _templates()
        .get_or_select_template(template)
        .render(
            code=imprint.code,
            title=imprint.title,
            reprint_note=imprint.note,
            credit=credit(imprint.skin),
            paper=imprint.paper,
            sides=imprint.sides,
            card_backs=imprint.backs,
            linked=imprint.linked,
            **context,
        )
    )


def stylesheet(imprint: Imprint) -> str:
    css = _joined(imprint.paper, styles("press"), styles("threads"), styles(imprint.skin))
    return low_ink(css) if imprint.low_ink else css


@cache
def _joined(paper: Paper, press: str, threads: str, skin: str) -> str:
    short, long = paper.short, paper.long
    sizes = f"""
        @page {{ size: {short}mm {long}mm; margin: 0 }}
        @page folded {{ size: {long}mm {short}mm }}
        .press-sheet {{ width: {short}mm; height: {long - 0.1:.1f}mm }}
        .press-sheet.press-folded {{ width: {long}mm; height: {short - 0.1:.1f}mm }}
    """
    return "\n".join((press, threads, sizes, skin))


def document(sheets: Iterable[str], imprint: Imprint, css: str = "") -> str:
    return fragment("press/document.html", imprint, sheets=map(Markup, sheets), css=Markup(css))


def self_contained(sheets: Iterable[str], imprint: Imprint) -> str:
    """The pages as one HTML file that needs no other."""
    return embedded(document(sheets, imprint, stylesheet(imprint)))


def unbroken(directions: str) -> str:
    """Keeps a paragraph number on the line of its "read", where it cannot pass for a heading."""
    return re.sub(r"\b([Rr]ead) (?=\d)", "\\1\N{NO-BREAK SPACE}", directions)


def caption_width(text: str, spacing: float) -> float:
    """At most how many millimetres it takes in 8 pt Gothic, with `spacing` points between letters.

    A code must be printed whole, so a template asks this before it puts a title on the same line.
    """
    weights = fonts.widths("Gothic"), fonts.widths("Gothic", bold=True)
    return sum(8 * max(ems.get(each, 1) for ems in weights) + spacing for each in text) * PT


def anchor(name: str) -> str:
    """A link's target. It is made from what is printed, because a secret's id could spoil."""
    return "at-" + "-".join(re.findall(r"\w+", name))


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=PackageLoader("casepress.templates", ""),
        autoescape=True,
        undefined=StrictUndefined,
        auto_reload=False,
        optimized=False,  # Folding constants takes longer than it saves.
    )
    templates.filters.update(number=_number, cite=_cite, said=_said, placed=_placed, anchor=anchor)
    templates.tests.update(
        prose=lambda block: isinstance(block, Prose),
        drawing=lambda block: isinstance(block, Drawing),
        document=lambda block: isinstance(block, Document),
    )
    templates.globals.update(art=art, caption_width=caption_width, link_target=_link_target)
    return templates


# `pass_context` stops Jinja from working a filter out once, when it compiles a template.
@pass_context
def _number(_: Context, ref: Ref) -> str:
    return _link(ref, _imprint.get().addresses.number(ref))


@pass_context
def _cite(_: Context, ref: Ref, capital: bool = False) -> str:
    words = _imprint.get().addresses.cite(ref)
    return _link(ref, words[0].upper() + words[1:] if capital else words)


@pass_context
def _said(_: Context, directions: Direction | Sequence[Direction]) -> Markup:
    imprint = _imprint.get()
    sentences = imprint.addresses.said(directions)
    sentences = _linked(sentences, directions) if imprint.linked else unbroken(sentences)
    return Markup('<span class="direction">{}</span>').format(sentences) if sentences else Markup()


def _linked(sentences: str, directions: Direction | Sequence[Direction]) -> Markup:
    each = [directions] if isinstance(directions, Direction) else directions
    spans = (span for direction in each for span in direction.wording())
    linked = Markup()
    for ref in (span for span in spans if isinstance(span, Ref)):
        cited = re.escape(_imprint.get().addresses.cite(ref))
        before, words, sentences = re.split(f"({cited})", sentences, maxsplit=1, flags=re.I)
        linked += escape(before) + _link(ref, words)
    return linked + sentences


def _link(ref: Ref, words: str) -> str:
    imprint = _imprint.get()
    if not imprint.linked:
        return words
    return Markup('<a href="#{}">{}</a>').format(anchor(imprint.addresses.number(ref)), words)


def _link_target(ref: Ref) -> Markup:
    """The attribute that makes a flat secret's heading the end of its links, if there are links."""
    imprint = _imprint.get()
    if not imprint.linked:
        return Markup()
    return Markup(' id="{}"').format(anchor(imprint.addresses.number(ref)))


def _placed(box: Box) -> str:
    return (
        f"left:{box.left:.2f}mm;top:{box.top:.2f}mm;"
        f"width:{box.width:.2f}mm;height:{box.height:.2f}mm"
    )
