"""The help says what the engine does, whatever the rules."""

import pytest
from hypothesis import given, settings

from huit.app.i18n import LANGUAGES, set_language
from huit.app.markup import to_html, to_text
from huit.app.panels.help import classic_help, help_text
from huit.app.panels.rule_guide import example, guide, sample
from huit.app.words import terms
from huit.app.words.effects import effects
from huit.app.words.names import a_rank, cards_text, points_text, rank_name
from huit.engine.moves import DRAW
from huit.engine.play import apply
from huit.engine.presets import CLASSIC, PRESETS
from huit.engine.round import Round, legal_moves, obstacle
from huit.engine.rules import PLAIN, Role, Rules, roles
from tests.strategies import custom_rules

any_rules = settings(max_examples=80, derandomize=True, deadline=None)


def text_of(rules, target=100):
    return to_text(help_text(rules, target))


def facing(rules, top, *hand, owed=0):
    return Round(rules, 1, (hand, ("KC",)), ("QC",), (top,), top[1], 0, owed=owed)


def test_the_classic_help_covers_the_game_and_nothing_else():
    text = to_text(classic_help())
    for said in ("How to play", "Controls", "up to 3 cards", "at most 50 times", "is blocked"):
        assert said in text
    assert "reach 100 points" in text
    assert "It never sees your hand" in text
    assert "attack" not in text


def test_the_classic_help_is_light_and_can_be_in_the_page_twice():
    html = to_html(classic_help())
    assert " id=" not in html
    assert html.count("<") - html.count("</") < 300


def test_the_target_is_the_matchs():
    assert "reach 500 points" in text_of(CLASSIC, 500)
    assert "single round" in text_of(CLASSIC, None)


@pytest.mark.parametrize("name", PRESETS)
def test_each_preset_is_explained_in_french(name):
    set_language("fr")
    text = text_of(PRESETS[name])
    assert "Comment jouer" in text
    assert "Commandes" in text
    assert " the " not in text


@any_rules
@given(custom_rules())
def test_no_placeholder_is_left_and_no_name_becomes_markup(rules):
    for language in reversed(LANGUAGES):
        set_language(language)
        html = to_html(help_text(rules, 100))
        assert "{" not in html
        assert "<b>" not in html
    set_language("en")


@any_rules
@given(custom_rules())
def test_the_pictured_cards_do_go_on_the_pictured_pile(rules):
    shown = example(rules)
    assert shown or sum(not rules.role(rank).has_effect for rank in rules.ranks) < 2
    for card in shown.fitting if shown else ():
        assert {card, shown.top} <= set(rules.cards)
        assert obstacle(facing(rules, shown.top, card, "KD"), card) is None


@any_rules
@given(custom_rules())
def test_each_effect_is_told_once_and_as_the_engine_plays_it(rules):
    told = [(rank, " ".join(e.sentences)) for e in effects(rules) for rank in e.ranks]
    assert sorted(dict(told)) == sorted(r for r in rules.ranks if rules.role(r).has_effect)
    assert len(told) == len(dict(told))
    for rank, text in told:
        role = rules.role(rank)
        assert ("choose the suit" in text) == role.wild
        assert ("but a wild" in text) == (role.wild and not rules.wild_on_wild)
        assert ("misses a turn" in text) == (role.action == "skip")
        assert ("changes direction" in text) == (role.action == "reverse")
        assert ("another turn" in text) == (role.action == "again")
        assert (f"takes {cards_text(role.attack)}" in text) == (role.action == "attack")
        if role.attack:
            assert_answers_are_told(rules, rank, text)


def assert_answers_are_told(rules, rank, text):
    under_attack = facing(rules, sample(rank), *rules.cards, owed=1)
    moves = {move.card[0]: move for move in legal_moves(under_attack) if move.card}
    outcomes = [{e.kind for e in apply(under_attack, move, None)[1]} for move in moves.values()]
    assert ("No card can stop" in text) == (not outcomes)
    assert ("the total then passes" in text) == any("cancel" not in kinds for kinds in outcomes)
    assert ("cancel the attack" in text) == any("cancel" in kinds for kinds in outcomes)
    assert ("starts its own" in text) == any({"cancel", "attack"} <= kinds for kinds in outcomes)


@any_rules
@given(custom_rules())
def test_the_points_table_gives_every_rank_its_worth(rules):
    table = guide(rules, "h4")["points"].children[-1]
    rows = [tuple(map(to_text, row.children)) for row in table.children]
    worth = {name: points for names, points in rows for name in names.lower().split(", ")}
    for rank in rules.ranks:
        if rank_name(rank) in worth:
            assert worth[rank_name(rank)] == points_text(rules.points(rank))
        else:
            assert "other cards" in worth
            assert int(rank_name(rank)) == rules.points(rank)


@any_rules
@given(custom_rules())
def test_the_terms_of_the_game_are_told(rules):
    out, drawing = " ".join(terms.going_out(rules)), " ".join(terms.drawing(rules))
    assert ("Last card!" in out) == rules.call
    barred = out.partition("may not finish on ")[2].partition(".")[0].replace(" or ", ", ")
    assert set(filter(None, barred.split(", "))) == {
        a_rank(rank) for rank in rules.ranks if not rules.role(rank).can_finish
    }
    can_play = facing(rules, "7H", "9H", "TH")
    assert ("even if you could play" in drawing) == (DRAW in legal_moves(can_play))
    limit = {None: "a card fits" if not rules.free_draw else "stops at the first", 1: "one card"}
    assert limit.get(rules.draws, f"{rules.draws} cards") in drawing
    assert f"gets {cards_text(rules.hand_size(2))}" in text_of(rules)


def test_rules_with_no_special_card_mention_none():
    text = text_of(Rules(roles({})))
    assert "pecial card" not in text
    assert "Choose a suit" not in text


def test_rules_with_hardly_a_plain_card_say_that_a_special_one_may_start():
    every_skip = dict.fromkeys(CLASSIC.ranks, Role(action="skip"))
    assert "only if no other is left" in text_of(Rules(roles(every_skip | {"5": PLAIN})))
    assert "never a special card" in text_of(CLASSIC)
