"""The review under the later house rules."""

import pytest

from dom import to_html
from huit.engine.presets import PRESETS
from huit.play.setup import Setup, begin
from tests import nodes
from tests.positions import dealt, finished
from tests.tab import Tab

MUST_PLAY = PRESETS["tschausepp"]._replace(free_draw=False)  # or the expert would keep its jack


def reviewing(match, step, **settings):
    tab = Tab(**settings)
    tab.game.features.review(match)
    tab.wait()
    tab.enter("review-slider", step)
    return tab


def cards(tab, seat, role):
    (hand,) = nodes.having(nodes.of_class(tab.page, "review-hands"), data_seat=str(seat))
    return sorted(card.attributes["data-card"] for card in nodes.having(hand, data_role=role))


def test_a_catch_gives_its_cards_to_the_seat_that_forgot():
    match = dealt(["4D 5S", "3D 6C"], "9D", "KH QH", rules="contre-carte", moves="4D catch")
    tab = reviewing(match, 2)
    assert (cards(tab, 0, "drawn"), cards(tab, 1, "drawn")) == (["KH", "QH"], [])


def test_every_card_of_a_move_is_shown_as_played():
    match = dealt(["7D 7S 4S 5S", "3C 4C 9C TC"], "9D", rules="blackjack", moves="7D+7S")
    assert cards(reviewing(match, 1), 0, "played") == ["7D", "7S"]


def test_each_seat_has_its_own_count_in_a_countdown():
    tab = reviewing(dealt(["7D", "8H"], "9D", "7C", rules="countdown", moves="7D"), 2)
    hands = nodes.plain(nodes.of_class(tab.page, "review-hands"))
    assert hands.index("count 7") < hands.index("7 of clubs")
    assert "count 8" in hands


@pytest.mark.parametrize("preset", ["contre-carte", "blackjack", "prsi", "tschausepp"])
def test_the_expert_goes_through_the_choices_of_several_people(preset):
    match = finished(begin(Setup(3, None, rules=PRESETS[preset]), 5))
    tab = reviewing(match._replace(seats=("human", "human", "classic")), 0)
    assert "studying" not in tab.text("review-expert")
    assert tab.text("review-expert")


@pytest.mark.parametrize(
    ("rules", "hands", "moves", "advice"),
    [
        ("pesten-plus", ["4D 5S", "3D 6C"], "4D", "called “Last card!”"),
        ("pesten-plus", ["4D 5S", "3D 6C"], "4D! 3D draw", "caught the missed call."),
        (MUST_PLAY, ["JS KH QH", "7C 8C 9C"], "JS:C", "for hearts."),
        ("countdown", ["5D 5S 5H 5C", "3C 6C 7C KH"], "draw", "that order."),
    ],
)
def test_a_mistake_is_told_in_the_terms_of_the_game(monkeypatch, rules, hands, moves, advice):
    def after_each(_view, moves):
        yield 0
        return [6000, 5300][: len(moves)]

    monkeypatch.setattr("huit.players.analysis.after_each", after_each)
    step = len(moves.split())
    tab = reviewing(dealt(hands, "9D", rules=rules, moves=moves), step)
    assert advice in tab.text("review-speech")
    assert tab.text("review-speech").endswith("cost about 7% in winning chances.")
    assert tab.text(f"review-mark-{step}").endswith("−7%")


@pytest.mark.usefixtures("expert")
def test_a_long_round_lists_only_the_steps_nearby_and_leads_to_the_others():
    tab = reviewing(finished(begin(Setup(rules=PRESETS["countdown"]), 5)), 0)

    def listed():
        return to_html(nodes.of_class(tab.page, "review-moves"))

    assert listed().count("<li") == 61
    assert "Earlier moves" not in listed()
    tab.press("Later moves")
    assert "Move 60 of" in tab.text("review-caption")
    tab.press("Earlier moves")
    assert "Move 39 of" in tab.text("review-caption")
    tab.find("panel").handlers["key"]("End")
    assert "Later moves" not in listed()
    assert listed().count('aria-current="step"') == 1
