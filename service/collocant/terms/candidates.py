"""The stretches of a text that have the shape of a term, and the keys that their variants share."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np

from collocant.budget import checkpoint
from collocant.grammar.language import grammar_of
from collocant.ranking.columns import Coded, Ints
from collocant.ranking.index import text_key
from collocant.terms.text import LETTERS, PARTICIPLE, VERB, Text, stem_of

LONGEST = 7  # words
MOST_CANDIDATES = 60_000  # A shard with more keeps the most frequent.

_BASE, _MODULUS = 0x9E3779B97F4A7C15, 2**64
VERB_KEY = np.uint64(text_key("verb"))


class Places(NamedTuple):
    """Holds the occurrences of candidates, each a stretch of words."""

    keys: Ints  # It has a row per candidate, and is sorted. The other columns have a row per occurrence.
    owners: Ints  # It gives the candidate's row.
    starts: Ints
    stops: Ints
    heads: Ints  # It gives the word that the others describe.
    shapes: Coded[str]  # It gives the words' letters.


@cache
def _shape(lang: str) -> re.Pattern[str]:
    """Matches a single word, or up to three noun phrases with links between them."""
    grammar = grammar_of(lang)
    if grammar.wording.adjectives_follow:
        phrase = "A?N[ANG]*(?:CA)?"
    elif grammar.open_compounds:
        phrase = "(?:AC)?[ANG]*(?:N|(?<=N)G)"
    else:
        phrase = "(?:AC)?[AG]*N+"
    link = "PD?|C|D" if grammar.declines_nouns else "PD?|C"
    return re.compile(f"[AGV]|{phrase}(?:(?:{link}){phrase}){{0,2}}")


def _fit(shape: str, lang: str) -> int:
    """Gives 1 for a term's shape and 0 for another, but -1 if it would be one with nouns for its verbs and adjectives.

    That may be the tagger's slip, as in "Heat exchangers can leak", so it counts if the same words mostly do fit.
    """
    return 1 if _shape(lang).fullmatch(shape) else -1 if _shape(lang).fullmatch(re.sub("[VA]", "N", shape)) else 0


def _head(shape: str, lang: str) -> int:
    shape = shape.replace("V", "N")
    first_phrase = re.match("[^N]*[ANG]*", shape)
    if "N" not in shape or not first_phrase:
        return 0
    return shape.index("N") if grammar_of(lang).wording.adjectives_follow else first_phrase.end() - 1


def run_keys(stems: Coded[str]) -> Iterator[Ints]:
    """For each length from 1, hashes the stretch that starts at each word, as if its stems were one string."""
    hashes, shifts = np.zeros((2, len(stems.values)), np.uint64)
    for code, stem in enumerate(stems.values):
        value = 0
        for character in stem:
            value = (value * _BASE + ord(character) ** 3) % _MODULUS
        hashes[code], shifts[code] = value, pow(_BASE, len(stem), _MODULUS)
    keys = np.zeros(len(stems.codes), np.uint64)
    for step in range(LONGEST):
        checkpoint()
        last = stems.codes[step:]
        keys = keys[: len(last)] * shifts[last] + hashes[last]
        yield keys


def verb_keys(lemmas: Coded[str]) -> Ints:
    """A verb is another term than the noun that is spelt like it."""
    return next(run_keys(lemmas.map(stem_of))) ^ VERB_KEY


def find_places(text: Text, lang: str) -> Places:
    digits = np.zeros(256, np.int64)
    digits[list(LETTERS)] = range(len(LETTERS))
    codes = np.zeros(len(text.letters), np.int64)
    shapes: list[str] = []
    parts = []
    for length, keys in enumerate(run_keys(text.stems), 1):
        codes = codes[: len(keys)] * len(LETTERS) + digits[text.letters[length - 1 :]]
        _, firsts, of_start = np.unique(codes, return_index=True, return_inverse=True)
        spelt = [text.letters[start : start + length].tobytes().decode() for start in firsts.tolist()]
        fits = np.array([_fit(it, lang) for it in spelt], np.int8)[of_start]
        in_one_sentence = text.sentences[: len(keys)] == text.sentences[length - 1 :]
        starts = np.flatnonzero((fits != 0) & in_one_sentence).astype(np.int32)
        _, of_key = np.unique(keys[starts], return_inverse=True)
        starts = starts[(fits[starts] > 0) | (np.bincount(of_key, fits[starts])[of_key] > 0)]
        if length == 1:
            keys = np.where(text.are(VERB, PARTICIPLE), verb_keys(text.lemmas), keys)
        parts.append((keys[starts], starts, starts + length, (len(shapes) + of_start[starts]).astype(np.int32)))
        shapes += spelt
    keys, starts, stops, shape_codes = map(np.concatenate, zip(*parts, strict=True))
    distinct, counts = np.unique(keys, return_counts=True)
    distinct = np.sort(distinct[np.argsort(-counts, kind="stable")[:MOST_CANDIDATES]])
    kept = np.isin(keys, distinct)
    used, shape_codes = np.unique(shape_codes[kept], return_inverse=True)
    shapes = [shapes[it] for it in used.tolist()]
    heads = starts[kept] + np.array([_head(it, lang) for it in shapes], np.int32)[shape_codes]
    return Places(
        distinct, distinct.searchsorted(keys[kept]), starts[kept], stops[kept], heads, Coded(shapes, shape_codes)
    )
