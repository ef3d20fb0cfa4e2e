"""What a sample of a query's contexts shows: the match in each, and the wordings and examples that they offer."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property

import numpy as np

from collocant.alignment.renderings import BilingualExample
from collocant.alignment.sketches import ADVERB, AUXILIARY, IS_CONTENT, NOUN, OTHER, PIECE, VERB, among
from collocant.alignment.words import align_words
from collocant.grammar.language import grammar_of
from collocant.grammar.lexicon import is_reflexive
from collocant.ranking.columns import Ints
from collocant.results import Phrase
from collocant.translation.parallel.bitext import TYPE_NAMES, TYPE_NUMBERS, Bitext
from collocant.translation.parallel.dictionaries import Dictionary, has_key, word_keys
from collocant.translation.steps.contexts import read_contexts
from collocant.translation.steps.hits import Hits
from collocant.translation.steps.matches import Match, find_matches
from collocant.translation.steps.query import LETTERS, Query
from collocant.translation.steps.ties import copulas_of, ties_of
from collocant.translation.wording.citation import Citation, cite, cue_of
from collocant.translation.wording.instances import Instance, marks_of
from collocant.translation.wording.lines import Line
from collocant.translation.wording.prepositions import governed_preposition, has_free_preposition, prepositions_after

_ENDS_IN_PREPOSITION = np.array([kind.endswith("-P") for kind in TYPE_NAMES])
_IS_UNCLASSED = among(OTHER, PIECE)
_KEPT = 0.3  # This is the affinity of a word to itself, if a translation keeps it.
_HABITUAL = 0.15  # A word has a habit of a preposition if this share of its other occurrences have that.
_UNTRANSLATED = 0.7  # A sentence is no translation if its original has this share of its words.
_VOTERS = 20  # This many matches decide which preposition a rendering governs.


class Evidence:
    def __init__(
        self, text: Bitext, query: Query, hits: Sequence[Hits], frequency: int, dictionary: Dictionary
    ) -> None:
        """`hits` are the sample to read, and `frequency` is the query's in the whole bitext."""
        self.text, self.query, grammar = text, query, grammar_of(text.to)
        self.contexts = contexts = read_contexts(hits, text.links)
        self._originals: dict[int, Instance] = {}
        self._lines: dict[int, Line] = {}
        source, target, query_places = contexts.source, contexts.target, contexts.query_places
        keys = text.target.vocabulary.keys[target.lemmas]
        is_same = keys == word_keys(query.words)[:, None]
        self._is_copy = is_same.any(axis=0)
        self._mend_classes(keys)
        listed = np.maximum(dictionary.lists(query.words, keys), _KEPT * is_same)
        self.aligned = aligned = align_words(text.vocabularies, source, target, query_places, frequency, listed)
        self.ties = ties_of(contexts, aligned, grammar, query.is_verbal)
        copulas = copulas_of(contexts, has_key(keys, grammar.words.copulas), grammar)
        self.matches = self._without_untranslated(find_matches(query, contexts, aligned, self.ties, copulas))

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
        originals = map(self._original, range(len(self)))
        citation = cite((it, cue_of(it, self.query.typed)) for it in originals)
        return self._governing(citation.phrase, self.query.closes)

    def type_of(self, match: Match) -> str:
        """Gives the type of a match's core, or the letter of its lone word."""
        if match.ties:
            return TYPE_NAMES[int(self.ties.type.item(match.ties[0]))]
        return LETTERS[self.contexts.target.classes.item(match.words[0])]

    def verb_of(self, match: Match) -> int:
        """Gives the place of the verb or the copula that makes a match a verb phrase, or -1."""
        verbs = [it for it in match.words if self.contexts.target.classes.item(it) == VERB]
        if not verbs or self.query.opens:
            return match.copula
        # A verb after a noun describes it, or is a noun that was tagged wrongly: "mot de passe".
        leads = self.type_of(match)[0] == "V" and (verbs[0] == min(match.words) or grammar_of(self.text.to).verb_final)
        return verbs[0] if leads or self.query.is_verbal else -1

    def word_at(self, place: int) -> tuple[str, str]:
        """Gives the lemma and the tag of a target word."""
        hits, _ = self.contexts.hits[int(self.aligned.context.item(place))]
        return hits.shard.target.index.words.at(self.contexts.target_tokens.item(place))

    def citation(self, matches: Sequence[Match]) -> tuple[Citation, str, bool]:
        """Words matches of the same lemmas. Also gives the preposition that they govern, and if they are reflexive."""
        reflexive, typed = self._are_reflexive(matches), self.query.typed
        phrase, is_garbled = cite(
            (self._translated(it, reflexive), cue_of(self._original(it.context), typed)) for it in matches
        )
        governed = self._governed(matches[:_VOTERS])
        return Citation(self._governing(phrase, governed), is_garbled), governed, reflexive

    def example(
        self, context: int, match: Match | None = None, governed: str = "", reflexive: bool = False
    ) -> BilingualExample:
        """Gives a context as an example. With no match, nothing is marked in the translation."""
        original, marks = self._original(context), []
        if match:
            instance = self._translated(match, reflexive)
            marks = marks_of(instance)
            marks += [it for it in prepositions_after(instance) if instance.line.lemma(it) == governed][:1]
        marked = original.line.example([*marks_of(original), *self._closing(original)])
        return {**self._line(context).example(marks), "original": marked}

    def _mend_classes(self, keys: Ints) -> None:
        """Changes the classes of words that would mislead the alignment. `keys` are those of the target words."""
        text, query, source, target = self.text, self.query, self.contexts.source, self.contexts.target
        places, closed = self.contexts.query_places, grammar_of(text.lang).words
        # The "forward" of "look forward to" is no rival of the query.
        if parts := [it for word in (*query.words, query.closes) for it in word.split()[word in query.words :]]:
            is_part = has_key(text.source.vocabulary.keys[source.lemmas], parts)
            source.classes[is_part & (source.classes == ADVERB)] = OTHER
        # Taggers give a technical word any class, above all in a foreign sentence.
        source.classes[places[~IS_CONTENT[source.classes[places]]]] = NOUN
        target.classes[self._is_copy & _IS_UNCLASSED[target.classes]] = NOUN
        # Modals and negations belong to the sentence, unless the query has one.
        if closed.modals.isdisjoint(query.words):
            target.classes[has_key(keys, grammar_of(text.to).words.modals) & (target.classes == VERB)] = AUXILIARY
        if not text.source.vocabulary.negates[source.lemmas[places[0]]].any():
            target.classes[text.target.vocabulary.negates[target.lemmas] & (target.classes == ADVERB)] = OTHER

    def _without_untranslated(self, matches: list[Match]) -> list[Match]:
        """A sentence that was left as it is does not show that translators keep the query, unless nothing else does."""
        sides = (self.contexts.source, self.text.source), (self.contexts.target, self.text.target)

        def is_translated(match: Match) -> bool:
            if not all(map(self._is_copy.item, match.words)):
                return True
            source, target = (
                set(language.vocabulary.keys[words.lemmas[slice(*words.bounds[match.context :][:2])]].tolist())
                for words, language in sides
            )
            return len(source & target) < _UNTRANSLATED * len(target)

        return list(filter(is_translated, matches)) or matches

    def _governed(self, matches: Sequence[Match]) -> str:
        """Finds the preposition that takes the place of the query's own, or that brings in what was its object."""
        query = self.query
        if not query.closes and (len(matches) == 1 or not (query.is_verbal or query.opens)):
            return ""
        instances = {it.context: self._translated(it) for it in matches}
        if query.closes:
            closed = [it for context, it in instances.items() if self._closing(self._original(context))]
            return governed_preposition(closed, len(closed), is_expected=True)
        if query.type == "V-P-N" and len(matches[0].words) == 1:  # "vote in favour", "voter pour"
            return governed_preposition(list(instances.values()), len(matches), is_expected=False)
        transitive = [
            it
            for context, it in instances.items()
            if prepositions_after(it) and not has_free_preposition(self._original(context))
        ]
        return governed_preposition(transitive, len(matches), is_expected=False)

    def _governing(self, phrase: Phrase, preposition: str) -> Phrase:
        """Ends a phrase with its preposition. With a lone word, that makes a pair if the query is one."""
        if preposition:
            phrase["phrase"] += f" {preposition}"
            if self.query.closes and len(phrase["lemmas"]) == 1:
                phrase["lemmas"].append(preposition)
                phrase["type"] += "-P"
        return phrase

    def _closing(self, original: Instance) -> list[int]:
        """Finds the query's last preposition in a context: the nearest after its words, or else before them."""
        if not self.query.closes:
            return []
        line, last = original.line, max(original.words)
        own = {it for chunk in original.chunks for it in chunk.tokens}
        tokens = [it for it in line.tokens if line.lemma(it) == self.query.closes and it not in own]
        return sorted(tokens, key=lambda it: (it < last and not line.grammar.verb_final, abs(it - last)))[:1]

    @cached_property
    def _habitual(self) -> dict[int, list[int]]:
        """Gives, for each target word, the tokens of its prepositions that it also governs in other sentences."""
        if not (self.query.closes or grammar_of(self.text.to).verb_final):  # Only then are they needed.
            return {}
        pairs, found = self.contexts.pairs, defaultdict(list)
        is_habit = pairs.frequency - 1 > _HABITUAL * self.aligned.counts[pairs.first]
        rows = np.flatnonzero(_ENDS_IN_PREPOSITION[pairs.type] & is_habit)
        tokens = self.contexts.target_tokens[pairs.second[rows]]
        for word, token in zip(pairs.first[rows].tolist(), tokens.tolist(), strict=True):
            found[word].append(token)
        return found

    @cached_property
    def _reflexive(self) -> dict[int, int]:
        """Tells whether each verb that governs a pair is reflexive. An index does not tell that of other verbs."""
        pairs = self.contexts.pairs
        governing: Ints = np.where(pairs.type == TYPE_NUMBERS["S-V"], pairs.second, pairs.first)
        is_verb = self.contexts.target.classes[governing] == VERB
        return dict(zip(governing[is_verb].tolist(), pairs.reflexive[is_verb].tolist(), strict=True))

    def _are_reflexive(self, matches: Sequence[Match]) -> bool:
        """The parser often takes the "nous" of "nous débarrasser" for an object, so one clear case lets those count."""
        votes = [self._reflexive[word] for it in matches for word in it.words if word in self._reflexive]
        if 0 < 2 * sum(votes) <= len(votes):
            instances = map(self._translated, matches[:_VOTERS])
            votes = [it.verb is not None and bool(it.line.reflexive_pronoun(it.verb)) for it in instances]
        return 2 * sum(votes) > len(votes)

    def _line(self, context: int) -> Line:
        """Gives the target side of a context."""
        if context not in self._lines:
            hits, at = self.contexts.hits[context]
            self._lines[context] = Line(hits.shard.target, hits.links.item(at), self.text.to)
        return self._lines[context]

    def _original(self, context: int) -> Instance:
        if context in self._originals:
            return self._originals[context]
        (hits, at), query = self.contexts.hits[context], self.query
        line = Line(hits.shard.source, hits.links.item(at), self.text.lang)
        words, occurrences = hits.tokens[at].tolist(), hits.occurrences[at]
        pairs = list(zip(hits.shard.source.rows_of(occurrences).tolist(), occurrences.tolist(), strict=True))
        verb = words[query.type == "S-V"] if query.is_verbal else None
        if query.has_copula:
            copulas = (it for it in line.tokens if line.lemma(it) in line.grammar.words.copulas)
            verb = min(copulas, key=lambda it: abs(it - words[0] + 1), default=None)
        reflexive = query.edges[0].lemma_pair.reflexive if query.edges else is_reflexive(query.typed, self.text.lang)
        start = None if query.lead is None else max(min(words) - query.lead, line.tokens.start)
        self._originals[context] = Instance(line, words, query.type, pairs, verb, reflexive, query.opens, start)
        return self._originals[context]

    def _translated(self, match: Match, reflexive: bool = False) -> Instance:
        pairs, tokens, kind = self.contexts.pairs, self.contexts.target_tokens, self.type_of(match)
        parsed = [it for it in map(self.ties.pair.item, match.ties) if it >= 0]
        core = [column.item(tie) for tie in match.ties[:1] for column in (self.ties.first, self.ties.second)]
        verb = self.verb_of(match)
        return Instance(
            self._line(match.context),
            [tokens.item(it) for it in dict.fromkeys((*core, *match.words))],
            kind,
            [(pairs.row.item(it), pairs.occurrence.item(it)) for it in parsed],
            tokens.item(verb) if verb >= 0 else None,
            reflexive,
            self.query.opens,
            habitual=[token for word in match.words for token in self._habitual.get(word, ())],
        )
