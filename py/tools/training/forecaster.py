"""Learning the chance of winning, from whole matches of the expert against classic players.

A `match` network is fitted to who won. A `round` network is then fitted to the chance that
followed each move, by temporal differences, with some moves made at random.
"""

from collections.abc import Callable, Iterator
from functools import partial
from operator import add

import numpy as np

from huit.engine.presets import CLASSIC
from huit.engine.round import Outcome, Round
from huit.engine.scoring import Standing, scoring_of
from huit.players.chances import GAP_UNIT, GAP_ZOOM
from huit.players.dice import Dice
from huit.players.expert import family_of
from huit.players.expert.choice import network_for
from huit.players.expert.network import OUTPUT_GAIN
from huit.players.expert.stakes import UNIT, as_bytes, race_of, signed, terms
from tools.training.curriculum import fresh_match
from tools.training.episodes import Episodes, Result, Stakes, best_of, scaled, starts_of
from tools.training.fingerprint import feature_count
from tools.training.perceptron import Array, Perceptron

_MATCHES = 2000  # under way at once
_MATCH_LAYERS = [48, 24, 1]
_ROUND_LAYERS = [64, 32, 1]
_EXPLORATION = 0.15
_TRACE_DECAY = 0.6
_ROWS_PER_STEP = 512
_REVISED = {"classic": 0, "house": 12}  # earlier passes, in each: any one house table is seldom met


class _Season:
    """Matches played a round at a time, all in step. A new one replaces each that ends."""

    def __init__(self, fresh: Callable[[], Stakes], seed: int, *, judging: bool = False) -> None:
        """Judging is on the odd seeds, and training on the even."""
        self.random, self._judging = np.random.default_rng(seed), judging
        self._fresh = fresh
        self._actors: dict[str, Perceptron] = {}
        self._stakes = [fresh() for _ in range(_MATCHES)]

    def standings(self) -> tuple[Array, Array, Array]:
        """For each match: how it stands, its terms, and the weight of the round to come."""
        races = [race_of(*it, seat=0) for it in self._stakes]
        rules = [terms(it.rules, len(it.standing.scores)) for it in self._stakes]
        weights = np.array([it.weight for it in races])
        return _matrix([it.features for it in races]), _matrix(rules), weights

    def deal(self, *, is_wide: bool) -> Episodes:
        seeds = 2 * self.random.integers(2**30 - 1, size=_MATCHES) + self._judging
        return Episodes(self._stakes, seeds, np.zeros(_MATCHES), is_wide=is_wide)

    def choices(self, episodes: Episodes) -> Iterator[tuple[Array, Array, Array, Array]]:
        """The rounds that wait, their options, a row for each, and the expert's choice."""
        names = np.array([network_for(it.rules, len(it.standing.scores)) for it in self._stakes])
        for name in set(names) - set(self._actors):
            self._actors[name] = Perceptron.stored(name)
        owners = {name: names == name for name in self._actors}
        while (counted := episodes.options())[0].any():
            live = np.flatnonzero(counted[0])
            options, worthy = (each[live] for each in counted)
            rows = episodes.rows(feature_count())[:, : feature_count()]
            scores = np.empty(len(rows), np.float32)
            for name, actor in self._actors.items():
                own = np.repeat(owners[name][live], options)
                scores[own] = OUTPUT_GAIN * actor(scaled(rows[own, : actor.inputs]))
            places = np.arange(len(rows)) - np.repeat(starts_of(options), options)
            best = best_of(np.where(places < np.repeat(worthy, options), scores, -np.inf), options)
            gaps = np.repeat(scores[starts_of(options) + best], options) - scores
            gaps = np.clip(gaps * GAP_UNIT, 0, 255).astype(int)
            told = np.stack([gaps, np.minimum(gaps * GAP_ZOOM, UNIT)], axis=1).astype(np.uint8)
            yield live, options, np.hstack([rows, told]), best

    def score(self, episodes: Episodes) -> Array:
        """For each match, 1 if the learner has now won it, 0 if another has, and else NaN."""
        won, stakes = np.empty(_MATCHES), []
        for index, (after, winner) in enumerate(map(_after, self._stakes, episodes.results())):
            won[index] = np.nan if winner is None else winner == 0
            stakes.append(after if winner is None else self._fresh())
        self._stakes = stakes
        return won


def _after(stakes: Stakes, result: Result) -> tuple[Stakes, int | None]:
    """And the match's winner. A round that dragged on is dealt again."""
    rules, (scores, wins, steps), target = stakes
    if result.winner < 0:
        return stakes, None
    wins = tuple([count + (seat == result.winner) for seat, count in enumerate(wins)])
    standing = Standing(tuple(map(add, scores, result.points)), wins, steps)
    last = Round(CLASSIC, 0, (), (), (), None, 0, outcome=Outcome(result.winner, 0))
    return Stakes(rules, standing, target), scoring_of(rules, target).winner(standing, last, target)


def learn_match(family: str, rates: Iterator[float], seed: int) -> Perceptron:
    season = _Season(partial(fresh_match, family, Dice(seed)), seed)
    network = Perceptron(
        [np.hstack(season.standings()[:2]).shape[1], *_MATCH_LAYERS], season.random
    )
    pending: list[list[Array]] = [[] for _ in range(_MATCHES)]
    passes: list[tuple[Array, Array]] = []
    for rate in rates:
        for past, row in zip(pending, np.hstack(season.standings()[:2]), strict=True):
            past.append(row)
        episodes = season.deal(is_wide=False)
        for _live, _options, _rows, best in season.choices(episodes):
            episodes.choose(best)
        won = season.score(episodes)
        over = np.flatnonzero(~np.isnan(won))
        rows = np.array([row for index in over for row in pending[index]])
        passes.append((rows, np.repeat(won[over], [len(pending[index]) for index in over])))
        revised = season.random.integers(len(passes) // 2, len(passes), _REVISED[family])
        rows, wanted = map(np.concatenate, zip(*[passes[it] for it in (-1, *revised)], strict=True))
        _fit(network, rows, np.zeros(len(rows)), np.ones(len(rows)), wanted, rate, season.random)
        for index in over:
            pending[index] = []
    return network


class _Dealt:
    """What is known of each match as its round is dealt. As `chances.after_each`, it adds moves."""

    def __init__(self, season: _Season, match: Perceptron) -> None:
        race, rules, self.weights = season.standings()
        self.odds = OUTPUT_GAIN * match(scaled(np.hstack([race, rules])))
        odds = _matrix([as_bytes(signed(it)) for it in self.odds.tolist()])
        self.features = np.hstack([race, odds])

    def rows(self, live: Array, moves: Array) -> Array:
        return np.hstack([moves, self.features[live]])

    def chances(self, network: Perceptron, live: Array, moves: Array) -> Array:
        added = OUTPUT_GAIN * network(scaled(self.rows(live, moves)))
        return _chance(self.odds[live] + self.weights[live] * added)


def learn_round(family: str, rates: Iterator[float], seed: int) -> Perceptron:
    season = _Season(partial(fresh_match, family, Dice(seed)), seed)
    match, random = Perceptron.stored(f"{family}-match"), season.random
    dealt = _Dealt(season, match)
    network = Perceptron([feature_count() + 2 + dealt.features.shape[1], *_ROUND_LAYERS], random)
    for rate in rates:
        episodes, turns = season.deal(is_wide=True), []
        for live, options, moves, best in season.choices(episodes):
            strays = random.random(len(live)) < _EXPLORATION
            taken = np.where(strays, random.integers(options), best)
            both = [moves[starts_of(options) + each] for each in (best, taken)]
            chances = [dealt.chances(network, live, each) for each in both]
            turns.append((live, dealt.rows(live, both[1]), chances))
            episodes.choose(taken)
        won, following = season.score(episodes), _Dealt(season, match)
        returns: Array = np.where(np.isnan(won), _chance(following.odds), won)
        wanted = []
        for live, _rows, (expected, estimate) in reversed(turns):
            wanted.append(returns[live])
            returns[live] = expected + _TRACE_DECAY * (returns[live] - estimate)
        live = np.concatenate([live for live, _rows, _chances in reversed(turns)])
        rows = np.concatenate([rows for _live, rows, _chances in reversed(turns)])
        odds, weights, dealt = dealt.odds[live], dealt.weights[live], following
        _fit(network, rows, odds, weights, np.concatenate(wanted), rate, random)
    return network


def forecasts(stakes: Stakes, seed: int) -> Iterator[tuple[list[float], bool]]:
    """Matches on deals that no network saw: the chances given to the expert, and whether it won."""
    family = family_of(stakes.rules, len(stakes.standing.scores))
    match, network = (Perceptron.stored(f"{family}-{part}") for part in ("match", "round"))
    season = _Season(lambda: stakes, seed, judging=True)
    given: dict[int, list[float]] = {index: [] for index in range(_MATCHES)}
    while given:  # only the first match in each place, or the short ones would be too many
        dealt, episodes = _Dealt(season, match), season.deal(is_wide=True)
        for live, options, moves, best in season.choices(episodes):
            chances = dealt.chances(network, live, moves[starts_of(options) + best])
            for index, chance in zip(live.tolist(), chances.tolist(), strict=True):
                given.get(index, []).append(chance)
            episodes.choose(best)
        won = season.score(episodes)
        yield from ((given.pop(it), won[it] == 1) for it in list(given) if not np.isnan(won[it]))


def _fit(
    network: Perceptron,
    rows: Array,
    odds: Array,
    weights: Array,
    wanted: Array,
    rate: float,
    random: np.random.Generator,
) -> None:
    """One pass. The network's output, times its weight, adds to the log-odds already known."""
    for batch in np.array_split(random.permutation(len(rows)), 1 + len(rows) // _ROWS_PER_STEP):
        added = OUTPUT_GAIN * weights[batch] * network(scaled(rows[batch]))
        network.ascend(wanted[batch] - _chance(odds[batch] + added), rate)


def _chance(log_odds: Array) -> Array:
    return (1 + np.tanh(log_odds / 2)) / 2


def _matrix(rows: list[bytes]) -> Array:
    return np.frombuffer(b"".join(rows), np.uint8).reshape(len(rows), -1)
