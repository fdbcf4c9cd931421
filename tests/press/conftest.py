import pytest
from jinja2 import ChoiceLoader, DictLoader

from casepress.press.layout import typeset
from casepress.press.page import Page
from tests.press.plainly import RULES
from tests.toy import toy_templates


@pytest.fixture(autouse=True, scope="module")
def _toy_templates():
    with toy_templates():
        yield


@pytest.fixture
def page(monkeypatch):
    """Makes a page of any markup, in a skin of its own."""
    styles = typeset.styles
    monkeypatch.setattr(typeset, "styles", lambda skin: RULES if skin == "plain" else styles(skin))
    templates, written = typeset._templates(), {}
    monkeypatch.setattr(templates, "loader", ChoiceLoader([DictLoader(written), templates.loader]))

    def made(markup):
        written[name := f"sample{len(written)}.html"] = markup
        return Page("Sample", name, {})

    return made
