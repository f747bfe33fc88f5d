"""Finding what the picture has drawn."""

from js import Element, document

from huit.engine.cards import Card
from huit.engine.view import View
from huit.table.seats import seat_id


def part(selector: str) -> Element:
    """Something that is known to be on the table."""
    found = document.querySelector(f"#table {selector}")
    assert found, selector
    return found


def card_button(card: Card, twin: int = -1) -> Element:
    """Of twins, the last unless told: it is the one that came last."""
    return list(document.querySelectorAll(f'#hand [data-card="{card}"]'))[twin]


def spare_back() -> Element:
    return part(".stock-spare")


def backs(view: View, seat: int) -> list[Element]:
    """The face-down cards that an opponent's seat shows."""
    return list(document.querySelectorAll(f"#{seat_id(view, seat)} .fan-card"))
