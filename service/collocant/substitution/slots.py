"""The places in a sentence where another word could stand, and which of them are safe to judge."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from collocant.grammar.inflection.draft import span_of
from collocant.grammar.language import Grammar
from collocant.grammar.pair import Pair
from collocant.grammar.traits import INFINITIVE, SPEAKER
from collocant.grammar.tree import Tree
from collocant.grammar.types import TYPES
from collocant.parsing.writing import writing_of
from collocant.ranking.index import LemmaPair
from collocant.words.classes import CLASSES, TAGS, Relation

GOVERNED = ("V-P", "A-P", "N-P")
JUDGED = ("V-O", "A-N", "V-Adv", "A-Adv", *GOVERNED)
_LETTERS = dict(zip(TAGS, (*CLASSES, "P"), strict=True))


class Slot(NamedTuple):
    """One word of a pair. The other, its partner, stays."""

    tree: Tree
    pair: Pair
    is_second: bool

    @property
    def token(self) -> int:
        return self.pair.second_token if self.is_second else self.pair.first_token

    @property
    def partner_token(self) -> int:
        return self.pair.first_token if self.is_second else self.pair.second_token

    @property
    def lemma(self) -> str:
        return self.pair.second if self.is_second else self.pair.first

    @property
    def partner(self) -> str:
        return self.pair.first if self.is_second else self.pair.second

    @property
    def relation(self) -> Relation:
        return Relation(self.pair.type, "last" if self.is_second else "first")

    @property
    def word_class(self) -> str:
        """As the types spell it."""
        return _LETTERS[self.relation.own_class]

    @property
    def word(self) -> tuple[str, str]:
        return self.lemma, self.word_class

    @property
    def is_governed(self) -> bool:
        """Whether it is for the preposition that a word takes."""
        return self.is_second and self.pair.type in GOVERNED

    @property
    def introduces_verb(self) -> bool:
        """Whether it is for a preposition before a verb: "insist on paying"."""
        return self.is_governed and self.tree.pos[self.token + 1 : self.token + 2] in (["VERB"], ["AUX"])

    @property
    def is_compared(self) -> bool:
        features = self.tree.sentence.features[self.token]
        return "Degree=Cmp" in features or "Degree=Sup" in features

    @property
    def span(self) -> tuple[int, int]:
        return span_of(self.tree, self.token)

    def turned(self) -> "Slot":
        """The slot of the pair's other word."""
        return self._replace(is_second=not self.is_second)

    def lemma_pair(self, lemma: str = "") -> LemmaPair:
        """The pair as it is, or with that lemma in the slot."""
        kind, first, preposition, second, reflexive = self.pair[:5]
        if self.is_second:
            return LemmaPair(kind, first, preposition, lemma or second, reflexive)
        return LemmaPair(kind, lemma or first, preposition, second, reflexive)


def collocate_slot(tree: Tree, pair: Pair) -> Slot:
    return Slot(tree, pair, TYPES[pair.type].base == 0)


def collocate_slots(tree: Tree, pairs: Iterable[Pair]) -> Iterator[Slot]:
    return (collocate_slot(tree, pair) for pair in pairs if pair.type in JUDGED)


def is_replaceable(slot: Slot) -> bool:
    """False for a piece of a longer word, for a particle, and for a participle that is counted as its verb."""
    tree, token = slot.tree, slot.token
    is_whole = token not in tree.parts or tree.labels[tree.parts[token][-1]] == "compound:prt"
    return is_whole and tree.lemmas[token] == slot.lemma and tree.labels[token] != "compound:prt"


def is_plain(slot: Slot, grammar: Grammar) -> bool:
    """Whether the two words surely belong together, in a construction that leaves them their usual sense."""
    tree, word, partner = slot.tree, slot.token, slot.partner_token
    if not is_replaceable(slot) or any(is_name(tree, token, grammar) for token in (word, partner)):
        return False
    if slot.is_governed:
        return _is_bound(slot, grammar)
    if tree.has(partner, "compound") or slot.is_compared:
        return False
    if slot.pair.type == "V-O":
        return _is_sole_object(slot, grammar) and not _may_be_auxiliary(slot, grammar)
    if slot.pair.type == "A-N":
        is_direct = tree.heads[word] == partner or tree.heads[partner] == word
        return is_direct and slot.pair.first not in grammar.words.determiner_adjectives
    return tree.pos[word] != "ADV" or not tree.children[word]  # "of course", "as well"


def _is_sole_object(slot: Slot, grammar: Grammar) -> bool:
    """Not so in "make the role clearer", in "faire de l'espoir un principe", or in "reign ten years"."""
    tree, verb, noun, words = slot.tree, slot.token, slot.partner_token, grammar.words
    head = tree.heads[noun]
    head = tree.heads[head] if tree.lemmas[head] in words.quantifiers else head  # "a lot of damage"
    is_direct = head == verb or (tree.heads[verb] == noun and _has_doer(tree, verb))
    complements = tree.below(verb, "obj") + [
        it for it in tree.below(verb, "obl") if it < noun and tree.preposition_of(it) == words.partitive
    ]
    is_impersonal = tree.has(verb, "expl") and not tree.traits[verb] & INFINITIVE  # in "il faut faire", only the modal
    has_second = len(complements) > 1 or is_impersonal or tree.has(verb, "xcomp", "ccomp", "iobj")
    return is_direct and not has_second and tree.lemmas[noun] not in words.time_nouns


def _has_doer(tree: Tree, verb: int) -> bool:
    """A subject, or an ending that stands for one: "la decisión que hicimos"."""
    return tree.has(verb, "nsubj") or any(tree.traits[it] & SPEAKER for it in (verb, *tree.below(verb, "aux")))


def _may_be_auxiliary(slot: Slot, grammar: Grammar) -> bool:
    """As in "he did comment", or in "the advice they don't"."""
    tree, verb, noun = slot.tree, slot.token, slot.partner_token
    if slot.lemma not in grammar.words.auxiliaries or tree.has(verb, "aux", "aux:pass", "mark"):
        return False
    start = tree.first_token(noun)
    if start == noun and grammar.morphology.is_verb(tree.forms[noun]):
        return True
    return start != verb + 1 and not grammar.words.grammatical_adverbs.isdisjoint(tree.forms[verb + 1 : verb + 2])


def is_name(tree: Tree, token: int, grammar: Grammar) -> bool:
    sentence = tree.sentence
    is_capital = sentence.words[token][0].isupper() and any(map(str.isalnum, sentence.words[:token]))
    return is_capital and not (writing_of(grammar.morphology.lang).capitalises_nouns and tree.pos[token] == "NOUN")


def _is_bound(slot: Slot, grammar: Grammar) -> bool:
    """A preposition further from its governor, or before a name or a number, mostly says where or when."""
    tree, preposition, governor = slot.tree, slot.token, slot.partner_token
    if tree.pos[tree.heads[preposition]] not in ("NOUN", "PRON"):
        return False
    if grammar.verb_final and slot.pair.type != "N-P":  # the governor may stand at the far end of the clause
        return sum(word == governor for word, _, _ in tree.obliques) == 1
    return governor < preposition and all(it in ("ADV", "PRON") for it in tree.pos[governor + 1 : preposition])
