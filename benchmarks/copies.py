"""Large corpora made of a small parsed one, which would take hours to parse at that size.

Each copy respells a quarter of the rarer lemmas, so that the vocabulary and the pairs grow as those of real text do.
Only the index has the new spellings. The stored text is the same in each copy.
"""

import io
from collections import Counter
from dataclasses import replace
from itertools import count

import polars as pl

from collocant import Collocant
from collocant.corpora.storing.batches import Batch
from collocant.corpora.storing.catalogue import DocumentRow, Replacement
from collocant.corpora.storing.contents import segment_paths
from collocant.corpora.storing.shards import ShardWriter, stored_batches
from collocant.ranking.index import text_key

RARE_SHARE = 5e-5


def batches_of(seed: Collocant) -> list[Batch]:
    """The English of all the seed's corpora that have no other language."""
    catalogue = seed.corpora.catalogue
    english = [it for it in catalogue.all() if list(it.statistics()) == ["en"]]
    folders = [catalogue.folder(corpus) / shard["id"] for corpus in english for shard in corpus.shards]
    return [batch for it in folders for batch in stored_batches(it, range(len(segment_paths(it))), "en")]


def copies(batches: list[Batch]):
    """Gives batches without end."""
    counts = Counter()
    for forms in (batch.tables["en"].occurrences.forms for batch in batches):
        for (_, lemma, _, _), times in zip(forms.values, forms.counts().tolist(), strict=True):
            counts[lemma] += times
    most = RARE_SHARE * counts.total()
    rare = [lemma for lemma, times in counts.items() if times < most and lemma.isalpha()]
    for copy in count():
        ending = "".join(chr(ord("a") + int(digit)) for digit in str(copy))
        respelt = {lemma: f"{lemma}q{ending}" for lemma in rare if copy and text_key(lemma + ending) % 4 == 0}
        for number, batch in enumerate(batches):
            yield _copy(batch, f"{copy}/{number}/", respelt)


def _copy(batch: Batch, prefix: str, respelt: dict[str, str]) -> Batch:
    table, segment = batch.tables["en"], io.BytesIO()
    found = table.occurrences
    found = replace(
        found,
        forms=found.forms.map(lambda form: (form[0], respelt.get(form[1], form[1]), *form[2:])),
        first=found.first.map(lambda lemma: respelt.get(lemma, lemma)),
        second=found.second.map(lambda lemma: respelt.get(lemma, lemma)),
    )
    stamp = {key: it for key, it in pl.read_parquet_metadata(io.BytesIO(batch.segment)).items() if "collocant" in key}
    frame = pl.read_parquet(batch.segment).with_columns(document=prefix + pl.col("document"))
    frame.write_parquet(segment, compression_level=1, metadata=stamp)
    table = replace(table, occurrences=found, document=table.document.map(prefix.__add__))
    return replace(batch, segment=segment.getvalue(), tables={"en": table})


def store(service: Collocant, name: str, batches, words: int) -> None:
    """Takes batches until the new corpus has so many words. It is left untidied."""
    catalogue, sizes = service.corpora.catalogue, Counter()
    corpus = service.corpora.ensure(name, "en")
    catalogue.folder(corpus).mkdir(parents=True)
    writer = ShardWriter(catalogue.folder(corpus))
    while sizes.total() < words:
        writer.add(batch := next(batches))
        table = batch.tables["en"]
        forms = table.occurrences.forms
        batch_words = forms.counts()[[pos not in ("PUNCT", "SYM") for _, _, pos, _ in forms.values]].sum()
        for document, sentences in zip(table.document.values, table.document.counts(), strict=True):
            sizes[document] += int(batch_words * sentences / len(table.offset))
    writer.close()
    rows = [DocumentRow(name=it, digest=f":{text_key(it):x}", words=n, languages=["en"]) for it, n in sizes.items()]
    with catalogue.database.write() as connection:
        catalogue.publish(connection, corpus, Replacement([], writer.shards), [], rows)
