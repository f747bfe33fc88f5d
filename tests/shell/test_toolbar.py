"""The toolbar and the menu."""

from huit.play.setup import Setup, setup_of


def test_each_choice_starts_a_match_and_is_kept_for_the_next(tab):
    tab.enter("players", 4)
    tab.enter("target", "single")
    tab.choose_in_menu("New match")
    tab.press("level-easy")
    tab.press("Deal")
    first = tab.session.match
    tab.press("new-match")
    assert setup_of(first) == setup_of(tab.session.match) == Setup(4, None, "easy")
    assert tab.session.match.id != first.id


def test_mute_is_saved_and_gives_the_keys_back_to_the_table(tab):
    tab.press("mute")
    assert tab.platform.requests == ["focus"]
    tab.reload()
    assert tab.find("mute").attributes["aria-pressed"] == "true"


def test_the_scoreboard_is_in_the_page_once_whether_open_or_closed(tab):
    closed = tab.find("scoreboard")
    tab.press("Scores")
    assert (tab.dialog, tab.find("scoreboard")) == ("scores", closed)


def test_an_update_waits_to_be_accepted(tab):
    tab.game.installation.hear("update")
    tab.wait()
    tab.installer.applyUpdate.assert_not_called()
    tab.press("Update")
    tab.installer.applyUpdate.assert_called_once()
