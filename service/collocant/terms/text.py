"""A shard's text as columns with a row for each word. A hyphenated word is one row, however it was tokenised."""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise, repeat
from operator import itemgetter

import numpy as np

from collocant.grammar.language import Words, grammar_of
from collocant.parsing.cleaning import clean, visible
from collocant.parsing.markup import STAND_IN
from collocant.parsing.repair import repair
from collocant.ranking.columns import Coded, Ints, concatenate, encode
from collocant.ranking.index import Index
from collocant.terms.groups import chosen, commonest, joint_codes, tested
from collocant.terms.language import term_words

# Each word has one of these letters, so that the shapes of terms can be written as regular expressions.
NOUN, ADJECTIVE, PARTICIPLE, VERB, LINK, ARTICLE, CONJUNCTION, OTHER, PUNCTUATION, CODE = LETTERS = b"NAGVPDCo.x"

ACRONYM = re.compile(r"(?=.*[A-Z].*[A-Z])([A-Za-z][A-Z\d]{1,7})(?:'?s)?")

_WORD = re.compile(r"(?=.*[^\W\d_])(?=..)[^\W_]+(?:[-'][^\W_]+)*")
_NO_CODE = re.compile(r"[\d.,-]+|'?[^\W_]+['.]?|(?:[^\W\d_]\.)+")  # numbers, letters and abbreviations
_LETTERS_BY_CLASS = {"NOUN": NOUN, "PROPN": NOUN, "X": NOUN, "ADJ": ADJECTIVE}
_PROSE_MARKS = frozenset(",;:.!?…()[]\"«»'‹›–—-·%¿¡")
_LONG_WORD = 6  # An unknown word of this length is the plural of any word in the text that lacks only its ending.
_LONGEST_WORD = 60
_LEAST_PROSE = 6  # A sentence of prose has this many words, and one in so many is a grammatical word.
_MOST_CODE = 0.25


class Text:
    """Its columns have a row per word."""

    def __init__(self, index: Index, lang: str) -> None:
        self._grammar = grammar_of(lang)
        tokens = encode(_tokens(index))
        is_joined = tested(tokens, itemgetter(1))
        starts, self.written, readings = _join_hyphenated(tokens.map(lambda it: _plain(it[0], lang)), is_joined, index)
        self.tokens = np.append(starts, len(is_joined))  # It gives each word's first token, and then their number.
        self.is_joined = is_joined[starts]  # No space stands before it.
        self.sentences = index.sentences_at(starts).astype(np.int32)
        self.opens_sentence = np.diff(self.sentences, prepend=-1) != 0
        self.lemmas = readings.map(itemgetter(0))
        self.is_name = tested(readings, lambda it: it[1] == "PROPN")
        kinds, of_word = joint_codes(self.written, readings)
        self.letters = np.array([_letter(word, *reading, lang) for word, reading in kinds], np.uint8)[of_word]
        self.letters[self._touches_code()] = CODE
        if not self._grammar.verb_final:  # No finite verb follows a link, as taggers have it in "mot de passe".
            lowered = self.written.map(str.lower)
            is_finite = self.are(VERB) & tested(joint_codes(lowered, self.lemmas), lambda it: it[0] != it[1])
            is_noun = is_finite & np.roll(self.are(LINK), 1)
            self.letters[is_noun], self.lemmas = NOUN, chosen(is_noun, lowered, self.lemmas)

    def are(self, *letters: int) -> Ints:
        return np.isin(self.letters, letters)

    def match(self, pattern: str | re.Pattern[str]) -> Ints:
        return tested(self.written, re.compile(pattern).fullmatch)

    def sum_by_sentence(self, values: Ints) -> Ints:
        """Gives each word the sum of its sentence's values."""
        return np.bincount(self.sentences, values)[self.sentences]

    @property
    def is_content(self) -> Ints:
        return self.are(NOUN, ADJECTIVE, PARTICIPLE, VERB)

    def _touches_code(self) -> Ints:
        """Finds the words of such as `/etc/hosts`, `$HOME`, `.profile`, `--force` and `ls(1)`."""
        is_code, is_joined = self.are(CODE), self.is_joined
        opens = self.match(r"\.|-+") & ~is_joined
        calls = self.match(r"\(") & np.roll(self.match(r"\d\w?|\)"), -1)
        touches: Ints = is_joined & np.roll(is_code | opens, 1) | np.roll(is_joined & (is_code | calls), -1)
        return touches & self.is_content

    @cached_property
    def usual_letters(self) -> Ints:
        """Gives the letter that each word's spelling has most often, which outvotes the tagger's slips."""
        spellings = self.written.map(str.lower)
        return commonest(spellings.codes, self.letters, len(spellings.values))[0][spellings.codes]

    @cached_property
    def is_prose(self) -> Ints:
        """Tells whether the word's sentence is running text, which has grammatical words and little code."""
        size, code = self.sum_by_sentence(~self.are(PUNCTUATION)), self.sum_by_sentence(self.are(CODE))
        grammatical = self.sum_by_sentence(self.are(LINK, ARTICLE, CONJUNCTION, OTHER) & self.match(r"[^\W\d_]+'?"))
        is_prose: Ints = (size >= _LEAST_PROSE) & (_LEAST_PROSE * grammatical >= size) & (code < _MOST_CODE * size)
        return is_prose

    @cached_property
    def tells_case(self) -> Ints:
        """A capital tells nothing in a heading, or where a sentence, a quotation or an item of a list opens."""
        is_lower = tested(self.written, lambda it: it[:1].islower())
        is_word = ~self.are(PUNCTUATION, CODE) & ~self.match(r"[\d.]+|[^\W\d]\.") | self.match("[,(]")
        is_heading = self.sum_by_sentence(is_lower & self.is_content) == 0
        is_upper = tested(self.written, lambda it: it.isupper() and self._grammar.morphology.is_in_use(it))
        is_heading |= is_upper & (np.roll(is_upper, 1) | np.roll(is_upper, -1))
        tells: Ints = is_lower | np.roll(is_word, 1) & ~self.opens_sentence & ~is_heading
        return tells

    @cached_property
    def cased(self) -> Coded[str]:
        """Gives each word as it would be written in the middle of a sentence, going by its other uses."""
        morphology, written, tells = self._grammar.morphology, self.written, self.tells_case
        is_capitalised = self.are(NOUN) & self._grammar.declines_nouns
        spellings = 2 * written.map(str.lower).codes.astype(np.int64) + is_capitalised
        usual, _ = commonest(spellings[tells], written.codes[tells], 2 * len(written.values))

        def recased(row: int) -> str:
            if (code := usual[spellings[row]]) >= 0:
                return str(written.values[code])
            spelt = morphology.spelling(written.at(row), "NOUN" if is_capitalised[row] else "X")
            return spelt if morphology.knows(spelt) else written.at(row)

        kinds = 2 * written.codes.astype(np.int64) + is_capitalised
        _, firsts, of_word = np.unique(kinds, return_index=True, return_inverse=True)
        return chosen(tells, written, encode(map(recased, firsts.tolist())).take(of_word))

    @cached_property
    def stems(self) -> Coded[str]:
        """The variants of a word share a stem, even if the tagger calls it now a noun and now an adjective."""
        lowered, is_plain = self.cased.map(str.lower), self.are(NOUN, ADJECTIVE) & ~self.is_name
        usual, _ = commonest(lowered.codes[is_plain], self.lemmas.codes[is_plain], len(lowered.values))
        lemmas = {form: self.lemmas.values[it] for form, it in zip(lowered.values, usual, strict=True) if it >= 0}
        morphology, seen = self._grammar.morphology, set(lowered.values)

        def stem(word: str, letter: int) -> str:
            if letter == ARTICLE:
                return ""
            if acronym := ACRONYM.fullmatch(word):
                return acronym[1]
            form = word.lower()
            lemma = lemmas.get(form) or (morphology.lemma(form, "ADJ") if letter == PARTICIPLE else form)
            if lemma == form and len(form) >= _LONG_WORD and not (morphology.knows(form) or morphology.knows(word)):
                lemma = next(filter(seen.__contains__, morphology.noun_endings.replace(form)), form)
            return stem_of(lemma)

        stems = joint_codes(self.cased, Coded(list(range(256)), self.letters)).map(lambda it: stem(*it))
        return chosen(self.are(LINK, VERB), self.lemmas.map(stem_of), stems)

    @cached_property
    def is_inflected(self) -> Ints:
        return tested(joint_codes(self.cased, self.stems), lambda it: stem_of(it[0]) != it[1].lower())


def _tokens(index: Index) -> Iterator[tuple[str, bool]]:
    """Gives each token as it is written, and whether it touches the one before. A removed one reads as a full stop."""
    is_present = index.is_present(index.sentence_starts[:-1])
    for sentence, (start, stop) in enumerate(pairwise(index.sentence_starts.tolist())):
        if not is_present[sentence]:
            yield from repeat((".", False), stop - start)
            continue
        example = index.passages.example(sentence, range(stop - start))
        text, before = example["text"], -1
        for begin, end in example["spans"]:
            yield text[begin:end], begin == before
            before = end


def _plain(token: str, lang: str) -> str:
    """Takes out what the parser did not see either, such as tags, soft hyphens and the ending of "file(s)"."""
    return token if token.isascii() and token.isalnum() else clean(visible(repair(token, lang)))[0]


def _join_hyphenated(
    tokens: Coded[str], is_joined: Ints, index: Index
) -> tuple[Ints, Coded[str], Coded[tuple[str, str]]]:
    """Gives each word's first token, its spelling, and its lemma with its part of speech."""
    is_part = tested(tokens, lambda it: it[:1].isalnum())
    is_hyphen = tested(tokens, "-".__eq__) & is_joined & np.roll(is_joined & is_part, -1) & np.roll(is_part, 1)
    starts = np.flatnonzero(~(is_hyphen | np.roll(is_hyphen, 1)))
    stops = np.append(starts[1:], len(is_part))
    joined = np.flatnonzero(stops - starts > 1)
    spellings, readings = [], []
    for start, stop in zip(starts[joined].tolist(), stops[joined].tolist(), strict=True):
        spelling = "".join(map(tokens.at, range(start, stop)))
        parts = [index.words.at(token) for token in range(start, stop, 2)]
        last, pos = parts[-1]
        whole = spelling.rpartition("-")[0] + "-" + last if pos == "NOUN" else spelling
        lemma, pos = next((it for it in parts if "-" in it[0]), (whole.lower(), pos))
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
    grammar, small, form = grammar_of(lang), term_words(lang), word.lower()
    if form in small.links or (pos in ("ADP", "DET") and lemma in small.links):
        return LINK
    if grammar.words.articles.get(form) == "definite" or not word:  # A contraction's second word has no letters.
        return ARTICLE
    if form in small.conjunctions:
        return CONJUNCTION
    if not _WORD.fullmatch(word) or len(word) > _LONGEST_WORD or word == STAND_IN:
        return PUNCTUATION if _PROSE_MARKS.issuperset(word) else OTHER if _NO_CODE.fullmatch(word) else CODE
    if ACRONYM.fullmatch(word) and not grammar.morphology.is_in_use(word):
        return NOUN
    if _is_grammatical(form, lemma.lower(), pos, grammar.words):
        return OTHER
    if pos == "ADJ" and not _may_be_adjective(form, lang):
        return NOUN
    if pos != "VERB":
        return _LETTERS_BY_CLASS.get(pos, OTHER)
    if form != lemma and form.endswith(small.participle_endings):
        return PARTICIPLE
    return VERB if grammar.morphology.is_verb(lemma) else NOUN  # Taggers call many an unknown word a verb.


def _may_be_adjective(form: str, lang: str) -> bool:
    """Taggers call many an unknown word an adjective, such as the name of a program before a noun."""
    morphology, endings = grammar_of(lang).morphology, term_words(lang).adjective_endings
    uninflected = form, *morphology.adjective_endings.replace(form)
    return morphology.knows(form) or any(it.endswith(endings) for it in uninflected)


def _is_grammatical(form: str, lemma: str, pos: str, words: Words) -> bool:
    if any(form in it for it in (words.determiners, words.prepositions, words.pronouns, words.articles)):
        return True
    if pos == "VERB":
        return lemma in words.copulas or lemma in words.modals
    return lemma in words.titles or lemma in words.determiner_adjectives


def stem_of(lemma: str) -> str:
    """Spells a lemma so that "wind turbine", "wind-turbine" and "windturbine" come out the same."""
    return lemma.lower().replace("-", "").replace(" ", "")
