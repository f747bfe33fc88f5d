"""A rule set explained, with pictures. The help and a rule set's own page both show it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from dom import Child, Node, h, weave
from huit.engine.cards import JOKER, SUITS, Card, Rank
from huit.engine.rules import TABLE_SIZES, Role, Rules
from huit.kit.cardface import face
from huit.kit.house_rules import marks
from huit.kit.house_rules.card_terms import (
    CARD_TERMS,
    effect_name,
    marks_of,
    ranks_in_order,
    wild_ranks,
)
from huit.kit.house_rules.entries import Topic
from huit.kit.house_rules.game_terms import GAME_TERMS
from huit.kit.language import _
from huit.kit.names import any_of, card_name, points_text, rank_name, ranks_title, suit_chip

_CLEAREST_FIRST = "75943T62KQJ8A"  # ranks for the example: numbers are the easiest to compare


class Example(NamedTuple):
    """A card on the pile, and cards that go on it, each with the reason."""

    top: Card
    fitting: dict[Card, str]


class Effect(NamedTuple):
    """Ranks that all do the same, and what that is."""

    ranks: list[Rank]
    role: Role
    sentences: tuple[str, ...]


def effects(rules: Rules) -> list[Effect]:
    """Wild cards first."""
    groups: dict[tuple[Role, tuple[str, ...]], list[Rank]] = {}
    for rank in ranks_in_order(rules):
        if rules.role(rank).has_effect:
            role = rules.role(rank)._replace(points=None, can_finish=True)
            groups.setdefault((role, effect_sentences(rules, rank)), []).append(rank)
    found = [Effect(ranks, role, sentences) for (role, sentences), ranks in groups.items()]
    return sorted(found, key=lambda effect: not effect.role.wild)


def effect_sentences(rules: Rules, rank: Rank) -> tuple[str, ...]:
    return tuple(sentence for term in CARD_TERMS.values() for sentence in term.help(rules, rank))


def topic(heading: str, title: str, *content: Child) -> Node:
    """`heading` is the tag that suits the topic's depth in its dialog."""
    return h("section.topic", h(heading, title), content)


def guide(rules: Rules, heading: str, winning: str | None = None) -> dict[str, Node | None]:
    """The topics by name, in the order in which a newcomer needs them.

    `winning` says how the match is won, which is no part of a rule set.
    """
    special = [effect_row(rules, *effect) for effect in effects(rules)]
    following = _("Play a card of the suit to follow {suits}, or of the top card’s rank.")
    suits = h("span.four-suits", "(", any_of(list(map(suit_chip, SUITS))), ")")
    turn = [
        h("p", weave(following, suits=suits)),
        _picture(rules),
        _prose(_said(rules, "play") + _said(rules, "draw")),
    ]
    scoring = [
        h("p", _("The round’s winner scores the cards left in the other hands:")),
        _points(rules),
        h("p", winning) if winning else None,
    ]
    return {
        "turn": topic(heading, _("On your turn"), turn),
        "effects": topic(heading, _("Special cards"), special) if special else None,
        "out": topic(heading, _("Going out"), [h("p", text) for text in _going_out(rules)]),
        "points": topic(heading, _("Scoring"), scoring),
        "deal": topic(heading, _("The deal"), _prose(_dealing(rules))),
    }


def sample(rank: Rank) -> Card:
    """A card to stand for its rank."""
    return "XR" if rank == JOKER else rank + "H"


def effect_row(rules: Rules, ranks: Sequence[Rank], role: Role, sentences: Iterable[str]) -> Node:
    title = h(
        "p.effect-title",
        h("strong", ranks_title(ranks)),
        " ",
        h("span", marks.inline(marks_of(role)), " ", effect_name(role)),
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


def _said(rules: Rules, about: Topic) -> list[str]:
    return [text for term in GAME_TERMS.values() if (text := term.help(rules).get(about))]


def _dealing(rules: Rules) -> list[str]:
    sentences = _said(rules, "deal")
    sentences.append(_("The rest is the stock. One card is turned up to start the discard pile."))
    plain = sum(not rules.role(card).has_effect for card in rules.cards)
    most_dealt = max(rules.hand_size(players) * players for players in TABLE_SIZES)
    if plain < rules.deck:
        never = _("It is never a special card.")
        rarely = _("It is a special card only if no other is left, and then it has no effect.")
        sentences.append(never if plain > most_dealt else rarely)
    return [*sentences, _("Play starts at the dealer’s left, and goes clockwise.")]


def _going_out(rules: Rules) -> list[str]:
    sentences = _said(rules, "out")
    sentences += [text for term in CARD_TERMS.values() for text in term.going_out(rules)]
    if any(role.action for role in rules.roles):
        return [
            *sentences,
            _("Your last card wins you the round at once: its effect is not played."),
        ]
    return [*sentences, _("Your last card wins you the round.")]
