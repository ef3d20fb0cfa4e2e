"""The evidence that a candidate is a term. No feature names a word of any subject, or belongs to one language."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from collocant.budget import checkpoint
from collocant.grammar.language import grammar_of
from collocant.language_model.model import Vocabulary
from collocant.ranking.columns import Coded, encode, offsets
from collocant.terms.language import term_words
from collocant.terms.tally import Tally, Wordings, parts_of
from collocant.terms.text import ACRONYM
from collocant.terms.usage import COUNTS

Numbers = NDArray[np.float64]
Features = dict[str, Numbers]  # Each has a row per candidate.

_UNLISTED = 1e-8  # the frequency at which the lists end
_SUREST = 150  # So many of the best candidates stand for the subject.
_TINY = 1e-6
_INNER_WORDS = {"adjectives": "A", "participles": "G", "links": "P", "articles": "D", "conjunctions": "C"}


class Evidence:
    """Holds the content words of all candidates in one column, with each part of a hyphenated word apart."""

    def __init__(self, tally: Tally, wordings: Wordings, lang: str) -> None:
        self._tally, self._wordings, self._lang, self._grammar = tally, wordings, lang, grammar_of(lang)
        grammatical, traits = self._grammar.words, term_words(lang)
        small = {*grammatical.articles, *grammatical.contractions, *traits.links, *traits.conjunctions}
        small = {part for word in small for part in parts_of(word)}
        split = [parts_of(it.cased) for it in wordings.usual]
        split = [[it for it in parts if it not in small and len(it) > 1] or parts for parts in split]
        self._words: Coded[str] = encode(part for parts in split for part in parts)
        self._sizes = np.array(list(map(len, split)))
        self._starts = offsets(self._sizes)[:-1].astype(np.int64)
        counts, in_code = Counter[str](), Counter[str]()
        for row, (count, count_in_code) in enumerate(tally.word_counts.tolist()):
            counts[tally.words.at(row)] += count
            in_code[tally.words.at(row)] += count_in_code
        self._counts = np.array([max(counts[it], 1) for it in self._words.values], np.float64)
        self._text_size = counts.total()
        # It gives the share of its uses that are code, for the candidate's word that is code most often.
        self.code_share = self._most(np.array([in_code[it] for it in self._words.values]) / self._counts)

    @cached_property
    def counted(self) -> Features:
        """Gives what counts and word lists tell."""
        features = self._of_usage() | self._of_words() | self._of_shapes()
        return {name: np.asarray(it, np.float64) for name, it in features.items()}

    def of_model(self, model: Vocabulary, scores: Numbers) -> Features:
        """Tells how many tokens each word takes, and how near it is in meaning to the best candidates by `scores`."""
        vectors = np.empty((len(self._words.values), model.embeddings.shape[1]), np.float32)
        for row, word in enumerate(self._words.values):
            checkpoint()
            vectors[row] = model.embedding(word)
        vectors -= vectors.mean(axis=0)
        vectors /= np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), _TINY)
        counted, shares = self.counted, np.zeros(len(scores))
        # Names and acronyms are alike on any subject, so they cannot stand for one.
        surest = np.argsort(-scores * (1 - counted["capitalised"]) * (1 - counted["acronym"]))[:_SUREST]
        shares[surest] = 1 + counted["count"][surest]
        weights = np.sqrt(np.bincount(self._words.codes, (shares / self._sizes).repeat(self._sizes)))
        likeness = vectors @ (weights.astype(np.float32) @ vectors)
        likeness = (likeness - likeness.mean()) / max(likeness.std(), _TINY)
        tokens = np.log([len(model.tokens(word)) for word in self._words.values])
        return self._summary("likeness", likeness) | self._summary("tokens", tokens)

    def _of_usage(self) -> Features:
        tally = self._tally
        usage = dict(zip(COUNTS, tally.usage.T.astype(np.float64), strict=True))
        del usage["quoted"]
        count, fresh = usage.pop("all"), np.maximum(usage.pop("fresh"), 1)
        shares = {str(name): it / count for name, it in usage.items()}
        shares["capitalised"] = usage["capitalised"] / np.maximum(usage["tells case"], 1)
        if self._grammar.declines_nouns:  # All its nouns have capitals.
            shares["capitalised"] *= shares["tagged as name"]
        shares["in container"] = np.maximum(usage["in container"] - 1, 0) / count
        if self._grammar.wording.adjectives_follow:  # Its phrases are those of the other languages, mirrored.
            for after, before in (("after noun", "before noun"), ("after adjective", "before adjective")):
                shares[after], shares[before] = shares[before], shares[after]
        return shares | {
            "count": np.log(fresh),
            "once": count == 1,
            "cohesion": np.log(count * self._most(1 / self._counts)),
            "loose cohesion": np.log(count / self._most(self._counts)),
            "holds others": np.log1p(np.bincount(tally.container[tally.container >= 0], minlength=len(count))),
            "explained": np.isin(np.arange(len(count)), tally.acronyms).astype(np.float64),
        }

    def _of_words(self) -> Features:
        words, morphology, general = self._words.values, self._grammar.morphology, term_words(self._lang).general_words
        lemmas = [{morphology.listed(it).lower(), morphology.listed(it.capitalize()).lower()} - {""} for it in words]
        is_general = [word in general or not general.isdisjoint(it) for word, it in zip(words, lemmas, strict=True)]
        frequencies, lengths = _general_frequencies(words, self._lang), np.log(list(map(len, words)))
        return {
            **self._summary("keyness", np.log(self._counts / self._text_size / frequencies)),
            **self._summary("commonness", np.log(frequencies)),
            **self._summary("generality", np.array(is_general, np.float64)),
            **self._summary("knownness", np.array(list(map(bool, lemmas)), np.float64)),
            "shortest word": -self._most(-lengths),
            "longest word": self._most(lengths),
        }

    def _of_shapes(self) -> Features:
        terms, shapes = self._wordings.terms, [it.shape for it in self._wordings.usual]
        return {
            "acronym": np.array([ACRONYM.fullmatch(it) is not None for it in terms]),
            "hyphen": np.array(["-" in it for it in terms]),
            "digit": np.array([any(map(str.isdigit, it)) for it in terms]),
            "one word": np.array([len(it) == 1 for it in shapes]),
            "parts": np.log(self._sizes),
            **{name: np.array([it.count(of) * (len(it) > 1) for it in shapes]) for name, of in _INNER_WORDS.items()},
        }

    def _most(self, of_words: Numbers) -> Numbers:
        """Gives each candidate the greatest of its words' numbers."""
        return np.maximum.reduceat(of_words[self._words.codes], self._starts)

    def _summary(self, name: str, of_words: Numbers) -> Features:
        first, last = (of_words[self._words.codes[at]] for at in (self._starts, self._starts + self._sizes - 1))
        head, far_end = (first, last) if self._grammar.wording.adjectives_follow else (last, first)
        least, most = -self._most(-of_words), self._most(of_words)
        return {f"least {name}": least, f"most {name}": most, f"{name} of head": head, f"{name} of far end": far_end}


def _general_frequencies(words: Sequence[str], lang: str) -> Numbers:
    """Reads wordfreq's long list without keeping it, since it would stay in the memory of every worker."""
    import wordfreq  # slow to import

    wanted, found = set(words), dict[str, float]()
    for rarity, band in enumerate(wordfreq.read_cBpack(wordfreq.available_languages("large")[lang])):
        found |= dict.fromkeys(wanted.intersection(band), wordfreq.cB_to_freq(-rarity))
    return np.array([found.get(it, _UNLISTED) for it in words])
