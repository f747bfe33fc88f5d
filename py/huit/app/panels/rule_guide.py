"""A rule set explained, with pictures. The help and a rule set's own page both show it."""

from collections.abc import Iterable
from typing import NamedTuple

from huit.app.cardface import effect_mark, face
from huit.app.i18n import _
from huit.app.markup import Child, Node, h, weave
from huit.app.words import terms
from huit.app.words.effects import effect_name, effects, ranks_in_order, wild_ranks
from huit.app.words.names import card_name, listed, points_text, rank_name, suit_chip
from huit.engine.cards import JOKER, SUITS, Card, Rank
from huit.engine.rules import Role, Rules

_CLEAREST_FIRST = "75943T62KQJ8A"  # ranks for the example: numbers are the easiest to compare


class Example(NamedTuple):
    """A card on the pile, and cards that go on it, each with the reason."""

    top: Card
    fitting: dict[Card, str]


def topic(heading: str, title: str, *content: Child) -> Node:
    """`heading` is the tag that suits the topic's depth in its dialog."""
    return h("section.topic", h(heading, title), content)


def guide(rules: Rules, heading: str, winning: str | None = None) -> dict[str, Node | None]:
    """The topics by name, in the order in which a newcomer needs them.

    `winning` says how the match is won, which is no part of a rule set.
    """
    special = [effect_row(rules, *effect) for effect in effects(rules)]
    following = _("Play a card of the suit to follow {suits}, or of the top card’s rank.")
    suits = h("span.four-suits", "(", listed(list(map(suit_chip, SUITS)), _("or")), ")")
    turn = [h("p", weave(following, suits=suits)), _picture(rules), _prose(terms.drawing(rules))]
    scoring = [
        h("p", _("The round’s winner scores the cards left in the other hands:")),
        _points(rules),
        h("p", winning) if winning else None,
    ]
    return {
        "turn": topic(heading, _("On your turn"), turn),
        "effects": topic(heading, _("Special cards"), special) if special else None,
        "out": topic(heading, _("Going out"), [h("p", text) for text in terms.going_out(rules)]),
        "points": topic(heading, _("Scoring"), scoring),
        "deal": topic(heading, _("The deal"), _prose(terms.dealing(rules))),
    }


def sample(rank: Rank) -> Card:
    """A card to stand for its rank."""
    return "XR" if rank == JOKER else rank + "H"


def ranks_title(ranks: Iterable[Rank]) -> str:
    return ", ".join(map(rank_name, ranks)).capitalize()


def effect_row(rules: Rules, ranks: tuple[Rank, ...], role: Role, sentences: Iterable[str]) -> Node:
    title = h(
        "p.effect-title",
        h("strong", ranks_title(ranks)),
        " ",
        h("span", effect_mark(role), " ", effect_name(role)),
    )
    return h("div.effect", face(sample(ranks[0]), rules), title, [h("p", s) for s in sentences])


def example(rules: Rules) -> Example | None:
    """Shown with ordinary cards, so there is none for rules that have hardly any."""
    plain = [r for r in _CLEAREST_FIRST if r in rules.ranks and not rules.role(r).has_effect]
    if len(plain) < 2:
        return None
    fitting = {plain[1] + "H": _("same suit"), plain[0] + "S": _("same rank")}
    for wild in wild_ranks(rules)[:1]:
        fitting["XB" if wild == JOKER else wild + "C"] = _("a wild")
    return Example(plain[0] + "H", fitting)


def _picture(rules: Rules) -> Node | None:
    def figure(card: Card, caption: str) -> Node:
        picture = h("span", face(card, rules), role="img", aria_label=card_name(card))
        return h("figure", picture, h("figcaption", caption))

    if (shown := example(rules)) is None:
        return None
    fitting = [figure(card, reason) for card, reason in shown.fitting.items()]
    return h("div.example", figure(shown.top, _("on this card…")), fitting)


def _points(rules: Rules) -> Node:
    def row(cards: str, worth: str) -> Node:
        return h("div", h("dt", cards), h("dd", worth))

    named: dict[int, list[Rank]] = {}
    has_others = False
    for rank in ranks_in_order(rules):
        if rank_name(rank) == str(rules.points(rank)):
            has_others = True
        else:
            named.setdefault(rules.points(rank), []).append(rank)
    rows = [row(ranks_title(named[n]), points_text(n)) for n in sorted(named, reverse=True)]
    return h("dl.points", rows, row(_("Other cards"), _("their number")) if has_others else None)


def _prose(sentences: Iterable[str]) -> Node:
    return h("p", " ".join(sentences))
