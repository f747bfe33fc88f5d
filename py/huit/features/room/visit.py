"""A guest's side of a room: its reply, then the host's news for its device."""

from collections.abc import Callable
from typing import Literal, TypeAlias

from huit.engine.match import Match
from huit.engine.record import read_record
from huit.engine.tags import Person
from huit.features.room import codes
from huit.features.room.link import BEAT, Link
from huit.kit.timer import Timer
from huit.play.channel import Message, Send
from huit.play.network import Contact, Network

Stage: TypeAlias = Literal[
    "replying",  # until the host has read the reply
    "waiting",  # in the room, with no seat in the match on its table
    "playing",
    "closed",  # by the host, who closed the room or sent this guest away
    "full",
]


class Visit:
    """It lasts as long as its line: coming back by a new scan is another visit."""

    def __init__(
        self,
        network: Network,
        invitation: codes.Invitation,
        person: Person,
        timer: Timer,
        on_news: Send,
        on_record: Callable[[Match], None],
        on_change: Callable[[], None],
    ) -> None:
        """`on_news` gets what a `Device` hears. `on_change` follows the stage and the line."""
        self._invitation = invitation
        self._person = person
        self._timer = timer
        self._on_news = on_news
        self._on_record = on_record
        self._on_change = on_change
        self.stage: Stage = "replying"
        self.reply: str | None = None  # once it is ready
        self._line = network.open_line(invitation.contact, self)
        self._link = Link(self._line, self._hear, on_change)

    @property
    def is_cut_off(self) -> bool:
        return self.stage in ("waiting", "playing") and not self._link.is_there

    def ask(self, request: Message) -> None:
        self._link.send(request)

    def leave(self) -> None:
        self._link.send({"bye": True})
        self._end()

    def on_contact(self, contact: Contact) -> None:
        self.reply = codes.write_reply(codes.Reply(codes.mark(self._invitation.contact), contact))
        self._on_change()

    def on_open(self) -> None:
        self._link.send({"hello": self._person._asdict()})
        self._beat()

    def on_text(self, text: str) -> None:
        self._link.receive(text)

    def on_close(self) -> None:
        self._link.lose()

    def _hear(self, message: Message) -> None:
        match message:
            case {"welcome": _} | {"cause": "shut"}:
                self._enter("waiting")
            case {"bye": why}:
                self._end()
                self._enter("full" if why == "full" else "closed")
            case {"record": str(text)}:
                self._on_record(read_record(text))
            case {"cause": _}:
                self._enter("playing")
                self._on_news(message)

    def _enter(self, stage: Stage) -> None:
        if stage != self.stage:
            self.stage = stage
            self._on_change()

    def _beat(self) -> None:
        self._timer.after(BEAT, self._beat)
        self._link.beat()

    def _end(self) -> None:
        self._timer.cancel()
        self._line.close()
