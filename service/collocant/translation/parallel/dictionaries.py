"""FreeDict dictionaries as sorted hashes, which take a fraction of the memory and open at once."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from collocant.formats.freedict import read_dictionary
from collocant.languages import LANGUAGES
from collocant.ranking.columns import Ints, locate
from collocant.ranking.index import text_key
from collocant.settings import Settings
from collocant.storage import arrays
from collocant.storage.files import atomic_write
from collocant.storage.recent import Recent

FORMAT_VERSION = 2


class Dictionary(NamedTuple):
    entries: Ints  # Each is the hash of a headword, combined with that of one translation. They are sorted.

    def lists(self, words: Sequence[str], candidates: Ints) -> Ints:
        """Tells, for each word, which of the candidates translate it. The candidates come as `word_key` gives them."""
        keys = np.array([_headword_key(word) for word in words], np.uint64)
        return (locate(self.entries, (keys[:, None] ^ candidates).ravel()) >= 0).reshape(len(words), -1)


NO_DICTIONARY = Dictionary(np.empty(0, np.uint64))


def word_key(word: str) -> int:
    return text_key(word.lower())


def word_keys(words: Iterable[str]) -> Ints:
    return np.fromiter(map(word_key, words), np.uint64)


def has_key(keys: Ints, words: Iterable[str]) -> Ints:
    """Tells which of the keys are those of these few words."""
    return np.asarray((keys[..., None] == word_keys(words)).any(axis=-1))


def _headword_key(word: str) -> int:
    return word_key(f"\t{word}")


class Dictionaries:
    """A dictionary is read once, which takes seconds for a large one, and its hashes are kept on disk."""

    def __init__(self, settings: Settings) -> None:
        self._folder, self._kept = settings.dictionary_dir, settings.data_dir / "dictionaries"
        self._open = Recent(len(LANGUAGES) ** 2)

    def get(self, lang: str, to: str) -> Dictionary:
        """Gives the dictionary from `lang` into `to`, which is empty if none is installed."""
        return self._open.get((lang, to), lambda: self._load(lang, to))

    def _load(self, lang: str, to: str) -> Dictionary:
        source, target = LANGUAGES[lang].iso639_3, LANGUAGES[to].iso639_3
        files = [
            *self._folder.glob(f"freedict-{source}-{target}.*"),
            *self._folder.glob(f"freedict-{target}-{source}.*"),
        ]
        if not files:
            return NO_DICTIONARY
        stamp = text_key(repr(sorted((it.name, it.stat().st_size, it.stat().st_mtime) for it in files)))
        path = self._kept / f"{lang}-{to}-{FORMAT_VERSION}-{stamp:x}"
        if not path.exists():
            self._convert(lang, to, path)
        return Dictionary(arrays.load(path)[1]["entries"])

    def _convert(self, lang: str, to: str, path: Path) -> None:
        translations = read_dictionary(self._folder, lang, to)
        keys = (_headword_key(word) ^ word_key(other) for word, others in translations.items() for other in others)
        self._kept.mkdir(parents=True, exist_ok=True)
        with atomic_write(path) as draft:  # Other workers may be at the same task.
            arrays.save(draft, {}, {"entries": np.sort(np.fromiter(keys, np.uint64))})
