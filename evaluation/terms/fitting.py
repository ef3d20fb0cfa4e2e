"""Fits a network to candidates of which it is known whether they are terms."""

from collections.abc import Sequence

import numpy as np
from scipy.optimize import minimize

from collocant.ranking.columns import Ints
from collocant.terms.features import Features, Numbers
from collocant.terms.scorer import Network

_MEMBERS, _HIDDEN_UNITS = 8, 8
_PENALTY = 30  # on the squares of the weights
_ROUNDS = 80
_KEPT_SHARE = 0.3  # Each member learns from all the terms, and from this share of the other candidates.


def fit(features: Sequence[Features], labels: Sequence[Ints]) -> Network:
    """Averages several small networks, which together carry over to another domain better than any one."""
    names, is_term = list(features[0]), np.concatenate(labels)
    table = np.vstack([np.column_stack([it[name] for name in names]) for it in features])
    centre, spread = np.append(table.mean(axis=0), 0), np.append(np.maximum(table.std(axis=0), 0.2), 1)
    table = (np.column_stack([table, np.ones(len(table))]) - centre) / spread
    members = [_member(table.astype(np.float32), is_term, np.random.default_rng(seed)) for seed in range(_MEMBERS)]
    linear = np.mean([first[:, 0] for first, _ in members], axis=0)
    first = np.column_stack([linear, *(first[:, 1:] for first, _ in members)]) / spread[:, None]
    first[-1] -= centre @ first
    output = np.concatenate([output for _, output in members]) / _MEMBERS
    return Network(names, first[:, 0].round(4), first[:, 1:].round(4), output.round(4))


def _member(table: Ints, is_term: Ints, random: np.random.Generator) -> tuple[Numbers, Numbers]:
    """Gives the first layer, whose first column is the linear part, and the output's weights."""
    kept = is_term | (random.random(len(is_term)) < _KEPT_SHARE)
    table, is_term = table[kept], is_term[kept]
    weights = np.where(is_term, 1, 1 / _KEPT_SHARE).astype(np.float32)

    def unpack(packed: Numbers) -> tuple[Numbers, Numbers]:
        return packed[:-_HIDDEN_UNITS].reshape(table.shape[1], -1), packed[-_HIDDEN_UNITS:]

    def loss(packed: Numbers) -> tuple[float, Numbers]:
        first, output = (it.astype(np.float32) for it in unpack(packed))
        sums = table @ first
        hidden = np.tanh(sums[:, 1:])
        logits = sums[:, 0] + hidden @ output
        slopes = weights * (1 / (1 + np.exp(-logits)) - is_term)
        back = np.column_stack([slopes, slopes[:, None] * (1 - hidden**2) * output])
        gradient = np.concatenate([(table.T @ back).ravel(), slopes @ hidden])
        misfit = float(weights @ (np.logaddexp(0, logits) - is_term * logits))
        return misfit + _PENALTY * float(packed @ packed), gradient + 2 * _PENALTY * packed

    start = random.normal(0, 0.1, (table.shape[1] + 1) * (_HIDDEN_UNITS + 1) - 1)
    return unpack(minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": _ROUNDS}).x)
