"""A guest's side of a room: its reply, then the host's news for its device."""

from collections.abc import Callable
from typing import Literal, TypeAlias

from huit.engine.match import Match
from huit.engine.tags import Person
from huit.features.room import codes
from huit.features.room.checks import checked_company, checked_facts, checked_record
from huit.features.room.guests import as_guest, hashed
from huit.features.room.link import BEAT, FAREWELLS, LONGEST_NEWS, Link
from huit.kit.timer import Timer
from huit.play.channel import GUEST_ASKS, Message, Send
from huit.play.network import Contact, Network
from huit.play.sight import Facts

Stage: TypeAlias = Literal[
    "replying",  # until the host has read the reply
    "waiting",  # in the room, with no seat in the match on its table
    "playing",
    # These are final.
    "closed",  # it has left, or the host has closed the room or sent it away
    "full",
    "other-release",
    "no-network",
]
_UNANSWERED_AFTER = 45  # beats


class Visit:
    """It lasts as long as its line: coming back by a new scan is another visit."""

    def __init__(  # noqa: PLR0913, PLR0917
        self,
        network: Network,
        invitation: codes.Invitation,
        person: Person,
        timer: Timer,
        on_news: Send,
        on_record: Callable[[Match], None],
        on_change: Callable[[], None],
        is_hidden: Callable[[], bool] = lambda: False,
    ) -> None:
        """`on_news` gets what a `Device` hears. `on_change` follows the stage and the line."""
        self._invitation = invitation
        self._hello = {"hello": hashed(person)._asdict()}
        self._guest = as_guest(person)
        self._timer = timer
        self._on_news = on_news
        self._on_record = on_record
        self._on_change = on_change
        self._is_hidden = is_hidden
        self._facts: Facts = {}
        self._had = self._records = self._beats = 0
        self._is_behind = False
        self._request: Message | None = None  # the last, until the position changes
        self.stage: Stage = "replying"
        self.reply: str | None = None  # once it is ready
        self.company: tuple[Person, ...] = ()  # who is in the room, while it waits
        self.is_match_on = False  # without it
        self.is_carried_on = False  # with its seat played at the host's device
        self.is_lost = False  # the line has closed, so that only a new scan can help
        if invitation.release != network.release:
            self.stage = "other-release"
            return
        line = network.open_line(invitation.contact, self)
        self._link = Link(line, LONGEST_NEWS, self._hear, on_change)
        timer.after(BEAT, self._beat)

    @property
    def is_cut_off(self) -> bool:
        return self.stage in ("waiting", "playing") and not self._link.is_there

    @property
    def is_unanswered(self) -> bool:
        """The host may still read the reply, but something has probably gone wrong."""
        return self.stage == "replying" and (self.is_lost or self._beats >= _UNANSWERED_AFTER)

    def ask(self, request: Message) -> None:
        """A device that still shows an earlier visit's table is not heard."""
        is_current = self.stage == "playing" and request["step"] == self._facts["step"]
        if is_current and request["ask"] in GUEST_ASKS:
            self._request = request
            self._link.send(request)

    def leave(self) -> None:
        if self._is_on:
            self.stage = "closed"
            self._say_bye(FAREWELLS)

    def on_contact(self, contact: Contact) -> None:
        if contact.addresses:
            mark = codes.mark(self._invitation.contact)
            self.reply = codes.write_reply(codes.Reply(mark, contact))
            self._on_change()
        else:
            self._end("no-network")

    def on_open(self) -> None:
        if self._is_on:
            self._link.send(self._hello)

    def on_text(self, text: str) -> None:
        if self._is_on:
            self._link.receive(text)

    def on_close(self) -> None:
        self._timer.cancel()
        self._link.close()
        if self._is_on:
            self.is_lost = True
            self._on_change()

    @property
    def _is_on(self) -> bool:
        return self.stage in ("replying", "waiting", "playing")

    def _hear(self, message: Message) -> None:
        match message:
            case {"n": int(n), "cause": "open" | "shut"} if n > self._had:
                self._take_news(message)
            case {"n": int(n)} if n == self._had + 1:
                self._take_news(message)
            case {"record": str(text), "nth": self._records}:
                self._take_record(text)
            case {"sent": int(sent), "records": int(records)}:
                self._is_behind = sent > self._had or records > self._records
            case {"bye": "closed" | "full" as why}:
                self._end(why)

    def _take_news(self, news: Message) -> None:
        """What is refused does not count, so that the true news of that number is still taken."""
        is_shut = news.get("cause") == "shut"
        try:
            company = checked_company(news) if is_shut else ()
            facts = {} if is_shut else checked_facts(self._facts, news, self._guest)
        except ValueError:
            return
        if facts.get("step") != self._facts.get("step"):
            self._request = None
        was_playing = self.stage == "playing"
        self._had, self._facts, self.company = news["n"], facts, company
        self.stage = "waiting" if is_shut else "playing"
        self.is_match_on = news.get("is_match_on") is True
        self.is_carried_on = news.get("is_carried_on") is True
        if is_shut or not was_playing:
            self._on_change()
        if not is_shut:
            self._on_news(news)

    def _take_record(self, text: str) -> None:
        try:
            match = checked_record(text, self._guest)
        except ValueError:
            return
        self._records += 1
        self._on_record(match)

    def _beat(self) -> None:
        self._timer.after(BEAT, self._beat)
        self._beats += 1
        self._link.beat()
        if self.stage == "replying":
            self._link.send(self._hello)
            if self._beats == _UNANSWERED_AFTER:
                self._on_change()
        elif self._is_hidden():  # so it counts as away, and the host may let a computer play
            return
        self._link.send({"records": self._records, "again": self._is_behind})
        self._is_behind = False
        if self._request:
            self._link.send(self._request)

    def _say_bye(self, times: int) -> None:
        if times and not self._link.is_closed:
            self._timer.after(BEAT, lambda: self._say_bye(times - 1))
            self._link.send({"bye": True})
        else:
            self._link.close()

    def _end(self, stage: Stage) -> None:
        self._timer.cancel()
        self._link.close()
        self.stage = stage
        self._on_change()
