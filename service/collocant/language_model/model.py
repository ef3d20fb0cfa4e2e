"""The questions that a masked language model answers about places in sentences."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from xxhash import xxh3_64_hexdigest

from collocant.budget import checkpoint
from collocant.storage import arrays

Floats = NDArray[np.float32]
Tokens = tuple[int, ...]

_BATCH_TOKENS, _BATCH_STATES = 256, 64  # larger batches are no faster, and take more memory


class Place(NamedTuple):
    """The characters `text[start:end]` of a sentence: a word, several words, or none where one might be missing."""

    text: str
    start: int
    end: int

    @classmethod
    def between(cls, before: str, word: str, after: str) -> "Place":
        return cls(before + word + after, len(before), len(before) + len(word))

    def filled(self, word: str) -> "Place":
        """The same sentence with another word in this place."""
        return self.between(self.text[: self.start], word, self.text[self.end :])


class _Input(NamedTuple):
    """A sentence's tokens, of which `tokens[start:end]` are asked about."""

    tokens: Tokens
    start: int
    end: int

    @property
    def asked(self) -> Tokens:
        return self.tokens[self.start : self.end]

    def replaced(self, tokens: Tokens) -> "_Input":
        return _Input(
            self.tokens[: self.start] + tokens + self.tokens[self.end :], self.start, self.start + len(tokens)
        )


class Vocabulary:
    """A model's tokens and their input embeddings, which open much faster than the whole of it."""

    def __init__(self, folder: Path) -> None:
        self.signature = folder.name  # changes with the weights and their conversion, so it can be in a cache's key
        self._tokenizer = open_tokenizer(folder)
        _, tables = arrays.load(folder / "embeddings")
        self.embeddings: NDArray[np.float16] = tables["tokens"]  # the input embedding of each token
        self._positions = tables["positions"]
        self.fingerprint = xxh3_64_hexdigest(self._positions.tobytes())  # the same wherever the weights came from
        self._encode = lru_cache(4096)(self._encoded)

    def tokens(self, word: str) -> Tokens:
        """The tokens of a word, or of several, after a space."""
        return self._encode(f" {word}")

    def spelling(self, tokens: Iterable[int]) -> str:
        return str(self._tokenizer.decode(list(tokens))).strip()

    @cached_property
    def words(self) -> dict[str, int]:
        """The tokens that are letters after a space, by their spelling. Some are only the start of longer words."""
        spellings = ((self.spelling([token]), token) for token in range(len(self.embeddings)))
        return {word: token for word, token in spellings if word.isalpha() and self._encoded(f" {word}") == (token,)}

    def embedding(self, word: str) -> Floats:
        """The mean input embedding of a word's tokens."""
        return np.asarray(self.embeddings[list(self.tokens(word))].mean(axis=0, dtype=np.float32))

    def likeness(self, word: str, other: str) -> float:
        """The cosine of two words' input embeddings, less what all tokens share."""
        return cosine(*(self.embedding(it.lower() or ".") - self._centre for it in (word, other)))

    @cached_property
    def _centre(self) -> Floats:
        return np.asarray(self.embeddings[::50].mean(axis=0, dtype=np.float32))

    def _encoded(self, text: str) -> Tokens:
        """A "<mask>" that a user wrote stays text."""
        return tuple(self._tokenizer.encode(text, add_special_tokens=False, encode_special_tokens=True).ids)


class LanguageModel(Vocabulary):
    """Threads may share one. An answer never depends on what else is asked in the same call.

    A pass over a sentence is what costs time. Places that give the model the same input share a pass, so asking
    about every word of a sentence unmasked takes one. Logarithms are natural.
    """

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self._encoder, self._head = open_session(folder / "encoder.onnx"), open_session(folder / "head.onnx")
        self._first, self._last = self._tokenizer.encode("").ids
        self._mask: int = self._tokenizer.token_to_id("<mask>")

    def written(self, place: Place) -> Tokens:
        """The tokens that stand in a place."""
        return self._input(place).asked

    def states(self, places: Sequence[Place], masks: int | None = 1) -> list[Floats]:
        """Each place's last hidden states: a row for each of `masks` put there, or with None for each written token."""
        inputs = [self._input(place) for place in places]
        return self._states(inputs if masks is None else [it.replaced((self._mask,) * masks) for it in inputs])

    def distributions(self, states: Iterable[Floats]) -> Iterator[Floats]:
        """For each single hidden state, the log probability of every token."""
        rows = np.array(list(states), np.float32)
        for start in range(0, len(rows), _BATCH_STATES):
            yield from self._head.run(None, {"input": rows[None, start : start + _BATCH_STATES]})[0][0]

    def predict(self, places: Sequence[Place], masks: int = 1) -> Iterator[Floats]:
        """For each place, the log probability of every token at each of `masks` put there: masks by tokens."""
        rows = self.distributions(row for states in self.states(places, masks) for row in states)
        return (np.stack([next(rows) for _ in range(masks)]) for _ in places)

    def log_probabilities(self, places: Sequence[Place], *, masked: bool = True) -> Floats:
        """The log probability of what is written in each place.

        Masked, a word of several tokens is uncovered from left to right, with a pass for each token. Unmasked, the
        model sees the word, and doubts it only if it fits badly.
        """
        owners, tokens, inputs = [], [], []
        for owner, whole in enumerate(map(self._input, places)):
            for at in range(whole.start, whole.end):
                rest = whole._replace(start=at)
                owners.append(owner)
                tokens.append(whole.tokens[at])
                inputs.append((rest.replaced((self._mask,) * len(rest.asked)) if masked else rest)._replace(end=at + 1))
        wanted = defaultdict(list)
        for number, it in enumerate(inputs):
            wanted[it].append(number)
        totals = np.zeros(len(places), np.float32)
        rows = self.distributions(states[0] for states in self._states(list(wanted)))
        for numbers, row in zip(wanted.values(), rows, strict=True):
            for number in numbers:
                totals[owners[number]] += row[tokens[number]]
        return totals

    def hidden_at_once(self, places: Sequence[Place]) -> Floats:
        """The log probability of what is written in each place, from one pass with all its tokens masked."""
        inputs = [self._input(place) for place in places]
        states = self._states([it.replaced((self._mask,) * len(it.asked)) for it in inputs])
        rows = self.distributions(row for of_place in states for row in of_place)
        totals = (
            sum(next(rows)[token] for token in it.asked[: len(ours)]) for it, ours in zip(inputs, states, strict=True)
        )
        return np.fromiter(totals, np.float32)

    def _input(self, place: Place) -> _Input:
        """The tokenizer gives no offsets, so a place is found by the tokens of the text up to its start and end."""
        text, start, end = place
        tokens, before = self._encode(text), self._encode(text[:start].rstrip())
        first = last = _shared_start(tokens, before)
        if end > start:
            through = self._encode(text[:end])
            last = _shared_start(tokens, through)
            last = min(last + (last < len(through)), len(tokens))
        return _Input(tokens, first, last)

    def _windowed(self, it: _Input) -> _Input:
        """A sentence that is longer than the model can read is cut to the stretch around the place."""
        room = len(self._positions) - 2
        cut = max(min(it.start - room // 2, len(it.tokens) - room), 0)
        tokens = (self._first, *it.tokens[cut : cut + room], self._last)
        return _Input(tokens, it.start - cut + 1, min(it.end - cut, room) + 1)

    def _states(self, inputs: Sequence[_Input]) -> list[Floats]:
        """Only sentences of one length share a batch, since padding would change the rounding."""
        inputs = [self._windowed(it) for it in inputs]
        by_length: dict[int, dict[Tokens, list[int]]] = defaultdict(lambda: defaultdict(list))
        for number, it in enumerate(inputs):
            by_length[len(it.tokens)][it.tokens].append(number)
        found = {}
        for length, askers in by_length.items():
            sentences, size = list(askers), max(_BATCH_TOKENS // length, 1)
            for batch in (sentences[at : at + size] for at in range(0, len(sentences), size)):
                checkpoint()
                [states] = self._encoder.run(
                    None, {"input": self.embeddings[np.array(batch)] + self._positions[:length]}
                )
                for tokens, of_sentence in zip(batch, states, strict=True):
                    for number in askers[tokens]:
                        found[number] = of_sentence[inputs[number].start : inputs[number].end].copy()
        return [found[number] for number in range(len(inputs))]


def cosine(one: Floats, other: Floats) -> float:
    return float(one @ other / (np.linalg.norm(one) * np.linalg.norm(other) + 1e-9))


def _shared_start(ours: Tokens, theirs: Tokens) -> int:
    """How many tokens at the start are the same."""
    shorter = min(len(ours), len(theirs))
    return next((at for at in range(shorter) if ours[at] != theirs[at]), shorter)


def open_tokenizer(folder: Path) -> Any:
    from tokenizers import Tokenizer

    return Tokenizer.from_file(str(folder / "tokenizer.json")).compile()


def open_session(graph: Path | bytes, options: Any = None) -> Any:
    """On one thread, since the workers already fill the cores, and with no memory held between passes."""
    import onnxruntime  # slow to import

    options = options or onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.enable_cpu_mem_arena = False
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    return onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])
