"""The person's preferences, remembered between visits."""

import json
from collections.abc import Callable, Mapping

from huit.engine.document import Data, check_version, read_document
from huit.engine.naming import tidy_name
from huit.engine.refusal import Refusal
from huit.kit import documents
from huit.kit.names import CHAIRS
from huit.kit.storage import Store
from huit.locale import LANGUAGES

KEY = "settings"
VERSION = 2

# The first value of each is its default. Felts and backs after the fourth are won on the journey.
CHOICES: dict[str, tuple[str, ...]] = {
    "language": ("auto", *LANGUAGES),
    "theme": ("system", "light", "dark"),
    "felt": ("green", "blue", "red", "slate", "canyon", "forest", "glacier"),
    "back": ("red", "blue", "green", "plum", "ladybird", "sailor", "delft", "tartan", "dragon"),
    "deck": ("standard", "four-colour"),
    "print": ("standard", "large"),
    "handed": ("right", "left"),
    "order": ("suit", "rank", "dealt"),
    "speed": ("normal", "slow", "fast", "instant"),
    "sound": ("on", "off"),
    "autodraw": ("off", "on"),
    "reactions": ("on", "off"),
    "child": ("off", "on"),
}
# The styles read these from attributes of <html>, as does the boot script from storage.
APPEARANCE = ("theme", "felt", "back", "deck", "print", "handed", "child")
NAMES = tuple(f"name-{chair}" for chair in CHAIRS[max(CHAIRS)])
_IN_VERSION_1 = {
    "name-south": "name-0",
    "name-west": "name-2",
    "name-north": "name-4",
    "name-east": "name-6",
}


def _migrated(saved: Data) -> dict[str, object]:
    return {_IN_VERSION_1.get(key, key): value for key, value in saved.items()}


def _valid(key: str, value: object) -> str | None:
    if not isinstance(value, str):
        return None
    if key in NAMES:
        return tidy_name(value)
    return value if value in CHOICES.get(key, ()) else None


class Settings:
    """Each setting falls back to its default on its own. Unknown ones are kept as they are."""

    def __init__(
        self, store: Store, on_change: Callable[["Settings"], None] = lambda _settings: None
    ) -> None:
        self._store = store
        self._on_change = on_change
        self._for_this_visit: dict[str, str] = {}
        self._saved: dict[str, object] = {}
        self.reload()

    def __getitem__(self, key: str) -> str:
        chosen = self._for_this_visit.get(key) or _valid(key, self._saved.get(key))
        return chosen or ("" if key in NAMES else CHOICES[key][0])

    def is_overridden(self, key: str) -> bool:
        return key in self._for_this_visit

    def reload(self) -> None:
        """Take in what another tab may have saved."""
        if (text := self._store.get(KEY)) is not None:
            try:
                self._saved = _migrated(read_document(text))
            except Refusal:
                self._saved = {}
        self._on_change(self)

    def forget_unsaved(self) -> None:
        """Go back to what the store holds, after it has dropped some changes."""
        self._saved = {}
        self.reload()

    def saved(self) -> dict[str, object]:
        return {**self._saved, "version": VERSION}

    def update(self, changes: Mapping[str, object]) -> None:
        """Save the valid ones among these values."""
        valid = {key: _valid(key, value) for key, value in changes.items()}
        chosen = {key: value for key, value in valid.items() if value is not None}
        for key in chosen:
            self._for_this_visit.pop(key, None)
        self.reload()
        self._save(self._saved | chosen)

    def merge(self, others: Data, *, replaces: bool) -> None:
        """Take in a backup's, unknown ones too: in place of these, or only where none is set."""
        usable = {
            key: value
            for key, value in _migrated(others).items()
            if key != "version"
            and (key not in (*CHOICES, *NAMES) or _valid(key, value) is not None)
        }
        self.reload()
        merged = self._saved | usable if replaces else usable | self._saved
        if merged != self._saved:
            self._save(merged)

    def put_aside_if_unreadable(self) -> None:
        """Keep a copy of a damaged or newer text, and go on with what could be read of it."""
        self.reload()
        documents.load(self._store, KEY, _check_version, lambda _copy: self._write())

    def override(self, key: str, value: str | None) -> None:
        """Use a value from the address until the person chooses another, without saving it."""
        if valid := _valid(key, value):
            self._for_this_visit[key] = valid
            self._on_change(self)

    def _save(self, values: dict[str, object]) -> None:
        documents.load(self._store, KEY, _check_version)
        self._saved = values
        self._on_change(self)
        self._write()

    def _write(self) -> None:
        self._store.set(KEY, json.dumps(self.saved()))


def _check_version(data: Data) -> int:
    return check_version({"version": VERSION, **data}, VERSION)
