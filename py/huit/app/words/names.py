"""What cards, seats, levels and rule sets are called."""

from typing import Literal, TypeAlias

from huit.app.cardface import suit_symbol
from huit.app.i18n import _, ngettext, pgettext
from huit.app.markup import Child, Node, h, unseen, weave
from huit.app.settings import Settings
from huit.app.setup import TableLevel
from huit.engine.cards import JOKER, Card, Rank, Suit, rank_of, suit_of
from huit.engine.presets import preset_name
from huit.engine.rules import Rules

Position: TypeAlias = Literal["south", "west", "north", "east"]

# Clockwise from the person, for each table size.
POSITIONS: dict[int, tuple[Position, ...]] = {
    2: ("south", "north"),
    3: ("south", "west", "east"),
    4: ("south", "west", "north", "east"),
}


def position_name(position: Position) -> str:
    return {"south": _("You"), "west": _("West"), "north": _("North"), "east": _("East")}[position]


def seat_names(players: int, settings: Settings) -> list[str]:
    return [settings[f"name-{place}"] or position_name(place) for place in POSITIONS[players]]


def isolated(name: str) -> Node:
    """A name that a person typed: if it runs right to left, its sentence must not follow."""
    return h("bdi", name)


def level_name(player: TableLevel) -> str:
    match player:
        case "easy":
            return _("Easy")
        case "classic":
            return pgettext("level", "Classic")
        case "expert":
            return _("Expert")
        case "mixed":
            return _("Mixed")
    return _("Human")


def rules_name(rules: Rules) -> str:
    presets = {
        "classic": pgettext("rules", "Classic"),
        "american": _("American"),
        "french": _("French style"),
        "family": _("Family"),
        "maumau": _("Mau-Mau"),
        "pesten": _("Pesten"),
    }
    return presets.get(preset_name(rules) or "") or rules.name or _("House rules")


def target_name(target: int | None) -> str:
    return _("Single round") if target is None else points_text(target)


def points_text(count: int) -> str:
    return ngettext("{count} point", "{count} points", count).format(count=count)


def cards_text(count: int) -> str:
    return ngettext("{count} card", "{count} cards", count).format(count=count)


def suit_name(suit: Suit) -> str:
    return {"C": _("clubs"), "D": _("diamonds"), "H": _("hearts"), "S": _("spades")}[suit]


def rank_name(rank: Rank) -> str:
    if rank.isdecimal():
        return rank
    words = {"A": _("ace"), "J": _("jack"), "Q": _("queen"), "K": _("king"), JOKER: _("joker")}
    return words.get(rank, "10")


def card_name(card: Card) -> str:
    """In full: "queen of hearts"."""
    if suit := suit_of(card):
        return f"{rank_name(rank_of(card))} {_of_suit(suit)}"
    return _("red joker") if card == "XR" else _("black joker")


def _of_suit(suit: Suit) -> str:
    return _("of {suit}").format(suit=suit_name(suit))


def suit_chip(suit: Suit) -> Node:
    """A suit inside a sentence: seen as its symbol, heard as its name."""
    return h("span.chip", suit_symbol(suit), unseen(suit_name(suit)))


def card_chip(card: Card) -> Node:
    """A card inside a sentence: seen as "8♠", heard in full."""
    if suit := suit_of(card):
        rank = rank_name(rank_of(card))
        return h("span.chip", rank, unseen(f" {_of_suit(suit)}"), suit_symbol(suit))
    return h("span.chip", card_name(card))


def the_card(card: Card) -> Child:
    """A card with its article, which in French depends on the rank."""
    articles = {"A": pgettext("ace", "the {card}"), "Q": pgettext("queen", "the {card}")}
    return weave(articles.get(rank_of(card)) or _("the {card}"), card=card_chip(card))


def a_rank(rank: Rank) -> str:
    """A rank with its indefinite article: "an ace", "a 7"."""
    match rank:
        case "A":
            return _("an ace")
        case "8":
            return _("an 8")
        case "Q":
            return _("a queen")
    return _("a {rank}").format(rank=rank_name(rank))


def listed(items: list[Child], last_joint: str) -> list[Child]:
    """ "a, b or c", with the joint given for the last two."""
    joined: list[Child] = []
    for index, item in enumerate(items):
        if index:
            joined.append(f" {last_joint} " if index == len(items) - 1 else ", ")
        joined.append(item)
    return joined
