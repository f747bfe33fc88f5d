"""Stand-ins for the browser."""

import sys
from datetime import date
from urllib.parse import urlencode

from huit.kit import standards
from huit.kit.storage import PREFIX, StorageError

if sys.platform == "emscripten":  # tests/interpreter tries the page's own
    from huit.kit.browser import site as library
else:
    from tools import standards as library

standards.use(library)

SITE = "https://example.org/huit/"
TODAY = date(2026, 12, 25)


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


class FakeClock:
    def __init__(self):
        self.time = 0.0
        self.pending = {}  # for each timer, when it is due and what it calls

    def run(self, seconds):
        end = self.time + seconds
        while self.pending:
            timer = min(self.pending, key=lambda timer: self.pending[timer][0])
            if self.pending[timer][0] > end:
                break
            self.time, callback = self.pending.pop(timer)
            callback()
        self.time = end


class FakeTimer:
    def __init__(self, clock):
        self._clock = clock

    def after(self, seconds, callback):
        self._clock.pending[self] = (self.now() + seconds, callback)

    def cancel(self):
        self._clock.pending.pop(self, None)

    def now(self):
        return self._clock.time


class FakeCalendar:
    day = TODAY
    week_starts_on = 1

    def today(self):
        return self.day

    def full_name(self, day):
        return day.isoformat()

    def weekday_name(self, day):
        return f"{day:%a}"

    def month_name(self, day):
        return f"{day:%B %Y}"

    def first_weekday(self):
        return self.week_starts_on


class FakeOutbox:
    def __init__(self):
        self.links, self.codes, self.files = [], [], {}

    def share_link(self, message, parameters, fragment=""):
        self.links.append((message, f"{SITE}?{urlencode(parameters)}#{fragment}".rstrip("#")))

    def share_code(self, text):
        self.codes.append(text)

    def offer_file(self, name, text):
        self.files[name] = text


class FakeVoice:
    def __init__(self):
        self.said, self.saying = [], None

    def say(self, text, language):
        self.said.append((language, text))
        self.saying = text

    def hush(self):
        self.saying = None


class FakePlatform:
    """A `huit.shell.platform.Platform` that notes what it is asked."""

    language = "en"
    is_apple_app = False

    def __init__(self, storage, show, network=None):
        self.storage, self.show, self.network = storage, show, network
        self.clock, self.calendar, self.outbox = FakeClock(), FakeCalendar(), FakeOutbox()
        self.voice = FakeVoice()
        self.hidden = self.hides_talk = False
        self.sounds, self.shaken, self.requests, self.downloads = [], [], [], []
        self.redraws = 0

    def new_timer(self):
        return FakeTimer(self.clock)

    def is_hidden(self):
        return self.hidden

    def is_talk_hidden(self):
        return self.hides_talk

    def is_roomy(self):
        return True

    def redraw(self):
        """The page is drawn whenever a test looks at it."""
        self.redraws += 1

    def focus_table(self):
        self.requests.append("focus")

    def play(self, sounds):
        self.sounds += sounds

    def shake(self, card):
        self.shaken.append(card)

    def pick_file(self):
        self.requests.append("file")

    def fetch_catalogue(self, code, then):
        self.downloads.append((code, then))
