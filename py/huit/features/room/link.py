"""Messages over a line, within limits, and whether anyone is at its other end.

Any message may be lost, late or repeated. `Room` and `Visit` make up for that at each beat.
"""

import json
from collections.abc import Callable

from huit.engine.document import read_document
from huit.engine.refusal import Refusal
from huit.play.channel import Message, Send
from huit.play.network import Line

BEAT = 1.0  # seconds
LONGEST_NEWS = 1_000_000  # characters
LONGEST_REQUEST = 1_000
FAREWELLS = 3  # beats for which "bye" is repeated: a line that closes drops what it has not sent

_AWAY_AFTER = 8  # beats: counting them, a device that was itself asleep does not blame the other
_ALLOWANCE = 200  # texts that are read between two beats
_EARNED = 8  # and more for each message sent, so that fast play is never held up
_PART = 8_000  # characters: even with each one escaped, every browser's channel takes that


class Link:
    def __init__(
        self, line: Line, longest: int, hear: Send, on_presence: Callable[[], None]
    ) -> None:
        """`hear` gets no message of more than `longest` characters."""
        self._line = line
        self._longest = longest
        self._hear = hear
        self._on_presence = on_presence
        self._silence = 0
        self._allowance = _ALLOWANCE
        self._start = ""  # of a message that comes in parts
        self.is_closed = False

    @property
    def is_there(self) -> bool:
        return self._silence < _AWAY_AFTER and not self.is_closed

    def send(self, message: Message) -> None:
        text = _text(message)
        if self.is_closed or len(text) > LONGEST_NEWS:
            return
        self._allowance += _EARNED
        if len(text) <= _PART:
            self._line.send(text)
        else:
            for at in range(0, len(text), _PART):
                self._line.send(_text({"part": text[at : at + _PART], "at": at, "of": len(text)}))

    def receive(self, text: str) -> None:
        self._allowance -= 1
        if self.is_closed or self._allowance < 0 or len(text) > min(self._longest, 3 * _PART):
            return
        try:
            message = self._whole(dict(read_document(text)))
        except Refusal:
            return
        self._set_silence(0)
        self._hear(message)

    def beat(self) -> None:
        """Called every `BEAT`."""
        self._allowance = _ALLOWANCE
        self._set_silence(self._silence + 1)

    def close(self) -> None:
        """Whichever end began it."""
        if not self.is_closed:
            self.is_closed = True
            self._line.close()

    def _whole(self, message: Message) -> Message:
        """Empty, until the last of its parts."""
        match message:
            case {"part": str(part), "at": at, "of": int(size)} if at in (0, len(self._start)):
                text = self._start + part if at else part
                self._start = text if len(text) < size <= self._longest else ""
                return dict(read_document(text)) if len(text) == size <= self._longest else {}
        return message

    def _set_silence(self, beats: int) -> None:
        was_there, self._silence = self.is_there, beats
        if self.is_there != was_there:
            self._on_presence()


def _text(message: Message) -> str:
    return json.dumps(message, separators=(",", ":"))
