"""From snippets to the parsed sentences that hold a word (Seretan 2008, section 5.3)."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from collocant.formats.text import one_line
from collocant.grammar.analysis import analyse
from collocant.grammar.lexicon import possible_lemmas
from collocant.grammar.pair import Pair
from collocant.mining.evidence import Context, distinct
from collocant.mining.providers.base import Snippet
from collocant.parsing.detection import detect_language
from collocant.parsing.parsers import Parser
from collocant.parsing.sentence import Sentence
from collocant.results import Source

_BREAK = re.compile(r"(\[(?:\.{3}|…)\]|\.{3}(?!\.)|…|\n| [·•|] )")
_SENTENCE_START = re.compile(r"[\"'“‘„«»¿¡(\s]*(\w)")
_SENTENCE_END = re.compile(r"[.!?][\"'”’“«»)\s]*$")


class Passage(NamedTuple):
    """Describes a stretch of a snippet with no break in it. Where it is cut, its outermost word may be incomplete."""

    text: str
    source: Source
    cut_before: bool
    cut_after: bool


def find_contexts(snippets: Sequence[Snippet], lemma: str, parser: Parser, *, curated: bool) -> list[Context]:
    """Finds the sentences that hold a lower-case lemma. Curated snippets count as whole and in the right language."""
    if curated:
        passages = [Passage(_tidy(snippet.text), snippet.source, False, False) for snippet in snippets]
    else:
        passages = [passage for snippet in snippets for passage in split_passages(snippet)]
        passages = [passage for passage in passages if detect_language(passage.text) == parser.lang]
    parses = parser.parse([passage.text for passage in passages])
    contexts = (
        _context(sentence, passage, lemma, parser.lang)
        for passage, sentences in zip(passages, parses, strict=True)
        for sentence in sentences
    )
    return distinct([context for context in contexts if context])


def holding_pair(contexts: Sequence[Context], kind: str, lemmas: Sequence[str], *, reflexive: bool) -> list[Context]:
    """Keeps only one pair, given by its lower-case lemmas, and only the sentences that hold it."""

    def is_wanted(pair: Pair) -> bool:
        same_lemmas = [lemma.lower() for lemma in pair.lemmas] == list(lemmas)
        return pair.type == kind and same_lemmas and (pair.reflexive or not reflexive)

    narrowed = (context._replace(pairs=[it for it in context.pairs if is_wanted(it[0])]) for context in contexts)
    return [context for context in narrowed if context.pairs]


def split_passages(snippet: Snippet) -> Iterator[Passage]:
    """Splits a snippet at its breaks.

    Some engines mark a cut with an ellipsis and some do not, so an edge is cut unless it looks like a sentence's.
    """
    pieces = ["", *_BREAK.split(snippet.text)]
    for mark, piece in zip(pieces[::2], pieces[1::2], strict=True):
        if text := _tidy(piece):
            glued_to_ellipsis = mark in ("...", "…") and not piece[0].isspace()
            start = _SENTENCE_START.match(text)
            cut_before = glued_to_ellipsis or not (start and start[1].isupper())
            yield Passage(text, snippet.source, cut_before, cut_after=not _SENTENCE_END.search(text))


def _tidy(text: str) -> str:
    return one_line(unicodedata.normalize("NFC", text))


def _context(sentence: Sentence, passage: Passage, lemma: str, lang: str) -> Context | None:
    """Makes a context of a sentence, if it holds the lemma.

    A word that may be incomplete is parsed, as it holds a place in the sentence, but is not paired or shown.
    """
    text = sentence.text
    cut_before = passage.cut_before and sentence.offset == 0
    cut_after = passage.cut_after and sentence.offset + len(text) == len(passage.text)
    start = len(text.partition(" ")[0]) + 1 if cut_before else 0
    end = len(text.rpartition(" ")[0]) if cut_after else len(text)
    intact = {i for i in range(len(sentence.words)) if start <= sentence.starts[i] and sentence.ends[i] <= end}

    opening, closing = "… " if cut_before else "", " …" if cut_after else ""
    shift = len(opening) - start
    pairs = [
        (pair, [(sentence.starts[i] + shift, sentence.ends[i] + shift) for i in pair.tokens])
        for pair in analyse(sentence, lang)[1]
        if lemma in (pair.first.lower(), pair.second.lower()) and intact.issuperset(pair.tokens)
    ]
    if not pairs and not any(lemma in map(str.lower, possible_lemmas(sentence.words[i], lang)) for i in intact):
        return None
    return Context(opening + text[start:end] + closing, passage.source, not (cut_before or cut_after), pairs)
