"""What a sample of a query's contexts shows: the match in each, and the wordings and examples that they offer."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, cached_property

import numpy as np

from collocant.alignment.renderings import BilingualExample
from collocant.alignment.sketches import AUXILIARY, IS_CONTENT, NOUN, VERB
from collocant.alignment.words import align_words
from collocant.grammar.language import grammar_of
from collocant.grammar.lexicon import is_reflexive
from collocant.parsing.cleaning import typed_form
from collocant.ranking.columns import Ints
from collocant.results import Phrase
from collocant.translation.parallel.bitext import TYPE_NUMBERS, Bitext
from collocant.translation.parallel.dictionaries import Dictionary, word_key
from collocant.translation.steps.contexts import read_contexts
from collocant.translation.steps.hits import Hits
from collocant.translation.steps.lines import Line
from collocant.translation.steps.matches import Match, find_matches
from collocant.translation.steps.query import LETTERS, Query
from collocant.translation.steps.ties import copulas_of, ties_of
from collocant.translation.steps.wording import Instance, marks_of, phrase_of

_TYPE_NAMES = list(TYPE_NUMBERS)
_HAS_PREPOSITION = np.array([kind.endswith("-P") for kind in _TYPE_NAMES])
_GOVERNS, _GOVERNS_OBJECT, _BOUND = 0.45, 0.6, 0.15
_VOTERS = 12  # This many matches decide which preposition a rendering governs.


class Evidence:
    def __init__(
        self, text: Bitext, query: Query, hits: Sequence[Hits], frequency: int, dictionary: Dictionary
    ) -> None:
        """`hits` are the sample to read, and `frequency` is the query's in the whole bitext."""
        self.text, self.query, grammar = text, query, grammar_of(text.to)
        self.contexts = contexts = read_contexts(hits)
        self._lines: dict[tuple[bool, int], Line] = {}
        source, target, query_places = contexts.source, contexts.target, contexts.query_places
        keys = text.target.vocabulary.keys[target.lemmas]
        is_same = keys == np.array(list(map(word_key, query.words)), np.uint64)[:, None]
        # Taggers give a technical word any class, above all where the translation keeps it as it is.
        source.classes[query_places[~IS_CONTENT[source.classes[query_places]]]] = NOUN
        target.classes[is_same.any(axis=0) & np.isin(target.classes, (0, 11))] = NOUN
        target.classes[
            (keys[:, None] == _keys(grammar.words.modals)).any(axis=1)
            & (len(query.words) > 1 or query.words[0] not in grammar_of(text.lang).words.modals)
            & (target.classes == VERB)
        ] = AUXILIARY
        listed = dictionary.lists(query.words, keys) | (is_same & IS_CONTENT[target.classes])
        self.aligned = aligned = align_words(text.vocabularies, source, target, query_places, frequency, listed)
        self.ties = ties_of(contexts, aligned, grammar)
        copulas = copulas_of(contexts, (keys[:, None] == _keys(grammar.words.copulas)).any(axis=1), grammar)
        self.matches = find_matches(query, contexts, aligned, self.ties, copulas)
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
        phrase = phrase_of(map(self._original, range(len(self))))
        return _governing(phrase, self.query.closes, is_part=True)

    def type_of(self, match: Match) -> str:
        """Gives the type of a match's core, or the letter of its lone word."""
        if match.ties:
            return _TYPE_NAMES[self.ties.type.item(match.ties[0])]
        return LETTERS[self.contexts.target.classes.item(match.words[0])]

    def phrase(self, matches: Sequence[Match]) -> tuple[Phrase, str]:
        """Gives the wording of matches that have the same lemmas, and the preposition that they govern."""
        votes = [self._reflexive[word] for it in matches for word in it.words if word in self._reflexive]
        reflexive = 2 * sum(votes) > len(votes)
        instances = (self._translated(it)._replace(reflexive=reflexive, **self._numbers(it.context)) for it in matches)
        governed = self._governed(matches[:_VOTERS])
        return _governing(phrase_of(instances), governed, is_part=bool(self.query.closes)), governed

    def _governed(self, matches: Sequence[Match]) -> str:
        """Finds the preposition that takes the place of the query's own, or that brings in what was its object."""
        query = self.query
        if not (query.closes or query.is_verbal):
            return ""
        seen: Counter[str] = Counter()
        bound: set[str] = set()
        for match in matches:
            original = self._original(match.context)
            if query.closes or not any(self._prepositions(original, is_source=True)):
                instance = self._translated(match)
                tokens = set(self._prepositions(instance, match))
                seen.update(set(map(instance.line.lemma, tokens)))
                bound.update(
                    instance.line.lemma(it)
                    for word in match.words
                    for it, share in self._governed_by.get(word, ())
                    if share > _BOUND
                )
        preposition, count = seen.most_common(1)[0] if seen else ("", 0)
        share = _GOVERNS if query.closes else _GOVERNS_OBJECT
        is_usual = count >= share * len(matches) and (count > 1 or (query.closes and preposition in bound))
        return preposition if is_usual else ""

    def _prepositions(
        self, instance: Instance, match: Match | None = None, *, is_source: bool = False
    ) -> Iterator[int]:
        """Gives the tokens of the prepositions that an instance may govern."""
        line, own = instance.line, marks_of(instance._replace(governed=None))
        ends = [max(own)] if not line.grammar.verb_final else list(instance.words)
        if is_source and instance.verb is not None:
            ends.append(instance.verb)
        yield from (it for it in map(line.next_preposition, ends) if it is not None and it not in own)
        if match and line.grammar.verb_final:
            yield from (it for word in match.words for it, _ in self._governed_by.get(word, ()) if it not in own)

    @cached_property
    def _governed_by(self) -> dict[int, list[tuple[int, float]]]:
        """Gives each matched word's prepositions, each with the share of the word's occurrences that have it."""
        pairs, found = self.contexts.pairs, dict[int, list[tuple[int, float]]]()
        rows = np.flatnonzero(_HAS_PREPOSITION[pairs.type] & (self.odds[pairs.first] > 0.4))
        words, tokens = pairs.first[rows], self.contexts.target_tokens[pairs.second[rows]]
        shares = (pairs.frequency[rows] - 1) / self.aligned.counts[words]
        for word, token, share in zip(words.tolist(), tokens.tolist(), shares.tolist(), strict=True):
            found.setdefault(word, []).append((token, share))
        return found

    def _numbers(self, context: int) -> dict[str, bool]:
        query = self.query
        if query.is_verbal or not query.typed:
            return {}
        original = self._original(context)
        noun = original.words[0 if query.type in ("N", "N-P-N") else -1 if len(query.words) == 1 else 1]
        is_as_typed = (
            original.line.written(noun).lower() in typed_form(query.typed).replace("'", " ").replace("-", " ").split()
        )
        return {
            "wants_plural": original.line.is_plural(noun) == is_as_typed,
            "has_plural": original.line.is_plural(noun),
        }

    @cached_property
    def _reflexive(self) -> dict[int, int]:
        """Tells whether each verb that governs a pair is reflexive. An index does not tell that of other verbs."""
        pairs = self.contexts.pairs
        governing = np.where(pairs.type == TYPE_NUMBERS["S-V"], pairs.second, pairs.first)
        is_verb = self.contexts.target.classes[governing] == VERB
        return dict(zip(governing[is_verb].tolist(), pairs.reflexive[is_verb].tolist(), strict=True))

    def example(self, context: int, match: Match | None = None, governed: str = "") -> BilingualExample:
        """Gives a context as an example. With no match, nothing is marked in the translation."""
        original, marks = self._original(context), []
        if self.query.closes:
            original = original._replace(governed=self._closing(original))
        if match:
            instance = self._translated(match)
            prepositions = self._prepositions(instance, match) if governed else ()
            token = next((it for it in prepositions if instance.line.lemma(it) == governed), None)
            reflexive = any(self._reflexive.get(it) for it in match.words)
            marks = marks_of(instance._replace(governed=token, reflexive=reflexive))
        return {**self._line(context, True).example(marks), "original": original.line.example(marks_of(original))}

    def _closing(self, original: Instance) -> int | None:
        """Finds the query's last preposition in a context: after its words, or else the nearest."""
        line, last = original.line, max(original.words)
        tokens = [it for it in line.tokens if line.lemma(it) == self.query.closes and it not in marks_of(original)]
        return min(tokens, key=lambda it: (it < last and not line.grammar.verb_final, abs(it - last)), default=None)

    def _line(self, context: int, is_target: bool) -> Line:
        if (is_target, context) not in self._lines:
            hits, at = self.contexts.hits[context]
            side, lang = (hits.shard.target, self.text.to) if is_target else (hits.shard.source, self.text.lang)
            self._lines[is_target, context] = Line(side, hits.links.item(at), lang)
        return self._lines[is_target, context]

    def _original(self, context: int) -> Instance:
        (hits, at), query, line = self.contexts.hits[context], self.query, self._line(context, False)
        words, occurrences = hits.tokens[at].tolist(), hits.occurrences[at]
        pairs = list(zip(hits.shard.source.rows_of(occurrences).tolist(), occurrences.tolist(), strict=True))
        verb = words[query.type == "S-V"] if "V" in query.type and not query.opens else None
        if query.has_copula:
            copulas = (it for it in line.tokens if line.lemma(it) in line.grammar.words.copulas)
            verb = min(copulas, key=lambda it: abs(it - words[0] + 1), default=None)
        reflexive = query.edges[0].lemma_pair.reflexive if query.edges else is_reflexive(query.typed, self.text.lang)
        return Instance(line, words, query.type, pairs, verb, reflexive, query.opens)

    def _translated(self, match: Match) -> Instance:
        pairs, tokens, kind = self.contexts.pairs, self.contexts.target_tokens, self.type_of(match)
        parsed = [it for it in map(self.ties.pair.item, match.ties) if it >= 0]
        verbs = [it for it in match.words if self.contexts.target.classes.item(it) == VERB]
        verb = verbs[0] if verbs and (self.query.is_verbal or kind[0] == "V") and not self.query.opens else match.copula
        return Instance(
            self._line(match.context, True),
            list(map(tokens.item, match.words)),
            kind,
            [(pairs.row.item(it), pairs.occurrence.item(it)) for it in parsed],
            tokens.item(verb) if verb >= 0 else None,
            opens=self.query.opens,
        )


def _governing(phrase: Phrase, preposition: str, *, is_part: bool) -> Phrase:
    """Ends a phrase with its preposition, which is among the lemmas too if the query named one."""
    if preposition:
        phrase["phrase"] += f" {preposition}"
        if is_part and len(phrase["lemmas"]) == 1:
            phrase["lemmas"].append(preposition)
            phrase["type"] += "-P"
    return phrase


@cache
def _keys(lemmas: frozenset[str]) -> Ints:
    return np.array(list(map(word_key, lemmas)), np.uint64)
