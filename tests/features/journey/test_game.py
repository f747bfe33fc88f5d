"""The journey, played beside the person's own match."""

import json

import pytest

from huit.engine.match import tagged
from huit.engine.tags import Tags
from huit.features.journey import attempts, progress
from huit.features.journey.progress import Progress
from huit.features.journey.stages import STAGES
from huit.features.review import mistakes
from huit.features.review.practice import practice_from
from huit.features.statistics import quality
from huit.kit import household
from huit.kit.documents import UNREADABLE
from huit.kit.names import target_name
from huit.play import aids, preferences
from tests import nodes
from tests.fakes import FakeStorage
from tests.features.journey.traveller import FIRST, LEA, MAMAN, SECOND, THIRD, Traveller
from tests.positions import one_move_on, single
from tests.released import released
from tests.shell.home import Home


@pytest.fixture
def tab():
    return Traveller(match=one_move_on(single(7)))


def test_the_fragment_opens_the_map_and_stores_nothing(tab):
    before = tab.stored.keys()
    tab.reload("#journey")
    assert tab.dialog == "journey"
    assert tab.stored.keys() == before


def test_a_stage_is_played_beside_the_match_and_counts_in_no_statistics(tab):
    saved = tab.saved
    tab.choose_in_menu("The journey")
    tab.press("stage-play")
    assert (tab.dialog, tab.session.match.tags.stage) == (None, "ladybird")
    assert "Stage 1" in tab.text("toolbar")
    match = tab.end()
    assert mistakes.keep_figure(tab.store, match, 10, []) == "not-charted"
    assert not quality.CURRENT.load(tab.store)
    tab.press("leave-side")
    assert (tab.saved, tab.counts, tab.session.is_beside) == (saved, (0, 0, 0), False)


def test_only_a_win_opens_the_next_stage(tab):
    tab.journey.play(SECOND)
    assert not tab.session.is_beside
    tab.journey.play(FIRST)
    tab.end(is_won=False)
    assert tab.states() == ["open", *["locked"] * 11]
    tab.win(FIRST).reload()
    assert tab.states() == ["won", "open", *["locked"] * 10]
    assert progress.earned(tab.store) == [FIRST.reward]


def test_a_try_outlasts_a_reload_the_own_match_and_another_stage(tab):
    attempt = tab.win(FIRST).begin(SECOND)
    tab.reload()
    assert tab.session.match == attempt
    tab.press("leave-side")
    tab.core.matches.start_preferred()
    other = tab.begin(FIRST)
    tab.reload()
    for stage, expected in ((SECOND, attempt), (FIRST, other), (SECOND, attempt)):
        tab.journey.play(stage)
        assert tab.session.match == expected
        assert len(tab.store.names(attempts.PREFIX)) == 1


def test_each_person_has_their_own_stamps_and_their_own_try(tab):
    hers = tab.at_home_with(MAMAN, LEA).win(FIRST).begin(SECOND)
    tab.journey.choose(LEA)
    assert tab.states()[:2] == ["open", "locked"]
    tab.begin(FIRST)
    tab.journey.choose(MAMAN)  # a stage is won by whoever was dealt it
    tab.end(is_goal_met=True)
    assert [list(tab.journey.progress_of(it).stars) for it in (MAMAN, LEA)] == [[], ["ladybird"]]
    tab.press("Next stage")
    assert attempts.person_of(tab.session.match) == LEA
    tab.journey.choose(MAMAN)
    tab.journey.play(SECOND)
    assert tab.session.match == hers


def test_stamps_follow_a_renaming_and_come_back_with_someone_removed(tab):
    tab.at_home_with(MAMAN, LEA).journey.choose(LEA)
    tab.win(FIRST).at_home_with(LEA._replace(name="Lili"))
    assert (tab.journey.traveller.name, tab.stamps()) == ("Lili", ["ladybird"])
    household.keep(tab.store, LEA, is_removed=True)
    assert (tab.journey.traveller, tab.stamps()) == (MAMAN, [])
    assert progress.earned(tab.store) == [FIRST.reward]
    assert tab.at_home_with(LEA).stamps() == ["ladybird"]


def test_a_hint_costs_the_star_and_not_the_stamp(tab):
    tab.journey.play(FIRST)
    tab.wait()
    tab.press("hint")
    tab.wait()
    tab.end(is_goal_met=True)
    assert (tab.stamps(), tab.journey.progress.stars) == (["ladybird"], {})
    tab.journey.play(FIRST)
    tab.end(is_goal_met=True)
    assert list(tab.journey.progress.stars) == ["ladybird"]


def test_a_childs_pointing_hand_does_not_cost_the_star(tab):
    tab.core.aids.choose(None, aids.CHILD, is_on=True)
    tab.journey.play(FIRST)
    tab.wait()
    assert tab.device.scene.is_guided
    tab.play_out_round()
    assert not tab.session.match.tags.helped
    assert tab.session.match.seats == FIRST.seats


@pytest.mark.parametrize("stage", STAGES, ids=lambda it: it.key)
def test_a_child_plays_several_rounds_for_stars_unless_the_stage_teaches_points(tab, stage):
    earlier = Progress({it.key: "" for it in STAGES[: stage.number - 1]})
    progress.add(tab.at_home_with(LEA).store, LEA.id, earlier)
    tab.journey.play(stage)
    assert tab.session.match.target == stage.target
    tab.core.aids.choose(LEA, aids.CHILD, is_on=True)
    tab.journey.play(stage)
    has_stars = stage.key != "raccoon"
    assert bool(nodes.having(tab.find("chair-0-badge"), data_stars=0)) == has_stars
    tab.choose_in_menu("The journey")
    tab.press(f"stage-{stage.key}")
    assert target_name(tab.session.match.target) in tab.text("panel")


def test_a_try_that_is_begun_keeps_its_length_for_a_child(tab):
    attempt = tab.begin(FIRST)
    tab.core.aids.choose(None, aids.CHILD, is_on=True)
    tab.journey.play(FIRST)
    assert tab.session.match == attempt


@pytest.mark.parametrize(("number", "name"), [(2, "American"), (9, "Tschau Sepp")])
def test_the_help_and_the_rules_call_a_stages_game_as_the_table_does(tab, number, name):
    earlier = Progress({it.key: "" for it in STAGES[: number - 1]})
    progress.add(tab.at_home_with(LEA).store, LEA.id, earlier)
    tab.journey.play(STAGES[number - 1])
    tab.press("help-button")
    assert f"Rules in force: {name}." in tab.text("panel")
    tab.core.dialogs.close()
    tab.choose_in_menu("Rules")
    assert f"{name} (this match)" in tab.text("panel")
    assert "earlier rules" not in tab.text("panel")


def ways(tab):
    return [
        nodes.plain(it) for it in nodes.elements(nodes.of_class(tab.page, "main-steps"), "button")
    ]


def test_a_stages_end_leads_on_or_to_another_try(tab):
    tab.journey.play(FIRST)
    lost = tab.end(is_won=False)
    assert ways(tab) == ["Try again", "The journey"]
    tab.press("play-again")
    assert tab.session.match.id != lost.id
    tab.end()
    tab.reload()
    assert ways(tab) == ["Next stage", "The journey"]
    assert not nodes.having(tab.page, data_testid="challenge")
    tab.press("play-again")
    assert attempts.stage_of(tab.session.match) == SECOND


def test_a_stage_won_again_asks_for_another_try_only_until_it_has_its_star(tab):
    assert ways(tab.win(FIRST, FIRST)) == ["Try again", "The journey"]
    tab.press("play-again")
    tab.end(is_goal_met=True)
    assert ways(tab) == ["The journey"]
    assert ways(tab.win(FIRST)) == ["The journey"]
    tab.press("play-again")
    assert tab.dialog == "journey"


@pytest.mark.parametrize("is_won", [True, False])
def test_the_stage_of_someone_removed_deals_nothing_to_whoever_is_left(tab, is_won):
    tab.at_home_with(MAMAN, LEA).journey.choose(LEA)
    tab.journey.play(FIRST)
    tab.end(is_won=is_won)
    household.keep(tab.store, LEA, is_removed=True)
    assert ways(tab) == ["The journey"]


def test_a_round_of_a_stage_is_tried_again_against_the_same_character(tab):
    tab.win(FIRST, SECOND)
    names, faces = tab.core.commentary.names(tab.device.scene), tab.device.scene.sight.animals
    tab.core.matches.open_side("practice", practice_from(tab.session.match, 0, 0))
    assert tab.core.commentary.names(tab.device.scene) == names
    assert tab.device.scene.sight.animals == faces == ("", "snail")


def test_the_childs_switch_promises_no_other_opponents_at_a_stage(tab):
    tab.win(*STAGES[:3]).begin(STAGES[3])
    assert tab.game.features.child_switch.turn(True) is None
    assert preferences.preferred(tab.store).level == "gentle"


def test_the_last_stage_leads_back_to_the_map(tab):
    before = Progress({it.key: "" for it in STAGES[:-1]})
    progress.add(tab.at_home_with(LEA).store, LEA.id, before)
    assert ways(tab.win(STAGES[-1])) == ["The journey"]
    assert set(tab.states()) == {"won"}


def test_the_menus_challenge_sends_the_own_match_and_never_a_stage(tab):
    tab.choose_in_menu("Challenge a friend")
    own = tab.text("panel")
    tab.core.dialogs.close()
    tab.win(FIRST).choose_in_menu("Challenge a friend")
    assert tab.text("panel") == own


def test_a_stages_record_from_a_file_gives_no_stamp(tab):
    other = Traveller().win(FIRST)
    tab.take(other.stored["journey"])
    assert progress.load(tab.store) == progress.Book()


def test_with_no_storage_the_journey_lasts_for_the_visit():
    tab = Traveller(FakeStorage(refused=True)).win(FIRST, SECOND)
    assert tab.states()[:4] == ["won", "won", "open", "locked"]


def test_a_full_storage_loses_no_try_to_another_stage(tab):
    attempt = tab.win(FIRST).begin(SECOND)
    tab.storage.room = tab.storage.used
    tab.journey.play(FIRST)
    tab.storage.room = 10**7
    tab.reload()
    tab.journey.play(SECOND)
    assert tab.session.match == attempt


def test_damaged_progress_is_put_aside():
    tab = Traveller(FakeStorage(**{progress.KEY: '{"format": 3'})).win(FIRST)
    assert tab.stamps() == ["ladybird"]
    assert '{"format": 3' in map(tab.store.get, tab.store.names(UNREADABLE))


def test_a_later_releases_stage_keeps_its_stamp_and_plays_to_its_end(tab):
    progress.add(tab.at_home_with(LEA).store, LEA.id, Progress({"unicorn": "u"}))
    ended = tab.win(FIRST).session.match
    assert tab.stamps() == ["ladybird", "unicorn"]
    tab.core.matches.amend(tagged(ended, Tags(stage="unicorn")))
    assert tab.text("play-again") == "Back to my match"


def test_a_rooms_guest_sees_nothing_of_the_hosts_stage():
    home = Home()
    host, guest = home.table("Léa")
    seen = guest.device.scene.sight.view
    host.choose_in_menu("The journey")
    host.press("stage-play")
    home.wait()
    assert host.session.match.tags.stage == "ladybird"
    assert guest.device.scene.sight.view.hand == seen.hand


def test_the_released_format_opens_whole():
    tab = Traveller(FakeStorage(**json.loads(released("journey-v1.json"))))
    assert (tab.journey.traveller, tab.stamps()) == (LEA, ["ladybird"])
    assert tab.stamps(MAMAN) == ["ladybird", "snail"]
    assert list(tab.journey.progress_of(MAMAN).stars) == ["ladybird"]
    assert "Stage 2" in tab.text("toolbar")
    assert tab.session.match.tags.animals == ("", "snail")
    tab.journey.choose(MAMAN)
    assert tab.journey.is_begun(THIRD)
