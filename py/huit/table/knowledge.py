"""What a seat can know of the hidden cards: the suits that others lack, and what is unseen."""

from collections.abc import Sequence

from dom import Child, Node, h, weave
from huit.engine.view import View
from huit.kit.card_names import suit_chip
from huit.kit.language import _
from huit.kit.names import cards_text
from huit.kit.widgets import isolated
from huit.players import known

_WORTH_TELLING = 3  # "at most" more cards than this tells nothing


def knowledge(view: View, names: Sequence[str]) -> Child:
    if view.rules.free_draw:
        title = _("What the others probably lack")
        basis = _(
            "Going by their draws. These rules let a player draw by choice, so it is a guess."
        )
    else:
        title = _("What the others lack")
        basis = _("Going by their draws, and the cards that they have picked up since.")
    still_in = [seat for seat in known.opponents(view) if seat not in view.gone_out]
    hands = h("dl.knowledge-hands", [_hand(view, seat, names[seat]) for seat in still_in])
    where = _("In the other hands or the stock. Wild cards count in no suit.")
    return h(
        "div.knowledge",
        _part(title, hands, basis),
        _part(_("Hidden cards"), _unseen(view), where),
        data_testid="knowledge",
    )


def _part(title: str, content: Node, note: str) -> Node:
    return h("div", h("h3", title), content, h("p.knowledge-note", note))


def _hand(view: View, seat: int, name: str) -> Node:
    facts = [
        h(
            "span.knowledge-lack",
            weave(
                _("{suit}: {count} at most") if most else _("No {suit}"),
                suit=suit_chip(suit),
                count=most,
            ),
            data={"suit": suit, "most": str(most)},
        )
        for suit, most in sorted(known.lacks(view, seat).items(), key=lambda item: item[1])
        if most <= _WORTH_TELLING
    ]
    return h(
        "div",
        h("dt", isolated(name), " ", h("small", cards_text(view.counts[seat]))),
        h("dd", [[fact, " "] for fact in facts] or _("No clue yet")),
        data={"seat": str(seat)},
    )


def _unseen(view: View) -> Node:
    left, rules = known.unseen(view), view.rules
    roles = [rules.dealt_role(card) for card in rules.cards]
    suits = [_tile(suit, suit_chip(suit), count) for suit, count in left.suits.items()]
    wilds = _tile("wilds", _("Wild cards"), left.wilds)
    attacks = _tile("attacks", _("Attacks"), left.attacks)
    return h(
        "dl.knowledge-unseen",
        suits,
        wilds if any(role.wild for role in roles) else None,
        attacks if any(role.action == "attack" for role in roles) else None,
    )


def _tile(key: str, label: Child, count: int) -> Node:
    return h("div", h("dt", label), h("dd", count), data={"unseen": key})
