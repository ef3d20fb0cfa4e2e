"""Reading and counting texts and files that are not stored. Unlike a corpus, these refuse an unreadable file."""

import io
import sys
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO

from collocant.corpora.intake.inputs import name_of
from collocant.corpora.intake.screening import sure_language
from collocant.corpora.storing.batches import (
    SentenceTable,
    in_batches,
    join_tables,
    parsed_table,
    parsing_settings,
    process,
)
from collocant.corpora.storing.documents import rejoin
from collocant.corpora.storing.executors import run_in_order
from collocant.corpora.storing.parts import Part, parts_of
from collocant.corpora.storing.shard_indexes import shard_index_of
from collocant.errors import InvalidInputError
from collocant.formats.document import NO_TEXT, Document
from collocant.formats.documents import read_documents
from collocant.formats.folders import find_files
from collocant.parsing.posted import check_size, language_of
from collocant.ranking.pool import Pool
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
    """Reads files of any size, and folders of them. The path "-" is standard input."""
    given = [Path(path) for path in ([paths] if isinstance(paths, str | Path) else paths)]
    files = [path for path in given if str(path) == "-"][:1] + find_files(path for path in given if str(path) != "-")
    return _some([document for path in files for document in _read_path(path, lang, settings)])


def _some(documents: list[Document]) -> list[Document]:
    if not documents:
        raise InvalidInputError("No file holds any text.")
    return documents


def whole_text(documents: Iterable[Document]) -> str:
    """Puts each file's parts together again, with an empty line between files."""
    files: list[list[tuple[int, str]]] = []
    for document in documents:
        if not document.start:
            files.append([])
        files[-1].append((document.start, document.text))
    return "\n\n".join(map(rejoin, files))


def _read_path(path: Path, lang: str | None, settings: Settings) -> list[Document]:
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


def count_documents(documents: Sequence[Document], lang: str, settings: Settings, folder: Path | None = None) -> Pool:
    """Parses on every core. With a `folder`, the parses are kept there, since they may not fit in memory."""
    parts = (part for it in documents for part in parts_of([replace(it, translations={})], lang))
    waiting, parsing = dict(enumerate(in_batches(parts))), parsing_settings(settings)
    # The longest go first, so that the processes end together.
    order = sorted(waiting, key=lambda number: -sum(part.characters for part in waiting[number]))
    if folder:
        kept = ((waiting.pop(number), parsing, lang, folder / f"{number:09}.parquet") for number in order)
        done = run_in_order(_kept_table, kept, settings, cluster=False)
    else:
        tasks = ((waiting.pop(number), parsing, lang) for number in order)
        done = run_in_order(parsed_table, tasks, settings, cluster=False)
    tables = dict(zip(order, done, strict=True))
    return Pool([shard_index_of(join_tables([tables[number] for number in sorted(order)])).index])


def _kept_table(parts: Sequence[Part], settings: str, lang: str, segment: Path) -> SentenceTable:
    batch = process(parts, settings, [lang])
    segment.write_bytes(batch.segment)
    return batch.tables[lang]
