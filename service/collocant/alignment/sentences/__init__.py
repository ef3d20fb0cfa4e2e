"""Sentence alignment: which sentences of a text and of its translation say the same thing."""

from collections.abc import Iterator, Sequence
from math import log, tanh
from typing import NamedTuple

import numpy as np

from collocant.alignment.sentences.band import band_around, find_anchors
from collocant.alignment.sentences.everyday import MEANINGS
from collocant.alignment.sentences.lexicon import learn_lexicons
from collocant.alignment.sentences.paths import Path, best_path
from collocant.alignment.sentences.sides import Ints, Side, read_sides
from collocant.alignment.sentences.statistics import learn_statistics
from collocant.alignment.sentences.weights import weigh_links
from collocant.budget import checkpoint
from collocant.errors import InvalidInputError

SURE = 0.7
# The model's odds are bolder than published gold alignments bear out, so they are raised to this power.
CALIBRATION_POWER = 0.7
# This is the evidence asked of a translation. Unrelated texts yield about 0.5 a sentence, translations 3 to 20.
EVIDENCE_PER_SENTENCE = 0.9
# More is asked for each everyday meaning that only one text has. In a short text that is the main evidence.
EVIDENCE_PER_MISSING_MEANING = 0.4
# These are the log odds, before any evidence, that two texts sent to be aligned are translations.
PRIOR_LOG_ODDS = 3.0


class Link(NamedTuple):
    """Describes sentences that translate each other or, with one side empty, a sentence that has no counterpart."""

    source: range
    target: range
    score: float  # This is roughly the probability that the link is exactly right.

    @property
    def sure(self) -> bool:
        """Tells whether the two sides may be used as evidence of how something is translated."""
        return bool(self.source and self.target) and self.score >= SURE


class Alignment(NamedTuple):
    """The links hold every sentence once, in order. Texts that are not `parallel` have only one-sided links."""

    links: list[Link]
    parallel: bool


def align(
    source: Sequence[str],
    target: Sequence[str],
    *,
    source_paragraphs: Sequence[int] | None = None,
    target_paragraphs: Sequence[int] | None = None,
) -> Alignment:
    """Aligns two lists of sentences. The paragraph arguments give each sentence's paragraph number."""
    ours, our_sentences, our_paragraphs = _without_blanks(source, source_paragraphs)
    theirs, their_sentences, their_paragraphs = _without_blanks(target, target_paragraphs)
    links: list[Link] = []
    if ours and theirs:
        sides = read_sides(our_sentences, their_sentences, our_paragraphs, their_paragraphs)
        first = _search(*sides, learn_from=np.empty((0, 4), np.int64))
        path = _search(*sides, learn_from=first.likely_links())
        if (chance := _chance_of_translation(path, sides, our_sentences, their_sentences)) >= SURE:
            links = list(_scored_links(path, chance, ours, theirs))
    parallel = any(link.source and link.target for link in links)
    return Alignment(list(_complete(links, len(source), len(target))), parallel)


def _without_blanks(
    sentences: Sequence[str], paragraphs: Sequence[int] | None
) -> tuple[list[int], list[str], list[int] | None]:
    """Gives the numbers, texts and paragraphs of the sentences that are not blank.

    A blank sentence fits the link before it as well as the one after, and would make both look doubtful.
    """
    if paragraphs is not None and len(paragraphs) != len(sentences):
        raise InvalidInputError(f"Give one paragraph number a sentence, not {len(paragraphs)} for {len(sentences)}.")
    kept = [number for number, sentence in enumerate(sentences) if sentence.strip()]
    return kept, [sentences[at] for at in kept], None if paragraphs is None else [paragraphs[at] for at in kept]


def _search(source: Side, target: Side, learn_from: Ints) -> Path:
    checkpoint()
    lexicons = learn_lexicons(source, target, learn_from)
    statistics = learn_statistics(source, target, learn_from)
    anchors = find_anchors(source, target, lexicons[0].likeliest())
    band = band_around(anchors, len(source.lengths), len(target.lengths))
    return best_path(band, weigh_links(source, target, band, lexicons, statistics))


def _chance_of_translation(path: Path, sides: tuple[Side, Side], source: list[str], target: list[str]) -> float:
    """Gives the probability that the texts translate each other.

    The shorter text sets the bar, as it may translate only a part. The more places it can fit, the better it must.
    """
    shorter, longer = sorted((source, target), key=len)
    bar = EVIDENCE_PER_SENTENCE * len(shorter) + EVIDENCE_PER_MISSING_MEANING * (
        _missing_meanings(*sides) + _missing_meanings(*sides[::-1])
    )
    surplus = (path.evidence - bar) * len(set(shorter)) / len(shorter)  # A repeated line is one witness.
    log_odds = surplus + PRIOR_LOG_ODDS - log(len(longer) - len(shorter) + 1)
    return (1 + tanh(log_odds / 2)) / 2


def _missing_meanings(side: Side, other: Side) -> float:
    """Counts the everyday meanings of `side` that `other` lacks. They weigh less if `other` is the shorter text."""
    ours, theirs = (it.counts[: len(MEANINGS)] > 0 for it in (side, other))
    return int((ours & ~theirs).sum()) * min(len(other.stems) / (len(side.stems) + 1), 1)


def _scored_links(path: Path, chance: float, ours: list[int], theirs: list[int]) -> Iterator[Link]:
    """Gives the steps as links in the caller's sentence numbers, which count blanks too."""
    right, wrong = path.probabilities**CALIBRATION_POWER, (1 - path.probabilities) ** CALIBRATION_POWER
    source = target = range(0)
    for (a, b, c, d), score in zip(path.steps.tolist(), (chance * right / (right + wrong)).tolist(), strict=True):
        source = range(ours[a], ours[b - 1] + 1) if a < b else range(source.stop, source.stop)
        target = range(theirs[c], theirs[d - 1] + 1) if c < d else range(target.stop, target.stop)
        yield Link(source, target, score)


def _complete(links: list[Link], sources: int, targets: int) -> Iterator[Link]:
    """Gives each sentence that the links pass over a link of its own."""
    i = j = 0
    for link in links:
        if link.source.start > i or link.target.start > j:
            yield from _unlinked(range(i, link.source.start), range(j, link.target.start))
        yield link
        i, j = link.source.stop, link.target.stop
    yield from _unlinked(range(i, sources), range(j, targets))


def _unlinked(source: range, target: range) -> Iterator[Link]:
    for i in source:
        yield Link(range(i, i + 1), range(target.start, target.start), 1.0)
    for j in target:
        yield Link(range(source.stop, source.stop), range(j, j + 1), 1.0)
