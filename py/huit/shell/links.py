"""Links: reading one as people pass it on, and following it, from the address or pasted."""

import re
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from dom import Node, h
from huit.engine.refusal import Refusal
from huit.kit import standards
from huit.kit.language import _, explain
from huit.kit.names import ignored_terms
from huit.kit.widgets import Field, button, text_field
from huit.play.links import Deal, read_deal_link, rules_from_token, unknown_terms_in
from huit.shell.core import Core
from huit.shell.features import Features

# Mail and forums escape `&`, sometimes more than once.
_ESCAPED_AMPERSAND = re.compile(r"&(?:(?:amp|#0*38|#x26)(?:;|%3B))+", re.IGNORECASE)
_ESCAPED_SIGNATURE = re.compile("%23from(?:=|%3D)", re.IGNORECASE)
# Every value ends in a letter or a digit: the rest belongs to the sentence around the link.
_VALUE = re.compile(r".*[^\W_]", re.DOTALL)

CHALLENGE_PARAMETERS = ("challenge", "answer", "result")
SETTINGS = {"lang": "language", "speed": "speed"}  # the parameters that override one, for the visit
_JOIN = "join="
_DEALING = {*CHALLENGE_PARAMETERS, "deal"}
_MEANINGFUL = {*_DEALING, *SETTINGS, "rules"}


class Address(NamedTuple):
    parameters: dict[str, str]
    fragment: str

    @property
    def invitation(self) -> str | None:
        return f"#{self.fragment}" if self.fragment.startswith(_JOIN) else None


def read_address(text: str) -> Address:
    unescaped = _ESCAPED_SIGNATURE.sub("#from=", _ESCAPED_AMPERSAND.sub("&", text))
    located, _hash, fragment = unescaped.partition("#")
    parameters: dict[str, str] = {}
    for key, value in _pairs(located.partition("?")[2].replace("?", "&")):
        if key:
            parameters.setdefault(key, value)
    if fragment.startswith(_JOIN):  # the room reads it, and knows what may end it
        return Address(parameters, fragment)
    return Address(parameters, _pairs(f"={fragment}")[0][1])


def _pairs(query: str) -> list[tuple[str, str]]:
    return [(_trimmed(key), _trimmed(value)) for key, value in standards.library.read_query(query)]


def _trimmed(text: str) -> str:
    value = _VALUE.match(text.lstrip())
    return value[0] if value else ""


class Links(NamedTuple):
    core: Core
    features: Features

    def apply_settings(self, address: Address) -> None:
        for parameter, setting in SETTINGS.items():
            self.core.settings.override(setting, address.parameters.get(parameter))

    def follow(self, address: Address) -> None:
        """Show the match that the address names, or else the saved one, then its dialog."""
        try:
            follow = self._read(address)
        except Refusal as refusal:
            self._warn(refusal)
            self.core.matches.show()
        else:
            follow()
            if terms := unknown_terms_in(address.parameters.get("rules", "")):
                self.core.tell(lambda: ignored_terms(terms))
        self.open_dialog(address)

    def open_dialog(self, address: Address) -> None:
        core, open_it = self.core, self.features.by_fragment.get(address.fragment)
        if address.invitation:
            open_it = partial(self.features.join, address.invitation)
            if core.device.scene.phase == "elsewhere":
                core.take_over()
        if open_it and (core.may_save() or core.is_visiting):
            core.dialogs.close()
            open_it()

    def paste_form(self, *, has_focus: bool = False) -> Node:
        typed = ""

        def on_change(text: str) -> None:
            nonlocal typed
            typed = text

        def on_key(key: str) -> bool:
            if key == "Enter":
                self.paste(typed)
            return key == "Enter"

        field = text_field(
            _("Received a link? Paste it here"),
            Field("link", "", on_change),
            inputmode="url",
            enterkeyhint="go",
            autofocus=has_focus,
            on_key=on_key,
        )
        return h("div.paste", field, button(_("Open"), lambda: self.paste(typed)))

    def paste(self, message: str) -> None:
        try:
            address = self._first_link(message)
        except Refusal as refusal:
            text = _("This text cannot be used: {cause}.")
            self.core.dialogs.tell(text.format(cause=explain(refusal)))
        else:
            self.apply_settings(address)
            follow = partial(self.follow, address)
            if _DEALING & address.parameters.keys():
                follow = partial(self.features.at_home, follow)
            self.core.languages.when_settled(follow)

    def _first_link(self, message: str) -> Address:
        words = re.split(r"""[\s"<>]+""", message)
        # A sender's name comes before their link, and may look like a piece of one.
        for word in sorted(words, key=lambda it: "challenge=" not in it):
            address = read_address(word)
            opens_dialog = address.fragment in self.features.by_fragment and "/" in word
            if opens_dialog or address.invitation or _MEANINGFUL & address.parameters.keys():
                self._read(address)
                return address
        raise Refusal("it holds no link to a challenge, a deal or a rule set")

    def _read(self, address: Address) -> Callable[[], None]:
        """What the link does. Reading changes nothing, so one that is refused does no harm."""
        matches, parameters = self.core.matches, address.parameters
        if any(key in parameters for key in CHALLENGE_PARAMETERS):
            return self.features.read_challenge(parameters, address.fragment)
        if "deal" in parameters:
            deal = read_deal_link(parameters)
            return lambda: self._open_deal(deal)
        if "rules" not in parameters:
            return matches.show
        rules = rules_from_token(parameters["rules"])

        def offer_rules() -> None:
            matches.show()
            self.features.rulebook.receive(rules)

        return offer_rules

    def _open_deal(self, deal: Deal) -> None:
        if not (deal.may_be_daily and self.features.follow_daily(deal)):
            self.core.matches.open_deal(deal)

    def _warn(self, refusal: Refusal) -> None:
        def text() -> str:
            template = _("This link cannot be used: {cause}. Your match is unchanged.")
            return template.format(cause=explain(refusal))

        self.core.notices.show("link", text)
