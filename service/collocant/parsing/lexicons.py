"""Packs simplemma's tables of forms and lemmas into files beside the models, which all processes map into memory."""

import unicodedata
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from typing import Any
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from collocant.parsing import derived_files
from collocant.storage import arrays
from collocant.storage.files import atomic_write

FORMAT = 1
PARTS = "_"  # Some lexicons put this between the parts of a lemma: "uit_voeren"
_PAGES = 1 << 18  # This many pages leave a few entries on each.


class Lexicon:
    """A hash table whose buckets are pages of text. simplemma's own tables are slow to load or slow to search."""

    def __init__(self, entries: NDArray[Any], starts: NDArray[Any]) -> None:
        self._entries, self._starts = entries.data, starts.data

    def lemma(self, form: str) -> str:
        """Returns the form's lemma, or an empty string if the form is not listed."""
        if not form.isprintable():  # a lone surrogate cannot even be encoded
            return ""
        key = form.encode()
        page = crc32(key) % _PAGES
        entries = self._entries[self._starts[page] : self._starts[page + 1]].tobytes()
        return entries.partition(b"\n%b\t" % key)[2].partition(b"\n")[0].decode()


@cache
def lexicon(lang: str) -> Lexicon:
    path = derived_files.folder("lexicons") / f"{lang}-{version('simplemma')}-{FORMAT}.arrays"
    with derived_files.exclusive_lock(path.with_suffix(".lock")):
        if path.exists():
            return Lexicon(**arrays.load(path)[1])
        packed = _pack(lang)
        with suppress(OSError), atomic_write(path) as draft:  # the models may be on a read-only disk
            arrays.save(draft, {}, packed)
    return Lexicon(**packed)


def _pack(lang: str) -> dict[str, NDArray[Any]]:
    """Lays out each page as lines of a form, a tab and a lemma, and notes where each page starts."""
    from simplemma.strategies.dictionaries import DefaultDictionaryFactory

    pages = [b""] * _PAGES
    for form, lemma in DefaultDictionaryFactory(cache_max_size=0).get_dictionary(lang).items():
        pages[crc32(form.encode()) % _PAGES] += f"\n{form}\t{lemma}".encode()
    starts = np.cumsum([0, *map(len, pages)], dtype=np.uint32)
    return {"entries": np.frombuffer(b"".join(pages), np.uint8), "starts": starts}


def listed(word: str, lang: str) -> str:
    """Returns the lexicon's lemma for the word, with or without a capital, or an empty string if it has none."""
    word = unicodedata.normalize("NFC", word)
    recased = word.lower() if word[:1].isupper() else word.capitalize()
    return (lexicon(lang).lemma(word) or lexicon(lang).lemma(recased)).replace(PARTS, "")
