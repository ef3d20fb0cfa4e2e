"""Parsing and counting documents of any size, on every core."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from collocant.corpora.storing.batches import (
    SentenceTable,
    in_batches,
    join_tables,
    parsed_table,
    parsing_settings,
    process,
)
from collocant.corpora.storing.executors import run_in_order
from collocant.corpora.storing.parts import Part, parts_of
from collocant.corpora.storing.shard_indexes import shard_index_of
from collocant.formats.document import Document
from collocant.ranking.pool import Pool
from collocant.settings import Settings


def count_documents(documents: Sequence[Document], lang: str, settings: Settings, folder: Path | None = None) -> Pool:
    """With a `folder`, the parses are kept there as segments, since they would not all fit in memory."""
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
