"""A tab that plays many matches, and swaps files with others."""

from huit.features.backup import everything
from huit.features.backup.importing import import_file
from huit.features.statistics import history
from huit.features.statistics.result import key_of
from huit.features.statistics.summary import summarise
from tests.tab import Tab


class Device(Tab):
    def play(self, *matches):
        for match in matches:
            self.session.replace(match)
        self.core.matches.show()
        return self

    def play_daily(self, match):
        self.session.open_side("daily", match)
        self.session.leave_side()

    def export(self):
        return everything.export(self.session, self.store, self.settings)

    def take(self, text):
        return import_file(text, self.session, self.store, self.settings)

    @property
    def summary(self):
        return summarise(history.load(self.store), key_of(self.session.main_match))

    @property
    def counts(self):
        """Matches won, lost and abandoned."""
        return self.summary.total[:3]
