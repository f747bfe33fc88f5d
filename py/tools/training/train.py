"""`build.py train`: train a network, and store it."""

import base64
import json
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from huit.players.dice import Dice
from huit.players.expert.network import WEIGHT_UNIT
from tools.files import write_atomically
from tools.training import forecaster
from tools.training.curriculum import lessons, practice
from tools.training.fingerprint import CLASSIC_FEATURES, feature_count, features_digest
from tools.training.learner import Learner, gains
from tools.training.perceptron import Perceptron

# In the order in which to train them: each family's chances are those of its players.
PASSES = {
    "duel": 10_000,
    "crowd": 12_000,
    "classic-match": 500,
    "classic-round": 1200,
    "house": 2500,
    "house-match": 500,
    "house-round": 600,
}
_FIRST_RATE = 0.0008
_FIRST_MATCH_RATE = 0.003
_FIRST_TEMPERATURE = 0.012
_LAST_TEMPERATURE = 0.002
_JUDGED_ROUNDS = 200_000
_REPORTS = 20


def run(network: str, passes: int | None, seed: int, folder: Path) -> None:
    passes, start = passes or PASSES[network], time.process_time()
    family, _, part = network.partition("-")
    if part == "match":
        trained = forecaster.learn_match(family, _falling(_FIRST_MATCH_RATE, passes), seed)
    elif part == "round":
        trained = forecaster.learn_round(family, _falling(_FIRST_RATE, passes), seed)
    else:
        learner = train(network, passes, seed)
        trained, (gain, margin) = learner.actor, judge(learner, network, seed, _JUDGED_ROUNDS)
        print(f"A round adds {gain:+.2f} ± {margin:.2f} points to its chance of winning the match.")
    command = f"python3 build.py train {network} --passes {passes} --seed {seed}"
    path = folder / f"{network}.json"
    write_atomically(path, as_json(trained, command, features_digest(network)).encode())
    print(f"Wrote {path.name} after {(time.process_time() - start) / 60:.0f} minutes of CPU.")


def _falling(first: float, passes: int) -> Iterator[float]:
    for done in range(passes):
        yield first * (1 - done / passes)
        if (done + 1) % max(passes // _REPORTS, 1) == 0:
            print(f"{done + 1} of {passes} passes", flush=True)


def train(network: str, passes: int, seed: int) -> Learner:
    random, dice = np.random.default_rng(seed), Dice(seed)
    learner = Learner(feature_count() if network == "house" else CLASSIC_FEATURES, random)
    for left in _falling(1, passes):
        temperature = _LAST_TEMPERATURE + left * (_FIRST_TEMPERATURE - _LAST_TEMPERATURE)
        past = learner.play(practice(lessons(network, dice), random, judging=False))
        learner.learn(past, _FIRST_RATE * left, temperature)
    return learner


def judge(learner: Learner, network: str, seed: int, rounds: int) -> tuple[float, float]:
    """What a round against classic players adds to the chance of winning the match.

    In percentage points, with the margin of its 95% interval, on deals that it never saw.
    """
    random, dice = np.random.default_rng(seed), Dice(seed)
    added: list[float] = []
    while len(added) < rounds:
        episodes = practice(lessons(network, dice), random, judging=True)
        learner.play_best(episodes)
        added += (100 * gains(episodes)).tolist()
    return float(np.mean(added)), float(1.96 * np.std(added) / len(added) ** 0.5)


def as_json(network: Perceptron, command: str, features: str) -> str:
    layers = [(layer * WEIGHT_UNIT + 128).astype(np.uint8) for layer in network.layers]
    document = {
        "command": command,
        "features": features,
        "sizes": [network.inputs, *(layer.shape[1] for layer in layers)],
        "weights": base64.b64encode(b"".join(layer.tobytes() for layer in layers)).decode(),
    }
    return json.dumps(document, indent=1) + "\n"
