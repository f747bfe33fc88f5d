"""Addresses that start a match: a deal number and its settings."""

import base64
import binascii
import json
from collections.abc import Mapping
from typing import NamedTuple

from huit.engine.document import Data, read_document, read_number
from huit.engine.length import read_target, write_target
from huit.engine.match import LEVELS, PLAYERS, Match, Player
from huit.engine.presets import CLASSIC
from huit.engine.refusal import Refusal, excerpt
from huit.engine.rules import TABLE_SIZES, Rules
from huit.engine.rules_format import read_rules, rules_from_data, unknown_terms, write_rules
from huit.engine.scoring import target_under, usual_target
from huit.engine.shuffle import MAX_DEAL
from huit.play.setup import Setup

DEAL_PARAMETERS = ("deal", "players", "match", "level", "rules")
DAILY_SETUP = Setup(players=2, target=None, level="classic", rules=CLASSIC)

_CUSTOM = "c."  # starts custom rules, as JSON in URL-safe base64


class Deal(NamedTuple):
    """All that decides the cards of a match."""

    setup: Setup
    number: int

    @property
    def may_be_daily(self) -> bool:
        """It has the settings of the deal of the day, and as many digits as a date."""
        return self.setup == DAILY_SETUP and len(str(self.number)) == len("YYYYMMDD")


def read_deal_link(parameters: Mapping[str, str]) -> Deal:
    number = read_number("deal", parameters["deal"], 0, MAX_DEAL)
    return Deal(read_setup(parameters), number)


def read_setup(parameters: Mapping[str, str]) -> Setup:
    level = _read_player(parameters.get("level", "classic"), LEVELS)
    rules = rules_from_token(parameters.get("rules", "classic"))
    target = read_target(parameters["match"]) if "match" in parameters else usual_target(rules)
    setup = Setup(2, target, level, rules)
    if "seats" in parameters:
        seats = tuple(_read_player(word, PLAYERS) for word in parameters["seats"].split(","))
        if "human" not in seats:
            raise Refusal("“seats” has no “human” seat")
        setup = setup.seated(seats)
    else:
        players = parameters.get("players", "2")
        setup = setup._replace(
            players=read_number("players", players, TABLE_SIZES[0], TABLE_SIZES[-1])
        )
    if refusal := setup.rules.table_obstacle(setup.players):
        raise refusal
    return setup


def _read_player(text: str, known: tuple[Player, ...]) -> Player:
    for player in known:
        if player == text.strip().lower():
            return player
    details = {"text": excerpt(text.strip().lower()), "known": ", ".join(known)}
    if "human" in known:
        raise Refusal("“{text}” is not a kind of player ({known})", **details)
    raise Refusal("“{text}” is not a level ({known})", **details)


def write_deal_link(setup: Setup, deal: int) -> dict[str, str]:
    return {"deal": str(deal), **write_setup(setup)}


def write_setup(setup: Setup) -> dict[str, str]:
    return {
        "players": str(setup.players),
        "match": write_target(setup.target),
        "level": setup.level,
        "rules": rules_token(setup.rules),
        **({"seats": ",".join(setup.seats)} if setup.seating else {}),
    }


def is_same_game(match: Match, deal: Deal) -> bool:
    setup = deal.setup
    wanted = (deal.number, setup.seats, target_under(setup.rules, setup.target), setup.rules)
    return (match.deal, match.seats, match.target, match.rules) == wanted


def rules_token(rules: Rules, *, version: int | None = None) -> str:
    """A preset's name, or custom rules whole, in characters that survive any address."""
    written = write_rules(rules)
    if isinstance(written, str):
        return written
    if version:
        written["version"] = version
    packed = base64.urlsafe_b64encode(json.dumps(written, separators=(",", ":")).encode())
    return _CUSTOM + packed.decode().rstrip("=")


def rules_from_token(token: str) -> Rules:
    return rules_from_data(_unpacked(token)) if token.startswith(_CUSTOM) else read_rules(token)


def unknown_terms_in(token: str) -> tuple[str, ...]:
    return unknown_terms(_unpacked(token)) if token.startswith(_CUSTOM) else ()


def digest(text: str) -> str:
    return f"{binascii.crc32(text.encode(errors='replace')):08x}"


def _unpacked(token: str) -> Data:
    try:
        return read_document(base64.urlsafe_b64decode(token.removeprefix(_CUSTOM) + "=="))
    except ValueError as error:
        raise Refusal("its rules are cut short or damaged") from error
