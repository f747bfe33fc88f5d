"""A challenge, there and back."""

from huit.play.result import match_result
from tests.features.challenge.friends import send
from tests.positions import dealt, finished, single
from tests.tab import Tab


def test_both_friends_end_up_with_both_results():
    sender = Tab(match=finished(single(12)))
    score, against, *_others = match_result(sender.session.match)
    friend = Tab(address=send(sender), speed="instant")
    assert friend.text("to-beat") == f"To beat: {score}–{against}"
    friend.play_out_round()
    assert f"{score}–{against}" in friend.text("comparison")
    sender.press("play-again")
    on_the_table = sender.session.match
    sender.reload(send(friend))
    assert sender.text("panel-title") == "Your friend’s answer"
    assert "{}–{}".format(*match_result(friend.session.match)) in sender.text("comparison")
    assert sender.session.match == on_the_table


def test_the_sender_who_checks_the_link_is_asked_before_it_is_dealt():
    tab = Tab(match=finished(single(12)))
    tab.reload(send(tab))
    assert tab.phase == "match-over"
    tab.press("Play it anyway")
    assert (tab.session.match.deal, tab.moves) == (12, "")


def test_cards_that_no_link_can_give_have_no_button_to_send_them():
    tab = Tab(match=dealt(["5H 2C", "KS QS"], "5D"))
    tab.choose_in_menu("Challenge a friend")
    assert "export it from Backup" in tab.text("panel-body")
    assert tab.text("panel-foot") == ""
