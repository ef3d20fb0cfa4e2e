"""The places in the stored text where a word or a collocation occurs."""

import re
from collections.abc import Collection, Sequence
from functools import reduce
from typing import NamedTuple

import numpy as np

from collocant.corpora.reading.library import CorpusView
from collocant.grammar.language import grammar_of
from collocant.grammar.lexicon import is_reflexive
from collocant.parsing.cleaning import typed_form
from collocant.ranking.columns import Coded, Ints, encode
from collocant.ranking.index import Index
from collocant.ranking.occurrences import Shape
from collocant.ranking.pool import Hit
from collocant.words.collocations import stored_pairs
from collocant.words.lemmas import asks_for_reflexive, intended_lemma, lemma_candidates, readings

_TOKEN = re.compile(r"\w+(?=n't\b)|n't\b|'s\b|\w+(?:-\w+)*(?:'(?!s\b))?|\S")

_ANY_WORD = ("", "")


class Places(NamedTuple):
    """Occurrences in one layer: each one's first token, and the steps from there to the tokens to mark."""

    position: Ints
    shape: Coded[Shape]
    best: Ints | None = None  # Those of a single word are in the order of the text, and have its `best_postings` here.


def places_of(view: CorpusView, typed: str, types: Sequence[str], lemmas: Sequence[str]) -> list[Places]:
    """Finds a word, a collocation, or any other run of words. With `types` or `lemmas`, only pairs count."""
    if not lemmas and (found := _as_one_word(view, typed, types)):
        return found
    pairs = _collocation_places(view, stored_pairs(typed, view.lang, view.pool, types, lemmas))
    if types or lemmas or (is_reflexive(typed, view.lang) and _size(pairs)):
        return pairs
    # The reading with more lines wins, since a name such as "European Union" is a pair only where the tagger slipped.
    phrase = typed_form(typed)
    uncut = _lemma_places(view, phrase)  # "aujourd'hui"
    return max([pairs, uncut, *(_run_places(view, tokens) for tokens in _cuts(phrase))], key=_size)


def gap_places(view: CorpusView, before: str, after: str) -> tuple[int, list[Places]]:
    """The runs of these words with any one word between them, and how many tokens stand before that one."""
    cuts = zip(*((_cuts(typed_form(it))[0], _cuts(typed_form(it))[-1]) for it in (before, after)), strict=True)
    distinct = dict.fromkeys((len(front), (*front, _ANY_WORD, *back)) for front, back in cuts)
    return max(((step, _run_places(view, tokens)) for step, tokens in distinct), key=lambda it: _size(it[1]))


def _as_one_word(view: CorpusView, typed: str, types: Sequence[str]) -> list[Places] | None:
    """Gives None for a phrase. A verb may come with its particle, its reflexive pronoun or "to"."""
    words, tokens = grammar_of(view.lang).words, typed_form(typed).split()
    if typed_form(typed) in words.contractions and not types:
        return None
    lemmas = [lemma.lower() for lemma in lemma_candidates(typed, view.lang)]
    if not any(_is_stored(view, lemma) for lemma in lemmas):
        return None
    lemma = intended_lemma(typed, view.lang, [view.pool], types)
    if asks_for_reflexive(typed, lemma, view.lang) and _size(uses := _in_pairs(view, lemma, types, reflexive=True)):
        return uses if types else list(map(_among, _word_places(view, typed), uses))
    if types:
        return _in_pairs(view, lemma, types, reflexive=False)
    is_verb = len(tokens) == 2 and (tokens[0] == words.citation_marker or tokens[1] in words.particles)
    return _word_places(view, typed) if is_verb or (len(tokens) == 1 and "'" not in tokens[0]) else None


def _among(places: Places, others: Places) -> Places:
    """The places that share a token with one of the others."""
    rows = np.flatnonzero(np.isin(_tokens(places), _tokens(others), kind="sort").any(axis=1))
    return Places(places.position[rows], places.shape.take(rows))


def _cuts(phrase: str) -> list[list[tuple[str, str]]]:
    """The ways to cut a phrase into tokens, each with its whole word. Only some parsers cut at hyphens."""
    whole = [(word, word) for word in _TOKEN.findall(phrase)]
    cut = [(piece, word) for word, _ in whole for piece in re.split("(-)", word) if piece]
    return [whole] if cut == whole else [whole, cut]


def _size(found: Sequence[Places]) -> int:
    return sum(len(places.position) for places in found)


def _word_places(view: CorpusView, word: str) -> list[Places]:
    """The word in all its forms, as any part of speech."""
    lemmas = [*readings(word, view.lang, [view.pool]), *lemma_candidates(word, view.lang)]
    stored = (it for it in map(str.lower, lemmas) if _is_stored(view, it))
    return _lemma_places(view, next(stored))


def _is_stored(view: CorpusView, lemma: str) -> bool:
    return any(len(index.tokens_of_lemma(lemma)) for index in view.pool.indexes)


def _lemma_places(view: CorpusView, lemma: str) -> list[Places]:
    found = ((index.tokens_of_lemma(lemma), index.best_tokens_of_lemma(lemma)) for index in view.pool.indexes)
    return [Places(tokens, _side_by_side(1, len(tokens)), best) for tokens, best in found]


def _side_by_side(length: int, rows: int) -> Coded[Shape]:
    return Coded([tuple(range(length))], np.broadcast_to(np.uint8(0), rows))


def _run_places(view: CorpusView, tokens: Sequence[tuple[str, str]]) -> list[Places]:
    """The words side by side, each in any form; but a contraction ("au", "im") only as it was typed."""
    contractions = grammar_of(view.lang).words.contractions
    choices = [
        {it.lower() for form in (token, word) for it in lemma_candidates(form, view.lang)}
        | set(contractions.get(token, "").split()[:1])
        for token, word in tokens
    ]
    contracted = {step: token for step, (token, _) in enumerate(tokens) if token in contractions}
    words = [None if token == _ANY_WORD else lemmas for token, lemmas in zip(tokens, choices, strict=True)]
    runs = ((index, _runs(index, words)) for index in view.pool.indexes)
    return [_spelt(index, places, contracted) if contracted else places for index, places in runs]


def _spelt(index: Index, runs: Places, spellings: dict[int, str]) -> Places:
    """The runs whose tokens at these steps are so spelt. The index holds only lemmas."""

    def is_spelt(start: int) -> bool:
        line = index.passages.example(*index.tokens_at(start, tuple(spellings)))
        return [typed_form(line["text"][first:last]) for first, last in line["spans"]] == list(spellings.values())

    rows = np.flatnonzero(list(map(is_spelt, runs.position.tolist())))
    return Places(runs.position[rows], runs.shape.take(rows))


def _runs(index: Index, words: Sequence[Collection[str] | None]) -> Places:
    """Each word is given as the lemmas that it may have, or as None if any word will do. The rarest is sought first."""
    tokens = {step: list(map(index.tokens_of_lemma, lemmas)) for step, lemmas in enumerate(words) if lemmas is not None}
    first, *rest = sorted(tokens, key=lambda step: sum(map(len, tokens[step]))) or [0]
    starts = np.concatenate([np.empty(0, np.int64), *tokens.get(first, ())]) - first
    for step in rest:
        lemmas = index.postings.of_word.take(index.words.codes.take(starts + step, mode="clip"))
        starts = starts.compress(np.isin(lemmas, list(map(index.lemma_number, words[step] or ())), kind="sort"))
    starts = starts[(starts >= 0) & (starts + len(words) <= len(index.words.codes))]
    starts = starts[starts + len(words) <= index.sentence_starts[index.sentences_at(starts) + 1]]
    return Places(starts, _side_by_side(len(words), len(starts)))


def _in_pairs(view: CorpusView, lemma: str, types: Sequence[str], *, reflexive: bool) -> list[Places]:
    found = []
    for index in view.pool.indexes:
        rows = index.pairs(types, lemma)
        if reflexive:
            rows = rows[np.flatnonzero([index.lemma_pair(row).is_reflexive_use_of(lemma) for row in rows.tolist()])]
        found.append(_pair_places(index, rows))
    return found


def _collocation_places(view: CorpusView, pairs: Sequence[Hit]) -> list[Places]:
    """Where all the pairs occur, each sharing a token with an earlier one."""

    def places(index: Index, pair: Hit) -> Places:
        return _pair_places(index, np.array([row for holder, row in pair.rows if holder is index], np.int64))

    return [reduce(_joined, (places(index, pair) for pair in pairs or [Hit([])])) for index in view.pool.indexes]


def _pair_places(index: Index, rows: Ints) -> Places:
    own = index.occurrences_of(rows)
    return Places(index.position[own], index.shape.take(own))


def _joined(places: Places, others: Places) -> Places:
    places = _among(places, others)
    by_token = {token: tokens for tokens in _tokens(_among(others, places)).tolist() for token in tokens}
    chains = [sorted({*it, *next(filter(None, map(by_token.get, it)))}) for it in _tokens(places).tolist()]
    shapes = encode(tuple(token - chain[0] for token in chain) for chain in chains)
    return Places(np.array([chain[0] for chain in chains], np.int64), shapes)


def _tokens(places: Places) -> Ints:
    """Has a row for each place. One with fewer tokens than the others repeats its last."""
    shapes, codes = places.shape.trimmed()
    width = max(map(len, shapes), default=1)
    steps = np.array([it + it[-1:] * (width - len(it)) for it in shapes], np.int64).reshape(-1, width)
    return np.asarray(places.position[:, None] + steps[codes])
