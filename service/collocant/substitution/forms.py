"""Inflecting one word as another is inflected, from the corpus's own table of forms by lemma and features."""

from collections import Counter, defaultdict
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from rapidfuzz.distance import Indel, Prefix

from collocant.corpora.reading.derived import derived_table
from collocant.corpora.reading.library import CorpusView
from collocant.grammar.inflection.features import PAST_PARTICIPLE, is_past_participle, told_features
from collocant.grammar.language import grammar_of
from collocant.grammar.morphology import REMEMBERED_WORDS
from collocant.ranking.columns import Coded, Ints, encode
from collocant.ranking.index import text_key

_INFLECTED = ("VERB", "ADJ", "NOUN")
_READINGS = 3  # of the written word, besides the tagger's
_SURE = 3  # fewer sightings of a form may be the tagger's mistakes
_LONGEST_ENDING = 6
_MOST_ANALOGIES = 30_000  # the commonest words in a form; a large corpus's others add only time
_SISTER_DISTANCE = 2  # letters added or removed
_INFINITIVE = "VerbForm=Inf"

Rewrite = tuple[str, str]  # a lemma's ending, and the form's
Rewrites = dict[str, Counter[Rewrite | None]]  # by a lemma's last letters; None for a change that reaches further


class FormCounts(NamedTuple):
    """How often each word was each form of each lemma."""

    word_key: Ints  # with its part of speech
    lemma_key: Ints  # likewise
    word: Coded[str]
    lemma: Coded[str]
    reading: Coded[tuple[str, str]]  # part of speech, and features
    times: Ints


class Forms:
    def __init__(self, view: CorpusView) -> None:
        self._morphology = grammar_of(view.lang).morphology
        table = _count_forms.read_by(_FormTable, view)
        self._paradigm, self._readings, self._analogies = table.paradigm, table.readings, table.analogies

    def frequency(self, lemma: str, pos: str) -> int:
        return sum(words.total() for words in self._paradigm(lemma, pos).values())

    def like(self, lemma: str, written: str, pos: str, features: str) -> str | None:
        """The tagger's reading of the written word has one vote, and its readings in the corpus share another."""
        readings = self._readings(written, pos)
        shares = [(reading, count / readings.total()) for reading, count in readings.most_common(_READINGS)]
        votes: defaultdict[str, float] = defaultdict(float)
        own_verb = pos == "VERB" and self._morphology.verb(written)
        for reading, share in [(features, 1.0), *shares]:
            is_mistagged = own_verb and own_verb != written and _INFINITIVE in reading
            if not is_mistagged and (form := self.form(lemma, pos, reading)):
                votes[form] += share
        # A reading that the corpus never gives the word may be the tagger's slip, and can be outvoted.
        least = 1 if _of_form(pos, features) in readings else 1 / 2
        found = max((form for form in votes if votes[form] >= least), key=votes.__getitem__, default=None)
        return found or (self._by_sister_form(lemma, written, own_verb) if own_verb else None)

    def is_alike(self, word: str, written: str, pos: str, features: str) -> bool | None:
        """Whether a word is mostly in the form of the written one, which has these features. None if it is unknown."""
        theirs, ours = self._readings(word, pos), {*self._readings(written, pos), _of_form(pos, features)}
        return 2 * sum(theirs[it] for it in ours) >= theirs.total() if theirs else None

    def finite_features(self, written: str) -> str:
        """The word's commonest reading as a finite verb; empty if it has none."""
        readings = self._readings(written, "VERB")
        return next((reading for reading, _ in readings.most_common() if "VerbForm=Fin" in reading), "")

    def form(self, lemma: str, pos: str, features: str) -> str | None:
        """Where the corpus is unsure, a regular form that is in use wins, or else the commoner in the language."""
        features = _of_form(pos, features)
        words = self._paradigm(lemma, pos).get(features, Counter())
        seen = max(words, key=words.__getitem__, default="")
        if seen and words[seen] >= _SURE:
            return seen
        regular = self._regular(lemma, pos, features)
        if regular and self._morphology.listed(regular) == lemma and self._morphology.is_in_use(regular):
            return regular
        is_its_reading = seen and _SURE * words[seen] >= self._readings(seen, pos).total()
        forms = (regular, seen if is_its_reading else None)
        return max(filter(None, forms), key=self._morphology.frequency, default=None)

    def _by_sister_form(self, lemma: str, written: str, own_verb: str) -> str | None:
        """For a form that the corpus lacks: "fasses" is to "fasse" as "prennes" is to "prenne"."""
        paradigm = self._paradigm(own_verb, "VERB")
        sisters = [(words.most_common(1)[0][0], it) for it, words in paradigm.items() if "VerbForm=Fin" in it]
        for sister, features in sorted(sisters, key=lambda it: Indel.distance(it[0], written)):
            stem = Prefix.similarity(sister, written)
            if Indel.distance(sister, written) <= _SISTER_DISTANCE and (theirs := self.form(lemma, "VERB", features)):
                word = theirs.removesuffix(sister[stem:]) + written[stem:]
                if theirs.endswith(sister[stem:]) and self._morphology.listed(word) == lemma != word:
                    return word
        return None

    def _regular(self, lemma: str, pos: str, features: str) -> str | None:
        """Made as for the lemmas that end most alike, if the lexicon confirms it."""
        if pos == "NOUN" and "Gender" in features:  # which the new noun may not share
            return None
        for start in range(max(len(lemma) - _LONGEST_ENDING, 0), len(lemma) + 1):
            rewrites = self._analogies(pos, features).get(lemma[start:])
            if rewrites and rewrites.total() >= _SURE and (rewrite := rewrites.most_common(1)[0][0]):
                word = self._morphology.inflected(lemma, *rewrite)
                found = self._morphology.verb(word) if pos == "VERB" else self._morphology.lemma(word, pos, 0, lemma)
                if self._morphology.knows(word) and found == lemma:
                    return word
        return None


class _FormTable:
    """Remembers what has been looked up in a table, for all the views that it answers for."""

    def __init__(self, table: FormCounts, _lang: str) -> None:
        self._table = table
        self.paradigm = lru_cache(REMEMBERED_WORDS)(self._find_paradigm)
        self.readings = lru_cache(REMEMBERED_WORDS)(self._find_readings)
        self.analogies = lru_cache(REMEMBERED_WORDS)(self._find_analogies)

    def _find_paradigm(self, lemma: str, pos: str) -> dict[str, Counter[str]]:
        """Its words, by their features."""
        table, paradigm = self._table, defaultdict[str, Counter[str]](Counter)
        for row in np.flatnonzero(table.lemma_key == _key(lemma, pos)).tolist():
            paradigm[table.reading.at(row)[1]][table.word.at(row)] = table.times.item(row)
        return paradigm

    def _find_readings(self, word: str, pos: str) -> Counter[str]:
        table, readings = self._table, Counter[str]()
        for row in np.flatnonzero(table.word_key == _key(word, pos)).tolist():
            readings[table.reading.at(row)[1]] += table.times.item(row)
        return readings

    def _find_analogies(self, pos: str, features: str) -> Rewrites:
        """How many lemmas make the form in each way."""
        table, found = self._table, defaultdict[str, Counter[Rewrite | None]](Counter)
        is_wanted = np.array([it == (pos, features) for it in table.reading.values], np.bool_)
        rows = np.flatnonzero(is_wanted[table.reading.codes])[:_MOST_ANALOGIES]
        commonest = {table.lemma.at(row): table.word.at(row) for row in rows[::-1].tolist()}
        for lemma, form in commonest.items():
            stem = Prefix.similarity(lemma, form)
            for start in range(max(len(lemma) - _LONGEST_ENDING, 0), len(lemma) + 1):
                found[lemma[start:]][(lemma[stem:], form[stem:]) if start <= stem else None] += 1
        return found


@derived_table(lags=True, standing=True)
def _count_forms(view: CorpusView) -> FormCounts:
    """The commonest come first."""
    counts: Counter[tuple[str, str, str, str]] = Counter()
    morphology = grammar_of(view.lang).morphology
    for shard_index in view.shard_indexes:
        for (word, lemma, pos, features), count in shard_index.forms.items():
            if pos in _INFLECTED and word.isalpha():
                form = word.capitalize() if lemma[:1].isupper() else word.lower()
                told = pos == "VERB" and told_features(form, lemma, morphology)
                counts[form, lemma, pos, told or _of_form(pos, features)] += count
    rows = sorted(counts, key=counts.__getitem__, reverse=True)
    return FormCounts(
        np.array([_key(word, pos) for word, _, pos, _ in rows], np.uint64),
        np.array([_key(lemma, pos) for _, lemma, pos, _ in rows], np.uint64),
        encode(row[0] for row in rows),
        encode(row[1] for row in rows),
        encode(row[2:] for row in rows),
        np.array([counts[row] for row in rows], np.uint32),
    )


def _key(word: str, pos: str) -> int:
    return text_key(f"{word} {pos}")


def _of_form(pos: str, features: str) -> str:
    """Taggers are poor at the agreement of past participles, and in English mark the mood of a few verbs only."""
    return PAST_PARTICIPLE if pos == "VERB" and is_past_participle(features) else features.replace("Mood=Ind|", "")
