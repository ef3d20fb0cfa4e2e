"""Words a phrase from tokens that belong together, whatever their order and form in the text."""

from collections.abc import Iterable

from collocant.grammar.language import Grammar, Role, grammar_of
from collocant.grammar.traits import DATIVE, PASSIVE, PLURAL, REFLEXIVE
from collocant.grammar.tree import Tree


def phrase_of(tree: Tree, tokens: Iterable[int], lang: str) -> str:
    """Returns the phrase for connected content words and prepositions, such as "play an important role in"."""
    chosen = sorted({tree.heads[t] if tree.labels[t] in ("goeswith", "compound:prt", "fixed") else t for t in tokens})
    return _Phrase(tree, grammar_of(lang), chosen).text()


def determiner_of(tree: Tree, grammar: Grammar, noun: int) -> str:
    """Returns the form of a noun's determiner, taken out of any contraction. A possessor such as "Ann's" gives "'s"."""
    token = tree.determiners.get(noun)
    if token is None:
        return ""
    form = tree.forms[token]
    if tree.labels[token] == "nmod:poss":
        return form if form in grammar.words.articles else "'s"
    if tree.labels[token] != "det":
        return grammar.words.contractions[form].partition(" ")[2]
    return form


class _Phrase:
    """Builds a phrase from the governing word down. Each word claims its dependents, so that none is said twice."""

    def __init__(self, tree: Tree, grammar: Grammar, tokens: list[int]) -> None:
        self.tree, self.grammar, self.wording = tree, grammar, grammar.wording
        self.unsaid = tokens

    def text(self) -> str:
        said = []
        while self.unsaid:
            top = min(self.unsaid, key=self._rank)
            self.unsaid.remove(top)
            said.append(self._word(top))
        return " ".join(said)

    def _rank(self, token: int) -> tuple[int, int]:
        """Sorts first the word that governs the others: a verb before a noun, a noun before its adjective."""
        depth, above = 0, token
        while self.tree.heads[above] != above:
            depth, above = depth + 1, self.tree.heads[above]
        governs = any(word == token and noun in self.unsaid for word, _, noun in self.tree.obliques)
        is_quality = any(word == token and noun in self.unsaid for word, noun in self.tree.qualities)
        rank = {"VERB": 0, "NOUN": 2, "ADJ": 1 if governs and not is_quality else 3}.get(self.tree.pos[token], 4)
        return (3 if is_quality else rank), depth

    def _word(self, token: int) -> str:
        pos = self.tree.pos[token]
        if pos == "VERB":
            return self._verb(token)
        if pos == "ADJ":
            lone = self.wording.lone_adjective(self.tree.forms[token], self.tree.lemmas[token])
            return " ".join((*self._adverbs(token), lone, *self._obliques(token)))
        if pos != "NOUN":
            return self.tree.lemmas[token]
        preposition = self.tree.prepositions.get(token, -1)
        if self._claim([preposition]):
            return self._noun(token, "kept", self.tree.lemmas[preposition])
        return self._noun(token, "citation")

    def _claim(self, tokens: Iterable[int]) -> list[int]:
        """Takes those of the tokens that are still unsaid off that list, and returns them in order."""
        claimed = sorted(set(tokens).intersection(self.unsaid))
        self.unsaid = [token for token in self.unsaid if token not in claimed]
        return claimed

    def _verb(self, verb: int) -> str:
        tree, wording = self.tree, self.wording
        lemma, reflexive = tree.lemmas[verb], tree.traits[verb] & (REFLEXIVE | PASSIVE) == REFLEXIVE
        subjects = self._claim(noun for word, noun in tree.subjects if word == verb)
        objects = self._claim(noun for word, noun in tree.objects if word == verb)
        adverbs = self._claim(tree.below(verb, "advmod"))
        leading = [tree.forms[adverb] for adverb in adverbs if adverb < verb and wording.may_lead(tree.forms[adverb])]
        others = [tree.forms[adverb] for adverb in adverbs if tree.forms[adverb] not in leading]
        nouns = [
            self._noun(noun, object_role(tree, self.grammar, verb, noun), object_marker(tree, noun)) for noun in objects
        ]
        inner = (*others, *nouns) if wording.adjectives_follow else (*nouns, *others)
        complements = " ".join((*inner, *self._obliques(verb)))
        if subjects:
            reflexive = bool(tree.traits[verb] & REFLEXIVE)
            finite = wording.present(lemma, reflexive, bool(tree.traits[subjects[0]] & PLURAL))
            doers = [self._noun(noun, "subject") for noun in subjects]
            return " ".join((*doers, *leading, wording.predicate(finite, complements)))
        rest = wording.clause(lemma, reflexive, complements) if complements else wording.verb(lemma, reflexive)
        return " ".join((*leading, rest))

    def _adverbs(self, head: int) -> list[str]:
        tree = self.tree
        return [tree.forms[token] for token in self._claim(tree.below(head, "advmod"))]

    def _obliques(self, head: int) -> list[str]:
        """Words the head's prepositional complements. A preposition whose noun is not in the phrase comes last."""
        full, open_ended = [], []
        for word, preposition, noun in self.tree.obliques:
            if word != head:
                continue
            lemma, chosen = self.tree.lemmas[preposition], self._claim([preposition])
            if self._claim([noun]):
                full.append(self._noun(noun, oblique_role(self.tree, self.grammar, preposition), lemma))
            elif chosen:
                open_ended.append(lemma)
        return full + open_ended

    def _noun(self, noun: int, role: Role, preposition: str = "") -> str:
        tree, wording, traits = self.tree, self.wording, self.tree.traits[noun]
        determiner = "" if role == "citation" else determiner_of(tree, self.grammar, noun)
        determiner = wording.determiner(determiner, traits, role)
        before: list[str] = []
        after: list[str] = []
        for adjective in self._claim(word for word, described in tree.qualities if described == noun):
            form = wording.adjective(tree.forms[adjective], tree.lemmas[adjective], determiner, traits, role)
            follows = adjective_follows(tree, self.grammar, adjective, noun)
            (after if follows else before).append(" ".join((*self._adverbs(adjective), form)))
            if not determiner and tree.heads[adjective - 1] == adjective and tree.pos[adjective - 1] == "DET":
                determiner = "" if follows else tree.forms[adjective - 1]  # "a few words"
        for modifier in self._claim(tree.below(noun, "compound", "nmod:poss")):
            if tree.labels[modifier] == "nmod:poss":
                after.append(self._noun(modifier, "kept"))
            else:
                (before if modifier < noun else after).append(self._noun(modifier, "citation"))
        head = wording.noun(tree.forms[noun], tree.lemmas[noun], traits, role)
        return wording.nominal(
            preposition, determiner, " ".join((*before, head, *after, *self._obliques(noun))), traits
        )


def object_role(tree: Tree, grammar: Grammar, verb: int, noun: int) -> Role:
    """Returns the role in which to word an object. One that had an object's case keeps it, be it the dative."""
    in_place = tree.labels[noun] in ("obj", "iobj") and tree.heads[noun] == verb
    return "kept" if grammar.declines_nouns and in_place else "object"


def oblique_role(tree: Tree, grammar: Grammar, preposition: int) -> Role:
    """Returns the role in which to word a preposition's noun.

    A noun that takes a relative pronoun's place takes its case too: "die Einigung, zu der wir gelangten".
    """
    governed = tree.heads[preposition]
    if not grammar.declines_nouns or tree.pos[governed] != "PRON":
        return "kept"
    return "dative" if tree.traits[governed] & DATIVE else "object"


def object_marker(tree: Tree, noun: int) -> str:
    """Returns the preposition that marks an object, like the "a" of "ayudar a las víctimas", or an empty string."""
    return tree.lemmas[tree.prepositions[noun]] if tree.labels[noun] == "obj" and noun in tree.prepositions else ""


def adjective_follows(tree: Tree, grammar: Grammar, adjective: int, noun: int) -> bool:
    """Whether a phrase puts the adjective after its noun. One that stood beside the noun stays on its side."""
    if tree.labels[adjective] == "amod" and not grammar.adjectives_only_lead:
        return adjective > noun
    return grammar.wording.adjectives_follow
