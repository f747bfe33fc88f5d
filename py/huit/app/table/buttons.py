"""The labels of the buttons by the person's hand."""

from huit.app.cardface import suit_symbol
from huit.app.i18n import _, ngettext
from huit.app.markup import Child, h, unseen
from huit.app.setup import PERSON
from huit.app.words.names import cards_text, suit_name
from huit.engine.cards import SUITS, Suit
from huit.engine.round import Round


def draw_label(state: Round) -> Child:
    if state.rules.draws is None:
        return _("Draw")
    left = state.rules.draws - (state.drawn if state.turn == PERSON else 0)
    spoken = ngettext("{count} draw left", "{count} draws left", left).format(count=left)
    return [_("Draw"), h("span.action-count", left, aria_hidden=True), unseen(", ", spoken)]


def take_label(state: Round) -> Child:
    owed = h("span.action-count", state.owed, aria_hidden=True)
    return [_("Take"), owed, unseen(" ", cards_text(state.owed))]


def suit_choices(hinted: Suit | None) -> Child:
    return [
        h(
            "button.suit-choice",
            suit_symbol(suit),
            h("span", suit_name(suit).capitalize()),
            unseen(f" ({_('Hint')})") if suit == hinted else None,
            h("kbd", key, aria_hidden=True),
            data_suit=suit,
            data_hinted=suit == hinted,
            value=suit,
            data_action="controls.choose_suit",
            aria_keyshortcuts=key,
        )
        for key, suit in enumerate(SUITS, start=1)
    ]
