"""How each candidate is used in a text: what stands beside it, how it is written, and how it is spread."""

from typing import Literal, get_args

import numpy as np

from collocant.ranking.columns import Ints, offsets
from collocant.terms.candidates import Places
from collocant.terms.groups import commonest, tested
from collocant.terms.text import (
    ADJECTIVE,
    ARTICLE,
    CODE,
    CONJUNCTION,
    LINK,
    NOUN,
    OTHER,
    PARTICIPLE,
    PUNCTUATION,
    VERB,
    Text,
)

# Each is a number of occurrences, so those of several shards add up.
Count = Literal[
    "all",
    "fresh",  # in a sentence that is no copy of an earlier one
    "in prose",
    "in code",
    "quoted",  # in a short quotation
    "tells case",
    "capitalised",
    "tagged as name",
    "inflected",
    "adjective",
    "verb",
    "participle",
    "after noun",
    "after adjective",
    "after article",
    "after link",
    "after number",
    "before noun",
    "before adjective",
    "before link",
    "before number",
    "whole phrase",
    "alone",  # between punctuation marks, as in a heading or a list
    "coordinated",
    "stretches",  # of `_STRETCH` words that have it
    "in container",  # in the longer candidate that holds it most often
]
COUNTS: tuple[Count, ...] = get_args(Count)

_STRETCH = 1000
_SHORT_QUOTATION = 6  # words


def count_usage(text: Text, places: Places, in_container: Ints) -> Ints:
    """Gives a row for each candidate, with a column for each of `COUNTS`."""
    size, owners, starts, lasts, heads = len(places.keys), places.owners, places.starts, places.stops - 1, places.heads
    opens = text.opens_sentence
    before = np.where(opens, PUNCTUATION, np.roll(text.letters, 1))[starts]
    after = np.roll(np.where(opens, PUNCTUATION, text.letters), -1)[lasts]
    is_capitalised = tested(text.cased, lambda it: it[:1].isupper())
    lower_before = offsets(text.is_content & ~is_capitalised)
    prose, describing = text.is_prose, (NOUN, ADJECTIVE, PARTICIPLE)
    is_number = text.match(r"\d.*")
    flags: dict[Count, Ints] = {
        "all": np.ones(len(owners), np.bool_),
        "fresh": _is_first_copy(text)[text.sentences[starts]],
        "in prose": prose[starts],
        "in code": (~prose & (text.sum_by_sentence(text.are(CODE)) > 0))[starts],
        "quoted": _is_quoted(text)[starts],
        "tells case": text.tells_case[starts],
        "capitalised": text.tells_case[starts] & (lower_before[starts] == lower_before[places.stops]),
        "tagged as name": text.is_name[heads],
        "inflected": text.is_inflected[heads],
        "adjective": text.letters[heads] == ADJECTIVE,
        "verb": text.letters[heads] == VERB,
        "participle": text.letters[heads] == PARTICIPLE,
        "after noun": before == NOUN,
        "after adjective": np.isin(before, (ADJECTIVE, PARTICIPLE)),
        "after article": before == ARTICLE,
        "after link": before == LINK,
        "after number": (before == OTHER) & np.roll(is_number, 1)[starts],
        "before noun": after == NOUN,
        "before adjective": np.isin(after, (ADJECTIVE, PARTICIPLE)),
        "before link": after == LINK,
        "before number": (after == OTHER) & np.roll(is_number, -1)[lasts],
        "whole phrase": ~np.isin(before, describing) & ~np.isin(after, describing),
        "alone": (before == PUNCTUATION) & (after == PUNCTUATION),
        "coordinated": (before == CONJUNCTION) | (after == CONJUNCTION),
    }
    counts = {name: np.bincount(owners[it], minlength=size) for name, it in flags.items()}
    counts["stretches"] = np.bincount(np.unique(starts // _STRETCH * np.int64(size) + owners) % size, minlength=size)
    counts["in container"] = in_container
    return np.column_stack([counts[name] for name in COUNTS]).astype(np.uint32)


def _is_quoted(text: Text) -> Ints:
    is_mark = text.match('["«»]')
    marks = offsets(is_mark)[:-1].astype(np.int64)  # before each word
    in_sentence = marks - np.maximum.accumulate(marks * text.opens_sentence)
    is_quoted: Ints = (in_sentence % 2 == 1) & (np.bincount(marks)[marks] <= _SHORT_QUOTATION + 1)
    return is_quoted


def _is_first_copy(text: Text) -> Ints:
    """Tells for each sentence whether none before it has the same words."""
    hashes = np.random.default_rng(0).random(len(text.written.values))[text.written.codes]
    sums = np.bincount(text.sentences, hashes)
    first = np.zeros(len(sums), np.bool_)
    first[np.unique(sums, return_index=True)[1]] = True
    return first


def containers(places: Places) -> tuple[Ints, Ints]:
    """Finds for each candidate the next longer one that holds it most often, or -1, and how often it does."""
    inner, outer = [], []
    for edge in (places.starts, places.stops):
        order = np.lexsort((places.stops - places.starts, edge))
        is_nested = edge[order[:-1]] == edge[order[1:]]
        inner.append(places.owners[order[:-1][is_nested]])
        outer.append(places.owners[order[1:][is_nested]])
    return commonest(np.concatenate(inner), np.concatenate(outer), len(places.keys))
