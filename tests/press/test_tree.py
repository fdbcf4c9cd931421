"""The quick reader must build the tree that HTML's parser builds, or else decline."""

from xml.etree.ElementTree import tostring

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from casepress.editions import dealing
from casepress.press.layout.tree import parsed, well_formed
from casepress.press.layout.typeset import typeset
from casepress.press.printing import Printing
from tests.press.plainly import kit

NAMES = ["div", "p", "b", "span", "h1", "h2", "li", "ul", "dl", "dt", "dd", "table", "tbody", "tr"]
NAMES += ["td", "th", "caption", "svg", "g", "text", "clipPath"]
WORDS = [" ", "\n", "a", "&amp;", "&nbsp;", "&#39;", "&#0;", "&copy", "1 < 2", "2 > 1", "<!-- -->"]
LONE = ["<br>", "<br/>", "<col>", "<img alt>", "<i/>", "<path/>", "</p>", "<B>", "<tr>"]
ATTRIBUTES = ["", ' class="a b"', " data-x", ' a="&lt;&copy=1"', " a='b'", ' viewBox="0"', " a a"]

markups = st.recursive(
    st.sampled_from(WORDS + LONE),
    lambda inner: st.builds(
        lambda name, attributes, held: f"<{name}{attributes}>{''.join(held)}</{name}>",
        st.sampled_from(NAMES),
        st.sampled_from(ATTRIBUTES),
        st.lists(inner, max_size=3),
    ),
    max_leaves=4,
)


@settings(max_examples=500, derandomize=True, deadline=None)
@given(markups)
def test_whatever_is_read_is_what_the_parser_reads(markup):
    read = well_formed(markup)
    assert read is None or tostring(read) == tostring(parsed(markup))


@pytest.mark.parametrize("game", dealing.GAMES)
def test_no_page_of_a_kit_needs_the_parser(game):
    pages, imprint = kit(game, "one", Printing())
    for page in {page.template: page for page in pages}.values():
        read = well_formed(markup := typeset(page, 1, imprint))
        assert read is not None, page.template
        assert tostring(read) == tostring(parsed(markup))
