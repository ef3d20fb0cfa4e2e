"""Documents cut into parts small enough to be parsed, aligned and stored in one piece."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from collocant.alignment.texts import align_texts
from collocant.formats.document import Document
from collocant.formats.text import PART_CHARACTERS
from collocant.parsing.segments import Span, split_sentences
from collocant.parsing.sentence import Sentence

SUPPLIED = "supplied"  # This stands for the model's name when a file brings its own parses.


@dataclass(slots=True)
class Text:
    """Holds a part in one of its languages."""

    lang: str
    text: str
    start: int = 0  # This is the text's offset in the whole document.
    model: str = ""  # This names the model that parsed the text, and is empty until one has.
    sentences: list[Sentence] = field(default_factory=list)
    # Each sentence has the range of the original's sentences that it stands for, or an empty range if in doubt.
    anchors: list[tuple[int, int]] = field(default_factory=list)


@dataclass(slots=True)
class Part:
    """Holds a stretch of one document, in all its languages."""

    document: str
    texts: list[Text]  # The original comes first, and then its translations.
    aligned: bool = False  # If it is true, line n of each text translates line n of the others.

    @property
    def characters(self) -> int:
        return sum(len(text.text) for text in self.texts)


def parts_of(pieces: Iterable[Document], lang: str) -> Iterator[Part]:
    """Turns one document's pieces, in order, into parts."""
    starts: Counter[str] = Counter()
    for piece in pieces:
        starts[lang] = piece.start
        texts = [Text(code, text, starts[code]) for code, text in {lang: piece.text, **piece.translations}.items()]
        starts.update({code: len(text) + 1 for code, text in piece.translations.items()})
        if piece.sentences is not None:
            texts[0].model, texts[0].sentences = SUPPLIED, piece.sentences
        if len(piece.text) > PART_CHARACTERS and piece.sentences is None and not piece.aligned:
            yield from (Part(piece.name, cut) for cut in _cut(texts))
        else:
            yield Part(piece.name, texts, piece.aligned)


def _cut(texts: list[Text]) -> Iterator[list[Text]]:
    """Cuts a long text and its translations between sentences, at the same point in every language."""
    original, *translations = texts
    spans = split_sentences(original.text, original.lang)
    matches = [{start: start for start, _ in spans}, *(_matching_starts(original, spans, it) for it in translations)]
    shared = sorted(set(matches[0]).intersection(*filter(None, matches)))
    ideal = range(PART_CHARACTERS // 2, shared[-1] if shared else 0, PART_CHARACTERS // 2)
    cuts = sorted({shared[bisect_left(shared, place)] for place in ideal})
    bounds = [
        [0, *(match.get(cut, cut * len(text.text) // len(original.text)) for cut in cuts), len(text.text)]
        for text, match in zip(texts, matches, strict=True)
    ]
    for stretches in zip(*map(pairwise, bounds), strict=True):
        yield [Text(it.lang, it.text[a:b], it.start + a) for it, (a, b) in zip(texts, stretches, strict=True)]


def _matching_starts(original: Text, spans: list[Span], translation: Text) -> dict[int, int]:
    """Maps the start of each sure link in the original to its start in the translation."""
    others = split_sentences(translation.text, translation.lang)
    links = align_texts(original.text, spans, translation.text, others).links
    return {spans[link.source.start][0]: others[link.target.start][0] for link in links if link.sure}
