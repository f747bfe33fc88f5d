"""Hatch's build hook: puts the built site into the wheel, as huit/site."""

import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._folder = tempfile.TemporaryDirectory()
        if version == "editable":
            return
        # Hatch loads this file by its path, where the tools are installed but not the project.
        sys.path.insert(0, str(Path(self.root) / "py"))
        from tools.build.site import build_site
        from tools.environment import install_node_packages
        from tools.project import BuildError

        try:
            install_node_packages()
            build_site(Path(self._folder.name))
        except BuildError as error:
            sys.exit(f"huit-americain: {error}")
        build_data["force_include"][self._folder.name] = "huit/site"

    def finalize(self, *_: Any) -> None:
        self._folder.cleanup()
