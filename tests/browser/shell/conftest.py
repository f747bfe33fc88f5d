"""A host of the test's own, to break or to update as it likes."""

import pytest

from tools.host import Host


@pytest.fixture
def host():
    with Host() as own_host:
        yield own_host


@pytest.fixture
def site(host, site_files):
    return host.publish("/games/huit/", site_files)
