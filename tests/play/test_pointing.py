"""The hand that points for a child, and the call made for them."""

import pytest

from huit.engine.moves import DRAW, Move
from huit.engine.presets import PRESETS
from huit.engine.record import read_record
from huit.play.result import match_result
from huit.play.setup import Setup, begin
from tests import nodes
from tests.positions import dealt
from tests.tab import Tab


def guided(match):
    return Tab(match=match, child="on", speed="instant")


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_following_the_hand_finishes_a_round_and_never_forgets_the_call(rules):
    tab = guided(begin(Setup(3, None, rules=rules), 7))
    while tab.phase != "match-over":
        (control,) = (it for it in nodes.elements(tab.page) if "data-pointed" in it.attributes)
        nodes.press(control)
        tab.wait()
    log = tab.session.match.rounds[0]
    down_to_one = sum(it.kind == "play" and (it.seat, it.count) == (0, 1) for it in log.events)
    calls = sum(it[:2] == ("call", 0) for it in log.events)
    assert ("forgot", 0) not in [event[:2] for event in log.events]
    assert bool(calls) == bool(down_to_one and rules.call)
    for scene, _saved in tab.shown:
        assert scene.allows(scene.pointed) if scene.legal else scene.pointed is None
    assert match_result(tab.session.match).helped


def test_a_wild_of_the_childs_own_choosing_gets_a_suit_too():
    tab = guided(dealt(["7D 8S 9H 2H", "KD 3C 4C 5C"], "5D"))
    assert tab.device.scene.pointed == Move("play", "7D")
    tab.touch("8S")
    assert tab.device.scene.pointed == Move("play", "8S", "H")
    tab.device.put_back()
    assert tab.device.scene.pointed == Move("play", "7D")


def test_the_call_cannot_be_withdrawn_by_a_stray_finger():
    tab = guided(dealt(["7D 9H", "KD 3C"], "5D", rules="family"))
    tab.press("call")
    tab.touch("7D")
    assert tab.moves == "7D!"


def test_the_hand_follows_a_hint():
    tab = guided(begin(Setup(), 3))
    tab.press("hint")
    tab.wait()
    assert tab.device.scene.pointed == tab.device.scene.hint.move


def test_it_counts_as_help_before_it_shows_but_not_where_there_is_no_choice():
    forced = guided(dealt(["7H 2C", "KS QS"], "5D"))
    assert (forced.device.scene.pointed, forced.session.match.tags.helped) == (DRAW, False)
    scene, saved = guided(dealt(["7D 9D", "KS QS"], "5D")).shown[-1]
    assert scene.pointed
    assert read_record(saved).tags.helped


def test_nobody_else_is_pointed_or_counted_as_helped():
    tab = Tab(match=dealt(["7D 9D", "KS QS"], "5D"), speed="instant")
    assert (tab.device.scene.pointed, tab.session.match.tags.helped) == (None, False)
