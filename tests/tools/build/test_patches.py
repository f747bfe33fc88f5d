"""The edits to Pyodide's library."""

import pytest

from tools.build.patches import PATCHES, patched
from tools.project import BuildError


def test_a_patch_that_no_longer_applies_stops_the_build():
    with pytest.raises(BuildError, match="has changed"):
        patched({patch.path: b"rewritten upstream" for patch in PATCHES})
