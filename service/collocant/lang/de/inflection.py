"""How a new word is fitted into a German sentence."""

import re
from collections import Counter

from collocant.grammar.inflection.draft import Draft
from collocant.grammar.inflection.inflector import Attestation, Slot, put_adjective
from collocant.grammar.inflection.separable import SeparatingInflector
from collocant.grammar.traits import FEMININE, NEUTER, PLURAL
from collocant.grammar.tree import Tree

_ENDING = re.compile(r"(?:e[mnrs]?)?$")
# Masculine, feminine, neuter, plural: in the accusative, then in the dative.
_DEFINITE = (("den", "die", "das", "die"), ("dem", "der", "dem", "den"))
_STRONG = (("en", "e", "es", "e"), ("em", "er", "em", "en"))
_IS_DATIVE = dict.fromkeys(("von", "zu", "mit", "nach"), True) | dict.fromkeys(("für", "um"), False)
_SHOWS_DATIVE = dict.fromkeys(("der", "dem", "einer", "einem", "dieser", "diesem", "am", "im"), True)
_SHOWS_DATIVE |= dict.fromkeys(("die", "das", "ein", "eine", "einen", "diese", "dieses", "ans", "ins"), False)


class GermanInflector(SeparatingInflector):
    def _holds_marker(self, tree: Tree, verb: int) -> bool:
        return tree.sentence.tags[verb] == "VVIZU"

    def _marked_infinitive(self, particle: str, verb: str) -> str:
        return f"{particle}zu{verb}" if particle else f"zu {verb}"

    def _plain_adjective(self, draft: Draft, slot: Slot, lemma: str, attested: Attestation) -> str | None:
        """The ending hangs on the article as much as on the features, so it is taken over as it is."""
        written = slot.tree.forms[slot.token]
        if written == slot.lemma and slot.tree.labels[slot.token] != "amod":
            return put_adjective(draft, slot, lemma)
        stem = self._grammar.wording.adjective(lemma, lemma, "", FEMININE, "citation").removesuffix("e")
        return put_adjective(draft, slot, stem + written[len(_ENDING.sub("", written, count=1)) :])

    def _preposition(self, draft: Draft, slot: Slot, lemma: str, attested: Attestation) -> str | None:
        _put_preposition(draft, slot, lemma, _IS_DATIVE[lemma] if lemma in _IS_DATIVE else _takes_dative(attested))
        return lemma


INFLECTOR = GermanInflector


def _put_preposition(draft: Draft, slot: Slot, preposition: str, is_dative: bool) -> None:
    """Puts its noun, with any determiner and adjectives, into the case that it takes."""
    tree, wording = slot.tree, draft.grammar.wording
    noun = tree.heads[slot.token]
    traits = tree.traits[noun]
    column = 3 if traits & PLURAL else 1 if traits & FEMININE else 2 if traits & NEUTER else 0
    determiner = _determiner(draft, slot.token, is_dative, column)
    draft.introduce(slot.token, preposition, traits, determiner)
    changed = {}
    for token in tree.below(noun, "amod"):
        if is_dative:
            changed[token] = _ENDING.sub("en" if determiner else _STRONG[True][column], tree.forms[token], count=1)
        else:
            changed[token] = wording.adjective(tree.forms[token], tree.lemmas[token], determiner, traits, "object")
    if traits & PLURAL and tree.pos[noun] == "NOUN":
        plural = wording.noun(tree.forms[noun], tree.lemmas[noun], traits, "object")
        changed[noun] = plural + "n" * (is_dative and not plural.endswith(("n", "s")))
    for token, form in changed.items():
        if token > slot.token and form != tree.forms[token]:
            draft.put(token, form)


def _determiner(draft: Draft, preposition: int, is_dative: bool, column: int) -> str:
    tree, words = draft.tree, draft.grammar.words
    form = tree.forms[preposition + 1] if tree.pos[preposition + 1 : preposition + 2] == ["DET"] else ""
    if tree.forms[preposition] in words.contractions or words.articles.get(form) == "definite":
        return _DEFINITE[is_dative][column]
    if not form:
        return ""
    stem = form if form in ("unser", "euer") else _ENDING.sub("", form, count=1)
    ending = _STRONG[is_dative][column]
    is_bare = ending == "es" and (stem in words.articles or stem == "kein")
    return stem if is_bare else stem.replace("euer", "eur") + ending


def _takes_dative(attested: Attestation) -> bool:
    """A preposition of two cases takes the one that the corpus shows with this governor."""
    votes: Counter[bool | None] = Counter()
    for example in attested.examples:
        start, _ = example["spans"][-1]
        votes.update(_SHOWS_DATIVE.get(word) for word in example["text"][start:].lower().split()[:2])
    return votes[True] > votes[False]
