"""Pages as HTML: each one a fragment of fixed size that stands alone."""

import re
from collections.abc import Iterable, Sequence
from contextvars import ContextVar
from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined, pass_context
from jinja2.runtime import Context
from markupsafe import Markup

from ..addresses import Addresses
from ..pieces import Direction, Document, Prose, Ref
from .assets import art, embedded, styles
from .ink import low_ink
from .page import Imprint, Page
from .paper import Box

# Not in the templates' context, which a macro imported from another file cannot see.
_addresses: ContextVar[Addresses] = ContextVar("addresses")


def typeset(page: Page, number: int, imprint: Imprint) -> str:
    return fragment("press/page.html", imprint, page=page, page_number=number, **page.context)


def fragment(template: str, imprint: Imprint, /, **context: object) -> str:
    _addresses.set(imprint.addresses)
    return (
        _templates()
        .get_template(template)
        .render(
            code=imprint.code,
            title=imprint.title,
            paper=imprint.paper,
            sides=imprint.sides,
            **context,
        )
    )


def stylesheet(imprint: Imprint) -> str:
    short, long = imprint.paper.short, imprint.paper.long
    sizes = f"""
        @page {{ size: {short}mm {long}mm; margin: 0 }}
        @page folded {{ size: {long}mm {short}mm }}
        .press-sheet {{ width: {short}mm; height: {long - 0.1:.1f}mm }}
        .press-sheet.press-folded {{ width: {long}mm; height: {short - 0.1:.1f}mm }}
    """
    css = "\n".join((styles("press"), sizes, styles(imprint.skin)))
    return low_ink(css) if imprint.low_ink else css


def document(sheets: Iterable[str], imprint: Imprint, css: str = "") -> str:
    return fragment("press/document.html", imprint, sheets=map(Markup, sheets), css=Markup(css))


def self_contained(sheets: Iterable[str], imprint: Imprint) -> str:
    """The pages as one HTML file that needs no other."""
    return embedded(document(sheets, imprint, stylesheet(imprint)))


def unbroken(directions: str) -> str:
    """Keeps a paragraph number on the line of its "read", where it cannot pass for a heading."""
    return re.sub(r"\b([Rr]ead) (?=\d)", "\\1\N{NO-BREAK SPACE}", directions)


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=PackageLoader("casepress.templates", ""),
        autoescape=True,
        undefined=StrictUndefined,
        auto_reload=False,
    )
    templates.filters.update(number=_number, cite=_cite, said=_said, placed=_placed)
    templates.tests.update(
        prose=lambda block: isinstance(block, Prose),
        document=lambda block: isinstance(block, Document),
    )
    templates.globals.update(art=art)
    return templates


# `pass_context` stops Jinja from working a filter out once, when it compiles a template.
@pass_context
def _number(_: Context, ref: Ref) -> str:
    return _addresses.get().number(ref)


@pass_context
def _cite(_: Context, ref: Ref) -> str:
    return _addresses.get().cite(ref)


@pass_context
def _said(_: Context, directions: Direction | Sequence[Direction]) -> Markup:
    sentences = unbroken(_addresses.get().said(directions))
    return Markup('<span class="direction">{}</span>').format(sentences) if sentences else Markup()


def _placed(box: Box) -> str:
    return (
        f"left:{box.left:.2f}mm;top:{box.top:.2f}mm;"
        f"width:{box.width:.2f}mm;height:{box.height:.2f}mm"
    )
