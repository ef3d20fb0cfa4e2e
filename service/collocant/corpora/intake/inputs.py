"""Reading the files and posted documents that a job was given."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import NotRequired, TypedDict

import orjson

from collocant.corpora.intake.pending import IncomingPiece
from collocant.formats.documents import Document, Unreadable, read_documents
from collocant.parsing.detection import detect_language
from collocant.settings import Settings

_SAMPLED_FILES = 10


class Files(TypedDict):
    paths: list[tuple[str, str]]  # Each file comes as its document's name and its path.
    to: NotRequired[list[str]]  # Without these languages of translations, the file names decide.
    rule: NotRequired[str | None]  # The rule tells how the file names pair up.
    line_aligned: NotRequired[bool]


def read_files(files: Files, lang: str, settings: Settings) -> Iterator[Iterator[IncomingPiece]]:
    """Gives each file's pieces apart, so that a fault in one file is not held against another of the same name."""
    sizes = [Path(path).stat().st_size if Path(path).is_file() else 0 for _, path in files["paths"]]
    done, total = 0, sum(sizes) or 1

    def read(name: str, path: Path, before: int) -> Iterator[IncomingPiece]:
        try:
            file = path.open("rb")
        except OSError as error:
            yield Unreadable(name, f"It cannot be opened: {error.strerror}."), before / total
            return
        with file:
            for piece in read_documents(name, file, settings, lang, files.get("to", ())):
                yield piece, min((before + file.tell()) / total, 1.0)

    for (name, path), size in zip(files["paths"], sizes, strict=True):
        yield read(name, Path(path), done)
        done += size


def read_posted(path: Path) -> Iterator[IncomingPiece]:
    """Reads a file that has a document on each line, as JSON."""
    size = path.stat().st_size
    with path.open("rb") as lines:
        for line in lines:
            yield Document(**orjson.loads(line)), lines.tell() / size


def guess_language(paths: Sequence[Path], to: Sequence[str], settings: Settings) -> str:
    """Chooses a new corpus's language: the default one if some of the files are in it, or else the commonest."""
    votes: Counter[str] = Counter()
    for path in paths[:: len(paths) // _SAMPLED_FILES | 1]:
        with path.open("rb") as file:
            for piece in islice(read_documents(path.name, file, settings), _SAMPLED_FILES if len(paths) == 1 else 1):
                if isinstance(piece, Document):
                    votes.update(filter(None, [detect_language(piece.text), *piece.translations]))
    found = [lang for lang, _ in votes.most_common() if lang not in to]
    return settings.default_lang if settings.default_lang in found or not found else found[0]


def name_of(path: Path) -> str:
    """Names a local file as a document: by its path as given, less any bytes that are no text."""
    return path.as_posix().encode(errors="replace").decode()
