"""What providers found for a word, and the form in which it is cached."""

import re
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import chain
from typing import Literal, NamedTuple

import orjson
import xxhash

from collocant.grammar.pair import Pair
from collocant.results import Source

FORMAT_VERSION = 2  # It must rise when the queries, the cleaning of snippets or the encoding change.
NEAR_DUPLICATE_SHARE = 0.75

Status = Literal["ok", "partial", "failed", "pending"]
Span = tuple[int, int]


class Context(NamedTuple):
    """Holds a sentence that has the word, with the word's pairs in it."""

    text: str
    source: Source
    whole: bool  # It is false for a sentence that its snippet cut short.
    pairs: list[tuple[Pair, list[Span]]]


class Occurrence(NamedTuple):
    """Holds one pair in one sentence from the web."""

    pair: Pair
    text: str
    spans: list[Span]  # Each of `pair.tokens` has its place in `text` here.
    source: Source
    whole: bool


@dataclass(frozen=True, slots=True)
class Evidence:
    """Holds one provider's answer. The contexts stay encoded until `occurrences` is called."""

    name: str
    status: Status
    error: str | None = None
    cached: bool = False
    contexts: int = 0
    stamp: str | None = ""  # Equal stamps mean equal occurrences. None forbids keeping anything made from them.
    encoded: Sequence[tuple[str, bytes]] = field(default=(), repr=False)  # Each lemma has its own contexts.


def encode(contexts: Sequence[Context], problem: str | None) -> bytes:
    """Writes a line of summary, which is quick to read alone, and then the compressed contexts."""
    body = zlib.compress(orjson.dumps(contexts, default=list))
    return orjson.dumps([len(contexts), problem, xxhash.xxh3_64_hexdigest(body)]) + b"\n" + body


def read_evidence(name: str, lemma: str, value: bytes, *, cached: bool, storable: bool) -> Evidence:
    summary, _, body = value.partition(b"\n")
    contexts, problem, stamp = orjson.loads(summary)
    status: Status = "partial" if problem else "ok"
    return Evidence(name, status, problem, cached, contexts, stamp if storable else None, [(lemma, body)])


def combine(parts: Sequence[Evidence]) -> Evidence:
    """Merges one provider's answers for the lemmas that a word may have ("saw": see, saw)."""
    if len(parts) == 1:
        return parts[0]
    stamps = [part.stamp for part in parts if part.stamp is not None]
    statuses = {part.status for part in parts}
    return Evidence(
        parts[0].name,
        statuses.pop() if len(statuses) == 1 else "pending" if statuses == {"pending", "failed"} else "partial",
        next((part.error for part in parts if part.error), None),
        all(part.cached for part in parts),
        sum(part.contexts for part in parts),
        "".join(stamps) if len(stamps) == len(parts) else None,
        [item for part in parts for item in part.encoded],
    )


def occurrences(evidence: Iterable[Evidence]) -> list[Occurrence]:
    """Decodes the pairs found, those in whole sentences first. A sentence from several providers counts once."""
    by_lemma = defaultdict(list)
    for lemma, body in chain.from_iterable(each.encoded for each in evidence):
        by_lemma[lemma].append(_decode(body))
    contexts = chain.from_iterable(
        lists[0] if len(lists) == 1 else distinct(list(chain.from_iterable(lists))) for lists in by_lemma.values()
    )
    return [
        Occurrence(pair, context.text, spans, context.source, context.whole)
        for context in sorted(contexts, key=lambda context: not context.whole)
        for pair, spans in context.pairs
    ]


def distinct(contexts: Sequence[Context]) -> list[Context]:
    """Drops copies and near copies, and keeps the order. Of two cuts of one sentence, the fuller one stays."""
    kept: dict[int, int] = {}  # It maps a context's index to its number of trigrams.
    holders: dict[tuple[str, ...], list[int]] = defaultdict(list)
    for index in sorted(range(len(contexts)), key=lambda i: (not contexts[i].whole, -len(contexts[i].text))):
        trigrams = _trigrams(contexts[index].text)
        shared = Counter(chain.from_iterable(holders[trigram] for trigram in trigrams))
        # A cut sentence is a copy of any that contains it. A whole one must also be about as long.
        if not any(
            count >= NEAR_DUPLICATE_SHARE * max(len(trigrams), kept[other] if contexts[index].whole else 0)
            for other, count in shared.items()
        ):
            kept[index] = len(trigrams)
            for trigram in trigrams:
                holders[trigram].append(index)
    return [contexts[index] for index in sorted(kept)]


def _trigrams(text: str) -> set[tuple[str, ...]]:
    words = re.findall(r"\w+", text.casefold())
    return set(zip(words, words[1:], words[2:], strict=False)) or {tuple(words)}


def _decode(body: bytes) -> list[Context]:
    contexts = []
    for text, source, whole, rows in orjson.loads(zlib.decompress(body)):
        pairs = [
            (Pair._make(tuple(item) if isinstance(item, list) else item for item in pair), list(map(tuple, spans)))
            for pair, spans in rows
        ]
        contexts.append(Context(text, source, whole, pairs))
    return contexts
