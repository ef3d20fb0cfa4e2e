"""A new word, inflected and fitted into the sentence. The base class suits a language without case or agreement."""

import re
from collections.abc import Iterable
from typing import NamedTuple, Protocol

from collocant.grammar.inflection.draft import Draft
from collocant.grammar.inflection.features import PAST_PARTICIPLE, is_past_participle
from collocant.grammar.language import Grammar
from collocant.grammar.pair import Pair
from collocant.grammar.tree import Tree
from collocant.results import Edit, Example

_PERSON = re.compile(r"Person=\d")


class Slot(Protocol):
    """The word of a pair that is to be replaced. The other word, its partner, stays."""

    @property
    def tree(self) -> Tree: ...
    @property
    def pair(self) -> Pair: ...
    @property
    def token(self) -> int: ...
    @property
    def partner_token(self) -> int: ...
    @property
    def lemma(self) -> str: ...
    @property
    def word_class(self) -> str: ...
    @property
    def is_compared(self) -> bool: ...
    @property
    def introduces_verb(self) -> bool: ...


class Forms(Protocol):
    """A table of word forms by lemma and features. Where it lacks a form, it gives None."""

    def form(self, lemma: str, pos: str, features: str) -> str | None: ...
    def like(self, lemma: str, written: str, pos: str, features: str) -> str | None: ...
    def finite_features(self, written: str) -> str: ...


class Attestation(NamedTuple):
    """How a corpus has the new pair. Both fields are empty if it does not."""

    phrase: str = ""
    examples: Iterable[Example] = ()


class Inflector:
    def __init__(self, grammar: Grammar, forms: Forms) -> None:
        self._grammar, self._forms = grammar, forms

    def fit(self, slot: Slot, lemma: str, attested: Attestation) -> tuple[str, list[Edit]] | None:
        """The new word and the edits that put it in, or None if the form that it needs is not known."""
        draft = Draft(slot.tree, self._grammar)
        put = {"V": self._verb, "A": self._adjective, "P": self._preposition}.get(slot.word_class, self._other)
        word = put(draft, slot, lemma, attested)
        return (draft.cased(slot.token, word), draft.edits) if word else None

    def _like(self, slot: Slot, lemma: str) -> str | None:
        tree, token = slot.tree, slot.token
        return self._forms.like(lemma, tree.forms[token], tree.pos[token], tree.sentence.features[token])

    def _other(self, draft: Draft, slot: Slot, lemma: str, _: Attestation) -> str | None:
        if word := self._like(slot, lemma) if slot.word_class == "N" else lemma:
            draft.replace(slot.token, word, _noun_traits(slot))
        return word

    def _preposition(self, draft: Draft, slot: Slot, lemma: str, _: Attestation) -> str | None:
        draft.introduce(slot.token, lemma, slot.tree.traits[slot.tree.heads[slot.token]])
        return lemma

    def _adjective(self, draft: Draft, slot: Slot, lemma: str, attested: Attestation) -> str | None:
        if not slot.is_compared:
            return self._plain_adjective(draft, slot, lemma, attested)
        word = self._like(slot, lemma)  # not every adjective has such a form, whatever the tagger or the lexicon says
        is_in_use = word and word != lemma and self._grammar.morphology.is_in_use(word)
        return put_adjective(draft, slot, word if is_in_use else None)

    def _plain_adjective(self, draft: Draft, slot: Slot, lemma: str, attested: Attestation) -> str | None:
        spelt = attested.phrase.split()
        return put_adjective(draft, slot, next((it for it in spelt if it.lower() == lemma), lemma))  # "European"

    def _verb(self, draft: Draft, slot: Slot, lemma: str, _: Attestation) -> str | None:
        if not (form := self._conjugated(slot, lemma)):
            return None
        for old_particle in slot.tree.tokens_of(slot.token)[1:]:
            draft.remove(old_particle)
        return self._put_verb(draft, slot.token, form, self._split(lemma)[1])

    def _put_verb(self, draft: Draft, token: int, form: str, particle: str) -> str:
        """Gives the word as it is shown."""
        word = f"{form} {particle}".rstrip()
        draft.replace(token, word, 0)
        return word

    def _conjugated(self, slot: Slot, lemma: str) -> str | None:
        """The new verb without its particle, in the form that the slot's verb has, if that is known."""
        written, (verb, particle) = slot.tree.forms[slot.token], self._split(lemma)
        if self._grammar.morphology.without_clitics(written)[1]:
            return None
        features = self._verb_features(slot)
        if self._is_bare(slot) and not is_past_participle(features) and "Tense=Past" not in features:
            return verb
        form = self._forms.like(lemma, written, "VERB", features) or self._forms.like(verb, written, "VERB", features)
        return form.removeprefix(particle) if form and not verb.startswith(particle) else form

    def _is_bare(self, slot: Slot) -> bool:
        return slot.tree.forms[slot.token] in (slot.lemma, self._split(slot.lemma)[0])

    def _split(self, lemma: str) -> tuple[str, str]:
        """A verb and its particle, if it has one that can stand apart."""
        verb, _, particle = lemma.partition(" ")
        return verb, particle

    def _verb_features(self, slot: Slot) -> str:
        """The tagger's features, corrected by the subject: "made" has several readings."""
        tree, token = slot.tree, slot.token
        features, subject = tree.sentence.features[token], tree.child(token, "nsubj")
        if subject is None:
            return features
        if PAST_PARTICIPLE in features and tree.heads[token] == token and "AUX" not in tree.pos:
            features = self._forms.finite_features(tree.forms[token]) or features
        person = _PERSON.search(tree.sentence.features[subject])
        return _PERSON.sub(person[0], features) if person else features


def put_adjective(draft: Draft, slot: Slot, word: str | None) -> str | None:
    if word:
        draft.replace(slot.token, word, slot.tree.traits[slot.tree.heads[slot.token]])
    return word


def _noun_traits(slot: Slot) -> int:
    """The traits of the noun whose article may stand right before the word."""
    tree, token = slot.tree, slot.token
    return tree.traits[token if tree.pos[token] == "NOUN" else tree.heads[tree.heads[token]]]
