"""Reads chances off a small neural network. tools/near_hole trains them."""

from base64 import b64decode
from collections.abc import Iterable, Sequence
from math import exp
from operator import mul
from typing import NamedTuple

from .tables import WEIGHT_SCALE

Weights = Sequence[int]


class Layers(NamedTuple):
    """Each weight is one signed byte, in WEIGHT_SCALE."""

    first: Weights  # by input, and then by unit
    second: Weights  # by unit, and then by unit of the first layer
    last: Weights  # by output, and then by unit of the second layer
    second_biases: Weights
    last_biases: Weights


class Inputs:
    """Few inputs are on at once, so only those are listed. The first is always on, as a bias."""

    def __init__(self) -> None:
        self.on: list[tuple[int, float]] = [(0, 1)]  # each place, with its amount
        self.size = 1

    def some_of(self, places: Iterable[int], size: int) -> None:
        """Adds so many inputs, and turns these on. One that is named twice counts twice."""
        self.on += [(self.size + place, 1) for place in places]
        self.size += size

    def one_of(self, place: int, size: int) -> None:
        self.some_of([place], size)

    def amounts(self, amounts: Sequence[float]) -> None:
        self.on += [(self.size + place, amount) for place, amount in enumerate(amounts) if amount]
        self.size += len(amounts)


def _rows(weights: Weights, rows: int) -> list[Weights]:
    width = len(weights) // rows
    return [weights[at : at + width] for at in range(0, len(weights), width)]


class Network:
    def __init__(self, stored: Sequence[str]) -> None:
        layers = Layers(*(memoryview(b64decode(text)).cast("b") for text in stored))
        self._second = _rows([*layers.second], len(layers.second_biases))
        self._last = _rows([*layers.last], len(layers.last_biases))
        self._first = _rows(layers.first, len(layers.first) // len(self._second[0]))
        self._biases = layers.second_biases, layers.last_biases

    def chances(self, inputs: Inputs) -> list[float]:
        """Each unit weighs the layer before it. One that comes out negative passes nothing on."""
        places, amounts = zip(*inputs.on, strict=True)
        by_unit = zip(*[self._first[place] for place in places], strict=True)
        sums = [sum(map(mul, amounts, weights)) / WEIGHT_SCALE for weights in by_unit]
        for layer, biases in zip((self._second, self._last), self._biases, strict=True):
            passed = [max(0.0, total) for total in sums]
            sums = [
                sum(map(mul, passed, weights), bias) / WEIGHT_SCALE
                for weights, bias in zip(layer, biases, strict=True)
            ]
        return [1 / (1 + exp(-log_odds)) for log_odds in sums]
