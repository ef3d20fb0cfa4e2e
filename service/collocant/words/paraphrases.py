"""Words that share a translation, which is what leads a learner from one to the other: "say" and "tell" are "dire".

Words are aligned within linked sentences by IBM model 1, each only with words of its own class. The chance of one word
for another is then that of going through any translation and back (Bannard and Callison-Burch 2005).
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from collocant.corpora.reading.derived import derived_table
from collocant.corpora.reading.library import CorpusView
from collocant.corpora.reading.links import links_between, twin_of
from collocant.corpora.storing.shard_indexes import ShardIndex
from collocant.languages import LANGUAGES
from collocant.ranking.columns import Coded, Ints, distinct, encode, offsets, ranges
from collocant.ranking.index import HALF, LOWER, Index, Word
from collocant.ranking.measures import Floats

_CLASSES = {"VERB": "V", "ADJ": "A", "ADV": "Adv"}
_MOST_LINKS = 200_000  # in all languages together, which bounds the time that the table takes
_LONGEST_LINK = 100  # tokens: the work grows with the square
_ROUNDS = 4
_UNALIGNED = 0.02  # a word's pull towards no translation at all
_LEAST_COUNT = 1.5  # a single meeting proves nothing
_LEAST_SHARE = 0.02  # of two words' translations in common; less comes of misalignment

Translation = tuple[str, Word]  # its language, and the word


class ParaphraseChances(NamedTuple):
    written: Coded[Word]
    meant: Coded[str]
    chance: Floats  # that it comes out as the word written, when translated and translated back


def paraphrases_of(view: CorpusView) -> dict[Word, dict[str, float]]:
    """For a word written, the chance of each paraphrase."""
    return _paraphrase_chances.read_by(_by_word, view)


def _by_word(table: ParaphraseChances, _lang: str) -> dict[Word, dict[str, float]]:
    found: dict[Word, dict[str, float]] = {}
    for row, chance in enumerate(table.chance.tolist()):
        found.setdefault(table.written.at(row), {})[table.meant.at(row)] = chance
    return found


@derived_table(lags=True, standing=True)
def _paraphrase_chances(view: CorpusView) -> ParaphraseChances:
    rows = list(_chances(_translations(_twins(view))))
    return ParaphraseChances(
        encode(row[0] for row in rows), encode(row[1] for row in rows), np.array([row[2] for row in rows])
    )


def _translations(twins: Iterator[tuple[ShardIndex, str, ShardIndex]]) -> dict[Word, dict[Translation, float]]:
    """How often each word is aligned with each."""
    found: defaultdict[Word, dict[Translation, float]] = defaultdict(lambda: defaultdict(float))
    wanted = _MOST_LINKS
    for ours, lang, theirs in twins:
        links = [column[:wanted] for column in links_between(ours, theirs)]
        for (lemma, pos), other, count in _aligned(ours.index, theirs.index, links):
            found[lemma, _CLASSES[pos]][lang, other] += count
        if not (wanted := wanted - len(links[0])):
            break
    return found


def _chances(translations: dict[Word, dict[Translation, float]]) -> Iterator[tuple[Word, str, float]]:
    originals: defaultdict[Translation, dict[Word, float]] = defaultdict(dict)
    for word, counts in translations.items():
        for translation, count in counts.items():
            originals[translation][word] = count
    totals = {word: sum(counts.values()) for word, counts in translations.items()}
    for written, counts in translations.items():
        shared: defaultdict[Word, float] = defaultdict(float)
        for translation, count in counts.items():
            share = count / sum(originals[translation].values())
            for meant, times in originals[translation].items():
                shared[meant] += share * times
        for meant, count in shared.items():
            if meant != written and count >= _LEAST_SHARE * (totals[written] * totals[meant]) ** 0.5:
                yield written, meant[0], count / totals[meant]


def _twins(view: CorpusView) -> Iterator[tuple[ShardIndex, str, ShardIndex]]:
    for shard_index in view.shard_indexes:
        for lang in LANGUAGES:
            if lang != view.lang and (twin := twin_of(shard_index, lang)):
                yield shard_index, lang, twin


def _aligned(ours: Index, theirs: Index, links: list[Ints]) -> Iterator[tuple[Word, Word, float]]:
    """Each word, a translation of it, and the expected number of times that they are aligned."""
    (groups, words), (their_groups, their_words) = _members(ours, *links[:2]), _members(theirs, *links[2:])
    bounds = offsets(np.bincount(their_groups, minlength=len(links[0]) * len(_CLASSES)))
    starts, stops = bounds[groups], bounds[groups + 1]
    others, tokens = ranges(starts, stops), np.arange(len(words)).repeat(stops - starts)
    codes, cells = distinct(words[tokens] << HALF | their_words[others])
    chances = np.ones(len(codes))
    for _ in range(_ROUNDS):
        pulls = chances[cells]
        counts = np.bincount(cells, pulls / (np.bincount(others, pulls)[others] + _UNALIGNED))
        chances = counts / (np.bincount(codes >> HALF, counts)[codes >> HALF] + 1)
    kept = counts >= _LEAST_COUNT
    for code, count in zip(codes[kept].tolist(), counts[kept].tolist(), strict=True):
        yield ours.words.values[code >> HALF], theirs.words.values[code & LOWER], count


def _members(index: Index, first_sentences: Ints, stop_sentences: Ints) -> tuple[Ints, Ints]:
    """The links' words, sorted into a group for each link and class: each one's group, and its code."""
    starts = index.sentence_starts[first_sentences].astype(np.int64)
    stops = np.minimum(index.sentence_starts[stop_sentences], starts + _LONGEST_LINK)
    words = index.words.codes[ranges(starts, stops)].astype(np.int64)
    numbers = {pos: number for number, pos in enumerate(_CLASSES)}
    classes = np.array([numbers.get(pos, -1) for _, pos in index.words.values], np.int64)[words]
    groups = (np.arange(len(starts)).repeat(stops - starts) * len(_CLASSES) + classes)[classes >= 0]
    order = groups.argsort(kind="stable")
    return groups[order], words[classes >= 0][order]
