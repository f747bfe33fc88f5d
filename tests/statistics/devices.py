"""A device as the page wires it, with no browser."""

import json

from huit.app.backup import everything
from huit.app.backup.importing import import_file
from huit.app.session import Session
from huit.app.settings import Settings
from huit.app.setup import Setup, begin
from huit.app.statistics import archive
from huit.app.statistics.counting import count
from huit.app.statistics.result import key_of
from huit.app.statistics.summary import summarise
from huit.app.storage import PREFIX, Store
from tests.app.fakes import FakeStorage
from tests.positions import dealt, finished, play_until


def single(deal):
    return begin(Setup(target=None), deal)


def won(name, **fields):
    return dealt(["7D", "KS"], "5D", moves="7D", target=None)._replace(id=name, **fields)


def lost(name, **fields):
    match = dealt(["7D 3C", "7S 2S"], "5D", "4H 5H 6H", target=None)
    return finished(match)._replace(id=name, **fields)


def one_move_on(match):
    made = len(match.rounds[-1].moves)
    return play_until(match, lambda reached: len(reached.rounds[-1].moves) > made)


def as_first_release(backup):
    """The backup without the key that the first release did not write."""
    return json.dumps({key: value for key, value in json.loads(backup).items() if key != "stored"})


class Device:
    def __init__(self, storage=None):
        self.storage = storage or FakeStorage()
        self.reload()

    def reload(self):
        self.store = Store(self.storage, lambda: None)
        self.settings = Settings(self.store)
        self.session = Session(self.store, lambda _save: None, self.on_ended)
        self.session.take_over()

    def on_ended(self, slot, match):
        count(self.store, slot, match)

    def play(self, *matches):
        for match in matches:
            self.session.replace(match)
        return self

    def export(self):
        return everything.export(self.session, self.store, self.settings)

    def take(self, text):
        return import_file(text, self.session, self.store, self.settings)

    @property
    def stored(self):
        """What would outlive the visit, by name."""
        return {key.removeprefix(PREFIX): text for key, text in self.storage.texts.items()}

    @property
    def summary(self):
        return summarise(archive.up_to_date(self.store), key_of(self.session.main_match))

    @property
    def counts(self):
        """Matches won, lost and abandoned."""
        return self.summary.total[:3]
