"""Rounds played in C, replayed by the engine and described again by the expert that ships."""

from contextlib import contextmanager

import numpy as np
import pytest
from hypothesis import given, settings

from huit.engine.cards import SUITS
from huit.engine.legal import may_run
from huit.engine.match import new_match, open_log
from huit.engine.moves import Move
from huit.engine.presets import CLASSIC, PRESETS
from huit.engine.rules import ALL_RANKS
from huit.engine.scoring import Standing, usual_target
from huit.engine.shuffle import Layout
from huit.players import SURE, classic
from huit.players.chances import after_each
from huit.players.dice import Dice
from huit.players.expert.choice import candidates
from huit.players.expert.features import Describer
from huit.players.expert.memory import COUNTDOWN_EVENTS
from huit.players.expert.pack import pack_for
from huit.players.work import finish
from tests.players.tables import belief_of, to_move
from tests.strategies import deals, new_matches
from tools.training import forecaster
from tools.training.curriculum import Lesson, fresh_match, practice
from tools.training.episodes import Episodes, Stakes
from tools.training.fingerprint import feature_count
from tools.training.learner import gains
from tools.training.library import call, constant, packed

KINDS = ("play", "draw", "pass", "take", "wait", "catch")
SCORES = (10, 95, 60, 80, 0, 30, 45, 5)


def moves_in(array, rules):
    cards = pack_for(rules).cards
    for kind, suit, rank, is_called, laid, *numbers in array.tolist():
        first, *more = [cards[number] for number in numbers[:laid]] or [""]
        named, demanded = (*SUITS, None)[suit], (*ALL_RANKS, None)[rank]
        yield Move(KINDS[kind], first, named, bool(is_called), tuple(more), demanded)


def new_log():
    return np.zeros((4000, constant("move_size")), np.int8)


@contextmanager
def transcribed(log):
    call("transcribe_into", log)
    try:
        yield
    finally:
        call("transcribe_into", 0)


def played_at_random(stakes, seed, carelessness):
    """A round's moves, the learner's choices by the move's index, and the result."""
    random, choices = np.random.default_rng(seed), {}
    log, offered = new_log(), new_log()
    with transcribed(log):
        episodes = Episodes([stakes], [seed], [carelessness], is_wide=True)
        while (counted := episodes.options())[0].any():
            (options,), (worthy,) = counted
            made = call("list_offered", episodes.memory, offered)
            rows = [row[: feature_count()].tobytes() for row in episodes.rows(feature_count())]
            choices[made] = list(moves_in(offered[:options], stakes.rules)), worthy, rows
            episodes.choose([random.integers(options if random.random() < 0.2 else worthy)])
    made = call("list_offered", episodes.memory, offered)
    return list(moves_in(log[:made], stakes.rules)), choices, episodes.results()[0]


def opening(stakes, seed):
    """The match as dealt, and what decides its reshuffles."""
    rules, players = stakes.rules, len(stakes.standing.scores)
    words = np.zeros(2 + len(rules.cards_for(players)), np.intc)
    call("list_deal", packed(rules, players), seed, words)
    salt, dealer, *numbers = words.tolist()
    starter, *cards = (pack_for(rules).cards[number] for number in numbers)
    size = rules.hand_size(players)
    hands = tuple(tuple(cards[seat * size : (seat + 1) * size]) for seat in range(players))
    log = open_log(rules, Layout(dealer, hands, starter, tuple(cards[players * size :])))
    return new_match(rules, ("expert",) * players, stakes.target, 0)._replace(rounds=(log,)), salt


def after(match, move, salt):
    def reshuffle(index, cards):
        costliest_first = pack_for(match.rules).cards[::-1]
        stock = [it for copies in (0, 1) for it in costliest_first if cards.count(it) > copies]
        dice = Dice(salt + index)
        for last in range(len(stock) - 1, 0, -1):
            other = dice.below(last + 1)
            stock[last], stock[other] = stock[other], stock[last]
        return tuple(stock[::-1])

    return match._replace(rounds=(match.rounds[0].after(move, reshuffle),))


def essence(move):
    return move.kind, sorted(move.cards), move.cards[-1:], move.suit or "", move.rank or ""


def assert_same_choice(view, offered, worthy, rows):
    if not view.countdown or len(view.history) <= COUNTDOWN_EVENTS:  # C forgets nothing
        assert rows == list(map(Describer(view, belief_of(view)).describe, offered))
    weighed = candidates(view)
    if len(weighed[0].cards) == len(view.hand):  # any way out will do
        assert may_run(view) or any(len(it.cards) == len(view.hand) for it in offered[:worthy])
    elif not may_run(view) and len(weighed) < 50:
        assert sorted(map(essence, offered[:worthy])) == sorted(map(essence, weighed))


def assert_same_round(stakes, seed, carelessness):
    moves, choices, result = played_at_random(stakes, seed, carelessness)
    match, salt = opening(stakes, seed)
    for made, move in enumerate(moves):
        view = to_move(match)._replace(scores=stakes.standing.scores)
        if made in choices:
            assert_same_choice(view, *choices[made])
        elif view.seat and not carelessness and len({card[0] for card in view.hand}) > 1:
            expected = classic.choose(view)
            if may_run(view):  # of two runs as good, either
                assert len(view.hand) > 8 or move.cards[-1:] == expected.cards[-1:]
            else:
                assert essence(move) == essence(expected)
        match = after(match, move, salt)
    assert result.winner == (match.state.outcome.winner if match.state.outcome else -1)
    assert tuple(result.points) == match.scores
    return moves


def stakes_at(rules, players, target):
    return Stakes(rules, Standing.level(players)._replace(scores=SCORES[:players]), target)


@pytest.mark.parametrize("preset", PRESETS)
def test_each_preset_is_the_engines_game_as_the_expert_sees_it(preset):
    rules, moves = PRESETS[preset], []
    for seed, players in enumerate((2, 3, 4, 7), 1000):
        stakes = stakes_at(rules, players, usual_target(rules))
        moves += assert_same_round(stakes, seed * 7919, 50 * (seed % 3 == 1))
    assert any(move.more for move in moves) == rules.several


@settings(max_examples=30)
@given(new_matches(), deals)
def test_so_is_any_rule_set(match, seed):
    stakes = stakes_at(match.rules, len(match.seats), match.target)
    assert_same_round(stakes, seed % 2**31, 50 * (seed % 2))


def test_so_are_the_tables_of_the_curriculum():
    dice = Dice(5)
    for seed in range(10):
        assert_same_round(fresh_match("house", dice), seed * 7919, 0)


@pytest.mark.parametrize(("preset", "players"), [("classic", 2), ("classic", 4), ("sepp", 3)])
def test_the_chances_that_the_bench_checks_are_those_that_a_player_is_given(
    preset, players, monkeypatch
):
    stakes, log = stakes_at(PRESETS[preset], players, 100), new_log()
    monkeypatch.setattr(forecaster, "_MATCHES", 1)
    monkeypatch.setattr(forecaster, "_after", lambda stakes, result: (stakes, result.winner))
    with transcribed(log):
        ((given, _is_won),) = forecaster.forecasts(stakes, 8)
    match, salt = opening(stakes, 2 * int(np.random.default_rng(8).integers(2**30 - 1)) + 1)
    shown = []
    for move in moves_in(log, stakes.rules):
        if match.state.outcome:
            break
        if (view := to_move(match)._replace(scores=stakes.standing.scores)).seat == 0:
            shown += finish(after_each(view, [move]))
        match = after(match, move, salt)
    remaining = iter(shown)  # the trainer stops at only some of the forced moves
    assert len(given) > 2
    assert all(any(abs(it / SURE - chance) < 0.005 for it in remaining) for chance in given)


def test_a_round_gains_when_it_is_won_and_costs_when_it_is_lost():
    episodes = practice([Lesson(CLASSIC, 2, 200)], np.random.default_rng(4), judging=True)
    while (options := episodes.options()[0]).any():
        episodes.choose(options[options > 0] - 1)
    wins = [result.winner == 0 for result in episodes.results()]
    assert (gains(episodes) > 0).tolist() == wins
    assert 0 < sum(wins) < 200
