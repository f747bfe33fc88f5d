"""Train one of the expert's networks, judge it on deals it never saw, and write its weights.

PYTHONPATH=py python -m tools.training.train duel
"""

import argparse
import base64
import textwrap
from pathlib import Path

import numpy as np

from huit.players.dice import Dice
from huit.players.expert import weights
from huit.players.expert.deck import deck_for
from huit.players.expert.network import WEIGHT_UNIT
from tools.training.curriculum import Lesson, lessons
from tools.training.episode import Episode
from tools.training.learner import Learner
from tools.training.perceptron import Perceptron

_PASSES = {"duel": 1500, "crowd": 5000, "house": 400}
_FIRST_RATE = 0.0008
_FIRST_TEMPERATURE = 0.012
_LAST_TEMPERATURE = 0.002
_JUDGED_ROUNDS = 200_000


def train(network: str, passes: int, seed: int) -> Learner:
    random, dice = np.random.default_rng(seed), Dice(seed)
    trial = _deal(lessons(network, dice)[:1], random, judging=False)
    first = next(episode for episode in trial if episode.options())
    learner = Learner(len(first.rows()) // first.options(), random)
    for done in range(passes):
        left = 1 - done / passes
        temperature = _LAST_TEMPERATURE + left * (_FIRST_TEMPERATURE - _LAST_TEMPERATURE)
        past = learner.play(_deal(lessons(network, dice), random, judging=False))
        learner.learn(past, _FIRST_RATE * left, temperature)
        if (done + 1) % 100 == 0:
            print(f"{done + 1} of {passes} passes", flush=True)
    return learner


def judge(learner: Learner, network: str, seed: int) -> str:
    """What a round against classic players adds to the chance of winning the match."""
    random, dice = np.random.default_rng(seed), Dice(seed)
    gains: list[float] = []
    while len(gains) < _JUDGED_ROUNDS:
        live = episodes = _deal(lessons(network, dice), random, judging=True)
        while live := [episode for episode in live if episode.options()]:
            for episode, option in zip(live, learner.best_options(live).tolist(), strict=True):
                episode.choose(option)
        gains += [100 * episode.gain() for episode in episodes]
    margin = 1.96 * np.std(gains) / len(gains) ** 0.5
    return f"{np.mean(gains):+.2f} ± {margin:.2f} percentage points a round, on unseen deals"


def _deal(plan: list[Lesson], random: np.random.Generator, *, judging: bool) -> list[Episode]:
    """Training takes the even seeds and judging the odd ones, so they share no deal."""
    return [
        Episode(deck, lesson.players, 2 * number + judging, judging)
        for lesson, deck in ((lesson, deck_for(lesson.rules)) for lesson in plan)
        for number in random.integers(2**30 - 1, size=lesson.rounds).tolist()
    ]


def as_module(actor: Perceptron, command: str) -> str:
    sizes = (len(actor.layers[0]) - 1, *(layer.shape[1] for layer in actor.layers))
    data = b"".join(
        (layer * WEIGHT_UNIT + 128).astype(np.uint8).tobytes() for layer in actor.layers
    )
    lines = "\n".join(textwrap.wrap(base64.b64encode(data).decode(), 96))
    return f'"""Written by `{command}`."""\n\nSIZES = {sizes}\nWEIGHTS = """\n{lines}\n"""\n'


def main() -> None:
    parser = argparse.ArgumentParser(description="Train one of the expert's networks.")
    parser.add_argument("network", choices=_PASSES)
    parser.add_argument("--passes", type=int, help="default: as for the shipped weights")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    passes = args.passes or _PASSES[args.network]
    learner = train(args.network, passes, args.seed)
    print(judge(learner, args.network, args.seed))
    command = f"python -m tools.training.train {args.network} --passes {passes} --seed {args.seed}"
    path = Path(weights.__file__).with_name(f"{args.network}.py")
    path.write_text(as_module(learner.actor, command), encoding="utf-8")


if __name__ == "__main__":
    main()
