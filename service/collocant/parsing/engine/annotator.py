"""Turns the classifiers' choices into each token's lemma, part of speech, tag and features.

Attribute rules and the lemmatizer are slow, so all that they read of a token is packed into one integer, and they run
once for each distinct integer.
"""

from typing import Any, NamedTuple

import numpy as np
from spacy.tokens import MorphAnalysis

from collocant.parsing.engine import lemmas
from collocant.parsing.engine.memo import Memo, Numbering
from collocant.parsing.engine.products import Array
from collocant.parsing.engine.rules import AttributeRules
from collocant.parsing.engine.tokenizer import Tokens

BITS = 16  # Each field of a packed key has this many bits.
FIELD = (1 << BITS) - 1


class Annotation(NamedTuple):
    """What the classifiers and the attribute rules say of a token."""

    pos: str
    tag: str
    features: str
    lemma: str  # empty unless a rule sets it
    opens: int  # a bit for each two-token rule whose first condition the token meets
    closes: int  # a bit for each whose second condition it meets


class Tagset:
    """Holds the strings that the classifiers' class numbers stand for, the rules and the lemmatizer."""

    def __init__(self, pipes: dict[str, Any], labels: list[str]) -> None:
        self.rules = AttributeRules(pipes.get("attribute_ruler"))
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
    def __init__(self, tagset: Tagset, words: list[tuple[str, str]], capacity: int) -> None:
        self._tagset, self._rules, self._words = tagset, tagset.rules, words
        # To the rules, most words are alike, and so are most labels: each is known by the conditions that it meets.
        self._masks: Numbering[int] = Numbering()
        self._word_masks = np.empty(capacity, np.int64)
        self._label_masks = np.array([self._masks[self._rules.met["DEP", label]] for label in tagset.labels])
        self._annotations: Numbering[Annotation] = Numbering()
        self._pair_bits = np.empty((2, 1 << BITS), np.int64)
        self._annotation_of = Memo(self._annotate)
        self.rows = Memo(self._row)

    def add_words(self, first: int) -> None:
        """Notes which conditions of the attribute rules each new word meets, from word number `first` on."""
        masks = [self._masks[self._rules.met_by_word(text)] for text, _ in self._words[first:]]
        self._word_masks[first : len(self._words)] = masks

    def __call__(self, tokens: Tokens, classes: dict[str, Array], labels: Array) -> list[list[str]]:
        """Returns five lists: the tokens' words, lemmas, parts of speech, tags and features."""
        keys = self._word_masks[tokens.words] << BITS | self._label_masks[labels]
        keys = ((keys << BITS | classes.get("tagger", 0)) << BITS | classes.get("morphologizer", 0)).tolist()
        annotations = np.fromiter(map(self._annotation_of.__getitem__, keys), np.int64, len(keys))
        first = np.zeros(len(keys) + 1, np.bool_)
        first[tokens.bounds] = True
        if self._rules.pairs:
            self._apply_pair_rules(keys, annotations, first)
        trees = classes.get("trainable_lemmatizer", 0)
        row_keys = ((tokens.words << BITS | annotations) << BITS | trees) << 1 | first[:-1]
        return [*map(list, zip(*map(self.rows.__getitem__, row_keys.tolist()), strict=True))]

    def _apply_pair_rules(self, keys: list[int], annotations: Array, first: Array) -> None:
        """Annotates again any two neighbours that together meet a rule about two tokens."""
        opens, closes = self._pair_bits
        both = opens[annotations[:-1]] & closes[annotations[1:]] * ~first[1:-1]
        for token in both.nonzero()[0]:
            bits = sum(bit for index, bit in enumerate(self._rules.pairs) if both[token] >> index & 1)
            annotations[token] = self._annotate(keys[token], bits)
            annotations[token + 1] = self._annotate(keys[token + 1], bits << 1)

    def _annotate(self, key: int, pairs: int = 0) -> int:
        """Applies the rules to a key (word mask, label mask, tag, morphology), and returns its annotation's number."""
        rules, masks = self._rules, self._masks.in_order
        tag, (pos, features) = self._tagset.tags[key >> BITS & FIELD], self._tagset.morphs[key & FIELD]
        met = masks[key >> 3 * BITS] & masks[key >> 2 * BITS & FIELD] & rules.met["TAG", tag] & rules.met["POS", pos]
        token = rules.apply({"POS": pos, "TAG": tag, "MORPH": features, "LEMMA": ""}, met, pairs)
        opens = closes = 0
        for index, bit in enumerate(rules.pairs):
            opens |= bool(met & bit) << index
            closes |= bool(met & bit << 1) << index
        annotation = Annotation(token["POS"], token["TAG"], token["MORPH"], token["LEMMA"], opens, closes)
        number = self._annotations[annotation]
        self._pair_bits[:, number] = opens, closes
        return number

    def _row(self, key: int) -> tuple[str, str, str, str, str]:
        """Returns the strings for a key that packs word, annotation, edit tree, and whether the token comes first."""
        text = self._words[key >> 2 * BITS + 1][0]
        pos, tag, features, lemma, _, _ = self._annotations.in_order[key >> BITS + 1 & FIELD]
        lemma = lemma or self._tagset.lemmatize(text, pos, features, key >> 1 & FIELD, key & 1 == 1)
        return text, lemma, pos, tag, features
