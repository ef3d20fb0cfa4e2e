"""Parsing the texts of parts, and tying each translation's sentences to the original's.

A sentence's *anchor* is the range of the original's sentences that it stands for.
"""

import re
from bisect import bisect_left
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

from collocant.alignment.texts import align_texts
from collocant.corpora.storing.parts import Part, Text
from collocant.parsing.detection import detect_language
from collocant.parsing.parsers import Parser
from collocant.parsing.segments import Span
from collocant.parsing.sentence import Sentence

_WORD = re.compile(r"[^\W\d_]+")
_ENOUGH_TO_TELL = 4  # It takes this many words to tell a sentence's language.


def annotate(parts: Sequence[Part], parsers: Mapping[str, Parser], *, cache: bool = False) -> list[tuple[str, str]]:
    """Fills in what the parts lack. Gives the document and language of each text that is no translation at all."""
    for lang, parser in parsers.items():
        waiting = [(part, text) for part in parts for text in part.texts if text.lang == lang and not text.model]
        # A memory's segments are parsed apart, so that no sentence runs from one into the next.
        pieces = [text.text.split("\n") if part.aligned else [text.text] for part, text in waiting]
        parsed = iter(parser.parse([piece for of_text in pieces for piece in of_text], cache=cache))
        for (part, text), of_text in zip(waiting, pieces, strict=True):
            text.model, text.sentences, start = parser.signature, [], 0
            for piece in of_text:
                sentences = next(parsed)
                text.sentences += [replace(it, offset=it.offset + start) for it in sentences] if start else sentences
                start += len(piece) + 1
            for stale in part.texts if text is part.texts[0] else [text]:
                stale.anchors = []
    unrelated = [(part.document, text.lang) for part in parts for text in part.texts if not _anchor(part, text)]
    for original, *translations in (part.texts for part in parts):
        for translation in translations:
            _drop_untranslated(original, translation)
    return unrelated


def _drop_untranslated(original: Text, translation: Text) -> None:
    """Sentences that were left in the original's language stay in the text, but are neither counted nor linked."""
    known = {_words(sentence) for sentence in original.sentences}
    vocabulary = {word for words in known for word in words}

    def is_untranslated(sentence: Sentence) -> bool:
        if (words := _words(sentence)) in known:
            return True
        # It may be left from an earlier version of the original, or have only a cross-reference translated.
        is_suspect = len(words) >= _ENOUGH_TO_TELL and 2 * sum(map(vocabulary.__contains__, words)) > len(words)
        return is_suspect and detect_language(sentence.text) == original.lang

    dropped = {number for number, sentence in enumerate(translation.sentences) if is_untranslated(sentence)}
    incomplete = {translation.anchors[number] for number in dropped}  # The rest of such a link says too little.
    kept = [number for number in range(len(translation.sentences)) if number not in dropped]
    anchors = (translation.anchors[number] for number in kept)
    translation.anchors = [(start, start if (start, stop) in incomplete else stop) for start, stop in anchors]
    translation.sentences = [translation.sentences[number] for number in kept]


def _words(sentence: Sentence) -> tuple[str, ...]:
    """Gives a sentence's words, for comparing.

    Punctuation does not count, since tools localise it even in text that nobody has translated.
    """
    return tuple(_WORD.findall(sentence.text.casefold())) or (sentence.text,)


def _anchor(part: Part, text: Text) -> bool:
    """Ties the text's sentences to the original's, and tells whether the two are parallel."""
    original = part.texts[0]
    if len(text.anchors) == len(text.sentences):
        return True
    if text is original:
        text.anchors = list(pairwise(range(len(text.sentences) + 1)))
        return True
    if part.aligned:
        lines = zip(_sentences_by_line(original), _sentences_by_line(text), strict=True)
        text.anchors = [(source.start, source.stop) for source, target in lines for _ in target]
        return True
    links, parallel = align_texts(original.text, _spans(original), text.text, _spans(text))
    text.anchors = [
        (link.source.start, link.source.stop if parallel and link.sure else link.source.start)
        for link in links
        for _ in link.target
    ]
    return parallel


def _spans(text: Text) -> list[Span]:
    return [(sentence.offset, sentence.offset + len(sentence.text)) for sentence in text.sentences]


def _sentences_by_line(text: Text) -> list[range]:
    offsets = [sentence.offset for sentence in text.sentences]
    firsts = [0, *(bisect_left(offsets, end.end()) for end in re.finditer("\n", text.text)), len(offsets)]
    return [range(*bounds) for bounds in pairwise(firsts)]
