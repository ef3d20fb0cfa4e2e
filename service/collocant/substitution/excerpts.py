"""A slot's sentence as a language model is to read it: as it was written, or as a candidate would leave it."""

import re
from typing import NamedTuple

from collocant.language_model.model import Place
from collocant.parsing.cleaning import visible
from collocant.parsing.repair import masked
from collocant.substitution.candidates import Candidate
from collocant.substitution.slots import Slot

_SPACES, _SPACE_BEFORE_STOP = re.compile(r"\s+"), re.compile(r" (?=[.,](?!\w))")
_WORD = re.compile(r"\w+'?")


class Version(NamedTuple):
    """One wording of an excerpt, with the places of the slot's word and of the words that it must suit."""

    word: Place
    partner: Place
    complement: Place | None  # the noun after a preposition


class Excerpt:
    """The stretch of the sentence that reaches so many tokens beyond the slot's pair."""

    def __init__(self, slot: Slot, lang: str, reach: int) -> None:
        self._slot, self._sentence = slot, slot.tree.sentence
        self._text = masked(self._sentence.text, lang)
        self._first = max(min(slot.pair.tokens) - reach, 0)
        self._last = min(max(slot.pair.tokens) + reach, len(self._sentence.ends) - 1)
        self._start, self._end = self._sentence.starts[self._first], self._sentence.ends[self._last]
        self.word = self._place(slot.token)

    def as_written(self) -> Version:
        slot, noun = self._slot, self._slot.tree.heads[self._slot.token]
        has_noun = slot.is_governed and not slot.introduces_verb and slot.token < noun <= self._last
        return Version(self.word, self._place(slot.partner_token), self._place(noun) if has_noun else None)

    def corrected(self, candidate: Candidate) -> Version:
        (word, partner, complement), offset = self.as_written(), self._sentence.offset
        text, at = "", self._start
        for edit in candidate.edits:
            text, at = text + self._text[at : edit["start"] - offset] + edit["text"], edit["end"] - offset
        text = _tidy(text + self._text[at : self._end], "", "").text
        if candidate.change == "add preposition":
            new = _word_from(text, word.end)
        elif self._slot.word_class == "P":  # It may have merged with an article.
            new = _word_from(text, word.start)
        else:
            new = _nearest(text, candidate.replacement.partition(" …")[0], word.start)
        return Version(new, _moved(partner, text), complement and _moved(complement, text))

    def _place(self, token: int) -> Place:
        text, start, end = self._text, self._sentence.starts[token], self._sentence.ends[token]
        return _tidy(text[self._start : start], text[start:end], text[end : self._end])


def _tidy(*parts: str) -> Place:
    """The model was trained on running text, so line breaks and a heading's capitals would only confuse it."""
    is_shouted = "".join(parts).isupper()
    spaced = (_SPACES.sub(" ", visible(part.lower() if is_shouted else part)) for part in parts)
    return Place.between(*(_SPACE_BEFORE_STOP.sub("", part) for part in spaced))


def _word_from(text: str, start: int) -> Place:
    found = _WORD.search(text, start)
    return Place(text, *(found.span() if found else (start, start)))


def _nearest(text: str, word: str, start: int) -> Place:
    spans = (found.span() for found in re.finditer(rf"\b{re.escape(word)}", text, re.IGNORECASE))
    return Place(text, *min(spans, key=lambda span: abs(span[0] - start), default=_word_from(text, start)[1:]))


def _moved(place: Place, text: str) -> Place:
    """The same word in another wording."""
    return _nearest(text, place.text[place.start : place.end], place.start)
