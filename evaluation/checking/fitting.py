"""Fits a scorer to places whose right answer is known."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize

from collocant.checking.scorer import Features, Numbers, Scorer

_HIDDEN_UNITS = 8
_ROUNDS = 150


class Choice(NamedTuple):
    """One place. With no right row, the word as written is right."""

    rows: list[Features]
    right: list[bool]
    weight: float


def fit(choices: Sequence[Choice], directions: Mapping[str, int], penalty: float = 1.0, seed: int = 0) -> Scorer:
    """Maximises the likelihood of the right answers, with a penalty on large weights.

    A feature of direction 1 can only raise the odds and one of -1 only lower them, so that the scorer stays sensible
    with corpora far larger or smaller than those it is fitted on.
    """
    names, signs = list(directions), np.array([*directions.values(), 0])
    empty = np.empty(0)
    table = Scorer(names, empty, empty, empty, 0).table([row for it in choices for row in it.rows])
    centre, spread = table.mean(axis=0), np.maximum(table.std(axis=0), 0.2)
    centre[-1], spread[-1] = 0, 1
    table = ((table - centre) / spread).astype(np.float32)
    owners = np.repeat(np.arange(len(choices)), [len(it.rows) for it in choices])
    right, weights = (
        np.array([it for choice in choices for it in choice.right]),
        np.array([it.weight for it in choices]),
    )
    is_kept = np.bincount(owners, right, len(choices)) == 0
    all_signs = np.concatenate([np.repeat(signs, _HIDDEN_UNITS + 1), np.ones(_HIDDEN_UNITS)])
    penalties = np.full(len(all_signs), float(penalty))
    penalties[-2 * _HIDDEN_UNITS - 1 :] /= 10  # the biases and the output

    def unpack(packed: Numbers) -> tuple[Numbers, Numbers]:
        return packed[:-_HIDDEN_UNITS].reshape(len(signs), -1), packed[-_HIDDEN_UNITS:]

    def loss(packed: Numbers) -> tuple[float, Numbers]:
        first, output = unpack(packed)
        sums = table @ first.astype(np.float32)
        hidden = np.tanh(sums[:, 1:])
        odds = np.exp(np.clip(sums[:, 0] + hidden @ output, -40, 40))
        total = 1 + np.bincount(owners, odds, len(choices))
        of_right = is_kept + np.bincount(owners, odds * right, len(choices))
        slopes = (weights[owners] * odds * (1 / total[owners] - right / of_right[owners])).astype(np.float32)
        back = np.column_stack([slopes, slopes[:, None] * (1 - hidden**2) * output.astype(np.float32)])
        gradient = np.concatenate([(table.T @ back).ravel(), slopes @ hidden])
        return float(weights @ np.log(total / of_right) + penalties @ packed**2), gradient + 2 * penalties * packed

    start = np.random.default_rng(seed).normal(0, 0.1, len(all_signs))
    start = np.where(all_signs, np.abs(start) * all_signs, start)
    bounds = [(0 if sign > 0 else None, 0 if sign < 0 else None) for sign in all_signs]
    first, output = unpack(minimize(loss, start, jac=True, bounds=bounds, options={"maxiter": _ROUNDS}).x)
    first = first / spread[:, None]
    first[-1] -= centre @ first
    return Scorer(names, first[:, 0].round(4), first[:, 1:].round(4), output.round(4), gate=0)
