"""A second try never passes for a first, and results are compared only where they can be."""

import json

import pytest

from huit.engine.presets import PRESETS
from huit.engine.record import write_record
from huit.features.statistics import recent
from huit.kit.storage import PREFIX
from huit.play import played, result
from huit.play.links import digest
from huit.play.setup import Setup, begin
from huit.players import classic
from huit.players.expert import choice
from tests import nodes
from tests.fakes import FakeStorage
from tests.features.challenge.friends import (
    follow,
    is_marked,
    move,
    play_other_deals,
    play_otherwise,
    played_out,
    send,
)
from tests.features.devices import Device
from tests.positions import finished, single, tagged
from tests.released import released
from tests.tab import Tab

DEAL = "?deal=12&match=single"


def figures(tab):
    return "{}–{}".format(*result.match_result(tab.session.match).figures)


def forget_records(tab):
    for name in [*tab.store.names("replaced/"), *tab.store.names(recent.PREFIX)]:
        tab.store.set(name, None)


def as_an_earlier_release_left_it(tab):
    del tab.storage.texts[PREFIX + played.KEY]


def play_again(tab):
    follow(tab, DEAL)
    play_otherwise(tab)


def test_a_first_try_is_not_marked_even_across_reloads_and_other_matches():
    tab = Tab(address=DEAL, speed="instant")
    play_other_deals(tab, 1)  # the cards were only looked at
    follow(tab, DEAL)
    move(tab)
    play_other_deals(tab, 2)
    play_again(tab)
    tab.reload()
    assert not is_marked(tab)
    assert send(tab).endswith("-alone")


def test_a_challenge_played_again_is_marked_here_in_the_answer_and_for_its_sender():
    sender = played_out(DEAL)
    friend = played_out(link := send(sender))
    assert not is_marked(friend)
    friend.press("play-again")
    follow(friend, link)
    friend.press("Play these cards")
    assert "You have played these cards before." in friend.notices["replaced"]
    play_otherwise(friend)
    assert is_marked(friend)
    follow(sender, send(friend))
    assert friend.platform.outbox.links[-1][0].endswith("It was not a first try.")
    sender.reload()
    assert "Your friend (replay)" in sender.text("comparison")
    assert not is_marked(sender)


def test_a_first_result_outlasts_the_recent_matches():
    link = send(played_out(DEAL))
    tab = played_out(link)
    first = figures(tab)
    play_other_deals(tab, recent.MAX_MATCHES + 2)
    assert not any(match.deal == 12 for match in recent.matches(tab.store))
    follow(tab, link)
    assert first in tab.text("comparison")
    assert "already played" in tab.text("panel-body")


@pytest.mark.parametrize("first", [DEAL, "?deal=12", DEAL + "&level=easy"])
@pytest.mark.parametrize("how_far", ["move", "hint", "undo"])
def test_a_try_that_was_given_up_was_the_first_whatever_its_settings(first, how_far):
    tab = Tab(address=first, speed="instant")
    if how_far != "hint":
        move(tab)
    if how_far != "move":
        tab.type_key(how_far)
        tab.wait()
    play_other_deals(tab, 1)
    forget_records(tab)
    play_again(tab)
    assert is_marked(tab)
    assert send(tab).endswith("-replay")


def test_an_undo_is_help_within_the_same_try():
    tab = Tab(address=DEAL, speed="instant")
    move(tab)
    tab.type_key("undo")
    tab.play_out_round()
    assert send(tab).endswith("-helped")


def test_a_try_is_marked_if_its_cards_were_played_out_while_it_waited():
    tab = Tab(address=DEAL, speed="instant")
    move(tab)
    begun = tab.session.match.id
    play_again(tab := played_out(DEAL + "&level=easy", tab.storage))
    assert tab.session.match.id == begun
    assert is_marked(tab)


def practise(tab):
    tab.press("review")
    tab.press("Next move")
    tab.press("Try again from here")
    tab.play_out_round()
    assert "Practice" in tab.text("toolbar")


def test_practice_leaves_ones_own_result_alone():
    tab = played_out(DEAL)
    link = send(tab)
    practise(tab)
    tab.press("My match")
    assert send(tab) == link


def test_practice_on_someone_elses_record_makes_its_cards_known():
    tab = Tab(match=tagged(finished(single(12)), guest=True), speed="instant")
    practise(tab)
    play_other_deals(tab, 1)
    play_again(tab)
    assert is_marked(tab)


def test_an_old_copy_of_a_finished_match_ends_as_a_replay():
    tab = Device(address=DEAL, speed="instant")
    old_copy = tab.saved
    tab.play_out_round()
    tab.take(old_copy)
    play_again(tab)
    assert is_marked(tab)


@pytest.mark.parametrize("is_earlier_release", [False, True])
def test_it_travels_in_a_backup(is_earlier_release):
    phone, tablet = Device(played_out(DEAL).storage), Device(played_out("?deal=7").storage)
    play_other_deals(phone, 1)
    if is_earlier_release:
        as_an_earlier_release_left_it(phone)
    else:
        forget_records(phone)
    tablet.take(phone.export())
    forget_records(tablet)
    for address in (DEAL, "?deal=7&match=single"):
        assert is_marked(played_out(address, tablet.storage))


def test_a_replay_on_the_table_is_still_one_on_another_device():
    phone, tablet = Device(played_out(DEAL).storage), Device()
    play_other_deals(phone, 1)
    forget_records(phone)
    play_again(phone)
    tablet.take(phone.export())
    tablet.reload()
    assert is_marked(tablet)


def test_what_an_earlier_release_played_is_known_after_its_record_has_gone():
    tab = played_out(DEAL)
    play_other_deals(tab, 1)
    as_an_earlier_release_left_it(tab)
    play_other_deals(tab, 2)
    forget_records(tab)
    play_again(tab)
    assert is_marked(tab)


def test_the_document_of_version_1_opens():
    tab = Tab(FakeStorage(**{played.KEY: released("played-deals-v1.json")}))
    follow(tab, send(played_out(DEAL)))
    assert "You Won 77–0" in tab.text("comparison")
    assert is_marked(played_out("?deal=13&match=single", tab.storage))


def test_a_stored_result_under_house_rules_is_still_found():
    """Its line holds a digest of the rules as written, which a new version of them would change."""
    match = begin(Setup(target=None, rules=PRESETS["french"]._replace(hand=6, name="Ours")), 12)
    cards = digest("|".join(map(" ".join, match.rounds[0].layout.hands)))
    data = {
        "format": played.FORMAT,
        "version": 1,
        "tries": [f"{cards} {'0' * 8} 48f5c09a 9-0-alone"],
    }
    tab = Tab(FakeStorage(**{played.KEY: json.dumps(data)}))
    assert played.results(tab.store, match) == [result.Result(9, 0)]


def test_a_damaged_document_is_kept_and_the_records_stand_in():
    tab = played_out(DEAL)
    tab.press("play-again")
    tab.store.set(played.KEY, "{")
    play_again(tab)
    assert (is_marked(tab), tab.stored["unreadable/000001"]) == (True, "{")


def test_only_the_oldest_tries_are_forgotten(monkeypatch):
    monkeypatch.setattr(played, "MOST_KEPT", 2)
    tab = played_out(DEAL)
    play_other_deals(tab, 2)
    forget_records(tab)
    assert is_marked(played_out("?deal=1000&match=single", tab.storage))
    assert not is_marked(played_out(DEAL, tab.storage))


@pytest.mark.parametrize("is_earlier_release", [False, True])
@pytest.mark.parametrize("is_on_the_table", [False, True])
def test_an_answer_is_compared_with_the_result_that_was_sent(is_on_the_table, is_earlier_release):
    tab = played_out(DEAL)
    sent, answer = figures(tab), send(played_out(send(tab)))
    tab.press("play-again")
    play_again(tab)
    assert figures(tab) != sent
    if not is_on_the_table:
        tab.press("play-again")
    if is_earlier_release:
        as_an_earlier_release_left_it(tab)
    follow(tab, answer)
    assert "You and your friend are level!" in tab.text("panel-body")
    assert tab.text("panel-body").count(sent) == 2


def test_an_answer_to_a_replay_is_compared_with_that_replay():
    tab = played_out(DEAL)
    tab.press("play-again")
    play_again(tab)
    sent, answer = figures(tab), send(played_out(send(tab)))
    tab.press("play-again")
    follow(tab, answer)
    assert is_marked(tab)
    assert sent in tab.text("comparison")


def test_an_answer_to_someone_elses_result_shows_all_three_with_no_verdict():
    answer = send(played_out(send(played_out(DEAL))))
    play_again(third := Tab())
    follow(third, answer)
    assert third.dialog == "challenge-results"
    assert len([*nodes.elements(third.find("comparison"), "li")]) == 3
    assert not any(nodes.elements(third.find("comparison"), "p"))


@pytest.mark.parametrize("address", [DEAL, "?deal=20261225&match=single"])
def test_an_answer_waits_to_be_asked_before_it_takes_the_table(address):
    tab = Tab(address=address, speed="instant")
    move(tab)
    begun = tab.session.match
    tab.choose_in_menu("Challenge a friend")
    tab.press("challenge-send")
    answer = send(played_out(tab.platform.outbox.links[-1][1]))
    for _twice in range(2):
        play_other_deals(tab, 1)
        shown = write_record(tab.session.match)
        follow(tab, answer)
        assert (tab.dialog, write_record(tab.session.match)) == ("challenge-results", shown)
        tab.press("Resume")
        assert (tab.dialog, tab.session.match.id) == (None, begun.id)
        assert "To beat" in tab.text("to-beat")


def train_again(monkeypatch):
    monkeypatch.setitem(result.EXPERTS, "classic", "00000000")


@pytest.fixture
def quick_expert(monkeypatch):
    def ranking(view):
        yield 0.0
        return {classic.choose(view): 0}

    monkeypatch.setattr(choice, "ranking", ranking)


@pytest.mark.usefixtures("quick_expert")
class TestExperts:
    def test_results_against_the_same_one_are_compared(self):
        link = send(played_out(DEAL + "&level=expert"))
        assert link.endswith(result.EXPERTS["classic"])
        assert "level!" in played_out(link).text("comparison")

    def test_results_against_two_get_no_verdict_on_either_side(self, monkeypatch):
        sender = played_out(DEAL + "&level=expert")
        link = send(sender)
        train_again(monkeypatch)
        friend = Tab(address=link, speed="instant")
        assert "The expert has changed" in friend.notices["replaced"]
        play_otherwise(friend)
        follow(sender, send(friend))  # on the new release too, with a result from the old one
        for side in (friend, sender):
            assert side.text("comparison").endswith("these results cannot be compared.")
            assert "best result" not in side.text("comparison")

    @pytest.mark.parametrize(
        ("table", "has_changed"), [("players=4", False), ("rules=pesten", True)]
    )
    def test_the_last_releases_name_stands_only_where_its_moves_do(
        self, monkeypatch, table, has_changed
    ):
        address = f"{DEAL}&level=expert&{table}"
        assert "level!" in played_out(send(played_out(address))).text("comparison")
        with monkeypatch.context() as earlier:
            earlier.setattr(result, "EXPERTS", dict.fromkeys(result.EXPERTS, "2226fa46"))
            link = send(played_out(address))
        friend = Tab(address=link, speed="instant")
        assert ("The expert has changed" in friend.notices["replaced"]) == has_changed
        assert ("cannot be compared" in played_out(link).text("comparison")) == has_changed

    def test_a_released_link_does_not_say_which(self):
        tab = Tab(address="?" + released("challenge-links-v1.txt").split()[1], speed="instant")
        assert "The expert may have changed" in tab.notices["replaced"]
        tab.play_out_round()
        assert "The expert may have changed" in tab.text("comparison")

    def test_a_match_that_met_two_names_neither(self, monkeypatch):
        tab = Tab(address=DEAL + "&level=expert", speed="instant")
        move(tab)
        train_again(monkeypatch)
        tab.play_out_round()
        assert send(tab).endswith("-alone")

    def test_no_other_level_is_in_doubt(self, monkeypatch):
        link = send(played_out(DEAL))
        train_again(monkeypatch)
        assert "level!" in played_out(link).text("comparison")
