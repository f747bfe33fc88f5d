"""Messages that arrive once and in order, over a line that may lose, delay or repeat them.

Each text has a number, and says how many the sender has had. What was not had is sent again.
"""

import json
from collections.abc import Callable

from huit.engine import document
from huit.engine.refusal import Refusal
from huit.play.channel import Message, Send
from huit.play.network import Line

BEAT = 1.0  # seconds
_AWAY_AFTER = 8  # beats: counting them, a device that was itself asleep does not blame the other
_PART = 16_000  # characters: every browser's channel takes that


class Link:
    def __init__(self, line: Line, hear: Send, on_presence: Callable[[], None]) -> None:
        self._line = line
        self._hear = hear
        self._on_presence = on_presence
        self._unconfirmed: dict[int, Message] = {}
        self._sent = self._had = self._sent_at_beat = self._silence = 0
        self._parts: list[str] = []

    @property
    def is_there(self) -> bool:
        return self._silence < _AWAY_AFTER

    def send(self, message: Message) -> None:
        text = _text(message)
        if len(text) <= _PART:
            self._add({"say": message})
        else:
            for start in range(0, len(text), _PART):
                self._add({"part": text[start : start + _PART], "more": start + _PART < len(text)})

    def beat(self) -> None:
        """Called every `BEAT`."""
        late = [frame for n, frame in self._unconfirmed.items() if n <= self._sent_at_beat]
        for frame in late if late and self.is_there else [{}]:
            self._write(frame)
        self._sent_at_beat = self._sent
        self._set_silence(self._silence + 1)

    def lose(self) -> None:
        """The line has closed."""
        self._set_silence(_AWAY_AFTER)

    def receive(self, text: str) -> None:
        try:
            frame = document.read_document(text)
            had = document.integer(frame, "had", 0, self._sent)
        except Refusal:
            return
        self._unconfirmed = {n: it for n, it in self._unconfirmed.items() if n > had}
        self._set_silence(0)
        if frame.get("n") == self._had + 1:
            self._had += 1
            self._take(frame)

    def _take(self, frame: document.Data) -> None:
        match frame:
            case {"say": dict(message)}:
                self._hear(message)
            case {"part": str(part), "more": more}:
                self._parts.append(part)
                if not more:
                    whole, self._parts = "".join(self._parts), []
                    self._hear(dict(document.read_document(whole)))

    def _add(self, content: Message) -> None:
        self._sent += 1
        self._unconfirmed[self._sent] = frame = {"n": self._sent, **content}
        self._write(frame)

    def _write(self, frame: Message) -> None:
        self._line.send(_text({**frame, "had": self._had}))

    def _set_silence(self, beats: int) -> None:
        was_there, self._silence = self.is_there, beats
        if self.is_there != was_there:
            self._on_presence()


def _text(message: Message) -> str:
    return json.dumps(message, separators=(",", ":"))
