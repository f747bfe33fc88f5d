import re

from huit.features.journey.stages import STAGES
from huit.play.aids import CHILD
from tests import nodes
from tests.features.journey.travelling import LEA, MAX, play, travelled
from tests.tab import Tab
from tools.project import ROOT


def opened(tab):
    tab.game.features.journey()
    return tab


def states(tab):
    return [it.attributes["data-stage"] for it in nodes.having(tab.page, data_testid="stage")]


def test_the_map_shows_and_says_how_each_stage_stands():
    tab = opened(travelled(2, stars=1))
    assert states(tab) == ["won", "won", "open", *["locked"] * 9]
    standings = [tab.text(f"stage-{it.key}").split(". ")[-1] for it in STAGES]
    assert standings[:4] == ["Won, with its star", "Stage won", "Your next stage", "Not open yet"]
    assert len(nodes.of_class(tab.find("panel"), "postage")) == 2
    assert "2 stamps, 1 star" in tab.text("panel-foot")


def test_a_newcomer_is_you_and_is_dealt_the_first_stage_at_once():
    tab = opened(Tab())
    assert tab.text("panel-foot").startswith("You")
    tab.press("stage-play")
    assert (tab.dialog, tab.session.match.tags.stage) == (None, "ladybird")


def test_a_locked_stage_can_be_looked_at_but_not_played():
    tab = opened(travelled(0))
    tab.press("stage-dragon")
    assert "First win against" in tab.text("panel-foot")
    assert [name for name, _control in nodes.controls(tab.find("panel"))] == ["Close"]


def test_a_try_that_is_begun_is_resumed():
    tab = travelled(0)
    play(tab, STAGES[0])
    tab.make(tab.device.scene.legal[0])
    assert opened(tab).text("stage-play").startswith("Resume")


def test_once_all_is_won_the_map_leads_to_the_first_missing_star():
    tab = opened(travelled(len(STAGES), stars=2))
    assert tab.text("panel-title") == "Journey complete!"
    tab.press("stage-play")
    assert tab.session.match.tags.stage == STAGES[2].key


def test_each_person_has_their_own_map_and_the_choice_is_remembered():
    tab = opened(travelled(3, people=(LEA, MAX)))
    tab.press("traveller")
    nodes.press(nodes.only(tab.find("panel"), aria_pressed="false"))
    assert states(tab).count("won") == 0
    tab.reload()
    assert "Max" in opened(tab).text("traveller")


def test_the_hand_points_the_way_for_a_child_only():
    tab = opened(travelled(0, people=(LEA, MAX)))
    tab.core.aids.choose(MAX, CHILD, is_on=True)
    assert "data-pointed" not in tab.find("stage-play").attributes
    tab.press("traveller")
    nodes.press(nodes.only(tab.find("panel"), aria_pressed="false"))
    assert "data-pointed" in tab.find("stage-play").attributes


def test_no_class_of_the_journey_is_styled_for_something_else():
    styled = {True: set(), False: set()}
    for sheet in (ROOT / "static/css").rglob("*.css"):
        names = re.findall(r"^\.([\w-]+)(?: \{|,)$", sheet.read_text("utf-8"), re.MULTILINE)
        styled[sheet.parent.name == "journey"].update(names)
    assert "postage" in styled[True]
    assert not styled[True] & styled[False]


def test_a_child_gets_to_the_end_by_pressing_only_what_the_hand_points_at():
    tab = opened(travelled(len(STAGES) - 2))
    tab.settings.update({"child": "on", "speed": "instant"})
    while not tab.dialog or tab.text("panel-title") != "Journey complete!":
        reachable = nodes.controls(tab.find("panel") if tab.dialog else tab.page)
        (pointed,) = (it for _name, it in reachable if "data-pointed" in it.attributes)
        nodes.press(pointed)
        tab.wait()
    assert states(tab) == ["won"] * len(STAGES)
