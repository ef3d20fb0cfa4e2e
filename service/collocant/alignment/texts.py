"""Aligning running text, which must first be cut into sentences."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import TYPE_CHECKING

from collocant.parsing.segments import Span, paragraphs

if TYPE_CHECKING:
    from collocant.alignment.sentences import Alignment


def align_texts(source: str, source_spans: Sequence[Span], target: str, target_spans: Sequence[Span]) -> "Alignment":
    """Aligns two texts whose sentences are given as spans."""
    from collocant.alignment.sentences import align  # It loads compiled code that most calls never need.

    return align(
        [source[start:end] for start, end in source_spans],
        [target[start:end] for start, end in target_spans],
        source_paragraphs=_paragraph_numbers(source, source_spans),
        target_paragraphs=_paragraph_numbers(target, target_spans),
    )


def _paragraph_numbers(text: str, sentences: Sequence[Span]) -> list[int]:
    starts = [start for start, _ in paragraphs(text)]
    return [bisect_right(starts, start) - 1 for start, _ in sentences]
