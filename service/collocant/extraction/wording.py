"""Phrases and examples for units, made from the trees of their best occurrences. An index has them only for pairs."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from collocant.budget import checkpoint
from collocant.extraction.parsed import ParsedText
from collocant.grammar.analysis import analyse
from collocant.grammar.language import grammar_of
from collocant.grammar.tree import Tree
from collocant.grammar.wording import phrase_of
from collocant.ranking.chunks.text import joined
from collocant.ranking.columns import offsets
from collocant.ranking.quality import varied
from collocant.ranking.units.tokens import LETTER
from collocant.results import Collocation, Example

PhraseMaker = Callable[[Tree, list[int], str], str]  # from a tree, some of its words and its language

_WORDING_SAMPLE = 11  # occurrences, among which the commonest wording is taken
_STEM = 4  # letters


class PendingCollocation(NamedTuple):
    """A collocation whose phrase and examples are still to be made from `occurrences`. With none, it is whole."""

    collocation: Collocation
    occurrences: Sequence[list[int]] = ()  # the best first, each as its words' tokens
    make_phrase: PhraseMaker = phrase_of


class _Occurrence(NamedTuple):
    index_number: int
    sentence: int
    words: list[int]  # counted from the start of the sentence


def sample_size(examples: int) -> int:
    """Says how many occurrences it takes to tell the commonest wording, and to pass over near-duplicates."""
    return max(_WORDING_SAMPLE, 2 * examples)


def add_phrases_and_examples(pending: Sequence[PendingCollocation], text: ParsedText, examples: int) -> None:
    if unworded := [item for item in pending if item.occurrences]:
        reader = _TreeReader(text)
        for item in unworded:
            checkpoint()
            phrase, occurrences = reader.commonest_wording(item)
            item.collocation.update({"phrase": phrase, "examples": varied(map(reader.example, occurrences), examples)})


class _TreeReader:
    """Trees take most of a page's time, so it makes only those that can change the outcome."""

    def __init__(self, text: ParsedText) -> None:
        self._text, self._tokens = text, text.tokens
        self._first_sentences = offsets([len(index.flaws) for index in text.pool.indexes]).tolist()
        self._trees: dict[tuple[int, int], Tree] = {}

    def commonest_wording(self, item: PendingCollocation) -> tuple[str, list[list[int]]]:
        """Gives the commonest phrase, and the occurrences with those that are known to have it first."""
        alike = defaultdict(list)
        for row in item.occurrences[:_WORDING_SAMPLE]:
            alike[self._surface(row) if len(item.occurrences) > 1 else ()].append(row)
        votes: defaultdict[str, list[list[int]]] = defaultdict(list)
        open_votes = sum(map(len, alike.values()))
        for rows in sorted(alike.values(), key=len, reverse=True):
            place = self._locate(rows[0])
            votes[item.make_phrase(self._tree(place), place.words, self._text.lang)] += rows
            open_votes -= len(rows)
            *_, second, first = 0, *sorted(map(len, votes.values()))
            if first > second + open_votes:
                break
        phrase = min(votes, key=lambda it: (-len(votes[it]), len(it), it))
        return phrase, sorted(item.occurrences, key=lambda row: row not in votes[phrase])

    def example(self, row: list[int]) -> Example:
        place = self._locate(row)
        marked = dict.fromkeys(token for word in place.words for token in self._tree(place).tokens_of(word))
        return self._text.pool.indexes[place.index_number].passages.example(place.sentence, marked)

    def _surface(self, row: list[int]) -> tuple[object, ...]:
        """Occurrences that look the same, but for the form of a verb, are taken to have the same wording."""
        place, letters = self._locate(row), self._tokens.letters
        inflected = [word for word, token in zip(place.words, row, strict=True) if letters.item(token) != LETTER["V"]]
        example = self._text.pool.indexes[place.index_number].passages.example(place.sentence, inflected)
        start = min(row) - (letters.item(min(row) - 1) == LETTER["D"])
        lemmas = self._tokens.lemmas.codes[start : max(row) + 1].tobytes()
        return lemmas, *(example["text"][slice(*span)] for span in example["spans"])

    def _locate(self, row: list[int]) -> _Occurrence:
        starts = self._tokens.sentence_starts.data
        sentence = bisect_right(starts, row[0]) - 1
        number = bisect_right(self._first_sentences, sentence) - 1
        return _Occurrence(
            number, sentence - self._first_sentences[number], [token - starts[sentence] for token in row]
        )

    def _tree(self, place: _Occurrence) -> Tree:
        if place[:2] not in self._trees:
            sentence = self._text.parses[place.index_number].sentence(place.sentence)
            self._trees[place[:2]] = analyse(sentence, self._text.lang)[0]
        return self._trees[place[:2]]


def as_phrase(tree: Tree, words: list[int], lang: str) -> str:
    """Gives the grammar's wording, with "make workers redundant" and "economic and social cohesion" left whole."""
    results = [it for it in words if tree.pos[it] == "ADJ" and tree.labels[it] == "xcomp" and tree.heads[it] in words]
    results = [it for it in results if it > tree.heads[it] and not tree.children[it]]
    if grammar_of(lang).verb_final:  # the verb then ends the phrase
        results = []
    # A noun brings its preposition along; named as well, one that two nouns share would be said twice.
    implied = {preposition for head, preposition, noun in tree.obliques if head in words and noun in words}
    phrase = phrase_of(tree, set(words).difference(results, implied), lang)
    for first, second in pairwise(sorted(words)):
        between = range(max(tree.tokens_of(first)) + 1, min(tree.tokens_of(second)))
        if len(between) == 1 and tree.pos[between[0]] == "CCONJ":
            left, right = (re.escape(tree.forms[word][:_STEM]) for word in (first, second))  # endings may have changed
            if side_by_side := re.search(rf"\b{left}\S* (?={right})", phrase):
                phrase = f"{phrase[: side_by_side.end()]}{tree.forms[between[0]]} {phrase[side_by_side.end() :]}"
    return " ".join([phrase, *(tree.forms[it] for it in results)])


def as_in_text(tree: Tree, words: list[int], lang: str) -> str:
    """Spells words that the grammar has no rule for as the text does. An opening verb takes its dictionary form."""
    opens = tree.pos[words[0]] == "VERB"

    def spelt(word: int) -> str:
        if tree.pos[word] == "ADP" or (opens and (word == words[0] or tree.labels[word] == "conj")):
            return tree.lemmas[word]
        keeps_capital = word not in tree.parts and (tree.pos[word] == "PROPN" or tree.sentence.words[word] == "I")
        return tree.sentence.words[word] if keeps_capital else tree.forms[word]

    return joined(map(spelt, words))
