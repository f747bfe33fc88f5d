import pytest

from huit.engine.legal import is_legal
from huit.engine.moves import parse_move
from huit.engine.view import view_of
from huit.features.journey.ideas import ideas
from huit.features.journey.stages import BY_KEY, STAGES
from huit.table.guidance import TIPS_KEY
from tests import nodes
from tests.features.journey.travelling import play, travelled
from tests.positions import dealt


def shows_lesson(tab):
    return bool(nodes.having(tab.page, id="lesson"))


@pytest.mark.parametrize("stage", STAGES, ids=BY_KEY)
def test_each_idea_has_cards_and_words_and_nothing_to_press(stage):
    picture = ideas(stage)
    sentences = nodes.elements(picture, "figcaption")
    figures = list(nodes.elements(picture, "figure"))
    assert len(figures) == len(stage.ideas) == len({*map(nodes.plain, sentences)} - {""})
    assert all(nodes.of_class(it, "face") or nodes.of_class(it, "back") for it in figures)
    assert not list(nodes.controls(picture))


@pytest.mark.parametrize(
    ("key", "hands", "moves", "shown", "is_allowed"),
    [
        ("ladybird", ["5H 7S", "3C 4C"], "", "7S", True),
        ("snail", ["2H 9C", "2S 4C"], "2H", "2S", True),
        ("cow", ["JH 9C 9D", "JS 8C 8D"], "JH:S", "JS:C", False),
        ("hamster", ["AH 9C", "AS 8C"], "AH", "AS", True),
        ("bear", ["5H 5S 5D 9C", "3C 4C 6C 7C"], "", "5H+5S+5D", True),
        ("bear", ["7S QS 9D", "2S 4C 6C"], "7S 2S", "QS", True),
        ("owl", ["4H 5H 6H 6S 9C 9D", "3C 4C 6C 7C 3D 4D"], "", "4H+5H+6H+6S", True),
        ("dragon", ["AH 9C 9D", "8S 4C 6C"], "AH", "8S:C", True),
    ],
)
def test_the_engine_agrees_with_the_pictures(key, hands, moves, shown, is_allowed):
    match = dealt(hands, "7H", rules=BY_KEY[key].rules, moves=moves)
    assert is_legal(view_of(match, match.state.turn), parse_move(shown)) == is_allowed


def test_the_ideas_stand_beside_the_play_until_two_cards_are_played():
    tab = travelled(0)
    play(tab, STAGES[0])
    assert "Play the same suit or the same rank" in tab.said
    tab.reload()
    tab.wait()
    played = 0
    while played < 2 and tab.phase == "your-turn":
        assert shows_lesson(tab)
        tab.make(move := tab.device.scene.legal[0])
        played += bool(move.card)
        tab.wait()
    assert not shows_lesson(tab)
    assert tab.said.count("New here") == 1


def test_tips_that_the_ideas_hid_come_again():
    tab = travelled(0)
    tab.platform.is_talk_hidden = lambda: True
    play(tab, STAGES[0])
    tab.make(tab.device.scene.legal[0])
    tab.wait()
    tab.store.set(TIPS_KEY, "seen behind the ideas")
    tab.core.matches.leave_side()
    assert tab.store.get(TIPS_KEY) != "seen behind the ideas"
    assert not shows_lesson(tab)


def test_whoever_comes_back_sees_the_second_goal_until_they_have_its_star():
    tab = travelled(3, stars=1)
    play(tab, STAGES[2])
    assert "Without a hint or an undo." in tab.text("lesson")
    play(tab, STAGES[0])
    assert not shows_lesson(tab)


@pytest.mark.parametrize(("key", "name"), [("snail", "American"), ("bear", "Canadian eights")])
def test_a_simplified_game_goes_by_its_own_name_at_the_table(key, name):
    tab = travelled(len(STAGES))
    play(tab, BY_KEY[key])
    tab.press("menu")
    assert tab.text("in-force") == f"Rules: {name}"
    assert "House rules" not in nodes.plain(tab.page)
