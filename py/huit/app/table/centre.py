"""The middle of the table: the stock, the suit to follow and the discard pile."""

from huit.app.cardface import back, face, suit_symbol
from huit.app.i18n import _
from huit.app.markup import Child, h, icon, unseen
from huit.app.words import readouts
from huit.app.words.names import card_name, cards_text, suit_name
from huit.engine.round import Round

_PILE_SHOWN = 3
_PILE_TILTS = 5  # the styles have this many ways for a card to land


def stock(state: Round) -> Child:
    if state.stock:
        pack = h("span.stock-pack", back())
    elif state.drawable:
        pack = h("span.stock-empty", icon("shuffle"), _("Shuffle"), aria_hidden=True)
    else:
        pack = h("span.stock-empty", _("Empty"), aria_hidden=True)
    return [pack, h("span.count", len(state.stock), aria_hidden=True), unseen(_stock_label(state))]


def _stock_label(state: Round) -> str:
    if state.stock:
        return _("Stock: {cards}").format(cards=cards_text(len(state.stock)))
    if state.drawable:
        return _("Stock: 0 cards. Shuffle the discard pile and draw")
    return _("Stock: 0 cards. Empty for good")


def medallion(state: Round) -> Child:
    name = suit_name(state.suit).capitalize() if state.suit else _("Any card")
    return [
        h("span.medallion-note", _("Asked for")) if state.named else None,
        h("span.medallion-disc", suit_symbol(state.suit) if state.suit else "★"),
        h("span.medallion-name", _direction(state), name),
        h("span.medallion-owed", f"+{state.owed}") if state.owed else None,
    ]


def _direction(state: Round) -> Child:
    if not readouts.shows_direction(state):
        return None
    way = "clockwise" if state.direction == 1 else "anticlockwise"
    return h(f"span.direction.{way}", icon("clockwise"), title=readouts.direction(state))


def medallion_label(state: Round) -> str:
    direction = f" {readouts.direction(state)}" if readouts.shows_direction(state) else ""
    return readouts.suit_to_follow(state) + direction


def discard(state: Round) -> Child:
    return [
        h(
            f"span.pile-card.tilt-{place % _PILE_TILTS}",
            h("span.card-body", face(state.pile[place], state.rules)),
        )
        for place in range(len(state.pile))[-_PILE_SHOWN:]
    ]


def discard_label(state: Round) -> str:
    return _("Top card: {card}.").format(card=card_name(state.top))
