"""The words of a sentence that the checker judges."""

from collections.abc import Iterable

from collocant.grammar.language import Grammar
from collocant.grammar.pair import Pair
from collocant.grammar.tree import Tree
from collocant.substitution.slots import Slot, collocate_slot, is_replaceable

# A word that is the collocate of several pairs is judged in the earliest of these types.
JUDGED = ("V-O", "A-N", "V-Adv", "A-Adv", "A-P", "N-P", "V-P", "V-P-N")


def places_of(tree: Tree, pairs: Iterable[Pair], grammar: Grammar) -> list[Slot]:
    """One slot for each verb, adjective, adverb and preposition that is chosen to suit another word."""
    slots = [collocate_slot(tree, pair) for pair in pairs if pair.type in JUDGED]
    slots.sort(key=lambda slot: (JUDGED.index(slot.pair.type), abs(slot.token - slot.partner_token)))
    places: dict[int, Slot] = {}
    for slot in slots:
        if slot.token not in places and _is_judged(slot, grammar):
            places[slot.token] = slot
    return [slot for _, slot in sorted(places.items())]


def _is_judged(slot: Slot, grammar: Grammar) -> bool:
    is_describing = slot.word_class != "A" or slot.lemma not in grammar.words.determiner_adjectives
    has_name = any(_is_name(slot.tree, token, grammar) for token in (slot.token, slot.partner_token))
    return is_replaceable(slot) and is_describing and not has_name


def _is_name(tree: Tree, token: int, grammar: Grammar) -> bool:
    words = tree.sentence.words
    is_capitalised = words[token][0].isupper() and any(map(str.isalnum, words[:token]))
    return is_capitalised and not (grammar.declines_nouns and tree.pos[token] == "NOUN")


def slots_at(tree: Tree, pairs: Iterable[Pair], token: int) -> list[Slot]:
    """A word's slots in all its pairs. Those where it is the collocate tell most about it, and come first."""
    slots = [Slot(tree, pair, is_second) for pair in pairs for is_second in (False, True)]
    return sorted((slot for slot in slots if slot.token == token and is_replaceable(slot)), key=_rank)


def _rank(slot: Slot) -> tuple[bool, bool, int]:
    kind, is_base = slot.pair.type, slot.is_second != collocate_slot(slot.tree, slot.pair).is_second
    return "P" in kind and slot.word_class != "P", is_base, JUDGED.index(kind) if kind in JUDGED else len(JUDGED)
