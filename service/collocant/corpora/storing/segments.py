"""Segments are the Parquet files that hold the parts of documents with their parses. All else derives from them."""

import io
import operator
from collections.abc import Iterator, Sequence
from itertools import chain, groupby, islice
from pathlib import Path
from typing import Any

import numpy as np
import orjson
import polars as pl

from collocant.corpora.storing.packing import TOKEN_COLUMNS, pack, unpack
from collocant.corpora.storing.parts import SUPPLIED, Part, Text
from collocant.errors import UnavailableError
from collocant.formats.document import Document
from collocant.ranking import columns

FORMAT_VERSION = 1
_VERSION_KEY = "collocant.segment"

# A row for each part in each language, the original first.
_SCHEMA = {
    "part": pl.Int32,
    "document": pl.String,
    "aligned": pl.Boolean,
    "lang": pl.String,
    "start": pl.Int64,
    "text": pl.String,
    "model": pl.String,
    "scheme": pl.String,
    # This JSON gives each sentence's gap after the one before, its length and its number of tokens.
    "sentences": pl.Binary,
    # This JSON gives, for each sentence of a translation, the start and stop of the original's sentences.
    "anchors": pl.Binary,
    # Each of these is stored as its distinct values, in JSON, and as UTF-8 text in which the character of code n stands
    # for value n. That compresses to two thirds of what Parquet's own lists do.
    **{f"{name}{part}": pl.Binary for name in TOKEN_COLUMNS for part in ("", "_values")},
}


def encode(parts: Sequence[Part]) -> bytes:
    rows = [_row(number, part, text) for number, part in enumerate(parts) for text in part.texts]
    file = io.BytesIO()
    stamp = {_VERSION_KEY: str(FORMAT_VERSION)}
    pl.from_dicts(rows, _SCHEMA).write_parquet(file, compression_level=9, statistics=False, metadata=stamp)
    return file.getvalue()


def _row(number: int, part: Part, text: Text) -> dict[str, Any]:
    ends = [0, *(sentence.offset + len(sentence.text) for sentence in text.sentences)]
    sentences = [(it.offset - end, len(it.text), len(it.words)) for it, end in zip(text.sentences, ends, strict=False)]
    row = {
        "part": number,
        "document": part.document,
        "aligned": part.aligned,
        "lang": text.lang,
        "start": text.start,
        "text": text.text,
        "model": text.model,
        "scheme": text.sentences[0].scheme if text.sentences else None,
        "sentences": orjson.dumps(sentences),
        "anchors": orjson.dumps([] if text is part.texts[0] else text.anchors),
    }
    by_sentence = list(map(pack, text.sentences))
    for place, name in enumerate(TOKEN_COLUMNS):
        values, codes = columns.encode(chain.from_iterable(it[place] for it in by_sentence))
        row[name] = "".join(map(chr, codes.tolist())).encode(errors="surrogatepass")
        row[f"{name}_values"] = orjson.dumps(values)
    return row


def read_frame(path: Path, names: list[str] | None = None) -> pl.DataFrame:
    with path.open("rb") as file:
        if int(pl.read_parquet_metadata(file)[_VERSION_KEY]) > FORMAT_VERSION:
            raise UnavailableError("This corpus was stored by a newer Collocant; upgrade this one.")
        file.seek(0)
        return pl.read_parquet(file, columns=names)


def read_parts(path: Path, lang: str | None = None) -> Iterator[Part]:
    """Reads a segment's parts. With `lang`, each part holds its text in that language alone."""
    frame = read_frame(path)
    rows = (frame.filter(lang=lang) if lang else frame).iter_rows(named=True, buffer_size=1)
    for (_, document, aligned), of_part in groupby(rows, operator.itemgetter("part", "document", "aligned")):
        yield Part(document, list(map(_text, of_part)), aligned)


def read_pieces(path: Path, document: str) -> Iterator[Document]:
    """Reads a document back as the pieces of an upload, which have no parses but those that came with the text."""
    rows = read_frame(path).filter(document=document).iter_rows(named=True, buffer_size=1)
    for _, (original, *translations) in groupby(rows, operator.itemgetter("part")):
        parses = _text(original).sentences if original["model"] == SUPPLIED else None
        texts = {row["lang"]: row["text"] for row in translations}
        yield Document(document, original["text"], texts, original["aligned"], parses, original["start"])


def read_texts(path: Path, lang: str) -> list[tuple[str, int, str]]:
    """Reads the document, start and text of each part, without the cost of its parses."""
    return read_frame(path, ["document", "start", "text", "lang"]).filter(lang=lang).drop("lang").rows()


def read_outline(path: Path) -> Iterator[tuple[str, str, str, int, int, int]]:
    """Reads the document, language, model, start, length and number of sentences of each part's texts."""
    names = ["document", "lang", "model", "start", "text", "sentences"]
    for document, lang, model, start, text, sentences in read_frame(path, names).select(names).rows():
        yield document, lang, model, start, len(text), len(orjson.loads(sentences))


def document_names(path: Path) -> set[str]:
    return set(read_frame(path, ["document"])["document"])


def read_columns(path: Path, lang: str) -> Iterator[list[columns.Coded[Any]]]:
    """Reads for each part its sentences' schemes, and then its `TOKEN_COLUMNS`."""
    for row in read_frame(path).filter(lang=lang).iter_rows(named=True, buffer_size=1):
        schemes = columns.encode([row["scheme"]] * len(orjson.loads(row["sentences"])))
        yield [schemes, *(_column(row, name) for name in TOKEN_COLUMNS)]


def _column(row: dict[str, Any], name: str) -> columns.Coded[Any]:
    codes = np.frombuffer(row[name].decode(errors="surrogatepass").encode("utf-32-le", "surrogatepass"), "<u4")
    values = orjson.loads(row[f"{name}_values"])
    return columns.from_json(values, codes.astype(np.min_scalar_type(len(values))))


def _text(row: dict[str, Any]) -> Text:
    tokens = [map(values.__getitem__, codes.tolist()) for values, codes in (_column(row, it) for it in TOKEN_COLUMNS)]
    sentences, end = [], 0
    for gap, length, size in orjson.loads(row["sentences"]):
        offset, end = end + gap, end + gap + length
        sentences.append(unpack(row["text"][offset:end], offset, row["scheme"], [islice(it, size) for it in tokens]))
    anchors = [(start, stop) for start, stop in orjson.loads(row["anchors"])]
    return Text(row["lang"], row["text"], row["start"], row["model"], sentences, anchors)
