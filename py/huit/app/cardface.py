"""What a card looks like: decoration only, on a grid of 100 by 140.

The shapes are symbols of the page's sprite. Inks, court figures and the large-print layout come
from the style sheet, so that changing the deck redraws nothing.
"""

from functools import cache

from huit.app.i18n import rank_index
from huit.app.markup import Node, h
from huit.engine.cards import JOKER, Card, Rank, Suit, rank_of, suit_of
from huit.engine.rules import PLAIN, Role, Rules

_WIDTH, _HEIGHT = 100, 140
_HALF_TURN = "rotate(180 50 70)"

# Rank and suit keep to the top left 36% by 45%, which is all that a crowded hand leaves uncovered.
_INDEX_X = 15.5
# The far index is smaller, so that a nine is not taken for the six that it shows upside down.
_FAR_CORNER = f"{_HALF_TURN} translate(2.5 3) scale(.64)"
_MARK_WIDTH, _MARK_HEIGHT = 26, 15
_FIRST_MARK_Y = 50.5

_LEFT, _MIDDLE, _RIGHT = 39.5, 50, 60.5


def _pairs(*rows: int) -> tuple[tuple[float, float], ...]:
    return tuple((x, y) for y in rows for x in (_LEFT, _RIGHT))


def _singles(*rows: int) -> tuple[tuple[float, float], ...]:
    return tuple((_MIDDLE, y) for y in rows)


# For each rank, the size of its pips and their centres.
_PIPS: dict[Rank, tuple[int, tuple[tuple[float, float], ...]]] = {
    "A": (40, _singles(70)),
    "2": (27, _singles(40, 100)),
    "3": (27, _singles(34, 70, 106)),
    "4": (18, _pairs(30, 110)),
    "5": (18, _pairs(30, 110) + _singles(70)),
    "6": (18, _pairs(30, 70, 110)),
    "7": (18, _pairs(30, 70, 110) + _singles(50)),
    "8": (18, _pairs(30, 70, 110) + _singles(50, 90)),
    "9": (17, _pairs(26, 53, 87, 114) + _singles(70)),
    "T": (16, _pairs(26, 58, 82, 114) + _singles(42, 98)),
}


def face(card: Card, rules: Rules | None = None) -> Node:
    """A card face up. Given the rules, it also shows the marks of its effects."""
    return _face(card, rank_index(rank_of(card)), rules.role(card) if rules else PLAIN)


def back() -> Node:
    return h("span.back", aria_hidden=True)


def suit_symbol(suit: Suit) -> Node:
    """A suit to set in a line of text."""
    return h(f"svg.suit.suit-{suit}", h("use", href=f"#suit-{suit}"), aria_hidden=True)


def effect_mark(role: Role) -> Node | None:
    """The marks that cards of this role carry, to set in a line of text."""
    marks = _marks(role, x=0, y=0, step=(_MARK_WIDTH + 2, 0))
    if not marks:
        return None
    width = len(marks) * (_MARK_WIDTH + 2) - 2
    return h("svg.effect-mark", marks, viewBox=f"0 0 {width} {_MARK_HEIGHT}", aria_hidden=True)


@cache
def _face(card: Card, index: str, role: Role) -> Node:
    suit = suit_of(card)
    corner = (_rank(card, index), _symbol(f"suit-{suit or JOKER}", _INDEX_X, 39.5, 20))
    marks = _marks(role, x=_INDEX_X - _MARK_WIDTH / 2, y=_FIRST_MARK_Y, step=(0, _MARK_HEIGHT + 1))
    return h(
        "svg.face.face-wild" if role.wild else "svg.face",
        h("g.face-picture", _picture(card, role)),
        h("g.face-index", corner),
        h("g.face-far-index", corner, transform=_FAR_CORNER),
        h("g.face-marks", marks) if marks else None,
        viewBox=f"0 0 {_WIDTH} {_HEIGHT}",
        data_face=card,
        aria_hidden=True,
    )


def _rank(card: Card, index: str) -> Node:
    if rank_of(card) == JOKER:
        return _symbol("star", _INDEX_X, 16, 24)
    if index == "Q":  # smaller and higher, to keep its tail off the suit
        return h("text.tailed", index, x=_INDEX_X, y=24.5)
    return _text(index, _INDEX_X, 27.5, squeezed_to=25 if len(index) > 1 else None)


def _picture(card: Card, role: Role) -> list[Node]:
    rank = rank_of(card)
    if rank not in _PIPS:
        return [h("use", href="#court-frame")]
    size, centres = _PIPS[rank]
    pips = [_symbol(f"suit-{suit_of(card)}", x, y, size) for x, y in centres]
    if rank == "A":
        return [h("use", href="#ace-wreath"), *pips]
    return [h("use", href="#wild-frame"), *pips] if role.wild else pips


def _symbol(name: str, x: float, y: float, size: int) -> Node:
    """A symbol centred on a point. In the lower half it faces the other way, as on real cards."""
    turned = y > _HEIGHT / 2
    if turned:
        x, y = _WIDTH - x, _HEIGHT - y
    return h(
        "use",
        href=f"#{name}",
        x=x - size / 2,
        y=y - size / 2,
        width=size,
        height=size,
        transform=_HALF_TURN if turned else None,
    )


def _text(text: str, x: float, y: float, squeezed_to: int | None) -> Node:
    adjust = "spacingAndGlyphs" if squeezed_to else None
    return h("text", text, x=x, y=y, textLength=squeezed_to, lengthAdjust=adjust)


def _marks(role: Role, x: float, y: float, step: tuple[int, int]) -> list[Node]:
    # The action takes the better place: gilded paper already tells a wild card.
    effects = [effect for effect in (role.action, "wild" if role.wild else None) if effect]
    return [
        h(
            f"g.mark.mark-{effect}",
            h("use", href=f"#mark-{effect}", width=_MARK_WIDTH, height=_MARK_HEIGHT),
            _owed(role.attack) if effect == "attack" else None,
            transform=f"translate({x + place * step[0]} {y + place * step[1]})",
        )
        for place, effect in enumerate(effects)
    ]


def _owed(cards: int) -> Node:
    return _text(f"+{cards}", _MARK_WIDTH / 2, 12.6, squeezed_to=21 if cards > 9 else None)
