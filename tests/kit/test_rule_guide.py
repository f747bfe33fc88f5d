"""The guide says what the engine does, whatever the rules."""

from hypothesis import given, settings

from dom import to_text
from huit.engine.moves import DRAW
from huit.engine.play import apply
from huit.engine.round import Round, legal_moves, obstacle
from huit.kit.names import a_rank, cards_text, points_text, rank_name
from huit.kit.rule_guide import effects, example, guide, sample
from tests.strategies import custom_rules

any_rules = settings(max_examples=80)


def facing(rules, top, *hand, owed=0):
    return Round(rules, 1, (hand, ("KC",)), ("QC",), (top,), top[1], 0, owed=owed)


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
    topics = guide(rules, "h4")
    out, drawing = to_text(topics["out"]), to_text(topics["turn"])
    assert ("Last card!" in out) == rules.call
    barred = out.partition("may not finish on ")[2].partition(".")[0].replace(" or ", ", ")
    assert set(filter(None, barred.split(", "))) == {
        a_rank(rank) for rank in rules.ranks if not rules.role(rank).can_finish
    }
    can_play = facing(rules, "7H", "9H", "TH")
    assert ("even if you could play" in drawing) == (DRAW in legal_moves(can_play))
    limit = {None: "a card fits" if not rules.free_draw else "stops at the first", 1: "one card"}
    assert limit.get(rules.draws, f"{rules.draws} cards") in drawing
    assert f"gets {cards_text(rules.hand_size(2))}" in to_text(topics["deal"])
