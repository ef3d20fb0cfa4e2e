"""What word alignment needs to know of each lemma of one language.

A link is a sentence with its translation. A lemma's sketch is a sample of its links, as `alignment.sketches` explains.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from collocant.alignment.sketches import BUCKETS, Lemmas, add_to_sketches
from collocant.lang import module_of
from collocant.languages import LANGUAGES
from collocant.parsing.cleaning import without_accents
from collocant.parsing.writing import writing_of
from collocant.ranking.columns import Coded, Ints, encode, offsets, ranges
from collocant.ranking.index import Word, text_key
from collocant.ranking.measures import Floats
from collocant.translation.parallel.dictionaries import word_key

_NEGATIONS = frozenset(word for lang in LANGUAGES for word in module_of(lang, "everyday").NEGATIONS.split())
_LINKS_AT_ONCE = 20_000
_STEM_LETTERS = 4
_COMPOUND_PART_CLASSES = ("NOUN", "PROPN", "VERB", "ADJ")
_SHORTEST_PART = 3


class Vocabulary(NamedTuple):
    numbers: Ints  # It gives the lemma of each distinct word of each shard. The other columns have a row per lemma.
    keys: Ints  # A dictionary knows a lemma by this hash.
    negates: Ints  # It is true for words such as "not" and "never".
    sketches: Ints
    counts: Floats
    stems: Ints
    parts: Ints  # `parts_of_compounds` makes these two rows.

    def lemmas(self) -> Lemmas:
        """Gives the columns that word alignment reads.

        They are made read-only like a file's arrays, or Numba would compile its code once for each kind.
        """
        for column in self:
            column.flags.writeable = False
        return Lemmas(self.sketches, self.counts, self.stems, self.parts)


def vocabulary_of(shards: Sequence[tuple[Coded[Word], Ints, Ints]], lang: str) -> Vocabulary:
    """Builds the vocabulary of one side of a bitext.

    Each shard comes as its tokens' words, and the first token and the end of each link.
    """
    names, numbers = encode(lemma for tokens, _, _ in shards for lemma, _ in tokens.values)
    sketches, counts, done = np.zeros((len(names), BUCKETS), np.uint8), np.zeros(len(names)), 0
    starts = offsets([len(tokens.values) for tokens, _, _ in shards])
    # A sketch favours the last links, which should be the user's own, so the shards go in reverse.
    for (tokens, firsts, ends), start in reversed(list(zip(shards, starts, strict=False))):
        shuffled = np.random.default_rng(0).permutation(len(firsts))
        for links in np.array_split(shuffled, len(shuffled) // _LINKS_AT_ONCE + 1):
            lemmas = numbers[start:][tokens.codes[ranges(firsts[links], ends[links])]]
            add_to_sketches(sketches, lemmas, (done + np.arange(len(links))).repeat(ends[links] - firsts[links]))
            counts += np.bincount(lemmas, minlength=len(names))
            done += len(links)
    # "Ausdruck" is no kind of "Druck": a compound's parts are words that mostly serve as nouns, verbs or adjectives.
    uses = [it.counts() * [1 if pos in _COMPOUND_PART_CLASSES else -1 for _, pos in it.values] for it, _, _ in shards]
    may_be_part = np.bincount(numbers, np.concatenate([np.empty(0), *uses])) > 0
    return Vocabulary(
        numbers.astype(np.int64),
        np.fromiter(map(word_key, names), np.uint64),
        np.fromiter(map(_NEGATIONS.__contains__, names), np.bool_),
        sketches,
        counts,
        stems_of(names),
        parts_of_compounds(names, counts * may_be_part, lang),
    )


def stems_of(lemmas: Sequence[str]) -> Ints:
    return np.fromiter(map(_stem, lemmas), np.int64)


def _stem(lemma: str) -> int:
    """Gives a word's first letters, spelt so that "Kultur" meets "culture"."""
    letters = without_accents(lemma.lower()).encode("ascii", "ignore").decode()
    letters = letters.replace("k", "c").replace("z", "c").replace("ph", "f").replace("y", "i")
    return text_key(letters[:_STEM_LETTERS]) >> 1 if len(letters) >= _STEM_LETTERS else -1


def parts_of_compounds(lemmas: Sequence[str], counts: Floats, lang: str) -> Ints:
    """Gives two rows: the number of each compound's last part, and that of its first. An unknown part is -1.

    A lemma whose count is zero is no part of anything.
    """
    numbers = {lemmas[number].lower(): number for number in counts.argsort(kind="stable").tolist() if counts[number]}
    parts, writing = np.full((2, len(lemmas)), -1), writing_of(lang)
    for number, lemma in enumerate(lemmas):
        may_be_noun = lemma[:1].isupper() or not writing.capitalises_nouns
        if "-" in lemma or (writing.compound_joints and may_be_noun):
            splits = _splits(lemma, numbers, writing.compound_joints)
            parts[:, number] = max(splits, key=lambda it: _merit(it, counts), default=(-1, -1))
    return parts


def _splits(lemma: str, numbers: Mapping[str, int], joints: Sequence[str]) -> list[tuple[int, int]]:
    word = lemma.lower()
    front, hyphen, last = word.rpartition("-")
    cuts = [(front, last)] if hyphen else [(word[:at], word[at:]) for at in range(_SHORTEST_PART, len(word) - 2)]
    splits = [(numbers[last], _first_part(front, numbers, joints), last) for front, last in cuts if last in numbers]
    return [(last, first) for last, first, letters in splits if first >= 0 or len(letters) > 2 * _SHORTEST_PART]


def _first_part(front: str, numbers: Mapping[str, int], joints: Sequence[str]) -> int:
    forms = (front, *map(front.removesuffix, joints), f"{front}e", f"{front}en")
    return next((numbers[form] for form in forms if form in numbers and len(form) >= _SHORTEST_PART), -1)


def _merit(split: tuple[int, int], counts: Floats) -> float:
    last, first = split
    return float(counts[last] * (counts[first] if first >= 0 else 0.5))
