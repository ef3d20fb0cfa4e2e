"""Tables that replace the ending of a word, to lead from a form to its possible lemmas and back."""

from collections.abc import Sequence


class Endings:
    """A table written as entries between spaces: "ies:y" replaces "ies" with "y".

    An entry such as "e:er,ir" gives several replacements, likeliest first. `followed_by` lists suffixes that may come
    after any ending, and are taken off with it.
    """

    def __init__(self, text: str, followed_by: Sequence[str] = ("",)) -> None:
        entries = [entry.split(":") for entry in text.split()]
        self.pairs = [
            (ending + extra, other)
            for ending, others in entries
            for other in others.split(",")
            for extra in followed_by
        ]
        tails = {"", *(ending[-2:] for ending, _ in self.pairs)}
        self._by_tail = {tail: [pair for pair in self.pairs if tail.endswith(pair[0][-2:])] for tail in tails}

    def replace(self, word: str) -> list[str]:
        """Returns every result of replacing the word's ending, whether or not there is such a word."""
        pairs = self._by_tail.get(word[-2:]) or self._by_tail.get(word[-1:]) or self._by_tail[""]
        return [word.removesuffix(ending) + other for ending, other in pairs if word.endswith(ending)]

    def restore(self, word: str) -> list[str]:
        """Returns the words that `replace` would turn into this one."""
        return [word.removesuffix(other) + ending for ending, other in self.pairs if word.endswith(other)]
