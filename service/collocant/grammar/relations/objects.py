"""Decides which of a verb's dependents are its objects. Small parsers confuse objects and obliques, both ways."""

from collocant.grammar.language import Grammar
from collocant.grammar.relations.clause import Clause
from collocant.grammar.traits import PLURAL, REFLEXIVE
from collocant.grammar.tree import Tree

_FAR = 7  # A parser's objects are mostly wrong when they are this many tokens from their verb.
_BREAKS = ("–", "—", "--", ";")


def claim_object(tree: Tree, grammar: Grammar, clause: Clause, obliques: list[int]) -> None:
    """Makes an object of an oblique that has no preposition, or one that can be an article."""
    for noun in sorted(obliques):
        is_in_place = noun > clause.verb or grammar.verb_final
        if is_in_place and tree.pos[noun] == "NOUN" and tree.lemmas[noun] not in grammar.words.time_nouns:
            bare = noun not in tree.prepositions and noun in tree.determiners and not tree.has(noun, "mark")
            if bare or _is_partitive(tree, grammar, clause, noun):
                if not bare:
                    tree.make_article(noun)
                tree.labels[noun] = "obj"
                clause.objects.append(noun)
                return


def _is_partitive(tree: Tree, grammar: Grammar, clause: Clause, noun: int) -> bool:
    """Whether the preposition is an article, as in "prévoir des sanctions" but not in "parler des sanctions"."""
    lemma, preposition = tree.lemmas[clause.verb], tree.prepositions.get(noun)
    if preposition is None or not _may_be_article(tree, grammar, preposition):
        return False
    if tree.traits[clause.verb] & REFLEXIVE and lemma not in grammar.words.support_verbs:
        return False
    next_to_verb = all(pos == "ADV" for pos in tree.pos[clause.verb + 1 : preposition])
    return next_to_verb and lemma not in grammar.words.prepositional_verbs


def _may_be_article(tree: Tree, grammar: Grammar, preposition: int) -> bool:
    """Whether the preposition may be a partitive article, as "des" may, and the "de" of "pas de"."""
    words, form = grammar.words, tree.forms[preposition]
    return words.may_be_article(form) or (form in words.negatives and tree.forms[preposition - 1] in words.determiners)


def is_object(tree: Tree, grammar: Grammar, clause: Clause, noun: int) -> bool:
    """Whether a seeming object is one.

    It is not if it has a true preposition, tells the time or a direction, says what the subject becomes, or is cut off
    from the verb.
    """
    words, lemma = grammar.words, tree.lemmas[clause.verb]
    if noun in tree.prepositions:
        return lemma not in words.prepositional_verbs and _is_marked_object(tree, grammar, clause, noun)
    if grammar.drops_subjects and tree.has(noun, "mark"):
        return False  # "se interpreta como un voto"
    if tree.lemmas[noun] in words.time_nouns and _tells_time(tree, grammar, clause, noun):
        return False
    if tree.forms[noun] in words.direction_nouns and not tree.children[noun]:
        return False
    if not clause.transitive:
        if lemma in words.linking_verbs and (clause.subjects or noun not in tree.determiners):
            return False
        if clause.subjects and lemma in words.intransitives and lemma in words.unaccusatives:
            return False  # "il est arrivé un train"
    if noun < clause.verb and grammar.drops_subjects and tree.pos[noun] == "NOUN":
        return any(tree.pos[other] == "PRON" for other in clause.objects)  # "la respuesta la sabemos"
    return not _is_cut_off(tree, grammar, clause, noun)


def _is_marked_object(tree: Tree, grammar: Grammar, clause: Clause, noun: int) -> bool:
    """Whether the noun's preposition is an article, or is the Spanish "a" before the verb's only object."""
    if _may_be_article(tree, grammar, tree.prepositions[noun]):
        tree.make_article(noun)
        return True
    if tree.preposition_of(noun) != grammar.words.object_marker or tree.traits[clause.verb] & REFLEXIVE:
        return False
    is_told = any(map(tree.is_finite, tree.below(clause.verb, "ccomp")))  # "replica al presidente que ..."
    return clause.transitive and not is_told and not _has_rival(tree, clause, noun)


def _has_rival(tree: Tree, clause: Clause, noun: int) -> bool:
    """Whether the verb has another object, which has no preposition."""
    return any(other != noun and other not in tree.prepositions for other in clause.objects)


def _tells_time(tree: Tree, grammar: Grammar, clause: Clause, noun: int) -> bool:
    """Whether a noun of time says when. Romance parsers take "giovedì" and "ogni mese" for objects."""
    if not clause.transitive or _has_rival(tree, clause, noun):
        return True
    if not grammar.wording.adjectives_follow:
        return False
    if noun in tree.determiners:
        return tree.forms[tree.determiners[noun]] not in grammar.words.articles
    return not tree.traits[noun] & PLURAL


def _is_cut_off(tree: Tree, grammar: Grammar, clause: Clause, noun: int) -> bool:
    """Whether a dash or a semicolon parts the noun from its verb. Far from it, any mark or other object does."""
    before = tree.first_token(noun) - 1
    if tree.forms[before] in _BREAKS:
        return True
    if noun - clause.verb < _FAR:
        return False
    earlier = any(clause.verb < other < noun and tree.labels[other] == "obj" for other in clause.objects)
    return tree.pos[before] == "PUNCT" or (earlier and tree.labels[noun] == "obj" and not grammar.subject_is_first_noun)
