"""One occurrence of a pair of words in a sentence."""

from typing import NamedTuple

NO_TOKEN = -1
# A pair as it is found, before it is worded: its type, preposition and whether it is reflexive; its two lemmas; and the
# tokens of those and of the preposition. A plain tuple is the quickest to make.
BarePair = tuple[tuple[str, str, bool], str, str, int, int, int]


class Pair(NamedTuple):
    """`first` and `second` are lemmas, in the order of the type's name. Only German nouns have capitals."""

    type: str
    first: str
    preposition: str  # between the two in V-P-N and N-P-N, else empty
    second: str
    reflexive: bool  # "se rendre compte" is counted apart from "rendre compte"
    first_token: int
    second_token: int
    tokens: tuple[int, ...]  # the words to mark, in the order of the lemmas; a particle follows its verb
    phrase: str  # this occurrence's wording, the verb in its dictionary form: "play a role"
    passive: bool = False
    plural: bool = False  # whether the noun is plural; of two nouns, the base counts
    article: str = ""  # that noun's kind of article: "definite", "indefinite", "possessive", "other" or empty
    next_preposition: str = ""  # the "in" of "play a role in"

    @property
    def lemmas(self) -> list[str]:
        return [self.first, self.preposition, self.second] if self.preposition else [self.first, self.second]
