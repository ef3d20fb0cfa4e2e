"""The lemmas of a corpus view, for completing a typed prefix and for "did you mean"."""

import re

from collocant.corpora.reading.library import CorpusView, ask_again
from collocant.grammar.language import grammar_of
from collocant.grammar.lexicon import typed_lemmas
from collocant.languages import LANGUAGES
from collocant.parsing.cleaning import folded
from collocant.words.lemmas import attested, is_word, lemma_candidates

_WORD = re.compile(r"[^\W\d_]{3,}")  # A shorter one is a slip away from too many others.
_SUGGESTIONS = 5
_SHORT_WORD = 4  # up to this length, two slips make it another word


class Vocabulary:
    def __init__(self, view: CorpusView) -> None:
        self._pool = view.pool

    def complete(self, prefix: str, limit: int) -> list[tuple[str, int]]:
        """The commonest lemmas that start so, whatever their case and accents, each with its number of pairs."""
        indexes = self._pool.indexes
        wanted = limit if len(indexes) == 1 and not indexes[0].removal else 2 * limit
        lemmas = {it.side_lemma.values[code] for it in indexes for code in it.spellings.commonest(prefix, wanted)}
        ranked = sorted((-int(self._pool.weight(lemma)), folded(lemma), lemma) for lemma in lemmas)
        return [(lemma, -count) for count, _, lemma in ranked[:limit] if count]

    def near(self, word: str) -> list[str]:
        """Lemmas a slip or two away: the nearest first, and of those the commonest."""
        slips, indexes = 1 if len(word) <= _SHORT_WORD else 2, self._pool.indexes
        found = {(it.side_lemma.values[code], cost) for it in indexes for code, cost in it.spellings.near(word, slips)}
        ranked = sorted((cost, -self._pool.weight(lemma), lemma) for lemma, cost in found)
        return [lemma for _, count, lemma in ranked if count and lemma.lower() != word.lower()][:_SUGGESTIONS]


def did_you_mean(word: str, view: CorpusView) -> list[str]:
    """Near spellings; for a phrase, its right spelling and its words. A word that is stored gets none."""
    if attested(lemma_candidates(word, view.lang), [view.pool]):
        return []
    respelt = _WORD.sub(lambda match: _respelt(match[0], view), word) if " " in word.strip() else word
    guesses = [it for it in (respelt, *_words_of(respelt, view)) if it != word]
    return guesses or view.derived(Vocabulary).near(word)


def _respelt(word: str, view: CorpusView) -> str:
    lemmas = lemma_candidates(word, view.lang)
    if any(is_word(it, view.lang) for it in lemmas) or attested(lemmas, [view.pool]):
        return word
    return next(iter(view.derived(Vocabulary).near(word)), word)


def hint(word: str, view: CorpusView, building: list[str]) -> str:
    """Why nothing was found for the word, and what to try."""
    if building:
        return ask_again(building)
    if attested(lemma_candidates(word, view.lang), [view.pool]):
        return (
            "The stored text has this word, but in no trustworthy pair of the `type`, `pos`, `source` or reflexive use "
            "asked for. With a `measure`, every counted pair is shown."
        )
    if _words_of(word, view):
        return (
            "This is a phrase, and collocates are found for one word. Look up one of its words, or send it as "
            "`collocation` to /concordance or /usage. A corpus's collocations of `length` 3 show what extends it."
        )
    return (
        f"No pair in {LANGUAGES[view.lang].name} has this word; `lang` chooses another language. "
        "Names, pronouns and numbers form no pairs, but /concordance finds them."
    )


def _words_of(phrase: str, view: CorpusView) -> list[str]:
    """The stored content words of a phrase; none if it is a single word."""
    readings, prepositions = typed_lemmas(phrase, view.lang), grammar_of(view.lang).words.prepositions
    known = (lemma for lemmas in readings if len(readings) > 1 for lemma in attested(lemmas, [view.pool])[:1])
    return [lemma for lemma in dict.fromkeys(known) if lemma not in prepositions][:_SUGGESTIONS]
