"""The one place for messages about saving, loading and updating. It never blocks the game."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from dom import Node, h, to_text
from huit.kit.language import Wording, _
from huit.kit.speech import Speech
from huit.kit.timer import Timer
from huit.kit.widgets import tool

ABOUT_TABLE = "replaced"  # the topic that goes at the person's next move

_LEAST_SECONDS = 5
_LETTERS_A_SECOND = 10  # a slow reader's


class _Notice(NamedTuple):
    text: Wording
    offer: Wording | None


class Notices:
    def __init__(
        self,
        speech: Speech,
        timer: Timer,
        redraw: Callable[[], None],
        is_watched: Callable[[], bool],
    ) -> None:
        self._speech = speech
        self._timer = timer
        self._redraw = redraw
        self._is_watched = is_watched
        self._shown: dict[str, _Notice] = {}
        self._held: dict[str, _Notice] = {}
        self._mentioned: set[str] = set()
        self._is_between_rounds = False

    def show(self, topic: str, text: Wording, offer: Wording | None = None) -> None:
        """Show a message in place of any other on its topic.

        `offer` gives its buttons. With none it asks nothing, and leaves once it could be read.
        """
        self._shown[topic] = _Notice(text, offer)
        self._speech.say(text())
        if offer is None:
            self._start_reading()
        self._redraw()

    def mention(self, topic: str, text: Wording) -> None:
        """News that can wait. Its row would move the cards, so it shows once the round is over."""
        self._held[topic] = _Notice(text, None)
        self._mentioned.add(topic)
        self._speech.say(text())
        self.follow(is_between_rounds=self._is_between_rounds)
        self._redraw()

    def follow(self, *, is_between_rounds: bool) -> None:
        self._is_between_rounds = is_between_rounds
        if not is_between_rounds:
            self.dismiss(*self._mentioned)  # with the deal, rather than in the middle of a turn
        elif self._held:
            self._shown, self._held = self._shown | self._held, {}
            self._start_reading()

    def reword(self, topic: str, text: Wording) -> None:
        """What it said no longer holds, but what it offers does."""
        if (notice := self._shown.get(topic)) and notice.offer:
            self.show(topic, text, notice.offer)
        else:
            self.dismiss(topic)

    def dismiss(self, *topics: str) -> None:
        if [topic for topic in topics if self._shown.pop(topic, None)]:
            self._redraw()

    def draw(self) -> Node:
        entries = [
            h(
                "div.notice-entry",
                h("div.notice-text", h("p", text()), offer() if offer else None),
                tool("close", _("Close"), partial(self.dismiss, topic)),
                key=topic,
                data={"topic": topic, "quiet": offer is None},
            )
            for topic, (text, offer) in self._shown.items()
        ]
        return h("aside", entries, id="notice", hidden=not entries)

    def _start_reading(self) -> None:
        letters = sum(len(to_text(self._shown[topic].text())) for topic in self._quiet_topics())
        was_watched = self._is_watched()

        def leave() -> None:
            if was_watched and self._is_watched():
                self.dismiss(*self._quiet_topics())
            else:
                self._start_reading()

        self._timer.after(max(_LEAST_SECONDS, letters / _LETTERS_A_SECOND), leave)

    def _quiet_topics(self) -> list[str]:
        return [topic for topic, notice in self._shown.items() if notice.offer is None]
