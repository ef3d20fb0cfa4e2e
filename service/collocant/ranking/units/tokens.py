"""The tokens of some indexes, numbered through them all, and the keys of units made of them.

An occurrence of a unit is a row of token numbers in the order of its lemmas, filled up with `NONE`.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain

import numpy as np

from collocant.ranking.columns import Coded, Ints, distinct, encode, offsets
from collocant.ranking.index import Index, Keys, text_key
from collocant.ranking.workspace import IN_MEMORY, Block, Workspace

NONE = -1

_SENTENCES_AT_ONCE = 5000

CLASSES = {
    "NOUN": "N",
    "VERB": "V",
    "ADJ": "A",
    "ADV": "Adv",
    "ADP": "P",
    "DET": "D",
    "CCONJ": "Conj",
    "SCONJ": "Conj",
    "PRON": "Pron",
    "AUX": "Aux",
    "PART": "Part",
    "NUM": "Num",
    "PROPN": "Name",
    "PUNCT": "Punct",
}
# A token's *letter* is its word class as a type's name spells it: "V" and "N" in "V-N".
LETTERS = ("", *dict.fromkeys(CLASSES.values()))
LETTER = {letter: code for code, letter in enumerate(LETTERS)}
_LETTER_BITS = 4  # A type's code holds its letters, the first in the lowest bits.

# This is what a word's hash is multiplied by in each place, so that a sum of hashes depends on their order.
PLACE_FACTORS = np.array([text_key(f"place {place}") | 1 for place in range(16)], np.uint64)
_TYPE_FACTOR, _REFLEXIVE_KEY = np.uint64(text_key("type") | 1), np.uint64(text_key("reflexive"))


def type_code(name: str) -> int:
    return sum(LETTER[letter] << _LETTER_BITS * place for place, letter in enumerate(name.split("-")))


@cache
def type_of(code: int) -> str:
    return "-".join(LETTERS[code >> shift & 15] for shift in range(0, code.bit_length(), _LETTER_BITS))


@dataclass(eq=False)
class TokenTable:
    """Columns per token end with a blank, which is what `NONE` selects."""

    lemmas: Coded[str]
    lemma_keys: Ints  # Each distinct lemma has a hash.
    letters: Ints
    reflexive: Ints
    sentence_starts: Ints  # It gives each sentence's first token, and then the number of tokens.
    flaws: Ints  # It tells how poor an example each sentence makes.

    def hashes(self, tokens: Ints) -> Ints:
        return self.lemma_keys[self.lemmas.codes[tokens]]

    def sentences_at(self, tokens: Ints) -> Ints:
        return self.sentence_starts.searchsorted(tokens, side="right") - 1

    def keys(self, rows: Ints) -> Keys:
        """Hashes units. A unit is scored on two parts, each of which lacks one of its words."""
        kinds = np.zeros(len(rows), np.uint64)
        terms = np.empty(rows.shape, np.uint64)
        for place, column in enumerate(rows.T):
            kinds |= self.letters[column].astype(np.uint64) << np.uint64(_LETTER_BITS * place)
            terms[:, place] = (self.hashes(column) + self.reflexive[column] * _REFLEXIVE_KEY) * PLACE_FACTORS[place]
        codes, of_row = distinct(kinds)
        lacking = np.array([_ends(type_of(code)) for code in codes.tolist()], np.int64).reshape(-1, 2)[of_row]
        whole = terms.sum(axis=1) + kinds * _TYPE_FACTOR
        first, second = (whole[:, None] - np.take_along_axis(terms, lacking, axis=1)).T
        return Keys(first, second, kinds)

    def stretches(self) -> Iterator[Ints]:
        """Cuts the text into one stretch or more, and gives the bounds of each one's sentences."""
        firsts = range(0, max(len(self.flaws), 1), _SENTENCES_AT_ONCE)
        return (self.sentence_starts[first : first + _SENTENCES_AT_ONCE + 1] for first in firsts)

    def is_first_copy(self) -> Ints:
        """Tells, for each sentence, whether none before it has the same lemmas."""
        sums = [np.diff(self.hashes(np.arange(it[0] - 1, it[-1])).cumsum()[it - it[0]]) for it in self.stretches()]
        first = np.zeros(len(self.flaws), np.bool_)
        first[np.unique(np.concatenate(sums), return_index=True)[1]] = True
        return first


def _ends(kind: str) -> tuple[int, int]:
    """Finds two words that a unit can each do without: "play (important) role", "(play) important role"."""
    letters = kind.split("-")
    last = len(letters) - 1
    modifiers = [at for at in range(1, last) if letters[at] in ("A", "Adv") and letters[at - 1] != "Adv"]
    if letters[last] in ("P", "Adv") or not modifiers:
        return last, 0
    verb_has_adverb = letters[:2] == ["V", "Adv"] and letters[2] != "A"
    return modifiers[-1], last if verb_has_adverb else 0


def tokens_of(indexes: Sequence[Index], workspace: Workspace = IN_MEMORY) -> TokenTable:
    """Removed tokens become blanks, which stand in no unit."""
    lemmas, numbers = encode(chain([""], (lemma for index in indexes for lemma, _ in index.words.values)))
    firsts = offsets([len(index.words.values) for index in indexes]) + 1

    def columns_of(index: Index, first: int) -> Block:
        values, words = index.words
        letters = np.array([LETTER[CLASSES.get(pos, "")] for _, pos in values], np.uint8)
        is_present = index.is_present(np.arange(len(words))) if index.removal else np.True_
        return numbers[first:][words] * is_present, letters[words] * is_present

    blank = numbers[:1], np.zeros(1, np.uint8)
    codes, letters = workspace.joined(chain(map(columns_of, indexes, firsts), [blank]))
    lengths = np.concatenate([np.empty(0, np.uint32), *(np.diff(index.sentence_starts) for index in indexes)])
    return TokenTable(
        Coded(lemmas, codes),
        np.array([text_key(lemma) if lemma else 0 for lemma in lemmas], np.uint64),
        letters,
        np.broadcast_to(np.False_, len(letters)),
        offsets(lengths).astype(np.int64),
        np.concatenate([np.empty(0, np.uint8), *(index.flaws for index in indexes)]),
    )


def padded(rows: Ints, width: int) -> Ints:
    return np.pad(rows.astype(np.int32, copy=False), ((0, 0), (0, width - rows.shape[1])), constant_values=NONE)


def stacked(blocks: Sequence[Ints], width: int) -> Ints:
    return np.concatenate([np.empty((0, width), np.int32), *(padded(block, width) for block in blocks)])
