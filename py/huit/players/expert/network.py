"""A network that turns features into log-odds, in integers.

Each input's weights towards a whole layer are packed side by side in one long integer, so that
Python's own long multiplication does the inner loop.
"""

import sys
from itertools import pairwise
from operator import mul
from typing import Final, TypeAlias

from huit.players.expert.weights import stored
from huit.players.work import Work

WEIGHT_UNIT: Final = 64  # a stored weight of 64 means 1
OUTPUT_GAIN: Final = 3  # the output, times this, is log-odds

_LANE_BYTES: Final = 4
_INPUT_UNIT: Final = 64
_HIDDEN_UNIT: Final = 1024
SCORE_UNIT: Final = _HIDDEN_UNIT * WEIGHT_UNIT  # a score of this much is log-odds of 1


class Layer:
    def __init__(self, weights: bytes, outputs: int, input_unit: int) -> None:
        """`weights` has a row for each input and a last one of biases, each byte offset by 128."""
        self._size = outputs * _LANE_BYTES
        self._input_unit = input_unit
        ones = self._pack(b"\1" * outputs)
        rows = range(0, len(weights), outputs)
        self._rows = [self._pack(weights[row : row + outputs]) - 128 * ones for row in rows]
        # Starting each lane at its middle stops a negative sum from borrowing from the next.
        self._middles = ones << 8 * _LANE_BYTES - 1
        self._start = self._middles + self._rows.pop() * input_unit

    def _pack(self, values: bytes) -> int:
        lanes = bytearray(self._size)
        lanes[::_LANE_BYTES] = values
        return int.from_bytes(lanes, "little")

    def sums(self, inputs: bytes | list[int]) -> list[int]:
        packed: int = sum(map(mul, inputs, self._rows), self._start) ^ self._middles
        lanes = memoryview(packed.to_bytes(self._size, sys.byteorder)).cast("i").tolist()
        return lanes if sys.byteorder == "little" else lanes[::-1]

    def activations(self, inputs: bytes | list[int]) -> list[int]:
        divisor = self._input_unit * WEIGHT_UNIT // _HIDDEN_UNIT
        return [total // divisor if total > 0 else 0 for total in self.sums(inputs)]


Network: TypeAlias = list[Layer]

_loaded: dict[str, Network] = {}


def score(network: Network, features: bytes) -> int:
    """A network reads as many of the features as it has inputs."""
    values: bytes | list[int] = features
    for layer in network[:-1]:
        values = layer.activations(values)
    return OUTPUT_GAIN * network[-1].sums(values)[0]


def load(name: str) -> Work[Network]:
    if name not in _loaded:
        _loaded[name] = yield from unpack(*stored(name))
    return _loaded[name]


def unpack(sizes: tuple[int, ...], weights: bytes) -> Work[Network]:
    layers: Network = []
    for inputs, outputs in pairwise(sizes):
        yield len(layers) / len(sizes)
        length = (inputs + 1) * outputs
        layers.append(Layer(weights[:length], outputs, _HIDDEN_UNIT if layers else _INPUT_UNIT))
        weights = weights[length:]
    return layers
