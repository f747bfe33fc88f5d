"""A small ReLU network in NumPy, trained by Adam."""

from itertools import pairwise
from typing import Any, TypeAlias

import numpy as np

from huit.players.expert.network import WEIGHT_UNIT
from huit.players.expert.weights import stored

Array: TypeAlias = Any

_LARGEST_WEIGHT = 127 / WEIGHT_UNIT


class Perceptron:
    """Computes with its weights rounded to bytes, so that shipping them changes nothing."""

    def __init__(self, sizes: list[int], random: Any) -> None:
        self.inputs = sizes[0]
        # A layer's last row is its bias.
        self._exact = [
            np.vstack(
                [random.normal(0, inputs**-0.5, (inputs, outputs)), np.zeros(outputs)]
            ).astype(np.float32)
            for inputs, outputs in pairwise(sizes)
        ]
        self._momentum = [np.zeros_like(layer) for layer in self._exact]
        self._energy = [np.zeros_like(layer) for layer in self._exact]
        self._steps = 0
        self._inputs: list[Array] = []
        self._round()

    @classmethod
    def stored(cls, name: str) -> "Perceptron":
        """A shipped network, to be used and not trained."""
        sizes, weights = stored(name)
        network, start = cls(list(sizes), np.random.default_rng(0)), 0
        for layer in network.layers:
            values = np.frombuffer(weights, np.uint8, layer.size, start).reshape(layer.shape)
            layer[:], start = (values - 128.0) / WEIGHT_UNIT, start + layer.size
        return network

    def __call__(self, rows: Array) -> Array:
        self._inputs = []
        for layer in self.layers:
            self._inputs.append(rows)
            rows = rows @ layer[:-1]
            rows += layer[-1]
            if layer is not self.layers[-1]:
                np.maximum(rows, 0, out=rows)
        return rows[:, 0]

    def ascend(self, slope: Array, rate: float) -> None:
        """One step, given the objective's slope at each output of the latest call."""
        self._steps += 1
        rate *= (1 - 0.995**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        slope = slope[:, None].astype(np.float32)
        for index in reversed(range(len(self.layers))):
            inputs = self._inputs[index]
            gradient = np.vstack([inputs.T @ slope, slope.sum(axis=0)])
            if index:
                slope = slope @ self.layers[index][:-1].T
                slope *= inputs > 0
            exact, momentum, energy = self._exact[index], self._momentum[index], self._energy[index]
            # The tiny terms keep idle units away from denormal numbers, which are slow.
            momentum += 0.1 * (gradient + 1e-20 - momentum)
            energy += 0.005 * (gradient * gradient + 1e-20 - energy)
            exact += rate * momentum / (np.sqrt(energy) + 1e-6)
            np.clip(exact, -_LARGEST_WEIGHT, _LARGEST_WEIGHT, out=exact)
        self._round()

    def _round(self) -> None:
        self.layers = [np.round(layer * WEIGHT_UNIT) / WEIGHT_UNIT for layer in self._exact]
