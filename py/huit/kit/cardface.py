"""What a card looks like: decoration only, on a grid of 100 by 140.

The shapes are symbols of the page's sprite. Inks, court figures and the large-print layout come
from the style sheet, so that changing the deck redraws nothing.
"""

from functools import cache

from dom import Node, h
from huit.engine.cards import JOKER, Card, Rank, rank_of, suit_of
from huit.engine.rules import PLAIN, Role, Rules
from huit.kit.card_names import rank_index
from huit.kit.house_rules import marks
from huit.kit.house_rules.card_terms import marks_of
from huit.kit.language import language

BACK = h("span.back", aria_hidden=True)
CLOTH = h("span.cloth")  # a sample of felt

_WIDTH, _HEIGHT = 100, 140
_HALF_TURN = "rotate(180 50 70)"

# Rank and suit keep to the top left 36% by 45%, which is all that a crowded hand leaves uncovered.
_INDEX_X = 15.5
# The far index is smaller, so that a nine is not taken for the six that it shows upside down.
_FAR_CORNER = f"{_HALF_TURN} translate(2.5 3) scale(.64)"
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


def face(card: Card, rules: Rules | None = None, wild: Rank | None = None) -> Node:
    """A card face up. Given the rules, it also shows the marks of its effects.

    `wild` is the wild rank of whoever holds or played the card, where each seat has its own.
    """
    return _face(card, rules.role(card, wild) if rules else PLAIN, language())


@cache
def _face(card: Card, role: Role, _language: str) -> Node:
    suit, index = suit_of(card), rank_index(rank_of(card))
    corner = (_rank(card, index), _symbol(f"suit-{suit or JOKER}", _INDEX_X, 39.5, 20))
    left, step = _INDEX_X - marks.WIDTH / 2, (0, marks.HEIGHT + 1)
    signs = marks.drawn(marks_of(role), left, _FIRST_MARK_Y, step)
    return h(
        "svg.face.face-wild" if role.wild else "svg.face",
        h("g.face-picture", _picture(card, role)),
        h("g.face-index", corner),
        h("g.face-far-index", corner, svg={"transform": _FAR_CORNER}),
        h("g.face-marks", signs) if signs else None,
        key=card,
        svg={"viewBox": f"0 0 {_WIDTH} {_HEIGHT}"},
        data={"face": card},
        aria_hidden=True,
    )


def _rank(card: Card, index: str) -> Node:
    if rank_of(card) == JOKER:
        return _symbol("star", _INDEX_X, 16, 24)
    if index == "Q":  # smaller and higher, to keep its tail off the suit
        return h("text.tailed", index, svg={"x": _INDEX_X, "y": 24.5})
    return marks.lettering(index, _INDEX_X, 27.5, squeezed_to=25 if len(index) > 1 else None)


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
    box = {"x": x - size / 2, "y": y - size / 2, "width": size, "height": size}
    return h("use", href=f"#{name}", svg={**box, "transform": _HALF_TURN if turned else None})
