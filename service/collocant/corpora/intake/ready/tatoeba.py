"""Tatoeba's everyday sentences from OPUS, joined into one parallel corpus by their originals."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from xxhash import xxh3_64_intdigest

from collocant.corpora.intake.pending import IncomingPiece
from collocant.corpora.intake.ready import opus
from collocant.corpora.intake.ready.europarl import wanted_languages
from collocant.corpora.intake.ready.lines import documents, step
from collocant.errors import UnavailableError
from collocant.settings import Settings
from collocant.storage.downloads import Progress

MOST_SENTENCES = 100_000
_FEWEST_WORDS = 4  # A shorter sentence seldom holds a collocation.


def read(original: str, to: Sequence[str], settings: Settings, progress: Progress) -> Iterator[IncomingPiece]:
    """An original sentence is in many of OPUS's pairs, often several times. It is taken once, so that it counts once.

    With no `to`, the translations are those into all the wanted languages.
    """
    to = to or [lang for lang in wanted_languages(settings) if lang != original]
    translations: dict[str, dict[str, str]] = defaultdict(dict)
    for number, lang in enumerate(to):
        for sentence, translation in opus.pairs("Tatoeba", original, lang, settings, step(progress, number, len(to))):
            if len(sentence.split()) >= _FEWEST_WORDS and translation.strip():
                translations[sentence.strip()].setdefault(lang, translation)
    if not translations:
        raise UnavailableError("The download of Tatoeba holds no sentences. Try again later.")
    # The most widely translated come first. The hash spreads the rest over all subjects, the same way each time.
    chosen = sorted(translations, key=lambda it: (-len(translations[it]), xxh3_64_intdigest(it.encode())))
    rows = [[sentence, *(translations[sentence].get(lang, "") for lang in to)] for sentence in chosen[:MOST_SENTENCES]]
    done = 0
    for document, _ in documents("Tatoeba", rows, to, lambda: 0):
        done += document.text.count("\n") + 1
        yield document, done / len(rows)
