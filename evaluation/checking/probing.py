"""Fits the probe, which tells from the model's hidden state whether a word is a slip."""

import numpy as np
from scipy.special import expit

from collocant.checking.scorer import Probe
from collocant.language_model.model import Floats

_UNITS, _EPOCHS, _BATCH = 48, 12, 128
_DROPPED = 0.4  # of the inputs at each step, so that it cannot learn the examples by heart
_RATE, _DECAY = 2e-3, 0.05


def fit_probe(states: Floats, slips: Floats) -> Probe:
    """By AdamW, with a rate that falls to nothing."""
    random, centre, spread = np.random.default_rng(0), states.mean(axis=0), states.std(axis=0)
    table = (states - centre) / spread
    starts = random.normal(0, 0.02, (table.shape[1], _UNITS)), np.zeros(_UNITS), random.normal(0, 0.1, _UNITS), [-2]
    weights = [np.array(it, np.float32) for it in starts]
    means, squares = ([np.zeros_like(it) for it in weights] for _ in range(2))
    batches = [
        it for _ in range(_EPOCHS) for it in np.array_split(random.permutation(len(table)), len(table) // _BATCH)
    ]
    for step, batch in enumerate(batches, 1):
        inputs = table[batch] * (random.random(table[batch].shape, np.float32) > _DROPPED) / (1 - _DROPPED)
        rate = _RATE * (1 - step / len(batches))
        for it, mean, square, slope in zip(
            weights, means, squares, _slopes(weights, inputs, slips[batch]), strict=True
        ):
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope**2 - square)
            it -= rate * (mean / (np.sqrt(square / (1 - 0.99**step)) + 1e-8) + _DECAY * it)
    first, biases, output, bias = (it.astype(float) for it in weights)
    first /= spread[:, None]
    return Probe(np.vstack([first, biases - centre @ first.round(3)]).round(3), np.append(output, bias).round(3))


def _slopes(weights: list[Floats], inputs: Floats, slips: Floats) -> list[Floats]:
    first, biases, output, bias = weights
    hidden = np.maximum(inputs @ first + biases, 0)
    errors = (expit(hidden @ output + bias) - slips) / len(inputs)
    back = errors[:, None] * output * (hidden > 0)
    return [inputs.T @ back, back.sum(axis=0), errors @ hidden, errors.sum(keepdims=True)]
