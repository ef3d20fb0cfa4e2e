"""Gives a bare pair its phrase, its tokens and its usage. This costs more than finding it, so it is a step apart."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache, partial

from collocant.grammar.language import Grammar, Role
from collocant.grammar.morphology import REMEMBERED_WORDS
from collocant.grammar.pair import NO_TOKEN, BarePair, Pair
from collocant.grammar.traits import MEMBER, PASSIVE, PLURAL
from collocant.grammar.tree import Tree
from collocant.grammar.wording import adjective_follows, determiner_of, object_marker, object_role, oblique_role

_NounUsage = tuple[bool, str, str]  # a pair's `plural`, `article` and `next_preposition`
_NO_NOUN: _NounUsage = (False, "", "")
_pair: Callable[[tuple[object, ...]], Pair] = partial(tuple.__new__, Pair)  # This is thrice as fast as `Pair()`.


def worded(tree: Tree, grammar: Grammar, pairs: Iterable[BarePair]) -> list[Pair]:
    return list(map(_PairWording(tree, grammar).pair, pairs))


@cache
def _noun_worder(grammar: Grammar) -> Callable[[str, str, str, str, int, Role], str]:
    """Returns a cached function that words a noun with its preposition and determiner."""
    wording = grammar.wording
    word_determiner = lru_cache(REMEMBERED_WORDS // 10)(wording.determiner)

    @lru_cache(REMEMBERED_WORDS)
    def word_noun(preposition: str, determiner: str, form: str, lemma: str, traits: int, role: Role) -> str:
        determiner = word_determiner(determiner, traits, role)
        return wording.nominal(preposition, determiner, wording.noun(form, lemma, traits, role), traits)

    return word_noun


class _PairWording:
    __slots__ = ("grammar", "nouns", "tree", "word_noun", "wording")

    def __init__(self, tree: Tree, grammar: Grammar) -> None:
        self.tree, self.grammar, self.wording = tree, grammar, grammar.wording
        self.word_noun = _noun_worder(grammar)
        self.nouns: dict[int, tuple[str, _NounUsage]] = {}  # a noun -> its determiner and usage

    def pair(self, bare: BarePair) -> Pair:
        (kind, preposition, reflexive), one, other, first, second, between = bare
        tree = self.tree
        tokens: tuple[int, ...] = (first, second) if between == NO_TOKEN else (first, between, second)
        if tree.parts and not tree.parts.keys().isdisjoint(tokens):
            tokens = tuple(dict.fromkeys(part for word in tokens for part in tree.tokens_of(word)))
        if kind[0] == "V":
            phrase, noun = self._with_verb_first(bare)
            passive = tree.traits[first] & PASSIVE > 0
        else:
            phrase, noun = self._with_other_first(bare)
            passive = kind == "S-V" and not reflexive and tree.traits[second] & PASSIVE > 0
        usage = _NO_NOUN if noun == NO_TOKEN else self._noun(noun)[1]
        return _pair((kind, one, preposition, other, reflexive, first, second, tokens, phrase, passive, *usage))

    def _with_verb_first(self, bare: BarePair) -> tuple[str, int]:
        """Returns the phrase, and the noun whose usage counts."""
        (kind, preposition, reflexive), lemma, other, verb, second, between = bare
        tree, wording = self.tree, self.wording
        if kind == "V-O":
            nominal = self._nominal(object_marker(tree, second), second, object_role(tree, self.grammar, verb, second))
            return wording.clause(lemma, reflexive, nominal), second
        if kind == "V-P-N":
            nominal = self._nominal(preposition, second, oblique_role(tree, self.grammar, between))
            return wording.clause(lemma, reflexive, nominal), second
        if kind == "V-P":
            return f"{wording.verb(lemma, reflexive)} {other}", NO_TOKEN
        adverb = tree.forms[second]
        leads = second < verb and wording.may_lead(adverb)
        return f"{adverb} {lemma}" if leads else wording.clause(lemma, reflexive, adverb), NO_TOKEN

    def _with_other_first(self, bare: BarePair) -> tuple[str, int]:
        """Returns the phrase, and the noun whose usage counts."""
        (kind, preposition, reflexive), one, other, first, second, between = bare
        tree, wording = self.tree, self.wording
        match kind:
            case "P-N":
                return self._nominal(one, second, "kept"), second
            case "A-N":
                word = wording.adjective(tree.forms[first], one, "", tree.traits[second], "citation")
                follows, head = adjective_follows(tree, self.grammar, first, second), self._cited(second)
                return f"{head} {word}" if follows else f"{word} {head}", second
            case "N-P":
                return f"{self._cited(first)} {other}", first
            case "N-P-N":
                nominal = self._nominal(preposition, second, oblique_role(tree, self.grammar, between))
                return f"{self._cited(first)} {nominal}", second
            case "S-V":
                verb = wording.present(other, reflexive, tree.traits[first] & PLURAL > 0)
                return f"{self._nominal('', first, 'subject')} {verb}", first
            case "N-N":
                is_genitive, head = tree.labels[first] != "compound", self._cited(second)
                word = self._nominal("", first, "kept") if is_genitive else tree.forms[first]
                return f"{head} {word}" if is_genitive or first > second else f"{word} {head}", second
        adjective = wording.lone_adjective(tree.forms[first], one)
        return f"{adjective} {other}" if kind == "A-P" else f"{tree.forms[second]} {adjective}", NO_TOKEN

    def _noun(self, noun: int) -> tuple[str, _NounUsage]:
        """Returns the noun's determiner, and its number, kind of article and following preposition."""
        if known := self.nouns.get(noun):
            return known
        tree, traits, labels = self.tree, self.tree.traits, self.tree.labels
        determiner = determiner_of(tree, self.grammar, noun) if noun in tree.determiners else ""
        article = self.grammar.words.articles.get(determiner, "other") if determiner else ""
        after, last = noun + 1, len(labels) - 1
        while after < last and labels[after] == "amod" and tree.heads[after] == noun:
            after += 1
        governs = after <= last and labels[after] == "case" and traits[after] & MEMBER
        self.nouns[noun] = determiner, (traits[noun] & PLURAL > 0, article, tree.lemmas[after] if governs else "")
        return self.nouns[noun]

    def _cited(self, noun: int) -> str:
        """Returns the noun as it stands in a phrase without a determiner."""
        tree = self.tree
        return self.wording.noun(tree.forms[noun], tree.lemmas[noun], tree.traits[noun], "citation")

    def _nominal(self, preposition: str, noun: int, role: Role) -> str:
        """Returns the noun with its determiner, after the preposition if there is one."""
        tree, determiner = self.tree, self._noun(noun)[0]
        return self.word_noun(preposition, determiner, tree.forms[noun], tree.lemmas[noun], tree.traits[noun], role)
