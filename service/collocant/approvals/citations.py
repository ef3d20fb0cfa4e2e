"""Finds the places in a segment that have an entry's wording, however it is inflected."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from collocant.approvals.words import Reading, Word, words_of
from collocant.grammar.language import grammar_of
from collocant.grammar.lexicon import is_reflexive
from collocant.grammar.phrases import without_asides
from collocant.grammar.stems import cited_stems
from collocant.languages import LANGUAGES

_SILENT_MARKS = frozenset("-'\"«»*®™")  # They may stand within a term, though its entry lacks them.
_PREFIXES = (".", "--", "/", "#", "@")
_LONGEST_ACRONYM = 5


class Cited(NamedTuple):
    """A word of an entry."""

    word: Word
    stems: frozenset[str]
    keeps_case: bool  # "IT" is not "it".
    may_follow_article: bool = False
    is_loose: bool = False  # A determiner or a pronoun, which a clause may do without or replace.
    is_function_word: bool = False

    def fits(self, word: Word) -> bool:
        return not self.stems.isdisjoint(word.likely) and (not self.keeps_case or word.text.startswith(self.word.text))


class Place(NamedTuple):
    positions: tuple[int, ...]  # of the segment's words, in the entry's order
    is_unbroken: bool
    distance: tuple[int, ...]  # the words that differ from the entry's in form, in punctuation and in letter case
    prefix: str = ""


@dataclass(frozen=True)
class Citation:
    """An entry's wording in one of its languages, without its articles."""

    words: tuple[Cited, ...]
    is_reflexive: bool = False
    has_verb: bool = False  # whether it may be a clause, whose words can stand anywhere

    @property
    def prefix(self) -> str:
        """The signs with which a name may begin: ".NET", "--force"."""
        marks = self.words[0].word.marks
        return marks if self.words[0].word.is_attached and marks in _PREFIXES else ""

    def places(self, reading: Reading) -> Iterator[Place]:
        if not self.words:
            return
        for start in reading.having(self.words[0].stems):
            opens = self.words[0].fits(reading.words[start]) and reading.words[start].marks.endswith(self.prefix)
            if opens and (positions := self._unbroken(reading, start)):
                yield _place(self.words, positions, reading, is_unbroken=True)._replace(prefix=self.prefix)
        needed = [it for it in self.words if not it.is_loose] if self.has_verb and len(self.words) > 1 else []
        for number, cited in enumerate(needed):
            for position in reading.having(cited.stems):
                word = reading.words[position]
                if word.is_verb and word.is_reflexive >= self.is_reflexive and word.code is None and cited.fits(word):
                    yield from _clause(needed, {number: position}, reading)

    def _unbroken(self, reading: Reading, start: int) -> list[int]:
        words, positions = reading.words, [start]
        for cited in self.words[1:]:
            position = positions[-1] + 1
            if position + 1 < len(words) and cited.may_follow_article and not cited.fits(words[position]):
                position += is_article(words[position], reading.lang)
            marks = "".join(word.marks for word in words[positions[-1] + 1 : position + 1])
            is_joined = _SILENT_MARKS.union(cited.word.marks).issuperset(marks)
            if position == len(words) or not (is_joined and cited.fits(words[position])):
                return []
            positions.append(position)
        return [] if self._cuts_code(words, start, positions[-1]) else positions

    def _cuts_code(self, words: list[Word], first: int, last: int) -> bool:
        """Whether the words are only part of an address, a path or an option."""
        edges = ((first, first - 1), (last, last + 1))
        if any(0 <= out < len(words) and words[out].code == words[at].code is not None for at, out in edges):
            return True
        return words[first].code is not None and words[first].marks.endswith(("/", "-")) and not self.prefix


@lru_cache(20_000)
def citation(phrase: str, lang: str, *, is_name: bool = False) -> Citation:
    """`is_name` asks for the same letter case: "Windows" is not "windows"."""
    bare = without_asides(phrase)
    words = words_of(bare, lang)
    if lang not in LANGUAGES:
        return Citation(tuple(Cited(it, cited_stems(it.text, lang), is_name or _is_acronym(it, words)) for it in words))
    grammar = grammar_of(lang)
    small, is_verb = grammar.words, grammar.morphology.is_verb
    if len(words) > 1 and words[0].form == small.citation_marker and is_verb(words[1].form):
        words = words[1:]
    kept: list[Cited] = []
    for position, word in enumerate(words):
        before, after = words[position - 1 : position], words[position + 1 : position + 2]
        is_acronym = _is_acronym(word, words)
        is_small = not is_acronym and len(words) > 1
        if is_small and after and is_article(word, lang) and word.form not in small.contractions:
            continue
        is_loose = is_small and any(word.form in it for it in (small.articles, small.pronouns, small.reflexives))
        # Before an article, "made" is a verb. Elsewhere such a form is a word of its own: "operating system".
        is_inflected = any(is_article(it, lang) and it.form not in small.contractions for it in after)
        kept.append(
            Cited(
                word,
                word.stems if is_inflected else word.likely | _reflexive_verbs(word, lang),
                keeps_case=is_acronym or is_name,
                may_follow_article=any(is_article(it, lang) or it.form in small.prepositions for it in before),
                is_loose=is_loose,
                is_function_word=is_loose or (is_small and not small.prepositions.isdisjoint(word.stems)),
            )
        )
    has_verb = any(is_verb(stem) for it in kept if not it.is_function_word for stem in it.stems)
    return Citation(tuple(kept), is_reflexive(bare, lang), has_verb)


def _clause(needed: list[Cited], placed: dict[int, int], reading: Reading) -> Iterator[Place]:
    """Follows the links from the verb, which is `placed`, to the entry's other words: "the decision that she made"."""
    waiting = list(placed.items())
    for number, position in waiting:
        for other, cited in enumerate(needed):
            linked = (reading.earlier if other < number else reading.later)[position].difference(placed.values())
            fitting = [(abs(at - position), at) for at in linked if cited.fits(reading.words[at])]
            if other not in placed and fitting:
                placed[other] = min(fitting)[1]
                waiting.append((other, placed[other]))
    if len(placed) == len(needed):
        yield _place(needed, [placed[number] for number in sorted(placed)], reading, is_unbroken=False)


def _place(cited: Sequence[Cited], positions: list[int], reading: Reading, *, is_unbroken: bool) -> Place:
    both = [(it.word, reading.words[at]) for it, at in zip(cited, positions, strict=True)]
    steps = zip(pairwise(positions), pairwise(both), cited[1:], strict=True)
    distance = (
        sum(ours.form != theirs.form for ours, theirs in both),
        sum(
            ours.marks != theirs.marks or (at - last > 1) > it.may_follow_article
            for (last, at), (_, (ours, theirs)), it in steps
        ),
        sum(
            ours.text[1:] != theirs.text[1:] if at == 0 or theirs.marks else ours.text != theirs.text
            for at, (ours, theirs) in zip(positions, both, strict=True)
        ),
    )
    return Place(tuple(positions), is_unbroken, distance)


def _reflexive_verbs(word: Word, lang: str) -> frozenset[str]:
    """Some languages cite a verb with its pronoun written onto it: "conectarse"."""
    bare, clitics = grammar_of(lang).morphology.without_clitics(word.form)
    return word.stems if clitics and bare != word.form else frozenset()


def is_article(word: Word, lang: str) -> bool:
    return lang in LANGUAGES and grammar_of(lang).words.articles.get(word.form) in ("definite", "indefinite")


def _is_acronym(word: Word, words: list[Word]) -> bool:
    """In an entry that is all in capitals, only a lone short word is one."""
    stands_out = len(words) == 1 or any(it.text != it.text.upper() for it in words)
    is_short = (word is words[0]) < len(word.text) <= _LONGEST_ACRONYM
    return word.text.isupper() and word.text.isalpha() and is_short and stands_out
