"""Rounds played in C, replayed by the engine and described again by the expert that ships."""

import numpy as np
import pytest
from hypothesis import given, settings

from huit.engine.match import advance, new_match, open_log
from huit.engine.presets import CLASSIC
from huit.engine.scoring import hand_worths
from huit.engine.shuffle import Layout
from huit.players import classic
from huit.players.dice import Dice
from huit.players.expert.choice import candidates
from huit.players.expert.deck import UNDER, deck_for, members
from huit.players.expert.features import Describer
from huit.players.expert.playout import new_stock
from tests.players.tables import KNOWN_MATCHES, memory_of, to_move
from tests.strategies import deals
from tools.training.curriculum import Lesson, lessons
from tools.training.episodes import Episodes
from tools.training.library import constant


def played_at_random(plan, seed, judging):
    """The episodes, and for each the rows of its choices with the option taken."""
    random = np.random.default_rng(seed)
    episodes = Episodes(plan, random, judging=judging)
    choices = [[] for _ in episodes.stakes]
    while (options := episodes.options()).any():
        live = np.flatnonzero(options)
        taken = random.integers(options[live])
        features = episodes.rows()[:, : -constant("peeked")]
        runs = np.split(features, np.cumsum(options[live])[:-1])
        for index, rows, option in zip(live, runs, taken, strict=True):
            choices[index].append(([row.tobytes() for row in rows], option))
        episodes.choose(taken)
    return episodes, choices


def opening(stakes, transcript):
    """The match as dealt, its salt and its actions."""
    deck, players = deck_for(stakes.rules), len(stakes.scores)
    salt, dealer, starter, *words = transcript
    hands = tuple(tuple(deck.names[card] for card in members(hand)) for hand in words[:players])
    dealt = players + len(deck.names) - 1 - sum(map(len, hands))
    stock = tuple(deck.names[card] for card in words[players:dealt])
    log = open_log(stakes.rules, Layout(dealer, hands, deck.names[starter], stock))
    match = new_match(stakes.rules, ("expert",) * players, stakes.target, 0)
    return match._replace(rounds=(log,)), salt, words[dealt:]


def with_next_stock(match, salt):
    deck, log, state = deck_for(match.rules), match.rounds[0], match.state
    cards = new_stock(deck.mask(state.pile[:-1]), salt + state.reshuffles)
    stocks = (*log.reshuffles[: state.reshuffles], tuple(deck.names[it] for it in cards[::-1]))
    return match._replace(rounds=(log._replace(reshuffles=stocks),))


def legal_move(view, action):
    deck = deck_for(view.rules)
    is_last = len(view.hand) == 1 and action >= 0  # and so names no suit
    fits = [it for it in view.moves if deck.action(it) >> 2 * is_last == action >> 2 * is_last]
    return max(fits, key=lambda move: (move.call, [deck.numbers[card] for card in move.cards]))


def assert_same_choice(view, action, rows, option):
    describer = Describer(view, memory_of(view).belief)
    assert sorted(rows) == sorted(map(describer.describe, candidates(view)))
    assert rows[option] == describer.describe(action)


def assert_same_rounds(plan, seed, judging):
    episodes, choices = played_at_random(plan, seed, judging)
    for index, (stakes, result) in enumerate(zip(episodes.stakes, episodes.results(), strict=True)):
        match, salt, actions = opening(stakes, episodes.transcript(index))
        deck = deck_for(stakes.rules)
        for action in actions:
            view = to_move(match)._replace(scores=stakes.scores)
            move = legal_move(view, action)
            goes_out = len(move.cards) == len(view.hand)
            if view.seat == 0 and not goes_out and len(candidates(view)) > 1:
                assert_same_choice(view, action, *choices[index].pop(0))
            elif view.seat and judging and len({card[0] for card in view.hand}) > 1:
                assert action == deck.action(classic.choose(view))
            match, _ = advance(with_next_stock(match, salt), move)
        assert not choices[index]
        if outcome := match.state.outcome:
            assert (result.winner, result.points) == outcome[:2]
            assert tuple(result.burdens) == hand_worths(match.state, outcome.winner)
        else:
            assert result.winner < 0
    return episodes


@pytest.mark.parametrize("judging", [True, False])
@pytest.mark.parametrize("network", ["duel", "crowd", "house"])
def test_each_lesson_is_the_engines_game_as_the_expert_sees_it(network, judging):
    plan = [it._replace(rounds=2 if network == "house" else 20) for it in lessons(network, Dice(9))]
    episodes = assert_same_rounds(plan, 1, judging)
    actions = [word for index in range(len(plan)) for word in episodes.transcript(2 * index)[60:]]
    assert any(action >> UNDER > 0 for action in actions) == (network == "house")


def can_be_trained_on(match):
    rules = match.rules
    return not rules.countdown and not all(rules.role(card).has_effect for card in rules.cards)


@settings(max_examples=40)
@given(KNOWN_MATCHES.filter(can_be_trained_on), deals)
def test_so_is_any_rule_set(match, seed):
    assert_same_rounds([Lesson(match.rules, len(match.seats), 1)], seed, judging=seed % 2)


def test_a_round_gains_when_it_is_won_and_costs_when_it_is_lost():
    episodes, _ = played_at_random([Lesson(CLASSIC, 2, 200)], 4, judging=True)
    wins = [result.winner == 0 for result in episodes.results()]
    assert (episodes.gains() > 0).tolist() == wins
    assert 0 < sum(wins) < 200
