"""The person's cards: a button each, kept from one position to the next so that they slide."""

from collections.abc import Collection

from huit.app.cardface import face
from huit.app.hand_layout import Place, lay_out
from huit.app.i18n import language
from huit.app.markup import h, unseen
from huit.app.words.readouts import card_label
from huit.engine.cards import Card
from huit.engine.rules import Rules
from huit.web import dom, focus

_LARGEST_CARD = 132
_ARC = 0.3  # pixels that a card drops for each squared degree of its tilt
_WIDTH_PER_CARD = 3.7  # on a phone, the hand is at least this many cards wide


class Hand:
    def __init__(self) -> None:
        self._element = dom.by_id("hand")
        self._buttons: dict[Card, dom.Element] = {}
        self._drawn_for: tuple[Rules, str] | None = None
        self._states: dict[Card, tuple[bool, bool, bool]] = {}
        self._placed: dict[Card, tuple[Place, float]] = {}
        self._playable: Collection[Card] = ()
        self._apart = 0
        self.cards: list[Card] = []
        self.current: Card | None = None  # the one card that Tab stops on

    def button(self, card: Card) -> dom.Element:
        return self._buttons[card]

    def draw(
        self,
        cards: list[Card],
        rules: Rules,
        playable: Collection[Card],
        chosen: Card | None,
        hinted: Card | None,
    ) -> None:
        if self._drawn_for != (rules, language()):
            self._drawn_for = (rules, language())
            self.clear()
        place = self.cards.index(self.current) if self.current in self.cards else 0
        self._hold(cards, rules)
        for card in cards:
            self._mark(card, (card in playable, card == chosen, card == hinted))
        if cards and self.current not in cards:
            self.make_current(cards[min(place, len(cards) - 1)])
        self._playable = playable
        self._apart = next(
            (n for n, card in enumerate(reversed(cards)) if not rules.role(card).wild), 0
        )
        self.arrange()

    def clear(self) -> None:
        self._element.replaceChildren()
        self._buttons, self._states, self._placed = {}, {}, {}
        self.cards, self.current = [], None

    def arrange(self) -> None:
        """Fit the cards to the room that the hand has now."""
        width, height = self._element.clientWidth, self._element.clientHeight
        if not width:
            return
        largest = min(_LARGEST_CARD, width / _WIDTH_PER_CARD)
        playable = [card in self._playable for card in self.cards]
        layout = lay_out(playable, width, height, largest, self._apart)
        self._element.toggleAttribute("data-scrolls", layout.height > height + 1)
        self._element.toggleAttribute("data-wraps", len({place.y for place in layout.places}) > 1)
        for card, place in zip(self.cards, layout.places, strict=True):
            if self._placed.get(card) != (place, layout.card_width):
                self._placed[card] = (place, layout.card_width)
                _put(self._buttons[card], place, layout.card_width)

    def make_current(self, card: Card) -> None:
        if self.current in self._buttons:
            self._buttons[self.current].tabIndex = -1
        self._buttons[card].tabIndex = 0
        self.current = card

    def focus(self, card: Card) -> None:
        self.make_current(card)
        focus.move_to(self._buttons[card])
        if self._element.hasAttribute("data-scrolls"):
            self._buttons[card].scrollIntoView(dom.options(block="nearest"))

    def _hold(self, cards: list[Card], rules: Rules) -> None:
        """Add, remove and order the buttons, moving few: one that moves loses the focus."""
        for card in set(self.cards).difference(cards):
            self._buttons.pop(card).remove()
            self._states.pop(card, None)
            self._placed.pop(card, None)
        order = [card for card in self.cards if card in self._buttons]
        for index, card in enumerate(cards):
            if card not in self._buttons:
                picture = h("span.card-body", face(card, rules))
                button = h("button.card", picture, unseen(), data_card=card, tabindex=-1)
                self._buttons[card] = dom.append(self._element, button)
                order.append(card)
            if order[index] != card:
                self._buttons[order[index]].before(self._buttons[card])
                order.remove(card)
                order.insert(index, card)
        self.cards = cards

    def _mark(self, card: Card, state: tuple[bool, bool, bool]) -> None:
        if self._states.get(card) != state:
            self._states[card] = state
            playable, chosen, hinted = state
            self._buttons[card].lastElementChild.textContent = card_label(card, playable=playable)
            dom.mark(
                self._buttons[card],
                aria_disabled=not playable,
                aria_describedby="aside" if hinted else None,
                data_chosen=chosen or None,
                data_hinted=hinted or None,
            )


def _put(button: dom.Element, place: Place, card_width: float) -> None:
    """Plain properties: a custom one is inherited, and would restyle every pip of the card."""
    button.style.cssText = (
        f"translate:{place.x:.1f}px {place.y:.1f}px;"
        f"width:{place.width:.1f}px;height:{place.height:.1f}px"
    )
    button.firstElementChild.style.cssText = (
        f"width:{card_width:.1f}px;rotate:{place.tilt:.1f}deg;top:{place.tilt**2 * _ARC:.1f}px"
    )
