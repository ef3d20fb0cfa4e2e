"""Reproduces spaCy's attribute ruler, which sets a token's attributes if it meets a rule's conditions."""

import re
from typing import Any, NamedTuple

from spacy.tokens import MorphAnalysis

from collocant.parsing.engine import require
from collocant.parsing.engine.memo import Memo

Attributes = dict[str, str]


class Rule(NamedTuple):
    sets: Attributes
    target: int  # which of the pattern's tokens is changed


class AttributeRules:
    """Notes the conditions that a token meets as a mask: bit 2r for rule r's first token, 2r + 1 for its second."""

    def __init__(self, ruler: Any) -> None:
        self._rules: list[Rule] = []
        self._tests: dict[str, list[tuple[int, Any]]] = {"LOWER": [], "TAG": [], "POS": [], "DEP": []}
        self._single = 0  # the bits of rules about one token
        self.pairs: list[int] = []  # the first bit of each rule about two tokens
        for entry in ruler.patterns if ruler else ():
            sets = {name.upper(): value for name, value in entry["attrs"].items()}
            if "MORPH" in sets:
                sets["MORPH"] = str(MorphAnalysis(ruler.vocab, sets["MORPH"]))
            for pattern in entry["patterns"]:
                if not any(condition.get("IS_SPACE") for condition in pattern):  # white space is never a token here
                    self._add(pattern, Rule(sets, entry["index"] % len(pattern)))
        require(len(self.pairs) < 64, "so many rules about two tokens")
        self.met = Memo(self._met)
        tests = [test for _, test in self._tests["LOWER"]]
        self._words = {word for test in tests for word in (*test.get("IN", ()), *test.get("NOT_IN", ()))}
        self._search = re.compile("|".join(test["REGEX"] for test in tests if "REGEX" in test) or r"\A\Z").search

    def met_by_word(self, text: str) -> int:
        """Returns the mask for a word. All the words that no rule names share one entry."""
        lower = text.lower()
        return self.met["LOWER", lower if lower in self._words or self._search(lower) else "\0"]

    def apply(self, token: Attributes, met: int, pairs: int) -> Attributes:
        """Applies the rules met, in order. `pairs` has the bits of those that the token meets with its neighbour."""
        matched = met & self._single | pairs
        while matched:
            lowest = matched & -matched
            index, position = divmod(lowest.bit_length() - 1, 2)
            if self._rules[index].target == position:
                token = token | self._rules[index].sets
            matched ^= lowest
        return token

    def _add(self, pattern: list[dict[str, Any]], rule: Rule) -> None:
        require(len(pattern) <= 2 and {*rule.sets} <= {"POS", "TAG", "MORPH", "LEMMA"}, "this attribute rule")
        first = 1 << 2 * len(self._rules)
        self._rules.append(rule)
        if len(pattern) == 1:
            self._single |= first
        else:
            self.pairs.append(first)
        for position, condition in enumerate(pattern):
            for name in condition.keys() - {"IS_SPACE"}:
                given = condition[name]
                test = given if isinstance(given, dict) else {"IN": [given]}
                require(name in self._tests and {*test} <= {"IN", "NOT_IN", "REGEX"}, "this attribute rule")
                self._tests[name].append((first << position, test))

    def _met(self, attribute: tuple[str, str]) -> int:
        """Returns a mask with all bits set but those of the conditions that this value fails."""
        name, value = attribute
        return ~sum(
            bit
            for bit, test in self._tests[name]
            if value not in test.get("IN", (value,))
            or value in test.get("NOT_IN", ())
            or ("REGEX" in test and not re.search(test["REGEX"], value))
        )
