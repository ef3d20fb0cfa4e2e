"""What could be written in a slot: another word in the right form, or a preposition more or less."""

import re
from dataclasses import dataclass, field, replace
from typing import Literal

from collocant.corpora.reading.library import CorpusView
from collocant.grammar.inflection.draft import Draft, span_of
from collocant.grammar.language import grammar_of
from collocant.ranking.index import LemmaPair
from collocant.ranking.pool import Hit
from collocant.results import Edit
from collocant.substitution.languages import fitter_of
from collocant.substitution.slots import Slot

Change = Literal["replace", "add preposition", "drop preposition"]


@dataclass
class Candidate:
    """The corpus or the model proposes it, and a `Rewriter` gives it its words."""

    change: Change
    lemma: str  # of the new word; empty where one is dropped
    pair: LemmaPair  # the pair that it makes
    hit: Hit = field(default_factory=lambda: Hit([]))
    features: dict[str, float] = field(default_factory=dict)  # the evidence for it
    replacement: str = ""
    edits: list[Edit] = field(default_factory=list)


def replacing(slot: Slot, lemma: str) -> Candidate:
    return Candidate("replace", lemma, slot.lemma_pair(lemma))


def adding(slot: Slot, preposition: str) -> Candidate:
    return Candidate("add preposition", preposition, LemmaPair("V-P", slot.lemma, "", preposition, slot.pair.reflexive))


def dropping(slot: Slot) -> Candidate:
    noun = slot.tree.lemmas[slot.tree.heads[slot.token]]
    return Candidate("drop preposition", "", LemmaPair("V-O", slot.partner, "", noun, slot.pair.reflexive))


def may_lack_preposition(slot: Slot) -> bool:
    """Whether the slot's verb stands right before its object: "listen music"."""
    return slot.pair.type == "V-O" and slot.tree.first_token(slot.partner_token) == slot.token + 1


def may_be_needless(slot: Slot) -> bool:
    """Whether the slot's preposition stands between a verb and what could be its object: "discuss about it"."""
    tree, verb = slot.tree, slot.partner_token
    follows_verb = slot.pair.type == "V-P" and slot.token == verb + 1 and tree.heads[slot.token] > slot.token
    return follows_verb and not (slot.pair.passive or slot.introduces_verb or tree.has(verb, "obj"))


class Rewriter:
    """Fits candidates into their sentences."""

    def __init__(self, view: CorpusView) -> None:
        self._grammar, self._fitter = grammar_of(view.lang), view.derived(fitter_of)

    def write(self, slot: Slot, candidate: Candidate) -> bool:
        """Sets the candidate's replacement and edits. False if the form that it needs is not known."""
        if candidate.change == "add preposition":
            candidate.replacement = f"{_written(slot)} {candidate.lemma}"
            candidate.edits = [self._preposition_added(slot, candidate.lemma)]
        elif candidate.change == "drop preposition":
            draft = Draft(slot.tree, self._grammar)
            draft.introduce(slot.token, "", _complement_traits(slot))
            candidate.edits = draft.edits
        elif fitted := self._fitter.fit(slot, candidate.lemma, candidate.hit):
            candidate.replacement, candidate.edits = fitted
        return bool(candidate.edits)

    def in_form(self, slot: Slot, candidate: Candidate, form: str) -> Candidate:
        """A copy of the candidate, written in the form given. Other words change only to suit its sound."""
        draft, contractions = Draft(slot.tree, self._grammar), self._grammar.words.contractions
        if slot.word_class != "P":
            draft.replace(slot.token, form, slot.tree.traits[slot.partner_token])
        elif form in contractions or slot.tree.forms[slot.token] in contractions:
            draft.put(slot.token, form)
        else:
            draft.introduce(slot.token, form, _complement_traits(slot))
        replacement, features = draft.cased(slot.token, form), dict(candidate.features)
        return replace(candidate, replacement=replacement, edits=draft.edits, features=features)

    def phrase(self, slot: Slot, candidate: Candidate) -> str:
        """As the corpus words the new pair, or else the writer's own phrase with the new word in it."""
        tree, wording = slot.tree, self._grammar.wording
        if candidate.hit.rows:
            return candidate.hit.phrase(candidate.pair)
        if candidate.change == "drop preposition":
            return wording.clause(slot.partner, slot.pair.reflexive, tree.forms[tree.heads[slot.token]])
        old, new = slot.lemma, candidate.lemma
        if candidate.change == "add preposition":
            return f"{wording.verb(old, slot.pair.reflexive)} {new}"
        if slot.pair.type == "A-N" and slot.word_class == "A":
            traits = tree.traits[slot.partner_token]
            old = wording.adjective(tree.forms[slot.token], old, "", traits, "citation")
            new = wording.adjective(candidate.replacement.lower(), new, "", traits, "citation")
        elif old not in slot.pair.phrase.split() and tree.forms[slot.token] in slot.pair.phrase.split():
            old, new = tree.forms[slot.token], candidate.replacement
        return re.sub(rf"\b{re.escape(old)}\b", lambda _: new, slot.pair.phrase, count=1)

    def _preposition_added(self, slot: Slot, preposition: str) -> Edit:
        """The edit spans the verb too, since an editor cannot underline a gap."""
        tree, first = slot.tree, slot.token + 1
        has_article = first < slot.partner_token and tree.forms[first] in self._grammar.words.articles
        article, word = (tree.forms[first], first + 1) if has_article else ("", first)
        phrase = self._grammar.wording.nominal(preposition, article, tree.forms[word], tree.traits[slot.partner_token])
        lead = Draft(tree, self._grammar).cased(slot.token, f"{_written(slot)} {phrase.removesuffix(tree.forms[word])}")
        if phrase.startswith(f"{preposition} {article}"):
            return {"start": slot.span[0], "end": slot.span[1], "text": " ".join(lead.split()[:2])}
        return {"start": slot.span[0], "end": span_of(tree, word)[0], "text": lead}


def _written(slot: Slot) -> str:
    sentence = slot.tree.sentence
    return sentence.text[sentence.starts[slot.token] : sentence.ends[slot.token]]


def _complement_traits(preposition: Slot) -> int:
    return preposition.tree.traits[preposition.tree.heads[preposition.token]]
