"""A shard's text as columns with a row for each word. A hyphenated word is one row, however it was tokenised."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from collocant.grammar.language import WordSet, grammar_of, words
from collocant.lang import module_of
from collocant.ranking.columns import Coded, Ints, concatenate, encode
from collocant.ranking.index import Index
from collocant.terms.groups import commonest, joint_codes

# Each word has one of these letters, so that the shapes of terms can be written as regular expressions.
NOUN, ADJECTIVE, PARTICIPLE, VERB, LINK, ARTICLE, CONJUNCTION, OTHER, PUNCTUATION, CODE = LETTERS = b"NAGVPDCo.x"

_WORD = re.compile(r"(?=.*[^\W\d_].*)(?=..)[^\W_]+(?:[-‑'’][^\W_]+)*")
_CONTENT = {"NOUN": NOUN, "PROPN": NOUN, "X": NOUN, "ADJ": ADJECTIVE, "VERB": VERB}
_PROSE_MARKS = frozenset(",;:.!?…()[]\"“”„«»‘’'‹›–—-•·%¿¡")
ACRONYM = re.compile(r"(?=.*[A-Z].*[A-Z])([A-Za-z][A-Z\d]{1,7})(?:['’]?s)?")
_LONGEST_WORD = 60


class Traits(NamedTuple):
    """What a language's `terms.py` says."""

    links: WordSet
    conjunctions: WordSet
    participle_endings: tuple[str, ...]
    general_words: WordSet


@cache
def traits_of(lang: str) -> Traits:
    it = module_of(lang, "terms")
    endings = tuple(it.PARTICIPLE_ENDINGS.split())
    return Traits(words(it.LINKS), words(it.CONJUNCTIONS), endings, words(it.GENERAL_WORDS))


@dataclass(eq=False)
class Text:
    written: Coded[str]
    cased: Coded[str]  # as it would be written in the middle of a sentence
    stems: Coded[str]  # The variants of a word share their stem.
    lemmas: Coded[str]
    letters: Ints
    is_name: Ints  # by the tagger
    is_joined: Ints  # No space stands before it.
    tells_case: Ints  # It neither opens a sentence nor stands in a heading.
    sentences: Ints
    tokens: Ints  # It gives each word's first token in the index, and then the number of tokens.

    def are(self, *letters: int) -> Ints:
        return np.isin(self.letters, letters)

    @property
    def is_content(self) -> Ints:
        return self.are(NOUN, ADJECTIVE, PARTICIPLE, VERB)

    @cached_property
    def is_inflected(self) -> Ints:
        kinds, codes = joint_codes(self.cased, self.stems)
        return np.array([stem_of(word) != stem.lower() for word, stem in kinds], np.bool_)[codes]

    def sum_by_sentence(self, values: Ints) -> Ints:
        """Gives each word the sum of its sentence's values."""
        return np.bincount(self.sentences, values)[self.sentences]


def read_text(index: Index, lang: str) -> Text:
    tokens = encode(_tokens(index))
    is_joined = _flags(tokens, 1)
    starts, written, readings = _join_hyphenated(tokens.map(lambda it: it[0]), is_joined, index)
    is_joined = is_joined[starts]
    sentences = index.sentences_at(starts).astype(np.int32)
    kinds, of_word = joint_codes(written, readings)
    letters = np.array([_letter(word, *reading, lang) for word, reading in kinds], np.uint8)[of_word]
    lemmas = readings.map(lambda it: it[0])
    is_name = np.array([pos == "PROPN" for _, pos in readings.values], np.bool_)[readings.codes]
    bounds = np.append(starts, len(tokens.codes))
    text = Text(written, written, lemmas, lemmas, letters, is_name, is_joined, is_name, sentences, bounds)
    letters[_touches_code(text)] = CODE
    text.tells_case = _tells_case(text)
    text.cased = _true_case(text, lang)
    text.stems = _stems(text, lang)
    return text


def _tokens(index: Index) -> Iterator[tuple[str, bool]]:
    """Gives each token as it is written, and whether it touches the one before."""
    for sentence, (start, stop) in enumerate(pairwise(index.sentence_starts.tolist())):
        example = index.passages.example(sentence, range(stop - start))
        text, before = example["text"], -1
        for begin, end in example["spans"]:
            yield text[begin:end], begin == before
            before = end


def _flags(column: Coded[tuple[str, bool]], place: int) -> Ints:
    return np.array([it[place] for it in column.values], np.bool_)[column.codes]


def matching(column: Coded[str], pattern: re.Pattern[str]) -> Ints:
    return np.array([pattern.fullmatch(it) is not None for it in column.values], np.bool_)[column.codes]


def _join_hyphenated(
    tokens: Coded[str], is_joined: Ints, index: Index
) -> tuple[Ints, Coded[str], Coded[tuple[str, str]]]:
    """Gives each word's first token, its spelling, and its lemma with its part of speech."""
    is_part = matching(tokens, re.compile(r"[^\W_].*"))
    is_hyphen = (
        matching(tokens, re.compile("[-‑]")) & is_joined & np.roll(is_joined & is_part, -1) & np.roll(is_part, 1)
    )
    starts = np.flatnonzero(~(is_hyphen | np.roll(is_hyphen, 1)))
    stops = np.append(starts[1:], len(is_part))
    joined = np.flatnonzero(stops - starts > 1)
    spellings, readings = [], []
    for start, stop in zip(starts[joined].tolist(), stops[joined].tolist(), strict=True):
        spelling = "".join(map(tokens.at, range(start, stop)))
        parts = [index.words.at(token) for token in range(start, stop, 2)]
        lemma, pos = next((it for it in parts if "-" in it[0]), (spelling.lower(), parts[-1][1]))
        spellings.append(spelling)
        readings.append((lemma, pos if pos in ("NOUN", "PROPN", "VERB") else "ADJ"))
    rows = starts.copy()
    rows[joined] = len(is_part) + np.arange(len(joined))
    return (
        starts,
        concatenate([tokens, encode(spellings)]).take(rows),
        concatenate([index.words, encode(readings)]).take(rows),
    )


def _letter(word: str, lemma: str, pos: str, lang: str) -> int:
    grammatical, traits, form = grammar_of(lang).words, traits_of(lang), word.lower().replace("’", "'")
    if form in traits.links or (pos in ("ADP", "DET") and lemma in traits.links):
        return LINK
    if grammatical.articles.get(form) == "definite" or not word:  # The second word of a contraction has no letters.
        return ARTICLE
    if form in traits.conjunctions:
        return CONJUNCTION
    if not any(map(str.isalnum, word)):
        return PUNCTUATION if _PROSE_MARKS.issuperset(word) else CODE
    if not _WORD.fullmatch(word) or len(word) > _LONGEST_WORD:
        return OTHER if re.fullmatch(r"[\d.,]+|['’]?[^\W_]+['’.]?", word) else CODE
    if ACRONYM.fullmatch(word) and not grammar_of(lang).morphology.is_in_use(word):
        return NOUN
    closed = grammatical.determiners, grammatical.prepositions, grammatical.pronouns, grammatical.articles
    if any(form in it for it in closed) or lemma.lower() in grammatical.titles | grammatical.determiner_adjectives:
        return OTHER
    if pos == "VERB" and (lemma in grammatical.copulas or lemma in grammatical.modals):
        return OTHER
    is_participle = pos == "VERB" and form != lemma and form.endswith(traits.participle_endings)
    return PARTICIPLE if is_participle else _CONTENT.get(pos, OTHER)


def _touches_code(text: Text) -> Ints:
    """Finds the words of such as `/etc/hosts`, `$HOME`, `.profile`, `--force` and `ls(1)`."""
    is_code, is_joined = text.are(CODE), text.is_joined
    opens = matching(text.written, re.compile(r"\.|-+")) & ~is_joined
    calls = matching(text.written, re.compile(r"\(")) & is_joined & np.roll(matching(text.written, _ARGUMENT), -1)
    touches: Ints = is_joined & np.roll(is_code | opens, 1) | np.roll(is_joined & is_code | calls, -1)
    return touches & text.is_content


_ARGUMENT = re.compile(r"\d\w?|\)")


def _tells_case(text: Text) -> Ints:
    is_lower = matching(text.written.map(lambda it: "a" * it[:1].islower()), re.compile("a"))
    follows_word = ~text.are(PUNCTUATION, CODE) & ~matching(text.written, re.compile(r"[\d.]+|.\.?"))
    follows_word |= matching(text.written, re.compile(r"[,(aà]"))
    in_sentence = np.diff(text.sentences, prepend=-1) == 0
    tells: Ints = np.roll(follows_word, 1) & in_sentence & (text.sum_by_sentence(is_lower & text.is_content) > 0)
    return tells | is_lower


def _true_case(text: Text, lang: str) -> Coded[str]:
    """Where a word's capitals tell nothing, it gets those that it usually has elsewhere."""
    morphology, written, lowered = grammar_of(lang).morphology, text.written, text.written.map(str.lower)
    spellings = 2 * lowered.codes.astype(np.int64) + (text.are(NOUN) & grammar_of(lang).declines_nouns)
    usual, _ = commonest(spellings[text.tells_case], written.codes[text.tells_case], 2 * len(lowered.values))

    def recased(word: str, known: int, is_noun: int) -> str:
        if known >= 0:
            return written.values[known]
        spelt = morphology.spelling(word, "NOUN" if is_noun else "X")
        return spelt if morphology.knows(spelt) else word

    rows = np.flatnonzero(~text.tells_case)
    _, firsts, of_row = np.unique(2 * written.codes[rows].astype(np.int64) + spellings[rows] % 2, True, True)
    changed = encode(recased(written.at(it), usual[spellings[it]], spellings[it] % 2) for it in rows[firsts].tolist())
    places = np.arange(len(spellings))
    places[rows] = len(places) + of_row
    return concatenate([written, changed]).take(places)


def _stems(text: Text, lang: str) -> Coded[str]:
    """A form has one stem as a noun or an adjective, since taggers give the same form now one class, now the other."""
    morphology, lowered = grammar_of(lang).morphology, text.cased.map(str.lower)
    is_plain = text.are(NOUN, ADJECTIVE) & ~text.is_name
    usual, _ = commonest(lowered.codes[is_plain], text.lemmas.codes[is_plain], len(lowered.values))
    lemmas = {form: text.lemmas.values[code] for form, code in zip(lowered.values, usual, strict=True) if code >= 0}

    def stem(word: str, letter: int) -> str:
        if letter == ARTICLE:
            return ""
        if acronym := ACRONYM.fullmatch(word):
            return acronym[1]
        form = word.lower()
        lemma = lemmas.get(form) or (morphology.lemma(form, "ADJ") if letter == PARTICIPLE else form)
        return stem_of(lemma)

    kinds, of_word = joint_codes(text.cased, Coded(list(range(256)), text.letters))
    stems = encode(stem(*kind) for kind in kinds).take(of_word)
    rows = np.arange(len(of_word))
    return concatenate([stems, text.lemmas.map(stem_of)]).take(np.where(text.are(LINK, VERB), len(rows) + rows, rows))


def stem_of(lemma: str) -> str:
    """Spells a lemma so that "wind turbine", "wind-turbine" and "windturbine" come out the same."""
    return re.sub("[-‑ ]", "", lemma.lower().replace("’", "'"))
