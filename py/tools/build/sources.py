"""Which of our modules run in the page."""

import tomllib
from pathlib import Path

from tools.project import PACKAGE, ROOT

_COMMAND_LINE = {PACKAGE / "cli", PACKAGE / "__main__.py"}


def page_sources() -> list[Path]:
    """Those of the packages that the wheel ships, less the command line."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    packages = project["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]
    modules = (path for package in packages for path in (ROOT / package).rglob("*.py"))
    return sorted(path for path in modules if _COMMAND_LINE.isdisjoint([path, *path.parents]))
