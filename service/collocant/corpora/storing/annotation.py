"""Parsing the texts of parts, and tying each translation's sentences to the original's."""

import re
from bisect import bisect_left
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

from collocant.alignment.texts import align_texts
from collocant.corpora.storing.parts import Part, Text
from collocant.parsing.parsers import Parser
from collocant.parsing.segments import Span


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
    return [(part.document, text.lang) for part in parts for text in part.texts if not _anchor(part, text)]


def _anchor(part: Part, text: Text) -> bool:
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
