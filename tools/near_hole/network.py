"""A small neural network that estimates chances, and learns by Adam.

Few of its inputs are on at once, so a pass adds up only their rows of weights.
"""

from base64 import b64decode, b64encode
from collections.abc import Sequence
from math import exp, sqrt

import numpy as np

from muggins.engine.network import Layers
from muggins.engine.tables import WEIGHT_SCALE
from tools.near_hole.compiled import Array, Record, compiled, records

_MOST_ON = 96  # inputs, in one case
_MOMENTUM, _MEMORY = np.float32(0.9), np.float32(0.999)  # Adam's usual rates
_LARGEST = np.float32(127 / WEIGHT_SCALE)  # a weight is stored in one byte
_TINY = np.float32(1e-20)  # the processor is very slow on numbers that have all but vanished
_ZERO = np.float32(0)
_AT_ONCE = 4  # rows that are added in one sweep, which saves trips to memory


class Network:
    """`analysis/network.py` describes the layers."""

    def __init__(self, sizes: list[int], rng: np.random.Generator) -> None:
        inputs, first, second, outputs = self._sizes = sizes
        shapes = [(inputs, first), (second, first), (outputs, second), (second,), (outputs,)]
        layers = [(name, "f4", shape) for name, shape in zip(Layers._fields, shapes, strict=True)]
        parts = records(np.dtype(layers), 4)
        self.weights, self.slopes = parts[0], parts[1]
        self._flat, self._steps = parts.view(np.float32).reshape(len(parts), -1), 0
        self._flat[0] = rng.normal(0, 0.1, len(self._flat[0]))
        # One pass through the network: the inputs that are on, and what each layer made of them.
        self.case = np.dtype(
            [
                ("first", "f4", first),
                ("second", "f4", second),
                ("blames", "f4", first),
                ("second_blames", "f4", second),
                ("amounts", "f4", _MOST_ON),
                ("places", "u4", _MOST_ON),
                ("on", "i8"),
                ("inputs", "i8"),
            ]
        )

    def copy(self) -> "Network":
        """With the same weights, and no memory of earlier steps."""
        other = Network(self._sizes, np.random.default_rng(0))
        other._flat[0] = self._flat[0]
        return other

    def widened(self, units: int, rng: np.random.Generator) -> "Network":
        """With more units in the second layer, which no output listens to as yet."""
        inputs, first, second, outputs = self._sizes
        other = Network([inputs, first, second + units, outputs], rng)
        other.weights["last"][:] = 0
        for name in Layers._fields:
            layer = self.weights[name]
            other.weights[name][tuple(map(slice, layer.shape))] = layer
        return other

    def hold_still(self, units: int) -> None:
        """Clears the slopes of the first layer, and of so many units of the second."""
        self.slopes["first"][:] = 0
        self.slopes["second"][:units] = self.slopes["second_biases"][:units] = 0

    def step(self, rate: float, decay: float) -> None:
        """Follows the slopes that have been added up, and clears them."""
        self._steps += 1
        warm = sqrt(1 - _MEMORY**self._steps) / (1 - _MOMENTUM**self._steps)
        weights, slopes, means, squares = self._flat
        _adam(weights, slopes, means, squares, np.float32(rate * warm), np.float32(rate * decay))

    def as_table(self) -> object:
        """Rounds the weights, and lays them out as `analysis/network.py` reads them."""
        self._flat[0] = np.rint(self._flat[0] * WEIGHT_SCALE) / WEIGHT_SCALE
        layers = [(self.weights[name] * WEIGHT_SCALE).astype(np.int8) for name in Layers._fields]
        return [b64encode(layer.tobytes()).decode() for layer in layers]

    @staticmethod
    def from_table(sizes: list[int], stored: Sequence[str]) -> "Network":
        network = Network(sizes, np.random.default_rng(0))
        for name, text in zip(Layers._fields, stored, strict=True):
            network.weights[name].flat = np.frombuffer(b64decode(text), np.int8) / WEIGHT_SCALE
        return network


@compiled
def _adam(
    weights: Array, slopes: Array, means: Array, squares: Array, rate: Array, decay: Array
) -> None:
    for at in range(len(weights)):
        slope, slopes[at] = slopes[at] + _TINY, _ZERO
        means[at] = slope + _MOMENTUM * (means[at] - slope)
        square = slope * slope + _TINY
        squares[at] = square + _MEMORY * (squares[at] - square)
        moved = weights[at] - rate * means[at] / np.sqrt(squares[at]) - decay * weights[at]
        weights[at] = min(_LARGEST, max(-_LARGEST, moved))


@compiled
def begin(case: Record) -> None:
    """The first input is always on, as a bias."""
    case["places"][0], case["amounts"][0] = 0, 1
    case["on"] = case["inputs"] = 1


@compiled
def put(case: Record, place: int, amount: float) -> None:
    """Sets one of the next inputs, counting from where `skip` has got to."""
    if amount:
        case["places"][case["on"]] = case["inputs"] + place
        case["amounts"][case["on"]] = amount
        case["on"] += 1


@compiled
def skip(case: Record, inputs: int) -> None:
    case["inputs"] += inputs


@compiled
def one_of(case: Record, place: int, places: int) -> None:
    put(case, place, 1.0)
    skip(case, places)


@compiled
def row(case: Record, amounts: Array) -> None:
    for place in range(len(amounts)):
        put(case, place, amounts[place])
    skip(case, len(amounts))


@compiled
def think(weights: Record, case: Record) -> None:
    """Works out both hidden layers."""
    first, rows, places, amounts = case["first"], weights["first"], case["places"], case["amounts"]
    for at in range(_AT_ONCE):
        amounts[case["on"] + at] = 0
    for unit in range(len(first)):
        first[unit] = 0
    for at in range(0, case["on"], _AT_ONCE):
        a, b, c, d = places[at], places[at + 1], places[at + 2], places[at + 3]
        w, x, y, z = amounts[at], amounts[at + 1], amounts[at + 2], amounts[at + 3]
        for unit in range(len(first)):
            first[unit] += (
                w * rows[a, unit] + x * rows[b, unit] + y * rows[c, unit] + z * rows[d, unit]
            )
    for unit in range(len(first)):
        first[unit] = max(_ZERO, first[unit])
    rows, biases, second = weights["second"], weights["second_biases"], case["second"]
    for at in range(0, len(second), _AT_ONCE):
        w, x, y, z = biases[at], biases[at + 1], biases[at + 2], biases[at + 3]
        for unit in range(len(first)):
            w += first[unit] * rows[at, unit]
            x += first[unit] * rows[at + 1, unit]
            y += first[unit] * rows[at + 2, unit]
            z += first[unit] * rows[at + 3, unit]
        second[at], second[at + 1] = max(_ZERO, w), max(_ZERO, x)
        second[at + 2], second[at + 3] = max(_ZERO, y), max(_ZERO, z)


@compiled
def chance(weights: Record, case: Record, output: int) -> float:
    log_odds = weights["last_biases"][output]
    for unit in range(len(case["second"])):
        log_odds += case["second"][unit] * weights["last"][output, unit]
    return 1 / (1 + exp(-log_odds))


@compiled
def correct(weights: Record, slopes: Record, case: Record, output: int, too_high: float) -> None:
    """Notes by how much one output was too high, for `learn` to pass back."""
    error = np.float32(too_high)
    slopes["last_biases"][output] += error
    for at in range(len(case["second"])):
        slopes["last"][output, at] += error * case["second"][at]
        case["second_blames"][at] += error * weights["last"][output, at]


@compiled
def learn(weights: Record, slopes: Record, case: Record) -> None:
    """Adds a corrected case to the slopes."""
    first, second, blames = case["first"], case["second"], case["blames"]
    for unit in range(len(first)):
        blames[unit] = 0
    for at in range(len(second)):
        blame, case["second_blames"][at] = case["second_blames"][at], _ZERO
        if second[at] > 0:
            slopes["second_biases"][at] += blame
            for unit in range(len(first)):
                blames[unit] += blame * weights["second"][at, unit]
                slopes["second"][at, unit] += blame * first[unit]
    for unit in range(len(first)):
        blames[unit] = blames[unit] if first[unit] > 0 else _ZERO
    rows = slopes["first"]
    for at in range(case["on"]):
        place, amount = case["places"][at], case["amounts"][at]
        for unit in range(len(first)):
            rows[place, unit] += amount * blames[unit]
