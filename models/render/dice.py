"""Seeded random choices, in the forms that scene descriptions need."""

import math
import random
from collections.abc import Mapping

import numpy as np


class Dice(random.Random):
    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.arrays = np.random.default_rng(seed)

    def chance(self, probability: float) -> bool:
        return self.random() < probability

    def scale(self, low: float, high: float) -> float:
        """Uniform in the logarithm."""
        return math.exp(self.uniform(math.log(low), math.log(high)))

    def around(self, value: float, share: float) -> float:
        return value * self.uniform(1 - share, 1 + share)

    def angle(self) -> float:
        return self.uniform(0, math.tau)

    def weighted[T](self, weights: Mapping[T, float]) -> T:
        return self.choices(list(weights), list(weights.values()))[0]
