"""What a sample of a query's contexts shows: the match in each, and the wordings and examples that they offer."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from collocant.alignment.renderings import BilingualExample
from collocant.alignment.words import align_words
from collocant.results import Phrase
from collocant.translation.parallel.bitext import TYPE_NUMBERS, Bitext
from collocant.translation.parallel.dictionaries import Dictionary
from collocant.translation.steps.contexts import Hits, read_contexts
from collocant.translation.steps.matches import Match, find_matches
from collocant.translation.steps.query import Query
from collocant.translation.steps.wording import Instance, awkwardness, marked_link, phrase_of, phrase_of_words

_WORDINGS = 8  # The plainest wording of a chain is sought in this many sentences.


class Evidence:
    def __init__(
        self, text: Bitext, query: Query, hits: Sequence[Hits], frequency: int, dictionary: Dictionary
    ) -> None:
        """`hits` are the sample to read, and `frequency` is the query's in the whole bitext."""
        self.text, self.query = text, query
        self.contexts = read_contexts(hits)
        listed = dictionary.lists(query.words, text.target.vocabulary.keys[self.contexts.target.lemmas])
        source, target, query_places = self.contexts.source, self.contexts.target, self.contexts.query_places
        self.aligned = aligned = align_words(text.vocabularies, source, target, query_places, frequency, listed)
        self.matches = find_matches(query, self.contexts, aligned)
        # These are the odds that each target word stands for any word of the query.
        self.odds = aligned.odds.max(axis=0)

    def __len__(self) -> int:
        return len(self.contexts.hits)

    @cached_property
    def negations(self) -> list[list[list[int]]]:
        """Gives the places of the negations among the words, for each side and each context."""
        sides = (self.contexts.source, self.text.source), (self.contexts.target, self.text.target)
        found: list[list[list[int]]] = [[[] for _ in range(len(self))] for _ in sides]
        for (words, language), by_context in zip(sides, found, strict=True):
            places = np.flatnonzero(language.vocabulary.negates[words.lemmas])
            for context, place in zip(words.bounds[1:].searchsorted(places, "right"), places.tolist(), strict=True):
                by_context[context].append(place)
        return found

    @cached_property
    def source_phrase(self) -> Phrase:
        """Gives the query, worded as in its contexts."""
        if len(self.query.edges) > 1:
            return phrase_of(min(map(self._original, range(len(self))[:_WORDINGS]), key=awkwardness), self.text.lang)
        return phrase_of(self._original(0), self.text.lang)

    def phrase(self, matches: Sequence[Match]) -> Phrase:
        """Gives the wording of matches that have the same lemmas, tied as in the first."""
        first, reflexive = matches[0], False
        if not first.pairs and len(first.words) == 2:
            return phrase_of_words(self._translated(first.context, first), self.source_phrase["type"], self.text.to)
        if len(first.pairs) > 1:
            instances = (self._translated(it.context, it) for it in matches[:_WORDINGS] if it.pairs)
            return phrase_of(min(instances, key=awkwardness), self.text.to)
        if not first.pairs:
            votes = [self._reflexive[it.words[0]] for it in matches if it.words[0] in self._reflexive]
            reflexive = sum(votes) > len(votes) / 2
        return phrase_of(self._translated(first.context, first), self.text.to, reflexive=reflexive)

    @cached_property
    def _reflexive(self) -> dict[int, int]:
        """Tells whether each target word that governs a pair is reflexive.

        An index does not tell that of other words.
        """
        pairs = self.contexts.pairs
        governing = np.where(pairs.type == TYPE_NUMBERS["S-V"], pairs.second, pairs.first)
        return dict(zip(governing.tolist(), pairs.reflexive.tolist(), strict=True))

    def example(self, context: int, match: Match | None = None) -> BilingualExample:
        """Gives a context as an example. With no match, nothing is marked in the translation."""
        return {**marked_link(self._translated(context, match)), "original": marked_link(self._original(context))}

    def _original(self, context: int) -> Instance:
        hits, at = self.contexts.hits[context]
        occurrences, side = hits.occurrences[at], hits.shard.source
        pairs = zip(side.rows_of(occurrences).tolist(), occurrences.tolist(), strict=True)
        return Instance(side, hits.links.item(at), hits.tokens[at].tolist(), list(pairs))

    def _translated(self, context: int, match: Match | None) -> Instance:
        (hits, at), pairs = self.contexts.hits[context], self.contexts.pairs
        tokens = [self.contexts.target_tokens.item(word) for word in match.words] if match else []
        ties = [(pairs.row.item(pair), pairs.occurrence.item(pair)) for pair in match.pairs] if match else []
        return Instance(hits.shard.target, hits.links.item(at), tokens, ties)
