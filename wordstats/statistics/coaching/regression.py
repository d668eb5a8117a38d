"""Rates as a product of factors: a Poisson regression with a normal prior on each log factor."""

from collections.abc import Sequence
from math import exp, sqrt
from operator import mul
from typing import NamedTuple

_MAX_ROUNDS = 25
_SETTLED = 0.05
_LONGEST_STEP = 1.0  # Newton's method can overshoot from far away.


class Prior(NamedTuple):
    mean: float
    deviation: float


class Group(NamedTuple):
    """Chances that are alike in every trait."""

    traits: Sequence[float]
    chances: int
    found: int
    weight: float


class Fit(NamedTuple):
    effects: list[float]
    covariance: list[list[float]]
    misfit: float  # Minus twice the log posterior, but for a constant.

    def rate(self, traits: Sequence[float]) -> float:
        return exp(_dot(self.effects, traits))

    def effect_of(self, traits: Sequence[float]) -> tuple[float, float]:
        """The log of the factor that these traits bring, and its standard error."""
        variance = _dot(traits, [_dot(row, traits) for row in self.covariance])
        return _dot(self.effects, traits), sqrt(variance)


def fit(groups: Sequence[Group], priors: Sequence[Prior], start: Sequence[float] = ()) -> Fit:
    effects = list(start) or [prior.mean for prior in priors]
    columns = list(zip(*(group.traits for group in groups), strict=True))
    for _ in range(_MAX_ROUNDS):
        expected = [g.weight * g.chances * exp(_dot(effects, g.traits)) for g in groups]
        surplus = [g.weight * g.found - count for g, count in zip(groups, expected, strict=True)]
        slopes, curvature = [], []
        for index, (column, prior) in enumerate(zip(columns, priors, strict=True)):
            pull = prior.deviation**-2
            slopes.append(_dot(column, surplus) - pull * (effects[index] - prior.mean))
            weighted = list(map(mul, column, expected))
            curvature.append([_dot(weighted, other) for other in columns])
            curvature[index][index] += pull
        covariance = _inverse(curvature)
        steps = [_dot(row, slopes) for row in covariance]
        longest = max(map(abs, steps))
        scale = _LONGEST_STEP / max(longest, _LONGEST_STEP)
        effects = [effect + scale * step for effect, step in zip(effects, steps, strict=True)]
        if longest < _SETTLED:
            break
    return Fit(effects, covariance, _misfit(groups, priors, effects))


def _misfit(groups: Sequence[Group], priors: Sequence[Prior], effects: Sequence[float]) -> float:
    total = sum(((e - p.mean) / p.deviation) ** 2 for e, p in zip(effects, priors, strict=True))
    for group in groups:
        log_rate = _dot(effects, group.traits)
        total += 2 * group.weight * (group.chances * exp(log_rate) - group.found * log_rate)
    return total


def _dot(one: Sequence[float], other: Sequence[float]) -> float:
    total: float = sum(map(mul, one, other))
    return total


def _inverse(matrix: list[list[float]]) -> list[list[float]]:
    """Gauss-Jordan. The priors make the matrix positive definite, so no pivot is zero."""
    size = len(matrix)
    rows = [[*row, *(float(n == index) for n in range(size))] for index, row in enumerate(matrix)]
    for index in range(size):
        pivot = [value / rows[index][index] for value in rows[index]]
        rows = [[a - row[index] * b for a, b in zip(row, pivot, strict=True)] for row in rows]
        rows[index] = pivot
    return [row[size:] for row in rows]
