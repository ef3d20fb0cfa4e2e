"""A file's text as documents of bounded size, each of which knows where it starts."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from collocant.formats.document import Document
from collocant.formats.text import batches
from collocant.parsing.sentence import Sentence


def text_pieces(name: str, pieces: Iterable[str]) -> Iterator[Document]:
    start = 0
    for piece in pieces:
        if start or not piece.isspace():
            yield Document(name, piece, start=start)
            start += len(piece)


def paragraph_pieces(name: str, paragraphs: Iterable[str]) -> Iterator[Document]:
    start = 0
    for batch in batches(filter(None, paragraphs), len):
        text = "\n\n".join(batch)
        yield Document(name, text, start=start)
        start += len(text) + 2


def parsed_pieces(name: str, sentences: Iterable[Sentence]) -> Iterator[Document]:
    start = 0
    for batch in batches(sentences, lambda sentence: len(sentence.text)):
        offset, placed = 0, []
        for sentence in batch:
            placed.append(replace(sentence, offset=offset))
            offset += len(sentence.text) + 1
        yield Document(name, "\n".join(sentence.text for sentence in batch), sentences=placed, start=start)
        start += offset


def with_notes(pieces: Iterator[Document], notes: list[str]) -> Iterator[Document]:
    """Gives the last piece the notes that were made while the pieces were read."""
    if (last := next(pieces, None)) is not None:
        for piece in pieces:
            yield last
            last = piece
        yield replace(last, notes=notes)
