"""Stand-ins for the browser."""

from huit.app.flow import Flow
from huit.app.session import Session
from huit.app.settings import Settings
from huit.app.storage import PREFIX, StorageError, Store
from huit.engine.record import write_record


class FakeStorage:
    """Refuses a write that would take it past `room` characters, and everything if `refused`."""

    def __init__(self, room=10**7, refused=False, **texts):
        self.texts = {PREFIX + name: text for name, text in texts.items()}
        self.room = room
        self.refused = refused

    @property
    def used(self):
        return sum(map(len, self.texts.values()))

    def get(self, key):
        return self._open().get(key)

    def set(self, key, value):
        if sum(map(len, (self._open() | {key: value}).values())) > self.room:
            raise StorageError
        self.texts[key] = value

    def remove(self, key):
        self._open().pop(key, None)

    def keys(self):
        return list(self._open())

    def _open(self):
        if self.refused:
            raise StorageError
        return self.texts


class FakeTimer:
    def __init__(self):
        self.time = 0.0
        self.pending = None

    def after(self, seconds, callback):
        self.pending = (self.time + seconds, callback)

    def cancel(self):
        self.pending = None

    def now(self):
        return self.time

    def run(self, seconds=3600):
        end = self.time + seconds
        while self.pending and self.pending[0] <= end:
            (self.time, callback), self.pending = self.pending, None
            callback()
        self.time = end


class Tab:
    """The app as one tab runs it, recording all that would reach the person."""

    def __init__(self, storage=None, match=None, **settings):
        self.storage = storage or FakeStorage()
        if match:
            self.storage.texts[PREFIX + "game"] = write_record(match)
        self.warnings, self.unreadable, self.ended, self.shown = [], [], [], []
        self.watched = True
        self.store = Store(
            self.storage,
            lambda: self.warnings.append("unsaved"),
            lambda: self.warnings.append("saved"),
        )
        self.settings = Settings(self.store)
        for key, value in settings.items():
            self.settings.override(key, value)
        self.session = Session(
            self.store,
            self.unreadable.append,
            lambda *e: self.ended.append(e),
            self.warnings.append,
        )
        self.timer = FakeTimer()
        self.flow = Flow(self.session, self.settings, self.timer, self)
        self.session.take_over()
        self.flow.open()

    @property
    def saved(self):
        return self.storage.texts.get(PREFIX + "game")

    @property
    def moves(self):
        return " ".join(map(str, self.session.match.rounds[-1].moves))

    def show(self, events):
        self.shown.append((self.flow.phase, events, self.saved))

    def is_watched(self):
        return self.watched
