import pytest

from huit.features.journey.stages import BY_KEY, STAGES
from huit.kit import household
from huit.kit.faces import FACES, WON_FACES, wearable
from huit.kit.settings import CHOICES
from huit.play.aids import CHILD
from tests import nodes
from tests.features.journey.travelling import LEA, MAX, travelled, win


def offered(tab, name):
    return [it.attributes["value"] for it in nodes.having(tab.find("panel"), name=name)]


def worn(tab, kind):
    return household.alone(tab.store).face if kind == "face" else tab.settings[kind]


def pointed(tab):
    controls = (it.attributes for _name, it in nodes.controls(tab.page))
    return [it["data-testid"] for it in controls if "data-pointed" in it]


def test_what_was_free_stays_free_and_the_rest_waits_for_its_stage():
    tab = travelled(0)
    tab.game.features.settings()
    assert offered(tab, "back") == ["red", "blue", "green", "plum"]
    assert offered(tab, "felt") == ["green", "blue", "red", "slate"]
    assert wearable((), "fox") == list(FACES)


def test_the_whole_journey_gives_everything_there_is():
    tab = travelled(len(STAGES), people=(LEA._replace(name=""),))
    tab.game.features.settings()
    for name, everything in (*CHOICES.items(), ("face", (*FACES, *WON_FACES))):
        if name in ("back", "felt", "face"):
            assert sorted(offered(tab, name)) == sorted(everything)


def test_a_won_face_can_be_chosen_for_a_new_match():
    tab = travelled(3)
    tab.game.features.new_match()
    tab.press("You: change your face")
    tab.press("Horse")
    tab.press("deal")
    assert worn(tab, "face") == "horse"


def test_a_face_won_on_another_device_stays_on_offer_to_its_wearer():
    assert wearable((), "bison") == [*FACES, "bison"]


@pytest.mark.parametrize("stage", STAGES, ids=BY_KEY)
def test_a_reward_is_put_to_use_where_it_is_won_and_outlives_the_visit(stage):
    tab = travelled(stage.number - 1)
    win(tab, stage)
    assert "You have a new stamp!" in tab.said
    tab.press("use-reward")
    tab.reload()
    assert worn(tab, stage.reward.kind) == stage.reward.value


def test_a_second_press_brings_back_what_was_worn():
    tab = travelled(0)
    tab.settings.update({"back": "plum"})
    win(tab, STAGES[0])
    for label, back in (("Use it", "ladybird"), ("In use", "plum")):
        tab.press(label)
        assert tab.settings["back"] == back


@pytest.mark.parametrize("stage", STAGES[:3], ids=lambda it: it.reward.kind)
def test_a_childs_hand_points_once_at_the_reward_and_then_onward(stage):
    tab = travelled(stage.number - 1)
    win(tab, stage)
    assert pointed(tab) == []
    tab.core.aids.choose(LEA, CHILD, is_on=True)
    tab.reload()
    assert pointed(tab) == ["use-reward"]
    tab.press("See the cards")
    assert pointed(tab) == ["play-again"]
    tab.press("Back to the result")
    for _on_then_off in range(2):
        tab.press("use-reward")
        assert pointed(tab) == ["play-again"]


def test_a_childs_hand_points_onward_from_a_face_that_is_not_offered():
    lea = LEA._replace(name="")
    tab = travelled(2, people=(lea, MAX._replace(name="", face="horse")))
    win(tab, STAGES[2], lea)
    tab.core.aids.choose(lea, CHILD, is_on=True)
    tab.reload()
    assert pointed(tab) == ["play-again"]


def test_a_face_is_not_offered_if_two_people_would_go_by_it():
    tab = travelled(3, people=(LEA._replace(name=""), MAX._replace(name="", face="horse")))
    tab.game.features.journey()
    tab.press("stage-turtle")
    assert not nodes.having(tab.page, data_testid="use-reward")


def test_a_second_win_tells_of_the_star_and_gives_nothing_twice():
    tab = travelled(1)
    win(tab, STAGES[0])
    assert "star" in tab.text("prize")
    assert not nodes.having(tab.page, data_testid="use-reward")
