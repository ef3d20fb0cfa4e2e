"""Files to documents, with originals and translations paired by their names."""

import io
import tempfile
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import NotRequired, TypedDict

from collocant.alignment.pairing import pair_files
from collocant.corpora.intake.admission import sure_language
from collocant.corpora.intake.spool import Arrival, Held, hold
from collocant.errors import InvalidInputError
from collocant.formats.documents import Document, Unreadable, read_documents
from collocant.formats.memories import read_line_pairs
from collocant.languages import LANGUAGES
from collocant.parsing.detection import detect_language
from collocant.settings import Settings

_SAMPLED_FILES = 10


class Files(TypedDict):
    paths: list[tuple[str, str]]  # each file's name as a document, and where it is
    to: NotRequired[list[str]]  # languages of the translations; by default those that the names suggest
    rule: NotRequired[str | None]  # for pairing names
    line_aligned: NotRequired[bool]


class FileReader:
    def __init__(self, files: Files, lang: str, settings: Settings, scratch: Path) -> None:
        self._files, self._lang, self._settings, self._scratch = files, lang, settings, scratch
        self.unpaired: list[str] = []

    def arrivals(self) -> Iterator[Arrival]:
        to = self._files.get("to") or self._suggested_languages()
        return self._paired(self._read(), to) if to else self._read()

    def _suggested_languages(self) -> list[str]:
        others = [lang for lang in LANGUAGES if lang != self._lang]
        groups = pair_files([name for name, _ in self._files["paths"]], self._lang, others).groups
        return sorted({lang for group in groups for lang in group.translations})

    def _read(self) -> Iterator[Arrival]:
        sizes = [Path(path).stat().st_size if Path(path).is_file() else 0 for _, path in self._files["paths"]]
        done, total = 0, sum(sizes) or 1
        for (name, path), size in zip(self._files["paths"], sizes, strict=True):
            try:
                file = Path(path).open("rb")  # noqa: SIM115  (only a failure to open is this file's own)
            except OSError as error:
                yield Unreadable(name, f"It cannot be opened: {error.strerror}."), done / total
                continue
            with file:
                for piece in read_documents(name, file, self._settings, self._lang, self._files.get("to", ())):
                    yield piece, min((done + file.tell()) / total, 1.0)
            done += size

    def _paired(self, arrivals: Iterable[Arrival], to: Sequence[str]) -> Iterator[Arrival]:
        """All is read first, since only then are the names within archives known."""
        with tempfile.TemporaryFile(dir=self._scratch) as spool:
            waiting: dict[str, Held] = {}
            alone: list[Held] = []
            for held in hold(arrivals, spool):
                if isinstance(held, Unreadable):
                    yield held, 0.0
                elif held.to or held.name in waiting:
                    alone.append(held)
                else:
                    waiting[held.name] = held
            groups = self._groups(waiting, to)
            self.unpaired = list(waiting)
            groups += [(held, {}) for held in (*alone, *waiting.values())]
            done, total = 0, sum(original.words for original, _ in groups) or 1
            for original, translations in groups:
                pieces = self._joined(original, translations) if translations else original.pieces(original.name)
                for piece in pieces:
                    done += len(piece.text.split()) if isinstance(piece, Document) else 0
                    yield piece, min(done / total, 1.0)

    def _groups(self, waiting: dict[str, Held], to: Sequence[str]) -> list[tuple[Held, dict[str, Held]]]:
        """Takes those that pair up out of `waiting`. "35F" is no translation of "35E" if both are in English."""
        groups = []
        for group in pair_files(list(waiting), self._lang, to, self._files.get("rule")).groups:
            names = group.translations.items()
            if found := {
                lang: waiting.pop(name) for lang, name in names if sure_language(waiting[name].sample) != self._lang
            }:
                groups.append((waiting.pop(group.source), found))
        return groups

    def _joined(self, original: Held, translations: dict[str, Held]) -> Iterator[Document | Unreadable]:
        name, text = original.name, _whole_text(original)
        texts = {lang: _whole_text(held) for lang, held in translations.items()}
        if not self._files.get("line_aligned"):
            yield Document(name, text, texts)
            return
        try:
            if len(texts) > 1:
                raise InvalidInputError("Line-aligned files go in two languages at a time. Name one with `to`.")
            [(to, translation)] = texts.items()
            yield from read_line_pairs(
                name, io.BytesIO(text.encode()), io.BytesIO(translation.encode()), self._lang, to
            )
        except InvalidInputError as error:
            yield Unreadable(name, str(error))


def guess_language(paths: Sequence[Path], to: Sequence[str], settings: Settings) -> str:
    """For a new corpus: the default language if some of the files are in it, or else the commonest."""
    votes: Counter[str] = Counter()
    for path in paths[:: len(paths) // _SAMPLED_FILES | 1]:
        with path.open("rb") as file:
            for piece in islice(read_documents(path.name, file, settings), _SAMPLED_FILES if len(paths) == 1 else 1):
                if isinstance(piece, Document):
                    votes.update(filter(None, [detect_language(piece.text), *piece.translations]))
    found = [lang for lang, _ in votes.most_common() if lang not in to]
    return settings.default_lang if settings.default_lang in found or not found else found[0]


def name_of(path: Path) -> str:
    """A local file's name as a document: its path as given, less any bytes that are no text."""
    return path.as_posix().encode(errors="replace").decode()


def _whole_text(held: Held) -> str:
    return rejoin((piece.start, piece.text) for piece in held.pieces(held.name))


def rejoin(pieces: Iterable[tuple[int, str]]) -> str:
    """A document's text from its pieces, each with its start. Line breaks are all that lies between them."""
    whole = io.StringIO(newline="")
    for start, text in pieces:
        whole.write("\n" * (start - whole.tell()) + text)
    return whole.getvalue()
