"""Turns the classifiers' choices into strings. Rules and lemmatizer run once for each distinct case."""

from typing import Any, NamedTuple

import numpy as np
from spacy.tokens import MorphAnalysis

from collocant.parsing.engine import lemmas
from collocant.parsing.engine.memo import Memo, Numbering
from collocant.parsing.engine.products import Array
from collocant.parsing.engine.rules import Rules
from collocant.parsing.engine.tokenizer import Tokens

BITS = 16  # for each field of a packed key
FIELD = (1 << BITS) - 1


class Analysis(NamedTuple):
    """What the classifiers and the attribute rules say of a token."""

    pos: str
    tag: str
    features: str
    lemma: str  # empty unless a rule sets it
    opens: int  # a bit for each two-token rule whose first condition the token meets
    closes: int  # and likewise for the second


class Inventory:
    """What the classifiers' classes stand for, and the pipeline's rules."""

    def __init__(self, pipes: dict[str, Any], labels: list[str]) -> None:
        self.rules = Rules(pipes.get("attribute_ruler"))
        self.labels = labels
        self.tags = pipes["tagger"].labels if "tagger" in pipes else [""]
        self.morphs = [("", "")]
        if morphologizer := pipes.get("morphologizer"):
            features, classes = morphologizer.cfg["labels_morph"], morphologizer.cfg["labels_pos"]
            self.morphs = [
                (morphologizer.vocab.strings[classes[label]], str(MorphAnalysis(morphologizer.vocab, features[label])))
                for label in morphologizer.labels
            ]
        if "trainable_lemmatizer" in pipes:
            self.lemmatize = lemmas.by_edit_trees(pipes["trainable_lemmatizer"])
        else:
            self.lemmatize = lemmas.by_rules(pipes["lemmatizer"])


class Annotator:
    def __init__(self, inventory: Inventory, words: list[tuple[str, str]], capacity: int) -> None:
        self._inventory, self._rules, self._words = inventory, inventory.rules, words
        # To the rules, most words are alike, and so are most labels: each is known by the conditions that it meets.
        self._masks: Numbering[int] = Numbering()
        self._word_masks = np.empty(capacity, np.int64)
        self._label_masks = np.array([self._masks[self._rules.met["DEP", label]] for label in inventory.labels])
        self._analyses: Numbering[Analysis] = Numbering()
        self._pair_bits = np.empty((2, 1 << BITS), np.int64)
        self._analysis_of = Memo(self._analyse)
        self.rows = Memo(self._row)

    def add_words(self, first: int) -> None:
        masks = [self._masks[self._rules.met_by_word(text)] for text, _ in self._words[first:]]
        self._word_masks[first : len(self._words)] = masks

    def __call__(self, tokens: Tokens, classes: dict[str, Array], labels: Array) -> list[list[str]]:
        """The tokens' words, lemmas, classes, tags and features."""
        keys = self._word_masks[tokens.words] << BITS | self._label_masks[labels]
        keys = ((keys << BITS | classes.get("tagger", 0)) << BITS | classes.get("morphologizer", 0)).tolist()
        analyses = np.fromiter(map(self._analysis_of.__getitem__, keys), np.int64, len(keys))
        first = np.zeros(len(keys) + 1, np.bool_)
        first[tokens.bounds] = True
        if self._rules.pairs:
            self._apply_pair_rules(keys, analyses, first)
        cases = ((tokens.words << BITS | analyses) << BITS | classes.get("trainable_lemmatizer", 0)) << 1 | first[:-1]
        return [*map(list, zip(*map(self.rows.__getitem__, cases.tolist()), strict=True))]

    def _apply_pair_rules(self, keys: list[int], analyses: Array, first: Array) -> None:
        opens, closes = self._pair_bits
        both = opens[analyses[:-1]] & closes[analyses[1:]] * ~first[1:-1]
        for token in both.nonzero()[0]:
            bits = sum(bit for index, bit in enumerate(self._rules.pairs) if both[token] >> index & 1)
            analyses[token] = self._analyse(keys[token], bits)
            analyses[token + 1] = self._analyse(keys[token + 1], bits << 1)

    def _analyse(self, key: int, pairs: int = 0) -> int:
        rules, masks = self._rules, self._masks.in_order
        tag, (pos, features) = self._inventory.tags[key >> BITS & FIELD], self._inventory.morphs[key & FIELD]
        met = masks[key >> 3 * BITS] & masks[key >> 2 * BITS & FIELD] & rules.met["TAG", tag] & rules.met["POS", pos]
        token = rules.apply({"POS": pos, "TAG": tag, "MORPH": features, "LEMMA": ""}, met, pairs)
        opens = closes = 0
        for index, bit in enumerate(rules.pairs):
            opens |= bool(met & bit) << index
            closes |= bool(met & bit << 1) << index
        number = self._analyses[Analysis(token["POS"], token["TAG"], token["MORPH"], token["LEMMA"], opens, closes)]
        self._pair_bits[:, number] = opens, closes
        return number

    def _row(self, case: int) -> tuple[str, str, str, str, str]:
        text = self._words[case >> 2 * BITS + 1][0]
        pos, tag, features, lemma, _, _ = self._analyses.in_order[case >> BITS + 1 & FIELD]
        lemma = lemma or self._inventory.lemmatize(text, pos, features, case >> 1 & FIELD, case & 1 == 1)
        return text, lemma, pos, tag, features
