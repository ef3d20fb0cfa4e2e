"""Turning a batch of parts into what is stored and counted. It runs alike in a thread, a pool and a cluster."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain

import numpy as np

from collocant.corpora.storing.annotation import annotate
from collocant.corpora.storing.parts import Part
from collocant.grammar.analysis import analyse_all
from collocant.parsing.batching import batches
from collocant.parsing.collector import collector_paused
from collocant.parsing.parsers import Parsers
from collocant.ranking.columns import Coded, Ints, concatenate, encode, offsets
from collocant.ranking.occurrences import Occurrences, join, tabulate
from collocant.ranking.passages import marked
from collocant.settings import Settings

BATCH_CHARACTERS = 300_000


@dataclass(slots=True)
class SentenceTable:
    """Holds the sentences of some parts in one language, as columns."""

    occurrences: Occurrences
    records: list[str]  # This column and the next four have a row for each sentence.
    document: Coded[str]
    offset: Ints
    anchor_starts: Ints  # The originals' sentences are numbered through all the parts.
    anchor_stops: Ints
    originals: int  # This counts the originals' sentences. The next table's anchors go on from that number.


@dataclass(slots=True)
class Batch:
    segment: bytes
    tables: dict[str, SentenceTable]
    characters: dict[str, int]
    # The keys are languages. An empty name stands for text that no model was there to parse.
    models: dict[str, set[str]]
    unrelated: list[tuple[str, str]]  # Each is a document, with a language whose text turned out not to translate it.


def in_batches(parts: Iterable[Part]) -> Iterator[list[Part]]:
    return batches(parts, lambda part: part.characters, BATCH_CHARACTERS)


def parsing_settings(settings: Settings) -> str:
    """Gives the settings that a parsing process needs, and none of the secrets."""
    return settings.model_dump_json(include={"models_dir", "model", "engine", "download_from"})


@cache
def worker_parsers(settings: str) -> Parsers:
    return Parsers(Settings.model_validate_json(settings))


@collector_paused()
def process(parts: Sequence[Part], settings: str, parse: Sequence[str]) -> Batch:
    """Parses, aligns and tabulates a batch. Only text in the languages of `parse` that has no parse gets one."""
    from collocant.corpora.storing import segments  # Polars is slow to import, and only stored corpora need it.

    unrelated = annotate(parts, {lang: worker_parsers(settings).get(lang) for lang in parse})
    texts = [text for part in parts for text in part.texts]
    languages = list(dict.fromkeys(text.lang for text in texts))
    return Batch(
        segments.encode(parts),
        {lang: sentence_table(parts, lang) for lang in languages},
        {lang: sum(len(text.text) for text in texts if text.lang == lang) for lang in languages},
        {lang: {text.model for text in texts if text.lang == lang} for lang in languages},
        unrelated,
    )


@collector_paused()
def parsed_table(parts: Sequence[Part], settings: str, lang: str) -> SentenceTable:
    """Parses and tabulates text that is counted but not stored."""
    annotate(parts, {lang: worker_parsers(settings).get(lang)})
    return sentence_table(parts, lang)


def sentence_table(parts: Sequence[Part], lang: str) -> SentenceTable:
    firsts = offsets([len(part.texts[0].sentences) for part in parts]).tolist()
    texts = [
        (part, it, first) for part, first in zip(parts, firsts, strict=False) for it in part.texts if it.lang == lang
    ]
    sentences = [sentence for _, text, _ in texts for sentence in text.sentences]
    anchors = [first + bound for _, text, first in texts for bound in chain.from_iterable(text.anchors)]
    return SentenceTable(
        tabulate(analyse_all(sentences, lang)),
        list(map(marked, sentences)),
        encode(part.document for part, text, _ in texts for _ in text.sentences),
        np.array([text.start + it.offset for _, text, _ in texts for it in text.sentences], np.uint64),
        np.array(anchors[::2], np.uint32),
        np.array(anchors[1::2], np.uint32),
        firsts[-1],
    )


def join_tables(tables: Sequence[SentenceTable]) -> SentenceTable:
    firsts = offsets([table.originals for table in tables])
    offset = np.concatenate([table.offset for table in tables])
    return SentenceTable(
        join([table.occurrences for table in tables]),
        list(chain.from_iterable(table.records for table in tables)),
        concatenate([table.document for table in tables]),
        offset.astype(np.min_scalar_type(offset.max(initial=0))),
        np.concatenate([table.anchor_starts + first for table, first in zip(tables, firsts, strict=False)]),
        np.concatenate([table.anchor_stops + first for table, first in zip(tables, firsts, strict=False)]),
        int(firsts[-1]),
    )
