"""A countdown: each holder's own wild, each step down, and a very long round."""

import pytest

from huit.engine.presets import PRESETS
from huit.engine.view import view_of
from huit.features.history.dialog import PAGE
from huit.play.setup import Setup, begin
from huit.play.sight import sight_of
from huit.table import guidance
from huit.table.cast import LastMove, last_moves, latest_reaction, reactions
from huit.table.hand import sorted_hand
from huit.table.margin import margin
from huit.table.narration import narrate
from tests.nodes import elements, of_class, plain
from tests.positions import dealt, finished, one_move_on, play_until
from tests.tab import Tab

RULES = PRESETS["countdown"]


@pytest.fixture(scope="module")
def long_round():
    return finished(begin(Setup(4, rules=RULES), 3))


def stepped_down():
    """The person lays their last card, and receives a 7 and an 8."""
    tab = Tab(match=dealt(["4D", "9S"], "5D", "7C 8C 3C 3H 3S 6C 6H", rules=RULES, target=None))
    tab.wait()
    tab.touch("4D")
    return tab


def test_a_step_down_is_a_big_moment_and_changes_the_wild():
    tab = stepped_down()
    assert [moment.kind for moment in tab.core.commentary.moments] == ["step-down"]
    assert "7" in tab.text("chair-0-badge")
    wilds = of_class(tab.find("hand"), "face-wild")
    assert [face.attributes["data-face"] for face in wilds] == ["7C"]


def test_the_holders_wild_is_sorted_last_named_and_listed():
    match = stepped_down().session.match
    view = view_of(match, 0)
    assert sorted_hand(view.hand, RULES, "suit", view.wild_rank(0))[-1] == "7C"
    assert plain(guidance.what_fits(view)) == "diamonds, a 4 or a 7"
    for seat, wild in enumerate("78"):
        (cards,) = of_class(margin(sight_of(match, seat), ["A", "B"]), "margin-cards")
        rows = list(map(plain, cards.children))
        assert rows[0] == f"{wild}Wild"
        assert any(row.startswith("QAttack +5") for row in rows)


def test_a_new_hand_is_not_shown_as_cards_drawn():
    view = view_of(stepped_down().session.match, 1)
    assert last_moves(view) == {0: LastMove("4D")}


def test_reading_from_the_last_step_down_gives_the_same_reactions():
    match = play_until(begin(Setup(3, rules=RULES), 3), lambda it: min(it.state.countdown) == 7)
    found = 0
    while min(match.state.countdown) > 5:
        match = one_move_on(match)
        history = view_of(match, 0).history
        if now := latest_reaction(history, match.seats):
            found += 1
            *_earlier, last = reactions(history, match.seats)
            assert now.mood == last.mood
    assert found


def test_the_history_turns_pages_and_leaves_nothing_out(long_round):
    tab = Tab(match=long_round)
    tab.game.features.history()
    lines = []
    for _page in range(0, len(long_round.rounds[0].moves) + 1, PAGE):
        page = list(map(plain, elements(tab.find("panel"), "li")))
        assert len(page) < 3 * PAGE
        lines = page + lines
        tab.press("Earlier")
    view, names = tab.device.scene.sight.view, tab.core.commentary.names(tab.device.scene)
    assert lines == list(map(plain, narrate(view.history, names, 0, RULES)))
    assert "scores" not in lines[-1]
