"""Actor-critic learning.

The actor is the network that ships. The critic also sees the hidden cards, and estimates what
each action gains. The actor climbs towards the actions that gain most, with the critic's estimate
of the one taken corrected by what really followed.
"""

from typing import NamedTuple

import numpy as np

from huit.players.expert.network import OUTPUT_GAIN
from tools.training.episodes import Episodes, best_of, scaled, starts_of
from tools.training.equity import gain
from tools.training.library import constant
from tools.training.perceptron import Array, Perceptron

_ACTOR_LAYERS = [96, 48, 1]
_CRITIC_LAYERS = [128, 48, 1]
_GAIN_SCALE = 5  # brings gains near 1, where small weights can reach them
_TRACE_DECAY = 0.5  # lambda: how much of the later surprises an action answers for
_EXPLORATION = 0.04
_CHOICES_PER_STEP = 768


class Experience(NamedTuple):
    """Choices. Each has a run of rows, one for each of its actions."""

    rows: Array
    estimates: Array  # for each row, the critic's
    options: Array  # for each choice, its number of rows
    taken: Array  # for each choice, which of its rows was played
    odds: Array  # for each choice, the chance that this row had
    surprises: Array  # for each choice, how much better than estimated it turned out


class Learner:
    def __init__(self, features: int, random: np.random.Generator) -> None:
        self._random = random
        self._features = features
        self.actor = Perceptron([self._features, *_ACTOR_LAYERS], random)
        self.critic = Perceptron([features + constant("peeked"), *_CRITIC_LAYERS], random)

    def play(self, episodes: Episodes) -> Experience:
        """Play the episodes to their ends, all in step."""
        turns = []
        while (options := episodes.options()[0]).any():
            live = np.flatnonzero(options)
            choices, values = self._choose(episodes.rows(self._features), options[live])
            episodes.choose(choices.taken)
            turns.append((live, choices, values))
        returns = gains(episodes) * _GAIN_SCALE
        for players, choices, values in reversed(turns):
            estimate = choices.estimates[starts_of(choices.options) + choices.taken]
            choices.surprises[:] = returns[players] - estimate
            returns[players] = values + _TRACE_DECAY * choices.surprises
        return Experience(*map(np.concatenate, zip(*(turn[1] for turn in turns), strict=True)))

    def play_best(self, episodes: Episodes) -> None:
        """As the expert would."""
        while (options := episodes.options()[0]).any():
            scores = self.actor(scaled(episodes.rows(self._features))[:, : self._features])
            episodes.choose(best_of(scores, options[options > 0]))

    def learn(self, past: Experience, rate: float, temperature: float) -> None:
        """One pass over the experience. `temperature` keeps near-equal actions both in play."""
        first_rows = starts_of(past.options)
        order = self._random.permutation(len(past.options))
        for batch in np.array_split(order, max(1, len(order) // _CHOICES_PER_STEP)):
            options = past.options[batch]
            starts = starts_of(options)
            picked = np.repeat(first_rows[batch] - starts, options) + np.arange(options.sum())
            rows, worth = scaled(past.rows[picked]), past.estimates[picked]
            taken, surprises = starts + past.taken[batch], past.surprises[batch]
            self.critic.ascend(worth[taken] + surprises - self.critic(rows[taken]), rate)

            policy = self._policy(rows, options)
            worth[taken] += surprises / np.maximum(past.odds[batch], 0.1)
            worth -= temperature * _GAIN_SCALE * np.log(policy + 1e-12)
            average = np.repeat(np.add.reduceat(policy * worth, starts), options)
            self.actor.ascend(policy * (worth - average), rate)

    def _choose(self, rows: Array, options: Array) -> tuple[Experience, Array]:
        inputs, starts = scaled(rows), starts_of(options)
        policy, estimates = self._policy(inputs, options), self.critic(inputs)
        odds = (1 - _EXPLORATION) * policy + np.repeat(_EXPLORATION / options, options)
        taken = best_of(np.log(odds) + self._random.gumbel(size=len(odds)), options)
        surprises = np.zeros(len(options))
        choices = Experience(rows, estimates, options, taken, odds[starts + taken], surprises)
        return choices, np.add.reduceat(policy * estimates, starts)

    def _policy(self, inputs: Array, options: Array) -> Array:
        scores, starts = OUTPUT_GAIN * self.actor(inputs[:, : self._features]), starts_of(options)
        shifted = scores - np.repeat(np.maximum.reduceat(scores, starts), options)
        weights = np.exp(np.maximum(shifted, -25))
        return weights / np.repeat(np.add.reduceat(weights, starts), options)


def gains(episodes: Episodes) -> Array:
    return np.array(list(map(gain, episodes.stakes, episodes.results())))
