"""Puts the settings into effect on the document."""

import js

from huit.app.i18n import LANGUAGES, set_language
from huit.app.pace import PACES
from huit.app.settings import APPEARANCE, Settings
from huit.web import dom


def apply(settings: Settings) -> None:
    dom.mark(dom.root, **{f"data_{key}": settings[key] for key in (*APPEARANCE, "speed")})
    dom.root.style.setProperty("--travel", f"{PACES[settings['speed']].travel}s")
    # Until one is chosen, the language is the one that the boot script found in the browser.
    wanted = dom.root.lang if settings["language"] == "auto" else settings["language"]
    language = next(language for language in LANGUAGES if language == wanted)
    set_language(language)
    if language != dom.root.lang:
        js.huitBoot.translate(language)
