"""The words of a sentence that the checker judges."""

from collections.abc import Iterable, Iterator

from collocant.grammar.language import Grammar
from collocant.grammar.pair import Pair
from collocant.grammar.tree import Tree
from collocant.substitution.slots import Slot, collocate_slot, is_name, is_replaceable

# A word that is the collocate of several pairs is judged in the earliest of these types.
_JUDGED = ("V-O", "A-N", "V-Adv", "A-Adv", "A-P", "N-P", "V-P", "V-P-N")
_GOVERNORS = {"VERB": "V-P", "AUX": "V-P", "ADJ": "A-P", "NOUN": "N-P"}
_COMPLEMENTS = ("obj", "obl", "xcomp", "ccomp")


def places_of(tree: Tree, pairs: Iterable[Pair], grammar: Grammar) -> list[Slot]:
    """One slot for each verb, adjective, adverb and preposition that is chosen to suit another word."""
    slots = [collocate_slot(tree, pair) for pair in pairs if pair.type in _JUDGED]
    slots.sort(key=lambda slot: (_JUDGED.index(slot.pair.type), abs(slot.token - slot.partner_token)))
    places: dict[int, Slot] = {}
    for slot in (*slots, *(collocate_slot(tree, pair) for pair in _uncounted_pairs(tree, grammar))):
        is_describing = slot.word_class != "A" or slot.lemma not in grammar.words.determiner_adjectives
        has_name = any(is_name(tree, token, grammar) for token in (slot.token, slot.partner_token))
        if is_replaceable(slot) and is_describing and not has_name:
            places.setdefault(slot.token, slot)
    return [slot for _, slot in sorted(places.items())]


def _uncounted_pairs(tree: Tree, grammar: Grammar) -> Iterator[Pair]:
    """Those that corpora do not count ("capable to do", "être faim"), or that a slip made the parser misread."""
    for token, (lemma, label, head) in enumerate(zip(tree.lemmas, tree.labels, tree.heads, strict=True)):
        if lemma in grammar.words.prepositions and head > token and label in ("case", "mark"):
            governor = token - 1 if token and tree.pos[token - 1] in _GOVERNORS else tree.heads[head]
            if governor != head and tree.pos[governor] in _GOVERNORS:
                yield _pair(tree, _GOVERNORS[tree.pos[governor]], governor, token)
        elif label == "cop" and tree.pos[head] == "NOUN" and not tree.has(head, "det", "case"):
            yield _pair(tree, "V-O", token, head)
        elif _may_be_object(tree, token) and lemma not in grammar.words.time_nouns:
            yield _pair(tree, "V-O", head, token)


def _may_be_object(tree: Tree, token: int) -> bool:
    """As the noun is in "make me a favour", though no right sentence with "make" would have it so."""
    is_of_verb = tree.pos[tree.heads[token]] == "VERB" and tree.labels[token] in _COMPLEMENTS
    return is_of_verb and tree.pos[token] == "NOUN" and not tree.has(token, "case")


def _pair(tree: Tree, kind: str, first: int, second: int) -> Pair:
    one, other = tree.lemmas[first], tree.lemmas[second]
    return Pair(kind, one, "", other, False, first, second, (first, second), f"{one} {tree.forms[second]}")


def slot_at(tree: Tree, pairs: Iterable[Pair], token: int) -> Slot | None:
    """Of a word's slots in all its pairs, one where it is the collocate tells most about it."""
    slots = [Slot(tree, pair, is_second) for pair in pairs for is_second in (False, True)]
    return min((slot for slot in slots if slot.token == token and is_replaceable(slot)), key=_rank, default=None)


def _rank(slot: Slot) -> tuple[bool, bool, int]:
    kind = slot.pair.type
    order = _JUDGED.index(kind) if kind in _JUDGED else len(_JUDGED)
    return "P" in kind and slot.word_class != "P", slot.relation.is_from_base, order
