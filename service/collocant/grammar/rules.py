"""Makes a pair of each relation in a tree. `types.py` lists the types of pair, and `pair_wording.py` words them."""

from collocant.grammar.language import Grammar
from collocant.grammar.pair import NO_TOKEN, BarePair
from collocant.grammar.traits import MEMBER, PASSIVE, REFLEXIVE
from collocant.grammar.tree import Tree
from collocant.grammar.wording import determiner_of

_MODIFIERS = frozenset(("advmod", "compound", "nmod:poss", "compound:prt"))


class Rules:
    """Collects the pairs of one tree. Both words of a pair must have the trait MEMBER."""

    __slots__ = ("found", "grammar", "tree")

    def __init__(self, tree: Tree, grammar: Grammar) -> None:
        self.tree, self.grammar = tree, grammar
        self.found: list[BarePair] = []

    def pairs(self) -> list[BarePair]:
        tree = self.tree
        self._nouns_with_their_words()
        self._obliques()
        for token, label in enumerate(tree.labels):
            if label in _MODIFIERS and tree.traits[head := tree.heads[token]] & MEMBER:
                if label == "advmod":
                    self._adverb(head, token)
                elif label == "compound:prt":
                    self._particle(head, token)
                else:
                    self._compound(token, head)
        return self.found

    def _nouns_with_their_words(self) -> None:
        """Adds V-O, S-V, A-N and P-N."""
        tree, add = self.tree, self.found.append
        lemmas, pos, traits = tree.lemmas, tree.pos, tree.traits
        for verb, noun in tree.objects:
            if pos[noun] == "NOUN" and traits[noun] & traits[verb] & MEMBER:
                lemma, reflexive = self._verb(verb)
                add((("V-O", "", reflexive), lemma, lemmas[noun], verb, noun, NO_TOKEN))
        for verb, noun in tree.subjects:
            if pos[noun] == "NOUN" and traits[noun] & traits[verb] & MEMBER:
                add((("S-V", "", traits[verb] & REFLEXIVE > 0), lemmas[noun], lemmas[verb], noun, verb, NO_TOKEN))
        for adjective, noun in tree.qualities:
            if pos[noun] == "NOUN" and traits[noun] & traits[adjective] & MEMBER:
                add((("A-N", "", False), lemmas[adjective], lemmas[noun], adjective, noun, NO_TOKEN))
        for noun, preposition in tree.prepositions.items():
            is_role_marker = tree.labels[noun] in ("obl:agent", "obj")
            if pos[noun] == "NOUN" and traits[noun] & traits[preposition] & MEMBER and not is_role_marker:
                add((("P-N", "", False), lemmas[preposition], lemmas[noun], preposition, noun, NO_TOKEN))

    def _obliques(self) -> None:
        """Adds V-P, N-P, A-P, V-P-N and N-P-N. A preposition that conjuncts share is paired with its head once."""
        tree, add = self.tree, self.found.append
        lemmas, pos, traits = tree.lemmas, tree.pos, tree.traits
        previous = NO_TOKEN
        for head, preposition, noun in tree.obliques:
            if not traits[head] & traits[preposition] & MEMBER:
                continue
            word, is_new, previous = lemmas[preposition], preposition != previous, preposition
            if pos[head] in ("VERB", "NOUN"):
                lemma, reflexive = self._verb(head) if pos[head] == "VERB" else (lemmas[head], False)
                short, long = ("V-P", "V-P-N") if pos[head] == "VERB" else ("N-P", "N-P-N")
                if is_new:
                    add(((short, "", reflexive), lemma, word, head, preposition, NO_TOKEN))
                if pos[noun] == "NOUN" and traits[noun] & MEMBER:
                    add(((long, word, reflexive), lemma, lemmas[noun], head, noun, preposition))
            elif is_new and self._describes(head) and (preposition == head + 1 or self.grammar.verb_final):
                add((("A-P", "", False), lemmas[head], word, head, preposition, NO_TOKEN))

    def _adverb(self, head: int, adverb: int) -> None:
        """Adds the V-Adv or A-Adv pair of this adverb."""
        tree = self.tree
        if not tree.traits[adverb] & MEMBER or tree.forms[adverb] in self.grammar.words.grammatical_adverbs:
            return
        if tree.pos[adverb] != "ADV" and not (tree.pos[adverb] == "ADJ" and self.grammar.adjectives_as_adverbs):
            return
        if self._describes(head):
            self.found.append((("A-Adv", "", False), tree.lemmas[head], tree.lemmas[adverb], head, adverb, NO_TOKEN))
        elif tree.pos[head] == "VERB":
            lemma, reflexive = self._verb(head)
            self.found.append((("V-Adv", "", reflexive), lemma, tree.lemmas[adverb], head, adverb, NO_TOKEN))

    def _compound(self, modifier: int, noun: int) -> None:
        """Adds N-N for two nouns side by side, or for a noun and its genitive where the language has one."""
        tree, grammar = self.tree, self.grammar
        are_nouns = tree.pos[modifier] == "NOUN" == tree.pos[noun] and tree.traits[modifier] & MEMBER
        if not are_nouns or modifier in tree.prepositions:
            return
        if tree.labels[modifier] == "compound" or (grammar.declines_nouns and determiner_of(tree, grammar, modifier)):
            self.found.append((("N-N", "", False), tree.lemmas[modifier], tree.lemmas[noun], modifier, noun, NO_TOKEN))

    def _particle(self, verb: int, particle: int) -> None:
        """Adds V-P for a particle that dictionaries write apart from its verb: "point out", but not "ablehnen"."""
        bare, _, word = self.tree.lemmas[verb].partition(" ")
        if word and self.tree.tokens_of(verb)[-1] == particle:
            self.found.append((("V-P", "", False), bare, word, verb, particle, NO_TOKEN))

    def _describes(self, word: int) -> bool:
        """Whether the word is an adjective that describes something, unlike "many" and "other"."""
        return self.tree.pos[word] == "ADJ" and self.tree.lemmas[word] not in self.grammar.words.determiner_adjectives

    def _verb(self, verb: int) -> tuple[str, bool]:
        """Returns the verb's lemma, and whether it is reflexive. "Se toman" is only passive."""
        tree = self.tree
        return tree.participles.get(verb) or tree.lemmas[verb], tree.traits[verb] & (REFLEXIVE | PASSIVE) == REFLEXIVE
