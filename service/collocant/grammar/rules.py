"""Makes a pair, with its phrase, of each relation in a tree. `types.py` lists the types of pair."""

from collections.abc import Callable
from functools import cache, lru_cache, partial

from collocant.grammar.language import Grammar, Role
from collocant.grammar.morphology import REMEMBERED_WORDS
from collocant.grammar.pair import Pair
from collocant.grammar.traits import MEMBER, PASSIVE, PLURAL, REFLEXIVE
from collocant.grammar.tree import Tree
from collocant.grammar.wording import adjective_follows, determiner_of, object_marker, object_role, oblique_role

NounFields = tuple[bool, str, str]  # a pair's `plural`, `article` and `next_preposition`
_NO_NOUN: NounFields = (False, "", "")
_MODIFIERS = frozenset(("advmod", "compound", "nmod:poss", "compound:prt"))
_pair: Callable[[tuple[object, ...]], Pair] = partial(tuple.__new__, Pair)  # This is thrice as fast as `Pair()`.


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


class Rules:
    """Collects the pairs of one tree. Both words of a pair must have the trait MEMBER."""

    __slots__ = ("determiners", "found", "grammar", "nouns", "tree", "word_noun", "wording")

    def __init__(self, tree: Tree, grammar: Grammar) -> None:
        self.tree, self.grammar, self.wording = tree, grammar, grammar.wording
        self.word_noun = _noun_worder(grammar)
        self.found: list[Pair] = []
        self.nouns: dict[int, NounFields] = {}  # the nouns that may be in a pair
        self.determiners: dict[int, str] = {}

    def pairs(self) -> list[Pair]:
        tree = self.tree
        self._describe_nouns()
        self._objects()
        self._subjects()
        self._qualities()
        self._prepositions()
        self._obliques()
        for token, label in enumerate(tree.labels):
            if label in _MODIFIERS and tree.traits[tree.heads[token]] & MEMBER:
                if label == "advmod":
                    self._adverb(tree.heads[token], token)
                elif label == "compound:prt":
                    self._particle(tree.heads[token], token)
                else:
                    self._compound(token, tree.heads[token])
        return [self._spelt_out(pair) for pair in self.found] if tree.parts else self.found

    def _describe_nouns(self) -> None:
        """Notes the determiner, number and following preposition of each noun that may be in a pair."""
        tree, traits, labels = self.tree, self.tree.traits, self.tree.labels
        articles, last = self.grammar.words.articles, len(labels) - 1
        for noun in [token for token, pos in enumerate(tree.pos) if pos == "NOUN" and traits[token] & MEMBER]:
            determiner = article = ""
            if noun in tree.determiners:
                determiner = determiner_of(tree, self.grammar, noun)
                article = articles.get(determiner, "other") if determiner else ""
            after = noun + 1
            while after < last and labels[after] == "amod" and tree.heads[after] == noun:
                after += 1
            governs = after <= last and labels[after] == "case" and traits[after] & MEMBER
            self.nouns[noun] = (traits[noun] & PLURAL > 0, article, tree.lemmas[after] if governs else "")
            self.determiners[noun] = determiner

    def _objects(self) -> None:
        """Adds the V-O pairs."""
        tree = self.tree
        for verb, noun in tree.objects:
            if noun in self.nouns and tree.traits[verb] & MEMBER:
                lemma, reflexive, passive = self._verb(verb)
                nominal = self._nominal(object_marker(tree, noun), noun, object_role(tree, self.grammar, verb, noun))
                phrase = self.wording.clause(lemma, reflexive, nominal)
                self._add("V-O", lemma, tree.lemmas[noun], verb, noun, phrase, self.nouns[noun], reflexive, passive)

    def _subjects(self) -> None:
        """Adds the S-V pairs."""
        tree = self.tree
        for verb, noun in tree.subjects:
            if noun in self.nouns and tree.traits[verb] & MEMBER:
                lemma, fields, reflexive = tree.lemmas[verb], self.nouns[noun], tree.traits[verb] & REFLEXIVE > 0
                phrase = f"{self._nominal('', noun, 'subject')} {self.wording.present(lemma, reflexive, fields[0])}"
                passive = tree.traits[verb] & PASSIVE > 0 and not reflexive
                self._add("S-V", tree.lemmas[noun], lemma, noun, verb, phrase, fields, reflexive, passive)

    def _qualities(self) -> None:
        """Adds the A-N pairs."""
        tree, lemmas = self.tree, self.tree.lemmas
        for adjective, noun in tree.qualities:
            if noun in self.nouns and tree.traits[adjective] & MEMBER:
                word = self.wording.adjective(
                    tree.forms[adjective], lemmas[adjective], "", tree.traits[noun], "citation"
                )
                head = self._cited(noun)
                phrase = (
                    f"{head} {word}" if adjective_follows(tree, self.grammar, adjective, noun) else f"{word} {head}"
                )
                self._add("A-N", lemmas[adjective], lemmas[noun], adjective, noun, phrase, self.nouns[noun])

    def _prepositions(self) -> None:
        """Adds the P-N pairs."""
        tree, lemmas = self.tree, self.tree.lemmas
        for noun, preposition in tree.prepositions.items():
            if (
                noun in self.nouns
                and tree.traits[preposition] & MEMBER
                and tree.labels[noun] not in ("obl:agent", "obj")
            ):
                phrase = self._nominal(lemmas[preposition], noun, "kept")
                self._add("P-N", lemmas[preposition], lemmas[noun], preposition, noun, phrase, self.nouns[noun])

    def _obliques(self) -> None:
        """Adds V-P, N-P, A-P, V-P-N and N-P-N. A preposition that conjuncts share is paired with its head once."""
        tree, lemmas, traits = self.tree, self.tree.lemmas, self.tree.traits
        previous = -1
        for head, preposition, noun in tree.obliques:
            if not traits[head] & traits[preposition] & MEMBER:
                continue
            word, pos, is_new, previous = lemmas[preposition], tree.pos[head], preposition != previous, preposition
            role = oblique_role(tree, self.grammar, preposition)
            complement = self._nominal(word, noun, role) if noun in self.nouns else ""
            if pos == "VERB":
                lemma, reflexive, passive = self._verb(head)
                if is_new:
                    phrase = f"{self.wording.verb(lemma, reflexive)} {word}"
                    self._add("V-P", lemma, word, head, preposition, phrase, _NO_NOUN, reflexive, passive)
                if complement:
                    phrase = self.wording.clause(lemma, reflexive, complement)
                    fields = (reflexive, head, noun, (head, preposition, noun), phrase, passive)
                    self.found.append(_pair(("V-P-N", lemma, word, lemmas[noun], *fields, *self.nouns[noun])))
            elif pos == "NOUN":
                cited = self._cited(head)
                if is_new:
                    self._add("N-P", lemmas[head], word, head, preposition, f"{cited} {word}", self.nouns[head])
                if complement:
                    fields = (False, head, noun, (head, preposition, noun), f"{cited} {complement}", False)
                    self.found.append(_pair(("N-P-N", lemmas[head], word, lemmas[noun], *fields, *self.nouns[noun])))
            elif (
                pos == "ADJ"
                and is_new
                and self._describes(head)
                and (preposition == head + 1 or self.grammar.verb_final)
            ):
                phrase = f"{self.wording.lone_adjective(tree.forms[head], lemmas[head])} {word}"
                self._add("A-P", lemmas[head], word, head, preposition, phrase, _NO_NOUN)

    def _adverb(self, head: int, adverb: int) -> None:
        """Adds the V-Adv or A-Adv pair of this adverb."""
        tree, word = self.tree, self.tree.forms[adverb]
        if not tree.traits[adverb] & MEMBER or word in self.grammar.words.grammatical_adverbs:
            return
        if tree.pos[adverb] != "ADV" and not (tree.pos[adverb] == "ADJ" and self.grammar.adjectives_as_adverbs):
            return
        if tree.pos[head] == "ADJ" and self._describes(head):
            phrase = f"{word} {self.wording.lone_adjective(tree.forms[head], tree.lemmas[head])}"
            self._add("A-Adv", tree.lemmas[head], tree.lemmas[adverb], head, adverb, phrase, _NO_NOUN)
        elif tree.pos[head] == "VERB":
            lemma, reflexive, passive = self._verb(head)
            leads = adverb < head and self.wording.may_lead(word)
            phrase = f"{word} {lemma}" if leads else self.wording.clause(lemma, reflexive, word)
            self._add("V-Adv", lemma, tree.lemmas[adverb], head, adverb, phrase, _NO_NOUN, reflexive, passive)

    def _compound(self, modifier: int, noun: int) -> None:
        """Adds N-N for two nouns side by side, or for a noun and its genitive where the language has one."""
        tree = self.tree
        if modifier not in self.nouns or noun not in self.nouns or modifier in tree.prepositions:
            return
        if tree.labels[modifier] == "compound":
            word, head = tree.forms[modifier], self._cited(noun)
            phrase = f"{word} {head}" if modifier < noun else f"{head} {word}"
        elif self.grammar.declines_nouns and self.determiners[modifier]:
            phrase = f"{self._cited(noun)} {self._nominal('', modifier, 'kept')}"
        else:
            return
        self._add("N-N", tree.lemmas[modifier], tree.lemmas[noun], modifier, noun, phrase, self.nouns[noun])

    def _particle(self, verb: int, particle: int) -> None:
        """Adds V-P for a particle that dictionaries write apart from its verb: "point out", but not "ablehnen"."""
        tree = self.tree
        bare, _, word = tree.lemmas[verb].partition(" ")
        if word and tree.tokens_of(verb)[-1] == particle:
            self._add("V-P", bare, word, verb, particle, tree.lemmas[verb], _NO_NOUN, False, self._verb(verb)[2])

    def _describes(self, adjective: int) -> bool:
        """Whether the adjective describes something, unlike "many" and "other"."""
        return self.tree.lemmas[adjective] not in self.grammar.words.determiner_adjectives

    def _verb(self, verb: int) -> tuple[str, bool, bool]:
        """Returns the verb's lemma, whether it is reflexive, and whether it is passive. "Se toman" is only passive."""
        tree = self.tree
        voice = tree.traits[verb] & (REFLEXIVE | PASSIVE)
        return tree.participles.get(verb) or tree.lemmas[verb], voice == REFLEXIVE, voice >= PASSIVE

    def _cited(self, noun: int) -> str:
        """Returns the noun as it stands in a phrase without a determiner."""
        tree = self.tree
        return self.wording.noun(tree.forms[noun], tree.lemmas[noun], tree.traits[noun], "citation")

    def _nominal(self, preposition: str, noun: int, role: Role) -> str:
        """Returns the noun with its determiner, after the preposition if there is one."""
        tree = self.tree
        return self.word_noun(
            preposition, self.determiners[noun], tree.forms[noun], tree.lemmas[noun], tree.traits[noun], role
        )

    def _add(
        self,
        kind: str,
        one: str,
        other: str,
        first: int,
        second: int,
        phrase: str,
        noun: NounFields,
        reflexive: bool = False,
        passive: bool = False,
    ) -> None:
        """Adds a pair of the lemmas `one` and `other`, whose tokens are `first` and `second`."""
        self.found.append(
            _pair((kind, one, "", other, reflexive, first, second, (first, second), phrase, passive, *noun))
        )

    def _spelt_out(self, pair: Pair) -> Pair:
        """Adds to the pair's tokens the other parts of its words, such as a verb's particle."""
        tree = self.tree
        if tree.parts.keys().isdisjoint(pair.tokens):
            return pair
        return pair._replace(tokens=tuple(dict.fromkeys(part for word in pair.tokens for part in tree.tokens_of(word))))
