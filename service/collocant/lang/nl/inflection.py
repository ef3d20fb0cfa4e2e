"""How a new word is fitted into a Dutch sentence."""

from collocant.grammar.inflection.draft import Draft
from collocant.grammar.inflection.inflector import Attestation, Slot, put_adjective
from collocant.grammar.inflection.separable import SeparatingInflector
from collocant.grammar.traits import NEUTER
from collocant.grammar.wording import determiner_of


class DutchInflector(SeparatingInflector):
    def _marked_infinitive(self, particle: str, verb: str) -> str:
        return f"{particle} te {verb}"

    def _plain_adjective(self, draft: Draft, slot: Slot, lemma: str, attested: Attestation) -> str | None:
        """Before a noun it takes an "-e" if the written one has it, or else as the noun and its determiner ask."""
        tree, noun = slot.tree, slot.tree.heads[slot.token]
        if tree.labels[slot.token] != "amod":
            return put_adjective(draft, slot, lemma)
        traits = tree.traits[noun] if tree.forms[slot.token] == slot.lemma else tree.traits[noun] & ~NEUTER
        determiner = determiner_of(tree, self._grammar, noun)
        return put_adjective(draft, slot, self._grammar.wording.adjective(lemma, lemma, determiner, traits, "kept"))


INFLECTOR = DutchInflector
