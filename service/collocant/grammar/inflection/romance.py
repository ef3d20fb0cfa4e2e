"""What the Romance languages share: participles and adjectives agree, and an adjective has its side of the noun."""

from collocant.grammar.inflection.draft import Draft
from collocant.grammar.inflection.features import PAST_PARTICIPLE, is_past_participle, told_features
from collocant.grammar.inflection.inflector import Attestation, Inflector, Slot, put_adjective
from collocant.grammar.traits import PARTICIPLE

_AGREEMENT = ("Gender", "Number")
_PLURAL = "Number=Plur"


class RomanceInflector(Inflector):
    participle_endings: tuple[str, ...]  # the masculine singular first

    def _verb_features(self, slot: Slot) -> str:
        """A form such as "fait" has several readings, and an auxiliary settles it."""
        tree, token = slot.tree, slot.token
        if told := told_features(tree.forms[token], slot.lemma, self._grammar.morphology):
            return told
        if tree.has(token, "aux", "aux:pass") and self._grammar.morphology.participle(tree.forms[token]):
            return PAST_PARTICIPLE
        return super()._verb_features(slot)

    def _conjugated(self, slot: Slot, lemma: str) -> str | None:
        form = super()._conjugated(slot, lemma)
        if not (form and is_past_participle(self._verb_features(slot))):
            return form
        (stem, _), (_, ending) = self._cut(form, lemma), self._cut(slot.tree.forms[slot.token], slot.lemma)
        return stem if stem.endswith("s") and ending == "s" else stem + ending

    def _cut(self, participle: str, lemma: str) -> tuple[str, str]:
        """Its stem and its ending: "pris" keeps the "s" that "finis" loses."""
        morphology = self._grammar.morphology
        for ending in sorted(self.participle_endings, key=len, reverse=True):
            masculine = (stem := participle.removesuffix(ending)) + self.participle_endings[0]
            is_word = morphology.knows(masculine) and morphology.verb(masculine, PARTICIPLE) == lemma
            if participle.endswith(ending) and is_word:
                return stem, ending
        return participle, ""

    def _plain_adjective(self, draft: Draft, slot: Slot, lemma: str, attested: Attestation) -> str | None:
        if slot.pair.type == "A-N":
            return self._agreeing(draft, slot, lemma, attested)
        return put_adjective(draft, slot, self._like(slot, lemma))

    def _agreeing(self, draft: Draft, slot: Slot, lemma: str, attested: Attestation) -> str | None:
        """An example with the same noun shows the form ("gran", "bel"), and which side of the noun it takes."""
        tree, token, noun = slot.tree, slot.token, slot.partner_token
        seen: dict[bool, str] = {}
        for example in attested.examples:
            (adjective, *_, head), text = example["spans"], example["text"]
            if text[slice(*head)].lower() == tree.forms[noun]:
                seen.setdefault(adjective > head, text[slice(*adjective)].lower())
        follows = token > noun
        if seen and follows not in seen and abs(token - noun) == 1 and not tree.children[token]:
            word, first, second = seen[not follows], min(token, noun), max(token, noun)
            draft.replace(first, word if follows else tree.forms[noun], tree.traits[noun])
            draft.put(second, tree.forms[noun] if follows else word)
            return word
        agreement = "|".join(it for it in tree.sentence.features[noun].split("|") if it.startswith(_AGREEMENT))
        form = seen.get(follows) or self._forms.form(lemma, "ADJ", agreement)
        if form == lemma and _PLURAL in agreement:  # An adjective with one form for both genders is tagged with none.
            form = self._forms.form(lemma, "ADJ", _PLURAL) or form
        if form:
            draft.replace(token, form, tree.traits[noun])
        return form
