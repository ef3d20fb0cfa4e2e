"""Text and files that are used once, as documents. A corpus passes over an unreadable file; here it is refused."""

import io
import sys
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import BinaryIO

from collocant.corpora.intake.admission import sure_language
from collocant.corpora.intake.inputs import name_of, rejoin
from collocant.errors import InvalidInputError
from collocant.formats.document import NO_TEXT
from collocant.formats.documents import Document, read_documents
from collocant.formats.folders import find_files
from collocant.parsing.posted import check_size, language_of
from collocant.settings import Settings


def documents_of(text: str | Sequence[str]) -> list[Document]:
    """Several texts are named by their place in the list, from "0"."""
    named = [("text", text)] if isinstance(text, str) else [(str(number), it) for number, it in enumerate(text)]
    if not any(it.strip() for _, it in named):
        raise InvalidInputError("The text is empty. Send some.")
    return [Document(name, it) for name, it in named]


def read_files(files: Iterable[tuple[str, BinaryIO]], lang: str | None, settings: Settings) -> list[Document]:
    """Stops reading as soon as the text is past the limit."""
    documents, characters = [], 0
    for name, file in files:
        for document in _readable(name, file, lang, settings):
            check_size(characters := characters + len(document.text), settings)
            documents.append(document)
    return _some(documents)


def read_paths(paths: str | Path | Iterable[str | Path], lang: str | None, settings: Settings) -> list[Document]:
    """Files of any size, and folders of them. The path "-" is standard input."""
    given = [Path(path) for path in ([paths] if isinstance(paths, str | Path) else paths)]
    files = [path for path in given if str(path) == "-"][:1] + find_files(path for path in given if str(path) != "-")
    return _some([document for path in files for document in _read_path(path, lang, settings)])


def _some(documents: list[Document]) -> list[Document]:
    if not documents:
        raise InvalidInputError("No file holds any text.")
    return documents


def whole_text(documents: Iterable[Document]) -> str:
    """Each file's parts put together again, with an empty line between files."""
    files: list[list[tuple[int, str]]] = []
    for document in documents:
        if not document.start:
            files.append([])
        files[-1].append((document.start, document.text))
    return "\n\n".join(map(rejoin, files))


def _read_path(path: Path, lang: str | None, settings: Settings) -> list[Document]:
    """A file of any size. The path "-" is standard input."""
    with io.BytesIO(sys.stdin.buffer.read()) if str(path) == "-" else path.open("rb") as file:
        return list(_readable(name_of(path), file, lang, settings))


def _readable(name: str, file: BinaryIO, lang: str | None, settings: Settings) -> Iterator[Document]:
    for document in read_documents(name, file, settings, lang):
        if isinstance(document, Document):
            yield document
        elif document.cause != NO_TEXT:
            raise InvalidInputError(f"{document.name}: {document.cause}")


def common_language(documents: Sequence[Document], lang: str | None, settings: Settings) -> str:
    """`lang` overrules the detector, unless that finds it in some files and another language in others."""
    code = language_of([document.text for document in documents], lang, settings)
    found = {sure_language(it.text): it.name for it in documents if not it.start} if len(documents) > 1 else {}
    if (others := found.keys() - {None, code}) and (code in found or not lang):
        other = min(filter(None, others))
        raise InvalidInputError(f"{found[other]} is in {other} and others in {code}. Give files of one language.")
    return code
