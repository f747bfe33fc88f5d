"""The guide says what the engine does, whatever the rules."""

from hypothesis import example as with_example
from hypothesis import given, settings

from dom import to_text
from huit.engine.cards import SUITS, rank_of, suit_of
from huit.engine.legal import obstacle
from huit.engine.moves import DRAW
from huit.engine.play import apply
from huit.engine.presets import PRESETS
from huit.engine.round import Round, legal_moves
from huit.engine.rules import FIRST_COUNT, Role, Rules, card_roles, roles
from huit.kit.card_names import a_rank, card_name, rank_name
from huit.kit.house_rules.subjects import as_object, cards_of
from huit.kit.names import cards_text, points_text
from huit.kit.rule_guide import effects, example, guide
from tests.strategies import custom_rules

any_rules = settings(max_examples=80)


def lone_attack(**terms):
    """Only its twin in the second pack can answer it."""
    return Rules(roles({}), card_roles=card_roles({"QS": Role(action="attack", attack=5, **terms)}))


def facing(rules, top, *hand, owed=0, suit=None, count=FIRST_COUNT):
    counts = (count, count) if rules.countdown else ()
    hands, stock = (hand, ("KC",)), ("QC",)
    return Round(
        rules, 1, hands, stock, (top,), suit or suit_of(top), 0, owed=owed, countdown=counts
    )


@any_rules
@given(custom_rules())
def test_the_pictured_cards_do_go_on_the_pictured_pile(rules):
    shown = example(rules)
    special = {rank_of(card) for card in rules.cards if rules.dealt_role(card).has_effect}
    assert shown or len(rules.ranks) - len(special) < 2
    for card in shown.fitting if shown else ():
        assert {card, shown.top} <= set(rules.cards)
        assert obstacle(facing(rules, shown.top, card, "KD"), card) is None


@any_rules
@given(custom_rules())
@with_example(lone_attack(stacks=True))
@with_example(lone_attack(wild=True, wild_cancels=True))
def test_each_effect_is_told_once_and_as_the_engine_plays_it(rules):
    rows = [(subject, " ".join(e.sentences)) for e in effects(rules) for subject in e.subjects]
    told = [card for subject, _text in rows for card in cards_of(rules, subject)]
    assert len(told) == len(set(told))
    assert not [card for card in rules.cards if rules.role(card).has_effect and card not in told]
    for subject, text in rows:
        role = rules.role(subject)
        assert ("count double" in text) == role.doubles
        assert ("pass it on" in text) == role.passed_on
        assert ("stops an attack" in text) == (role.action == "shield")
        assert ("loses the turn" in text) == bool(role.attack and not rules.play_after_penalty)
        assert ("choose the suit" in text) == (role.wild and role.names_suit)
        assert ("name no suit" in text) == (not role.names_suit)
        assert ("You demand" in text) == (role.action == "demand")
        assert ("your last card" in text) == bool(role.finish_draws)
        assert ("but a wild" in text) == (role.wild and not rules.wild_on_wild)
        assert ("misses a turn" in text) == (role.action == "skip")
        assert ("changes direction" in text) == (role.action == "reverse")
        assert ("another turn" in text) == (role.action == "again")
        assert (f"takes {cards_text(role.attack)}" in text) == (role.action == "attack")
        if role.attack:
            assert_answers_are_told(rules, subject, text)


def answers(rules, subject, *, twin=False):
    """What happens upon each card that the engine lets answer the subject's attack."""
    single = rules._replace(several=False)
    for top in cards_of(rules, subject):
        hand = [card for card in rules.cards if twin or card != top]
        role = rules.role(top)
        for suit in SUITS if role.wild else [None]:
            for count in (8, 7) if rules.countdown else [None]:
                state = facing(single, top, *hand, owed=100, suit=suit, count=count)
                state = state if role.names_suit else state._replace(suit=None)
                for move in {move.card: move for move in legal_moves(state) if move.card}.values():
                    yield {event.kind for event in apply(state, move, None)[1]}


def assert_answers_are_told(rules, subject, text):
    outcomes = list(answers(rules, subject, twin=True))
    adds = any(not {"cancel", "shield"} & kinds for kinds in answers(rules, subject))
    stacks = rules.role(subject).stacks
    assert ("its twin" in text) == (stacks and not adds)
    assert ("No card can stop" in text) == (not outcomes)
    assert ("the total then passes" in text or "may add any attack" in text) == adds
    assert ("A shield of" in text) == any("shield" in kinds for kinds in outcomes)
    assert ("cancel the attack" in text) == any("cancel" in kinds for kinds in outcomes)
    assert ("starts its own" in text) == any({"cancel", "attack"} <= kinds for kinds in outcomes)


@any_rules
@given(custom_rules())
def test_the_points_table_gives_every_card_its_worth(rules):
    table = guide(rules, "h4")["points"].children[2]
    rows = [tuple(map(to_text, row.children)) for row in table.children]
    worth = {name: points for names, points in rows for name in names.lower().split(", ")}
    for card in rules.cards:
        if stated := worth.get(card_name(card)) or worth.get(rank_name(rank_of(card))):
            assert stated == points_text(rules.points(card))
        else:
            assert "other cards" in worth
            assert int(rank_name(rank_of(card))) == rules.points(card)


@any_rules
@given(custom_rules())
def test_the_terms_of_the_game_are_told(rules):
    topics = guide(rules, "h4")
    out, drawing = to_text(topics["out"]), to_text(topics["turn"])
    assert ("Last card!" in out) == rules.call
    barred = out.partition("may not finish on ")[2].partition(".")[0].replace(" or ", ", ")
    for card in rules.cards:
        is_named = bool({a_rank(rank_of(card)), as_object(card)} & set(barred.split(", ")))
        assert is_named != rules.role(card).can_finish
    assert ("Catch!" in out) == rules.catch
    assert (f"draw {cards_text(rules.call_penalty)}" in out) == rules.call
    assert ("several cards" in drawing) == (rules.several and not rules.runs)
    assert ("lay a run" in drawing) == rules.runs
    assert ("you draw and stay in" in out) == any(rules.role(c).finish_draws for c in rules.cards)
    assert ("the others play on" in out) == rules.playing_on
    assert ("Two packs are" in to_text(topics["deal"])) == rules.two_packs
    assert ("dealer’s right" in to_text(topics["deal"])) == rules.anticlockwise
    assert ("as if the dealer" in to_text(topics["deal"])) == rules.starter_counts
    assert ("ends your turn" in drawing) == rules.draw_ends_turn
    assert ("penalties" in to_text(topics["points"])) == rules.penalty_scoring
    assert ("Each player has a count" in to_text(topics["effects"])) == rules.countdown
    can_play = facing(rules, "7H", "9H", "TH")
    assert ("even if you could play" in drawing) == (DRAW in legal_moves(can_play))
    limit = {None: "a card fits" if not rules.free_draw else "stops at the first", 1: "one card"}
    draws = 1 if rules.draw_ends_turn else rules.draws
    assert limit.get(draws, f"{draws} cards") in drawing
    assert f"gets {cards_text(rules.hand_size(2))}" in to_text(topics["deal"])


def test_single_cards_of_one_worth_are_priced_as_their_rank():
    assert "Jack, queen, king10 points" in to_text(guide(PRESETS["blackjack"], "h4")["points"])


def test_cards_that_do_the_same_are_told_together():
    named = [effect.subjects for effect in effects(PRESETS["blackjack"])]
    assert named == [["A"], ["2"], ["8"], ["JC", "JS"], ["JD", "JH"], ["K"]]
