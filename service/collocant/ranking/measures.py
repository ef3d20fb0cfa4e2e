"""Association measures, each over whole arrays of contingency tables (Seretan 2008, appendix L; Rychlý 2008)."""

import re
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from collocant.errors import UnknownChoiceError

Floats = NDArray[np.float64]


class Contingency(NamedTuple):
    """Tells how often two parts occur together, how often each occurs in its place, and the size of the sample."""

    together: Floats
    first: Floats
    second: Floats
    total: Floats

    @property
    def expected(self) -> Floats:
        return self.first * self.second / self.total

    def cells(self, padding: float = 0.0) -> tuple[Floats, Floats, Floats, Floats]:
        """Gives the table as the literature writes it: a, b, c, d."""
        a = self.together
        b, c = self.first - a, self.second - a
        return a + padding, b + padding, c + padding, self.total - a - b - c + padding

    def plus(self, other: "Contingency") -> "Contingency":
        return Contingency(*map(np.add, self, other))

    def take(self, rows: NDArray[np.intp] | NDArray[np.bool_]) -> "Contingency":
        return Contingency(*(column[rows] for column in self))


def _ratio(top: Floats, bottom: Floats) -> Floats:
    """Gives zero where a margin fills the sample, since the table then says nothing about association."""
    quotient: Floats = np.divide(top, bottom, out=np.zeros_like(top), where=bottom > 0)
    return quotient


def _information(observed: Floats, row: Floats, column: Floats, total: Floats) -> Floats:
    """Gives O ln(O/E), where 0 ln 0 is 0. Taken cell by cell, it keeps its precision in a very large sample."""
    return observed * np.log(np.divide(observed * total, row * column, out=np.ones_like(total), where=observed > 0))


def log_likelihood(table: Contingency) -> Floats:
    a, b, c, d = table.cells()
    _, first, second, total = table
    not_first, not_second = total - first, total - second
    statistic = 2 * (
        _information(a, first, second, total)
        + _information(b, first, not_second, total)
        + _information(c, not_first, second, total)
        + _information(d, not_first, not_second, total)
    )
    return np.copysign(statistic, a * d - b * c)


def chi_square(table: Contingency) -> Floats:
    a, b, c, d = table.cells()
    excess = a * d - b * c
    return _ratio(table.total * excess * np.abs(excess), (a + b) * (a + c) * (b + d) * (c + d))


def liddell(table: Contingency) -> Floats:
    a, b, c, d = table.cells()
    return _ratio(a * d - b * c, (a + c) * (b + d))


def odds_ratio(table: Contingency) -> Floats:
    a, b, c, d = table.cells(padding=0.5)
    return np.log(a * d / (b * c))


def relative_risk(table: Contingency) -> Floats:
    a, b, c, d = table.cells(padding=0.5)
    return np.log(a * (b + d) / (b * (a + c)))


def mutual_information(table: Contingency) -> Floats:
    return np.log2(table.together / table.expected)


def dice(table: Contingency) -> Floats:
    return 2 * table.together / (table.first + table.second)


def log_dice(table: Contingency) -> Floats:
    return 14 + np.log2(dice(table))


DEFAULT_MEASURE = "log-likelihood"

MEASURES: dict[str, Callable[[Contingency], Floats]] = {
    "log-likelihood": log_likelihood,
    "chi-square": chi_square,
    "dice": dice,
    "frequency": lambda t: t.together,
    "geometric-mean": lambda t: t.together / np.sqrt(t.first * t.second),
    "jaccard": lambda t: t.together / (t.first + t.second - t.together),
    "liddell": liddell,
    "logdice": log_dice,
    "mutual-information": mutual_information,
    "odds-ratio": odds_ratio,
    "poisson-stirling": lambda t: t.together * (np.log(t.together / t.expected) - 1),
    "relative-frequency": lambda t: t.together / t.total,
    "relative-risk": relative_risk,
    "saliency": lambda t: mutual_information(t) * np.log2(t.together),
    "t-score": lambda t: (t.together - t.expected) / np.sqrt(t.together),
    "z-score": lambda t: (t.together - t.expected) / np.sqrt(t.expected),
}

_NAMES = {name.replace("-", ""): name for name in MEASURES} | {
    "llr": "log-likelihood",
    "mi": "mutual-information",
    "pmi": "mutual-information",
}


def measure_name(given: str) -> str:
    """Gives the name that `MEASURES` has for a spelling such as `logDice`, `T_SCORE` or `PMI`."""
    if name := _NAMES.get(re.sub(r"[-_\s]", "", given.lower())):
        return name
    raise UnknownChoiceError("measure", given, MEASURES)
