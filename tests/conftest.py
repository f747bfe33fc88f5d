"""What every test shares: a compiled catalogue, and English as the language in use."""

import pytest

from huit.app.i18n import set_language
from tools.catalogue import compile_catalogue


@pytest.fixture(scope="session", autouse=True)
def _compiled_catalogue():
    compile_catalogue()


@pytest.fixture(autouse=True)
def _english():
    set_language("en")
