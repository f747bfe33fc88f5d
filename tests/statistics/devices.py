"""A device as the page wires it, with no browser."""

from huit.app.backup import everything
from huit.app.backup.arrival import welcome
from huit.app.backup.file import Backup, read_file, write_backup
from huit.app.session import Session
from huit.app.settings import Settings
from huit.app.setup import Setup, begin
from huit.app.statistics import archive
from huit.app.statistics.counting import count
from huit.app.statistics.result import key_of
from huit.app.statistics.summary import summarise
from huit.app.storage import Store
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
        return write_backup(everything.gather(self.store, self.settings, self.session.main_match))

    def take(self, text):
        """Import a file, by the steps of `huit.web.importing`."""
        content = read_file(text)
        is_backup = isinstance(content, Backup)
        gains = everything.take_in(self.store, self.settings, content) if is_backup else None
        match, kinship = welcome(content.match if is_backup else content, self.session.main_match)
        if kinship in ("same", "later"):
            self.session.update(match)
        elif not (gains and gains.leaves_match(kinship)):
            self.session.replace(match, keep_any=True)
        return gains

    @property
    def summary(self):
        return summarise(archive.up_to_date(self.store), key_of(self.session.main_match))

    @property
    def counts(self):
        """Matches won, lost and abandoned."""
        return self.summary.total[:3]
