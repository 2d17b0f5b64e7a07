"""Puts the built site and the palettes into the wheel. It needs Node, with npm."""

import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        sys.path.insert(0, str(Path(self.root) / "py"))
        from tools import bundle, setup

        setup.prepare_site(sys.executable)
        bundle.build_site()
        # Not in pyproject.toml, where it would also give an editable install a copy that goes stale.
        build_data["force_include"]["palettes"] = "crobarium/palettes"
