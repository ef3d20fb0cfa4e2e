"""How a new word is fitted into an English sentence."""

from collocant.grammar.inflection.draft import Draft
from collocant.grammar.inflection.inflector import Attestation, Inflector, Slot

_GERUND = "Aspect=Prog|Tense=Pres|VerbForm=Part"


class EnglishInflector(Inflector):
    def _preposition(self, draft: Draft, slot: Slot, lemma: str, attested: Attestation) -> str | None:
        """A verb is bare after "to", and ends in "-ing" after other prepositions: "capable of doing"."""
        tree, verb = slot.tree, slot.token + 1
        if slot.introduces_verb:
            form = tree.lemmas[verb].partition(" ")[0]
            if not (inflected := form if lemma == "to" else self._forms.form(form, "VERB", _GERUND)):
                return None
            if inflected != tree.forms[verb]:
                draft.put(verb, inflected)
        return super()._preposition(draft, slot, lemma, attested)


INFLECTOR = EnglishInflector
