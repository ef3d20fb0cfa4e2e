"""Whether a translator could fairly say that a segment has an approved term.

A false alarm costs more than a miss, so this allows much that recognition does not.
"""

import re
from collections.abc import Collection
from os.path import commonprefix

from collocant.approvals.citations import Cited, citation
from collocant.approvals.words import Reading, Word
from collocant.grammar.language import grammar_of
from collocant.grammar.phrases import without_asides
from collocant.grammar.stems import SHORTEST_STEM, cited_stems
from collocant.languages import LANGUAGES
from collocant.parsing.writing import writing_of

_ALTERNATIVES = re.compile(r";|, | / ")  # Many glossaries have several renderings in one cell.
_MOST_INSERTED = 3  # words between two of a term's
_SHORTEST_ROOT, _LONGEST_SUFFIX = 6, 5  # letters that a verb shares with its noun, and that it has after those


def may_be_in(phrase: str, reading: Reading, without: Collection[int] = ()) -> bool:
    """`without` holds the positions of words that do not count."""
    usable = [(position, word) for position, word in enumerate(reading.words) if position not in without]
    for wording in dict.fromkeys([phrase, *_ALTERNATIVES.split(without_asides(phrase))]):
        cited = citation(wording, reading.lang)
        needed = [it for it in cited.words if not it.is_function_word] or cited.words
        found = [[position for position, word in usable if _may_be(it, word, reading)] for it in needed]
        if not found:  # The entry is a symbol.
            is_there = bool(wording.strip()) and wording.strip() in reading.text
        elif cited.has_verb and any(reading.words[at].is_verb for positions in found for at in positions):
            is_there = all(found)
        else:
            is_there = _are_near(found, in_order=reading.lang in LANGUAGES and not cited.has_verb)
        if is_there:
            return True
    return False


def _may_be(cited: Cited, word: Word, reading: Reading) -> bool:
    lang = reading.lang
    if not word.stems.isdisjoint(cited.stems | cited_stems(cited.word.text, lang)):
        return not (cited.keeps_case and word.text.islower() and len(word.text) <= SHORTEST_STEM)
    if lang not in LANGUAGES:
        return _is_in_compound(cited, word)
    return (
        _is_derived(cited, word, lang)
        or (grammar_of(lang).separable_verbs and _is_separated(cited, word, reading))
        or (bool(writing_of(lang).compound_joints) and _is_in_compound(cited, word))
    )


def _is_derived(cited: Cited, word: Word, lang: str) -> bool:
    """A verb is often rendered by its noun: "installation" for "installer"."""
    verb = cited.word.form
    root = len(commonprefix([verb, word.form]))  # noqa: RUF071 (these are no paths)
    return root >= max(_SHORTEST_ROOT, len(verb) - _LONGEST_SUFFIX) and grammar_of(lang).morphology.is_verb(verb)


def _is_separated(cited: Cited, word: Word, reading: Reading) -> bool:
    """The parser overlooks many a particle."""
    particles = {whole.removesuffix(stem) for whole in cited.stems for stem in word.stems if whole.endswith(stem)}
    return bool(particles) and any(it.form in particles for it in reading.words)


def _is_in_compound(cited: Cited, word: Word) -> bool:
    """A very short word is in the middle of many others by chance."""
    return any(
        part in stem if len(part) > SHORTEST_STEM else stem.startswith(part) or stem.endswith(part)
        for part in cited.stems
        if len(part) >= SHORTEST_STEM and not cited.keeps_case
        for stem in word.stems
    )


def _are_near(found: list[list[int]], *, in_order: bool) -> bool:
    """Whether each word has a position close to one of the word before."""
    reach, reached = _MOST_INSERTED + 1, found[0]
    back = 0 if in_order else -reach
    for positions in found[1:]:
        reached = [at for at in positions if any(back <= at - last <= reach for last in reached)]
    return bool(reached)
