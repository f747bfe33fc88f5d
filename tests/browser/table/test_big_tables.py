"""Tables of five to eight seats, drawn by the real table from scenes that are made by hand."""

from functools import partial
from unittest.mock import Mock

import pytest

from dom.html import to_html
from huit.engine.cards import DECKS
from huit.engine.shuffle import Generator
from huit.kit.faces import FACES
from huit.kit.language import set_language
from huit.play.scene import PACES, Scene
from huit.play.sight import Ending, sight_of
from huit.table.cast import Cast, LastMove
from huit.table.hand import Holding
from huit.table.picture import Extras, table
from tests.browser.geometry import ROOMY, each_screen, faults_here
from tests.positions import dealt

NAMES = ["Vous", "Mamie", "Ouest", "Robot 3", "Nord", "Camille", "Est", "Robot 7"]
COUNTS = (6, 3, 12, 1, 7, 5, 2, 1)
TURN = 2

SCREENS = [(568, 320), *ROOMY]

# As `dom.patch` does, in a page that has no Python.
SHOW = """([players, html, attributes]) => {
    document.documentElement.dataset.players = players;
    table.innerHTML = html;
    table.toggleAttribute("data-over", "data-over" in attributes);
    table.querySelectorAll("[data-style]").forEach(it => { it.style.cssText = it.dataset.style });
    return [hand.clientWidth, hand.clientHeight];
}"""
# What the eye finds at each opponent's seat. A count must be uncovered and large enough to read.
SEEN = """() => [...document.querySelectorAll(".opponents .seat")].map(seat => {
    const count = seat.querySelector(".count"), look = getComputedStyle(count);
    const { x, y, width, height } = count.getBoundingClientRect();
    const isOnTop = document.elementFromPoint(x + width / 2, y + height / 2) === count;
    const ring = getComputedStyle(seat.querySelector(".badge"), "::before").outlineStyle;
    return {
        count: isOnTop && parseFloat(look.fontSize) >= 13 ? Number(count.textContent) : null,
        isLast: look.backgroundColor === "rgb(184, 50, 26)",
        hasTurn: ring === "solid",
    };
})"""

_PACKS = Generator(8).shuffled(DECKS[52] * 2)


def states(players):
    """By name, a function that draws the table for a hand with a given room."""
    sight = sight_of(dealt(["7D 7S 2S KH 9C 8H", "3S 4S 6S QS KS JS"], "5D", target=500), 0)
    counts, scores = COUNTS[:players], tuple(47 * seat for seat in range(players))
    view = sight.view._replace(
        counts=counts, scores=scores, wins=(0,) * players, turn=TURN, legal=(), dealer=players - 1
    )
    seated = ("human", *["classic"] * (players - 1))
    playing = sight._replace(view=view, players=seated, people=(None,) * players)
    hands = [tuple(_PACKS[12 * seat :][: min(count, 7)]) for seat, count in enumerate(counts)]
    hands[3] = ()
    worths = tuple(map(view.rules.total, hands))
    ending = Ending(3, sum(worths), None, (0,) * players)
    over = playing._replace(endings=(ending,), shown_hands=tuple(hands), worths=worths)
    over = over._replace(view=view._replace(counts=tuple(map(len, hands))))
    return {
        "play": partial(_drawn, Scene(playing, PACES["instant"], "waiting")),
        "over": partial(_drawn, Scene(over, PACES["instant"], "round-over")),
    }


def _drawn(scene, room):
    moves = {1: LastMove("QH"), 3: LastMove("TS", drawn=2), 4: LastMove(drawn=1)}
    extras = Extras(Mock(), cast=Cast(dict(enumerate(FACES)), moves))
    holding = Holding(list(scene.sight.view.hand), room=room)
    return table(scene, NAMES[: len(scene.sight.players)], holding, None, Mock(), extras)


def show(page, players, draw):
    """Twice, as the game does: the hand is laid out once its room is known."""
    room = None
    for _ in range(2):
        drawing = draw(room)
        room = tuple(page.evaluate(SHOW, [players, to_html(drawing.children), drawing.attributes]))


@pytest.fixture
def page_without_python(game):
    set_language("fr")
    game.open_without_python(lang="fr")
    game.page.emulate_media(reduced_motion="reduce")
    # The toolbar's menus stay empty until Python starts.
    game.page.evaluate("setup.replaceChildren()")
    return game.page


@pytest.mark.parametrize("players", [5, 6, 7, 8])
def test_the_turn_every_count_and_the_last_cards_show_with_no_overlap(page_without_python, players):
    page, draw = page_without_python, states(players)["play"]
    expected = [
        {"count": COUNTS[seat], "isLast": COUNTS[seat] == 1, "hasTurn": seat == TURN}
        for seat in range(1, players)
    ]
    for screen in each_screen(page, SCREENS):
        show(page, players, draw)
        assert (screen, faults_here(page), page.evaluate(SEEN)) == (screen, [], expected)


@pytest.mark.parametrize("players", [5, 8])
def test_every_hand_shows_at_the_end_of_a_round(page_without_python, players):
    page = page_without_python
    show(page, players, states(players)["over"])
    for screen in each_screen(page, SCREENS):
        # On the shortest upright screen, eight rows give way by scrolling.
        allowed = ["table scrolls"] if (screen, players) == ("390x540", 8) else []
        assert (screen, faults_here(page, allowed)) == (screen, [])
        assert page.locator(".seat:visible").count() == players
