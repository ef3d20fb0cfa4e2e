"""Runs the engine's parts in turn: tokenizer, embedding, encoder, parser and classifiers, and annotator."""

import gc
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import Any

import numpy as np

from collocant.parsing.batching import batches
from collocant.parsing.engine import require
from collocant.parsing.engine.annotator import Annotator, Tagset
from collocant.parsing.engine.network import Classifier, Embedding, Encoder
from collocant.parsing.engine.products import Array
from collocant.parsing.engine.tokenizer import Tokenizer, Tokens
from collocant.parsing.engine.transitions import Transitions
from collocant.parsing.pipeline import BATCH, Columns
from collocant.parsing.segments import MAX_SENTENCE

# The tables start afresh when they hold this much, so that memory levels off.
MAX_WORDS = 100_000
MAX_ROWS = 300_000
MAX_CHARACTERS = 2_000_000

_RUN = 600  # tokens that go through the network together, so that its arrays stay in the processor's cache

_CLASSIFIERS = ("tagger", "morphologizer", "trainable_lemmatizer")
_FACTORIES = {"tok2vec", "parser", "attribute_ruler", "lemmatizer", *_CLASSIFIERS}


class FastPipeline:
    """Keeps tables of the words that it has seen, so two threads must not call it at once."""

    def __init__(self, nlp: Any) -> None:
        pipes = _known_pipes(nlp)
        self._stock_tokenizer = nlp.tokenizer
        self._embedding = Embedding(pipes["tok2vec"].model.get_ref("embed"), nlp.vocab)
        self._encoder = Encoder(pipes["tok2vec"].model.get_ref("encode"))
        self._classifiers = {name: Classifier(pipes[name].model) for name in _CLASSIFIERS if name in pipes}
        self._transitions = Transitions(pipes["parser"])
        self._labels = np.array(self._transitions.labels, object)
        self._tagset = Tagset(pipes, self._transitions.labels)
        self._start_tables()

    def _start_tables(self) -> None:
        capacity = MAX_WORDS + 3 * (BATCH + MAX_SENTENCE)  # a ligature is up to three letters, each perhaps a word
        self._tokenizer = Tokenizer(self._stock_tokenizer)
        self._annotator = Annotator(self._tagset, self._tokenizer.words.in_order, capacity)
        self._vectors = np.empty((capacity, 2, self._embedding.width), np.float32)
        self._embedded = 0

    def __call__(self, sentences: Sequence[str]) -> list[Columns]:
        if (
            len(self._tokenizer.words) > MAX_WORDS
            or len(self._annotator.rows) > MAX_ROWS
            or self._tokenizer.characters > MAX_CHARACTERS
        ):
            self._start_tables()
            gc.collect()  # the old tables refer to themselves, and the collector may be paused
        tokens = self._tokenizer(sentences)
        if not len(tokens.words):
            return [[[] for _ in range(9)] for _ in sentences]
        self._learn_new_words()
        spans = [slice(start, stop) for start, stop in pairwise(tokens.bounds.tolist())]
        runs = batches(filter(_length, spans), _length, _RUN)
        heads, labels, *classes = np.concatenate([self._choices(tokens, run) for run in runs], axis=1)
        strings = self._annotator(tokens, dict(zip(self._classifiers, classes, strict=True)), labels)
        columns = [
            tokens.starts.tolist(),
            tokens.ends.tolist(),
            *strings,
            heads.tolist(),
            self._labels[labels].tolist(),
        ]
        return [*zip(*[map(column.__getitem__, spans) for column in columns], strict=True)]

    def _choices(self, tokens: Tokens, sentences: list[slice]) -> list[Array]:
        """Returns arrays over these sentences' tokens: the heads, the labels, and the classes from each classifier."""
        run = slice(sentences[0].start, sentences[-1].stop)
        bounds = np.array([0, *accumulate(map(_length, sentences))])
        vectors = self._encoder(self._vectors[tokens.words[run], tokens.spaces[run]], bounds)
        return [*self._transitions(vectors, bounds), *(classify(vectors) for classify in self._classifiers.values())]

    def _learn_new_words(self) -> None:
        """Embeds the words that the tokenizer has met since the last call."""
        words = self._tokenizer.words.in_order
        if len(words) > self._embedded:
            self._vectors[self._embedded : len(words)] = self._embedding(words[self._embedded :])
            self._annotator.add_words(self._embedded)
            self._embedded = len(words)


def _length(span: slice) -> int:
    return int(span.stop - span.start)


def _known_pipes(nlp: Any) -> dict[str, Any]:
    """Returns the components by kind, and refuses any that a published `sm` or `md` pipeline would not have."""
    configs = {nlp.get_pipe_meta(name).factory: nlp.get_pipe_config(name) for name in nlp.pipe_names}
    require(type(nlp.tokenizer).__module__ == "spacy.tokenizer", "this tokenizer")
    require(len(configs) == len(nlp.pipe_names) and {"tok2vec"} <= {*configs} <= _FACTORIES, "these components")
    require(len({*configs} & {"lemmatizer", "trainable_lemmatizer"}) == 1, "a pipeline without one lemmatizer")
    for part, architecture in (("embed", "MultiHashEmbed.v2"), ("encode", "MaxoutWindowEncoder.v2")):
        found = configs["tok2vec"]["model"].get(part, {}).get("@architectures")
        require(found == f"spacy.{architecture}", f"the architecture {found}")
    for kind in {*configs} & {"parser", *_CLASSIFIERS}:
        listens = "Tok2VecListener" in configs[kind]["model"]["tok2vec"]["@architectures"]
        require(listens, f"a {kind} with its own encoder")
    return dict(zip(configs, (pipe for _, pipe in nlp.pipeline), strict=True))
