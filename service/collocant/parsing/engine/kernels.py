"""The arithmetic between the matrix products, compiled by numba. Every row is worked out on its own."""

import numpy as np

from collocant.parsing.compiled import compiled
from collocant.parsing.engine.products import ZERO, Array


@compiled
def sum_rows(table: Array, keys: Array, out: Array, column: int) -> None:
    """Adds each word's hash embedding, which is the sum of a few rows of the table, to `out` from `column` on."""
    for word in range(len(keys)):
        target = out[word, column:]
        for key in keys[word]:
            row = table[key % len(table)]
            for i in range(len(row)):
                target[i] += row[i]


@compiled
def quantize(vectors: Array, window: int) -> tuple[Array, Array]:
    """Returns each row with `window` neighbours on either side as bytes, and the scales that restore the floats."""
    count, width = vectors.shape
    # The bits of positive floats sort as integers do, and a maximum over integers is vectorised.
    bits = vectors.view(np.int32)
    peak_bits = np.empty(count, np.int32)
    for row in range(count):
        peak = np.int32(1 << 24)
        for i in range(width):
            peak = max(peak, np.int32(bits[row, i] & 0x7FFFFFFF))
        peak_bits[row] = peak
    peaks = peak_bits.view(np.float32)
    out = np.full((count, (2 * window + 1) * width), ZERO, np.uint8)
    scales = np.empty(count, np.float32)
    flat = vectors.reshape(-1)
    for row in range(count):
        first, stop = max(row - window, 0), min(row + window + 1, count)
        largest = peaks[row]
        for neighbour in range(first, stop):
            largest = max(largest, peaks[neighbour])
        scales[row] = largest / np.float32(127)
        factor = np.float32(127) / largest
        source, target = flat[first * width : stop * width], out[row, (first - row + window) * width :]
        for i in range(len(source)):
            target[i] = np.int32(source[i] * factor + np.float32(ZERO + 0.5))
    return out, scales


@compiled
def add_maxout(product: Array, row_scales: Array, scales: Array, bias: Array, norm: Array, out: Array) -> None:
    """Adds to `out` the best of three pieces, after layer normalisation with the gain and shift in `norm`."""
    width = out.shape[1]
    best = np.empty(width, np.float32)
    for row in range(len(out)):
        pieces, scale = product[row].reshape(3, width), row_scales[row]
        total = squares = np.float32(0)
        for i in range(width):
            first = np.float32(pieces[0, i]) * scale * scales[0, i] + bias[0, i]
            second = np.float32(pieces[1, i]) * scale * scales[1, i] + bias[1, i]
            third = np.float32(pieces[2, i]) * scale * scales[2, i] + bias[2, i]
            value = first if first > second else second
            value = value if value > third else third
            best[i] = value
            total += value
            squares += value * value
        mean = total / np.float32(width)
        factor = np.float32(1) / np.sqrt(max(squares / np.float32(width) - mean * mean, np.float32(1e-8)))
        for i in range(width):
            out[row, i] += (best[i] - mean) * factor * norm[0, i] + norm[1, i]


@compiled
def best_classes(product: Array, row_scales: Array, scales: Array, bias: Array) -> Array:
    """Scales an 8-bit product back to scores, and returns each row's best class."""
    count, classes = product.shape
    best = np.empty(count, np.int64)
    scores = np.empty(classes, np.float32)
    for row in range(count):
        for i in range(classes):
            scores[i] = np.float32(product[row, i]) * row_scales[row] * scales[i] + bias[i]
        best[row] = argmax(scores)
    return best


@compiled
def argmax(scores: Array) -> int:
    """Returns the index of the greatest score. It compares the floats as integers, which the compiler vectorises."""
    bits = scores.view(np.int32)
    top = np.int32(-(1 << 31))
    for i in range(len(bits)):
        top = max(top, np.int32(bits[i] ^ ((bits[i] >> 31) & 0x7FFFFFFF)))
    top = np.int32(top ^ ((top >> 31) & 0x7FFFFFFF))
    index = np.int32(len(bits))
    for i in range(len(bits)):
        index = min(index, np.int32(i if bits[i] == top else len(bits)))
    return int(index)
