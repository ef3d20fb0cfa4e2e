"""All that a shard's text tells of its candidates, in a table that adds up with those of other shards."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from operator import itemgetter
from typing import Any, NamedTuple

import numpy as np

from collocant.budget import checkpoint
from collocant.corpora.reading.views import CorpusView
from collocant.corpora.storing.shard_indexes import ShardIndex
from collocant.ranking.columns import Coded, Ints, concatenate, encode, locate
from collocant.terms.acronyms import explained_acronyms
from collocant.terms.candidates import MOST_CANDIDATES, find_places
from collocant.terms.collocates import find_collocates
from collocant.terms.examples import best_examples
from collocant.terms.groups import leading
from collocant.terms.text import CODE, Text
from collocant.terms.usage import COUNTS, Count, containers, count_usage
from collocant.terms.wording import Variant, Variants, citation

VERSION = 10  # Raise this with any change to what a tally holds, since tallies are kept in files.

_PART = re.compile(r"[^\W_]+")


class Tally(NamedTuple):
    """A column named `*_owner` gives the candidate that a row of the columns after it belongs to."""

    keys: Ints  # This column and the next two have a row per candidate.
    usage: Ints  # It has a column for each of `COUNTS`.
    container: Ints  # It gives the longer candidate that holds this one most often, or -1.
    variant_owner: Ints
    variants: Coded[Any]  # The fields of `Variant` are in plain tuples.
    variant_counts: Ints  # It gives the variant's count, and that of its uses that tell case.
    example_owner: Ints
    examples: Ints  # It gives the flaws, the shard's number, the first token and the token after the last.
    collocate_owner: Ints
    collocates: Coded[Any]
    collocate_counts: Ints
    acronyms: Ints  # A row has an acronym's candidate and that of its long form.
    words: Coded[str]  # This column and the next have a row per word or part of a hyphenated word, in lower case.
    word_counts: Ints  # It gives the word's count, and that of its uses as part of code.

    def occurrences(self, which: Count) -> Ints:
        return self.usage[:, COUNTS.index(which)]


class Wordings(NamedTuple):
    """Has a row for each candidate of a tally."""

    terms: list[str]  # the citation forms
    usual: list[Variant]  # the commonest variants
    forms: list[list[str]]  # as written, the commonest first


def wordings_of(tally: Tally, lang: str) -> Wordings:
    found = Wordings([], [], [])
    variants = (Variant._make(tally.variants.values[code]) for code in tally.variants.codes.tolist())
    rows = zip(tally.variant_owner.tolist(), variants, *tally.variant_counts.T.tolist(), strict=True)
    for _, group in groupby(rows, itemgetter(0)):
        checkpoint()
        counted = sorted((row[1:] for row in group), key=itemgetter(1), reverse=True)
        found.terms.append(citation(counted, lang))
        found.usual.append(counted[0][0])
        found.forms.append(list(dict.fromkeys(it.written for it, _, _ in counted)))
    return found


def tally_of(view: CorpusView) -> Tally:
    """Adds up the tallies of a view's shards. It must have one at least."""

    def of_shard(shard: ShardIndex) -> Tally:
        return view.tables.get(Tally, [shard], lambda: _count(shard, view.lang), VERSION)

    return _added(list(map(of_shard, view.shard_indexes)))


def _count(shard: ShardIndex, lang: str) -> Tally:
    index = shard.index
    text = Text(index, lang)
    places = find_places(text, lang)
    container, in_container = containers(places)
    variants = Variants(text, places, lang, shard.forms)
    example_owner, examples = best_examples(text, places, index, lang)
    counts: Counter[str] = Counter()
    in_code: Counter[str] = Counter()
    of_code = text.written.take(text.are(CODE))
    for word, count, count_in_code in zip(text.written.values, text.written.counts(), of_code.counts(), strict=True):
        for part in parts_of(word):
            counts[part] += count
            in_code[part] += count_in_code
    return Tally(
        places.keys,
        count_usage(text, places, in_container),
        container,
        variants.owners,
        encode(map(tuple, variants.variants)),
        variants.counts,
        example_owner,
        examples,
        *find_collocates(text, places, index),
        explained_acronyms(text, places),
        encode(counts),
        np.array([(count, in_code[word]) for word, count in counts.items()], np.uint32).reshape(-1, 2),
    )


def parts_of(phrase: str) -> list[str]:
    """Splits a phrase as frequency lists do."""
    return _PART.findall(phrase.casefold())


def _added(tallies: Sequence[Tally]) -> Tally:
    """Keeps the most frequent candidates. A variant, a collocate or a word has a row for each shard that has it."""
    keys, of_row = np.unique(np.concatenate([it.keys for it in tallies]), return_inverse=True)
    usage = np.concatenate([it.usage for it in tallies])
    totals = np.zeros((len(keys), len(COUNTS)), np.int64)
    np.add.at(totals, of_row, usage)
    kept = np.sort(np.argsort(-totals[:, 0], kind="stable")[:MOST_CANDIDATES])
    keys, totals = keys[kept], totals[kept]
    renumbered = [np.append(locate(keys, it.keys), -1) for it in tallies]

    def candidates(name: str) -> Ints:
        return np.concatenate([new[getattr(it, name)] for it, new in zip(tallies, renumbered, strict=True)])

    def owned(owner: str, *columns: Ints | Coded[Any]) -> list[Any]:
        owners = candidates(owner)
        rows = owners.argsort(kind="stable")[np.count_nonzero(owners < 0) :]
        return [owners[rows], *(it.take(rows) if isinstance(it, Coded) else it[rows] for it in columns)]

    def joined(name: str) -> Any:
        columns = [getattr(it, name) for it in tallies]
        return concatenate(columns) if isinstance(columns[0], Coded) else np.concatenate(columns)

    rows = leading(of_row, -usage[:, COUNTS.index("in container")].astype(np.int64), 1)[kept]
    examples = joined("examples")
    examples[:, 1] = np.arange(len(tallies)).repeat([len(it.examples) for it in tallies])
    acronyms = candidates("acronyms")
    return Tally._make(
        [
            keys,
            totals,
            candidates("container")[rows],
            *owned("variant_owner", joined("variants"), joined("variant_counts")),
            *owned("example_owner", examples),
            *owned("collocate_owner", joined("collocates"), joined("collocate_counts")),
            acronyms[(acronyms >= 0).all(axis=1)],
            joined("words"),
            joined("word_counts"),
        ]
    )
