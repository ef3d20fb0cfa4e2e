"""Calls a pipeline's own lemmatizer with light stand-ins for spaCy's objects, which are slow to build."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from spacy.parts_of_speech import IDS as WORD_CLASSES  # type: ignore[import-not-found]

from collocant.parsing.engine import require
from collocant.parsing.engine.memo import Memo

# Gives a lemma from a word, its class, its features, the edit tree chosen for it, and whether it opens the sentence.
Lemmatize = Callable[[str, str, str, int, bool], str]

_MOST_LETTERS = 500


class _Features:
    """Stands in for a `MorphAnalysis`, with only what spaCy's lemmatizers read of it."""

    def __init__(self, features: str) -> None:
        self.key = features
        self._items = features.split("|") if features else []
        self.to_dict = dict(item.split("=", 1) for item in self._items).copy

    def __iter__(self) -> Iterator[str]:
        return iter(self._items)

    def __str__(self) -> str:
        return self.key


@dataclass(slots=True)
class _Token:
    """Stands in for a spaCy token. `orth` and `pos` serve only as keys of the lemmatizers' caches."""

    text: str
    orth: str
    pos: str
    pos_: str
    morph: _Features
    is_sent_start: bool


class _Lookups(dict[str, Any]):
    """Stands in for spaCy's `Lookups`, the lemmatizers' tables."""

    get_table = dict.get

    def for_last_letter(self, letter: str) -> "_Lookups":
        """Returns the tables without the rules for endings that a word with this last letter cannot have."""
        rules = self.get("lemma_rules")
        if type(rules) is not dict:
            return self
        fitting = {pos: [rule for rule in group if letter.endswith(rule[0][-1:])] for pos, group in rules.items()}
        return _Lookups(self, lemma_rules=fitting)


def by_edit_trees(lemmatizer: Any) -> Lemmatize:
    """Wraps a trainable lemmatizer, whose classifier picks for each word a tree of edits that gives its lemma."""
    require(lemmatizer.top_k == 1 and lemmatizer.backoff == "orth", "this trainable lemmatizer")
    apply, trees = lemmatizer.trees.apply, lemmatizer.cfg["labels"]
    return lambda text, _pos, _features, tree, _first: apply(trees[tree], text) or text


def by_rules(stock: Any) -> Lemmatize:
    """Wraps a lemmatizer that works from tables of endings and exceptions."""
    # The word lists come as lists, which the lemmatizers search from end to end.
    index = stock.lookups.get_table("lemma_index", {})
    index.update({pos: frozenset(words) for pos, words in index.items()})
    lemmatizer = type(stock)(stock.vocab, None, mode=stock.mode)
    if hasattr(stock, "select_rule"):  # the Spanish one goes through some sixty groups of rules for every word
        select = cache(stock.select_rule)
        lemmatizer.select_rule = lambda pos, features: select(pos, frozenset(features))
    tables = _Lookups({name: _plain(stock.lookups.get_table(name)) for name in stock.lookups.tables})
    lookups, analyses = lru_cache(_MOST_LETTERS)(tables.for_last_letter), Memo(_Features)

    def lemmatize(text: str, pos: str, features: str, _tree: int, first: bool) -> str:
        lemmatizer.lookups, lemmatizer.cache = lookups(text.lower()[-1]), {}
        lemma: str = lemmatizer.lemmatize(_Token(text, text, pos, pos, analyses[features], first))[0]
        return lemma

    return lemmatize


def _plain(table: Any) -> Any:
    """Copies a table that is keyed by word class into a dictionary, since spaCy's own are slow to look up."""
    by_class = {name: table[name] for name in map(str.lower, WORD_CLASSES) if name in table}
    return by_class if len(by_class) == len(table) else table
