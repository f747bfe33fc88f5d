"""Puts the settings into effect on the document."""

from functools import lru_cache

import js

from huit.kit.language import language
from huit.kit.settings import APPEARANCE, Settings
from huit.play.scene import PACES


def apply(settings: Settings, players: int) -> None:
    values = {key: settings[key] for key in (*APPEARANCE, "speed")}
    _apply(language(), players=str(players), **values)


@lru_cache(maxsize=1)  # only when one of them has changed
def _apply(code: str, **values: str) -> None:
    root = js.document.documentElement
    for name, value in values.items():
        root.setAttribute(f"data-{name}", value)
    root.style.setProperty("--travel", f"{PACES[values['speed']].travel}s")
    if code != root.lang:
        js.huitBoot.translate(code)
