"""A pipeline's embedding, encoder and classifiers, read from its own weights."""

from collections.abc import Sequence
from functools import lru_cache
from string import ascii_lowercase, ascii_uppercase, digits
from typing import Any

import numpy as np
from spacy import attrs
from spacy.strings import get_string_id
from thinc.api import NumpyOps

from collocant.parsing.engine import require
from collocant.parsing.engine.kernels import add_maxout, best_classes, quantize, sum_rows
from collocant.parsing.engine.products import Array, Product, quantized

_OPS = NumpyOps()
# A word keeps its shape when these stand for its letters and digits, and few words then remain.
_ALIKE = bytes.maketrans(f"{ascii_lowercase}{ascii_uppercase}{digits}".encode(), b"a" * 26 + b"A" * 26 + b"0" * 10)


def _layers(model: Any, name: str) -> list[Any]:
    return [layer for layer in model.walk(order="dfs_pre") if layer.name == name]


def _maxouts(model: Any) -> list[tuple[Array, Array, Array]]:
    """Returns for each maxout layer its matrix (the pieces side by side), its bias, and its norm's gain and shift."""
    found = []
    for maxout, norm in zip(_layers(model, "maxout"), _layers(model, "layernorm"), strict=True):
        weights = maxout.get_param("W")
        require(weights.shape[1] == 3, "this number of maxout pieces")
        matrix = weights.transpose(2, 1, 0).reshape(weights.shape[2], -1)
        found.append((matrix, maxout.get_param("b").T.copy(), np.stack([norm.get_param("G"), norm.get_param("b")])))
    return found


def _projected(vectors: Any, layer: Any) -> Array:
    """Returns the word vectors at the network's width, with a last row of zeros for words that have none."""
    require((vectors.mode, vectors.attr) == ("default", attrs.ORTH), "floret")
    return np.pad(Product(layer.get_param("W").T)(vectors.data), ((0, 1), (0, 0)))


class Embedding:
    """Makes a word's first vector, which depends only on the word and on whether a space follows it."""

    def __init__(self, model: Any, vocab: Any) -> None:
        columns = _layers(model, "extract_features")[0].attrs["columns"]
        self._attributes = [attrs.IDS.get(column, column) for column in columns]
        self._getters = {**vocab.lex_attr_getters, attrs.ORTH: str}
        shape = lru_cache(4096)(self._getters[attrs.SHAPE])
        self._getters[attrs.SHAPE] = lambda text: shape(text.encode().translate(_ALIKE).decode())
        require({*self._attributes} <= {attrs.SPACY, *self._getters}, "these word features")
        self._tables = [(layer.get_param("E"), layer.attrs["seed"]) for layer in _layers(model, "hashembed")]
        ((matrix, bias, self._norm),) = _maxouts(model)
        self.width = bias.shape[1]
        self._vector_rows = vocab.vectors.key2row
        self._vectors = [_projected(vocab.vectors, layer) for layer in _layers(model, "static_vectors")]
        self._product = Product(matrix)
        # The layer is linear up to its maximum, so a following space only changes the bias.
        spaces = np.zeros((2, len(matrix)), np.float32)
        if attrs.SPACY in self._attributes:
            self._look_up(self._attributes.index(attrs.SPACY), [0, 1], spaces)
        self._biases = self._product(spaces).reshape(2, *bias.shape) + bias

    def __call__(self, words: Sequence[tuple[str, str]]) -> Array:
        """Returns each word's vectors without and with a space after it. A word is its text and any special norm."""
        texts = [text for text, _ in words]
        inputs = np.zeros((len(words), self.width * (len(self._tables) + len(self._vectors))), np.float32)
        for index, attribute in enumerate(self._attributes):
            if attribute != attrs.SPACY:
                values = list(map(self._getters[attribute], texts))
                if attribute == attrs.NORM:
                    values = [norm or usual for (_, norm), usual in zip(words, values, strict=True)]
                self._look_up(index, list(map(get_string_id, values)), inputs)
        for table in self._vectors:
            inputs[:, -self.width :] = table[[self._vector_rows.get(get_string_id(text), -1) for text in texts]]
        product = self._product(inputs)
        vectors = np.zeros((2, len(words), self.width), np.float32)
        for bias, out in zip(self._biases, vectors, strict=True):
            add_maxout(product, np.ones(len(words), np.float32), np.ones_like(bias), bias, self._norm, out)
        return vectors.swapaxes(0, 1)

    def _look_up(self, index: int, values: list[int], out: Array) -> None:
        table, seed = self._tables[index]
        sum_rows(table, _OPS.hash(np.array(values, np.uint64), seed), out, index * self.width)


class Encoder:
    """Mixes context into the vectors, by residual maxout layers over each token and its two neighbours."""

    def __init__(self, model: Any) -> None:
        self._layers = []
        for matrix, bias, norm in _maxouts(model):
            require(len(matrix) == 3 * bias.shape[1], "this window size")
            product, scales = quantized(matrix)
            self._layers.append((product, scales.reshape(bias.shape), bias, norm))

    def __call__(self, vectors: Array, bounds: Array) -> Array:
        # As in spaCy, a row of zeros per layer stands around each sentence, so that none sees the next.
        reach = len(self._layers)
        rows = np.arange(len(vectors)) + np.repeat(np.arange(1, len(bounds)) * reach, bounds[1:] - bounds[:-1])
        padded = np.zeros((len(vectors) + reach * len(bounds), vectors.shape[1]), np.float32)
        padded[rows] = vectors
        for product, scales, bias, norm in self._layers:
            windows, row_scales = quantize(padded, 1)
            add_maxout(product(windows), row_scales, scales, bias, norm, padded)
        return padded.take(rows, axis=0)


class Classifier:
    """Picks each token's best class, as a tagger, a morphologizer or a trainable lemmatizer does."""

    def __init__(self, model: Any) -> None:
        softmax = model.get_ref("softmax")
        self._product, self._scales = quantized(softmax.get_param("W").T)
        self._bias = softmax.get_param("b")

    def __call__(self, vectors: Array) -> Array:
        rows, row_scales = quantize(vectors, 0)
        return best_classes(self._product(rows), row_scales, self._scales, self._bias)
