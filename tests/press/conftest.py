import pytest

from tests.toy import toy_templates


@pytest.fixture(autouse=True, scope="module")
def _toy_templates():
    with toy_templates():
        yield
