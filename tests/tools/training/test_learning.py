import json
from base64 import b64decode

import numpy as np
import pytest

from huit.players.dice import Dice
from huit.players.expert import belief
from huit.players.expert.network import OUTPUT_GAIN, SCORE_UNIT, score, unpack
from huit.players.expert.stakes import UNIT
from huit.players.work import finish
from tools.project import WEIGHTS, BuildError
from tools.training import forecaster, train
from tools.training.curriculum import lessons, practice
from tools.training.fingerprint import CLASSIC_FEATURES, features_digest
from tools.training.learner import Learner
from tools.training.library import library
from tools.training.perceptron import Perceptron


def test_a_perceptron_climbs_the_slope_that_it_is_given():
    random = np.random.default_rng(1)
    network, rows = Perceptron([2, 16, 1], random), random.random((64, 2), np.float32)
    wanted = abs(rows[:, 0] - rows[:, 1])
    for _ in range(400):
        network.ascend(wanted - network(rows), 0.005)
    assert abs(wanted - network(rows)).mean() < 0.03 < abs(wanted - wanted.mean()).mean()


def test_a_few_passes_teach_it_to_beat_the_classic_player():
    untrained = train.judge(Learner(CLASSIC_FEATURES, np.random.default_rng(1)), "duel", 2, 3000)
    gain, margin = train.judge(train.train("duel", 20, seed=1), "duel", 2, 6000)
    assert sum(untrained) < 0 < gain - margin


@pytest.mark.parametrize("network", ["duel", "house", "classic-match", "classic-round"])
def test_the_same_command_writes_the_same_file(network, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(train, "_JUDGED_ROUNDS", 1)
    monkeypatch.setattr(forecaster, "_MATCHES", 40)

    def written(seed):
        train.run(network, 1, seed, tmp_path)
        return json.loads((tmp_path / f"{network}.json").read_text())

    first = written(seed=3)
    assert first == written(seed=3)
    assert first["weights"] != written(seed=4)["weights"]
    assert first["command"] == f"python3 build.py train {network} --passes 1 --seed 3"
    assert f"Wrote {network}.json" in capsys.readouterr().out


def test_the_stored_network_scores_as_the_trained_one():
    actor = train.train("duel", 2, seed=1).actor
    document = json.loads(train.as_json(actor, "", ""))
    network = finish(unpack(tuple(document["sizes"]), b64decode(document["weights"])))
    episodes = practice(lessons("duel", Dice(1)), np.random.default_rng(1), judging=True)
    rows = episodes.rows(actor.inputs)[:50, : document["sizes"][0]]
    scores = [score(network, row.tobytes()) / SCORE_UNIT for row in rows]
    assert scores == pytest.approx(OUTPUT_GAIN * actor(rows / UNIT), abs=0.03)
    assert max(scores) - min(scores) > 0.5


@pytest.mark.parametrize(("network", "passes"), train.PASSES.items())
def test_the_shipped_weights_come_from_the_command_and_fit_the_features(network, passes):
    document = json.loads((WEIGHTS / f"{network}.json").read_text())
    assert document["command"] == f"python3 build.py train {network} --passes {passes} --seed 1"
    assert document["features"] == features_digest(network), "features changed: train again"


def test_the_digest_notices_a_changed_hunch(monkeypatch):
    before = features_digest("duel")
    monkeypatch.setattr(belief, "_SWITCHED_TO_SUIT", 140)
    assert features_digest.__wrapped__("duel") != before


def test_without_a_compiler_it_says_what_to_install(monkeypatch):
    monkeypatch.setenv("CC", "no-such-compiler")
    with pytest.raises(BuildError, match="needs a C compiler"):
        library.__wrapped__()
