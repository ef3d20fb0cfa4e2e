"""A sentence's tokens as four columns with few distinct values, and back."""

import operator
from collections.abc import Iterable, Sequence
from itertools import accumulate, chain
from typing import Any

from collocant.parsing.sentence import Scheme, Sentence

TOKEN_COLUMNS = (
    "extents",  # An extent is the gap after the token before, or after the sentence's start, and the token's width.
    "spellings",  # A spelling is the word, or null if it is as in the text, and the lemma, or null if it is the word.
    "analyses",  # An analysis is the class, the tag, the features and the label.
    "head_steps",  # A step is the distance from the token to its head.
)


def pack(it: Sentence) -> tuple[Iterable[Any], ...]:
    spelt = zip(it.words, it.lemmas, it.starts, it.ends, strict=True)
    return (
        zip(map(operator.sub, it.starts, chain([0], it.ends)), map(operator.sub, it.ends, it.starts), strict=True),
        ((None if word == it.text[a:b] else word, None if lemma == word else lemma) for word, lemma, a, b in spelt),
        zip(it.pos, it.tags, it.features, it.labels, strict=True),
        map(operator.sub, it.heads, range(len(it.heads))),
    )


def unpack(text: str, offset: int, scheme: Scheme, columns: Sequence[Iterable[Any]]) -> Sentence:
    *nested, head_steps = columns
    extents, spelt, fields = (list(chain.from_iterable(column)) for column in nested)
    bounds = list(accumulate(extents))
    starts, ends = bounds[::2], bounds[1::2]
    words = [text[a:b] if word is None else word for word, a, b in zip(spelt[::2], starts, ends, strict=True)]
    lemmas = [word if lemma is None else lemma for lemma, word in zip(spelt[1::2], words, strict=True)]
    pos, tags, features, labels = (fields[place::4] for place in range(4))
    heads = list(map(operator.add, range(len(words)), head_steps))
    return Sentence(text, offset, scheme, starts, ends, words, lemmas, pos, tags, features, heads, labels)
