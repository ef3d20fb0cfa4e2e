"""What languages with separable verbs share: the particle ends a main clause, and is otherwise part of the verb."""

from collocant.grammar.inflection.draft import Draft
from collocant.grammar.inflection.features import PAST_PARTICIPLE
from collocant.grammar.inflection.inflector import Inflector, Slot
from collocant.grammar.traits import FINITE
from collocant.grammar.tree import Tree

_APART = ("punct", "conj", "cc", "ccomp", "xcomp", "advcl", "acl", "acl:relcl", "parataxis")


class SeparatingInflector(Inflector):
    def _holds_marker(self, tree: Tree, verb: int) -> bool:
        """Whether the infinitive's marker is written within the verb: "durchzuführen"."""
        return False

    def _marked_infinitive(self, particle: str, verb: str) -> str:
        """The infinitive with its marker, which follows any particle."""
        raise NotImplementedError

    def _put_verb(self, draft: Draft, token: int, form: str, particle: str) -> str:
        """The verb is shown as "durchgeführt", "durchzuführen", or "führt … durch"."""
        tree = draft.tree
        if particle and tree.traits[token] & FINITE and (last := _clause_end(tree, token)) is not None:
            draft.put(token, form)
            draft.append(last, particle)
            return f"{form} … {particle}"
        if particle and token > 1 and tree.forms[token - 1] in self._grammar.words.infinitive_markers:
            draft.remove(token - 1)
            word = self._marked_infinitive(particle, form)
        else:
            word = self._marked_infinitive(particle, form) if self._holds_marker(tree, token) else particle + form
        draft.put(token, word)
        return word

    def _is_bare(self, slot: Slot) -> bool:
        return super()._is_bare(slot) or self._holds_marker(slot.tree, slot.token)

    def _split(self, lemma: str) -> tuple[str, str]:
        _, _, particle = self._grammar.wording.present(lemma, False, True).partition(" ")
        if not particle:  # "durch" comes off only some verbs, as "durchgeführt" shows
            front, _, rest = (self._forms.form(lemma, "VERB", PAST_PARTICIPLE) or "").partition("ge")
            is_particle = rest and front in self._grammar.words.particles and not lemma.startswith(f"{front}ge")
            particle = front if is_particle else ""
        return lemma.removeprefix(particle), particle


def _clause_end(tree: Tree, verb: int) -> int | None:
    """The last word of a main clause; None where the verb itself ends a subordinate one."""
    if tree.labels[verb] == "acl:relcl" or tree.child(verb, "mark") is not None:
        return None
    last = verb
    while last + 1 < len(tree.forms) and _is_in_clause(tree, last + 1, verb):
        last += 1
    return last


def _is_in_clause(tree: Tree, token: int, verb: int) -> bool:
    if tree.pos[token] == "PUNCT" or not tree.dominates(verb, token):
        return False
    while tree.heads[token] != verb:
        token = tree.heads[token]
    return tree.labels[token] not in (*_APART, "compound:prt")
