"""What every test shares: seeded properties, a compiled catalogue, and English to start with."""

import gc
import os

import pytest
from hypothesis import HealthCheck, settings

from huit.kit.language import set_language
from tests.tab import Tab
from tools.build.catalogue import compile_catalogue

# The same examples on every run, and no verdict that depends on the machine's speed.
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")

# The tests make many small objects and few cycles, so looking for cycles often is time lost.
gc.set_threshold(50_000)
# Read as NumPy loads. Its threads would only spin, on the cores that the other tests need.
os.environ["OPENBLAS_NUM_THREADS"] = "1"


def pytest_collection_modifyitems(items):
    """The longest come first, so that no process is left working alone at the end."""
    items.sort(key=lambda item: not item.get_closest_marker("packaging"))


@pytest.fixture(scope="session", autouse=True)
def _compiled_catalogue():
    compile_catalogue()


@pytest.fixture(autouse=True)
def _english():
    set_language("en")


@pytest.fixture
def tab():
    return Tab(speed="instant")
