"""What features ask of the device. `huit.kit.browser` answers in the page, and fakes in tests."""

from collections.abc import Mapping
from datetime import date
from typing import Protocol


class Calendar(Protocol):
    def today(self) -> date: ...
    def full_name(self, day: date) -> str: ...
    def weekday_name(self, day: date) -> str: ...
    def month_name(self, day: date) -> str:
        """With its year."""

    def first_weekday(self) -> int:
        """From 1 for Monday to 7 for Sunday."""


class Voice(Protocol):
    """Silent where the device has no voice of its own for that language."""

    def say(self, text: str, language: str) -> None:
        """Whatever was being said is cut short."""

    def hush(self) -> None: ...


class Outbox(Protocol):
    """Call from a click, as browsers ask. The person is told what became of it."""

    def share_link(
        self, message: str, parameters: Mapping[str, str], fragment: str = ""
    ) -> None: ...
    def share_code(self, code: str) -> None:
        """An invitation or a reply, as it is."""

    def offer_file(self, name: str, text: str) -> None: ...
