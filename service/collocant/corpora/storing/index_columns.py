"""An index as the columns of a file. Its lookups are among them, so that a reader works nothing out."""

from dataclasses import fields
from typing import Any

import numpy as np

from collocant.corpora.storing.column_files import Columns
from collocant.ranking.index import ByKey, Grouping, Index, Postings
from collocant.ranking.passages import Passages
from collocant.ranking.spellings import Spellings
from collocant.ranking.suitability import lists_digest

_COLUMNS = [it.name for it in fields(Index) if it.name not in ("passages", "handicap", "is_screened", "removal")]
_LOOKUPS = ("side_type", "lemma_keys", "side_starts", "margin_keys", "margin_counts", "in_text_order", "token_flaws")
_LOOKUPS_OF_SEVERAL_COLUMNS: dict[str, Any] = {
    "lemmas_by_key": ByKey,
    "margins_by_key": ByKey,
    "pairs_by_second": Grouping,
    "postings": Postings,
    "best_postings": Grouping,
    "spellings": Spellings,
}


def columns_of(index: Index) -> tuple[Columns, dict[str, Any]]:
    """Also gives what the file's header must say."""
    columns = {name: getattr(index, name) for name in (*_COLUMNS, *_LOOKUPS)}
    for name in _LOOKUPS_OF_SEVERAL_COLUMNS:
        columns |= {f"{name}.{field}": column for field, column in getattr(index, name)._asdict().items()}
    return columns, {"screened_by": lists_digest() if index.is_screened else None}


def index_of(columns: dict[str, Any], about: dict[str, Any], passages: Passages) -> Index:
    if (
        "screened_by" not in about
    ):  # The first format has no ratings, and its lookups are worked out when they are needed.
        unrated: dict[str, Any] = {"rating": np.broadcast_to(np.uint16(0), len(columns["position"]))}
        return Index(passages, **{name: (columns | unrated)[name] for name in _COLUMNS})
    index = Index(passages, **{name: columns[name] for name in _COLUMNS})
    index.is_screened = about["screened_by"] == lists_digest()
    vars(index).update({name: columns[name] for name in _LOOKUPS})
    for name, kind in _LOOKUPS_OF_SEVERAL_COLUMNS.items():
        vars(index)[name] = kind._make(columns[f"{name}.{field}"] for field in kind._fields)
    return index
