"""A sentence with one word of a collocation taken out, and the other words that could be written there."""

from typing import NamedTuple

from collocant.corpora.reading.library import CorpusView
from collocant.language_model.model import Place
from collocant.ranking.pool import Hit
from collocant.results import Source
from collocant.substitution.languages import fitter_of
from collocant.substitution.slots import Slot, is_replaceable


class Gap(NamedTuple):
    slot: Slot
    source: Source  # empty for a pattern that the language model filled
    is_established: bool  # as a collocation, by its counts or by a glossary
    is_shortened: bool = False

    @property
    def is_pattern(self) -> bool:
        return not self.source

    @property
    def place(self) -> Place:
        return self._place_of(self.slot.token)

    @property
    def partner_place(self) -> Place:
        """Where the collocation's other word stands."""
        return self._place_of(self.slot.partner_token)

    @property
    def answer(self) -> str:
        text, start, end = self.place
        return text[start:end]

    @property
    def is_fair(self) -> bool:
        """Whether the answer is in one piece, and the rest of the sentence does not give it away."""
        slot, tree = self.slot, self.slot.tree
        tokens = tree.tokens_of(slot.token)
        is_in_one_piece = tokens == tuple(range(slot.token, slot.token + len(tokens)))
        is_given_away = slot.word_class != "P" and tree.lemmas.count(slot.lemma) > 1
        is_participle = (
            slot.word_class == "A" and slot.token in tree.participles
        )  # which other adjectives cannot replace
        return is_replaceable(slot) and not is_participle and is_in_one_piece and not is_given_away

    def beside(self, lemma: str) -> "Gap":
        """The gap for the pair's word that is not this one."""
        return self._replace(slot=self.slot.turned()) if self.slot.lemma == lemma else self

    def inflected(self, lemma: str, view: CorpusView) -> str | None:
        """The lemma in the answer's form. None if that is unknown, or needs a change outside the gap ("a" to "an")."""
        if self.is_pattern:  # Its verb is an infinitive, whatever the tagger says.
            return lemma
        _, edits = view.derived(fitter_of).fit(self.slot, lemma, Hit([])) or ("", [])
        offset, (_, start, end) = self.slot.tree.sentence.offset, self.place
        if edits and offset + start <= edits[0]["start"] and edits[-1]["end"] <= offset + end:
            return "".join(edit["text"] for edit in edits)
        return None

    def _place_of(self, token: int) -> Place:
        """A particle that stands apart from its verb is left out."""
        sentence, tokens = self.slot.tree.sentence, self.slot.tree.tokens_of(token)
        first, last = (tokens[0], tokens[-1]) if tokens[-1] - tokens[0] == len(tokens) - 1 else (token, token)
        return Place(sentence.text, sentence.starts[first], sentence.ends[last])
