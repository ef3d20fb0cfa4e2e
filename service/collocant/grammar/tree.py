"""The dependency tree on which all the rules work, whichever annotation scheme the parser uses."""

from dataclasses import dataclass, field

from collocant.grammar.traits import FINITE
from collocant.parsing.sentence import Sentence

NOMINALS = frozenset(("NOUN", "PROPN", "PRON", "NUM"))
AUXILIARIES = ("aux", "aux:pass", "cop")
NOUN_CLAUSES = ("acl", "acl:relcl")  # the labels of clauses that modify a noun


@dataclass(slots=True)
class Tree:
    """A sentence with repaired words and arcs. The lists have the sentence's indices.

    Labels are those of Universal Dependencies: content words are heads, and a preposition hangs below its noun.
    The pieces of a hyphenated word hang below one of them as `goeswith`, and that one has the whole word's lemma.
    """

    sentence: Sentence
    lemmas: list[str]
    pos: list[str]
    forms: list[str]  # the words as a phrase spells them
    traits: list[int]  # the bits of `traits.py`
    heads: list[int]
    labels: list[str]
    children: list[list[int]]
    parts: dict[int, tuple[int, ...]] = field(default_factory=dict)  # a word -> its tokens, if it has several
    prepositions: dict[int, int] = field(default_factory=dict)  # a noun -> its preposition
    determiners: dict[int, int] = field(default_factory=dict)  # a noun -> its determiner
    participles: dict[int, str] = field(default_factory=dict)  # an adjective that acts as a verb -> the verb's lemma
    antecedents: dict[int, int] = field(default_factory=dict)  # a relative pronoun -> the noun it stands for
    # `relations/` fills these. Each of the first three holds (verb or adjective, noun), as token numbers.
    subjects: list[tuple[int, int]] = field(default_factory=list)
    objects: list[tuple[int, int]] = field(default_factory=list)
    qualities: list[tuple[int, int]] = field(default_factory=list)  # adjectives and the nouns that they describe
    obliques: list[tuple[int, int, int]] = field(default_factory=list)  # (governor, preposition, noun)

    def tokens_of(self, word: int) -> tuple[int, ...]:
        """Returns all the tokens that spell a word, such as a verb and its particle."""
        return self.parts.get(word) or (word,)

    def child(self, head: int, *labels: str) -> int | None:
        """Returns a dependent with one of these labels, or None."""
        for child in self.children[head]:
            if self.labels[child] in labels:
                return child
        return None

    def has(self, head: int, *labels: str) -> bool:
        """Whether the word has a dependent with one of these labels."""
        for child in self.children[head]:  # noqa: SIM110 (a generator takes twice as long)
            if self.labels[child] in labels:
                return True
        return False

    def below(self, head: int, *labels: str) -> list[int]:
        """Returns all the word's dependents that have one of these labels."""
        return [child for child in self.children[head] if self.labels[child] in labels]

    def preposition_of(self, noun: int) -> str:
        return self.lemmas[self.prepositions[noun]] if noun in self.prepositions else ""

    def is_coordinated(self, word: int) -> bool:
        return self.labels[word] == "conj" or self.has(word, "conj")

    def is_finite(self, predicate: int) -> bool:
        """Whether the word or one of its auxiliaries is a finite verb."""
        return any(self.traits[token] & FINITE for token in (predicate, *self.below(predicate, *AUXILIARIES)))

    def first_token(self, head: int) -> int:
        """Returns the token at which the phrase that this word heads begins."""
        while self.children[head] and (leftmost := min(self.children[head])) < head:
            head = leftmost
        return head

    def nouns_before(self, token: int) -> list[int]:
        """Returns the nouns that a modifier at this token could belong to, nearest first.

        After "the role of the schools" they are "schools" and "role".
        """
        nouns: list[int] = []
        word = token - 1 - (self.forms[token - 1] == ",")
        while 0 <= word < token and self.pos[word] not in ("VERB", "AUX"):
            if self.pos[word] == "NOUN":
                nouns.append(word)
            if self.heads[word] >= word:
                break
            word = self.heads[word]
        return nouns

    def dominates(self, ancestor: int, token: int) -> bool:
        """Whether the token is the ancestor itself, or hangs below it at any depth."""
        while token != ancestor and self.heads[token] != token:
            token = self.heads[token]
        return token == ancestor

    def make_article(self, noun: int) -> None:
        """Turns the noun's preposition into its article. The French "des" can be either."""
        token = self.prepositions.pop(noun)
        self.labels[token], self.pos[token], self.traits[token], self.determiners[noun] = "det", "DET", 0, token

    def attach(self, token: int, head: int, label: str) -> None:
        """Moves a token, with all below it, to a new head. If the head is below it, the head first takes its place."""
        if self.children[token] and self.dominates(token, head):
            self._take_place(head, token)
        self._link(token, head, label)

    def promote(self, token: int, label: str) -> None:
        """Puts a token in its head's place.

        The former head hands over its dependents and hangs below with this label.
        """
        former = self.heads[token]
        self._take_place(token, former)
        for child in self.children[former]:
            self.heads[child] = token
        self.children[token] += self.children[former]
        self.children[former] = []
        self._link(former, token, label)

    def _take_place(self, token: int, other: int) -> None:
        head = self.heads[other]
        self._link(token, token if head == other else head, self.labels[other])

    def _link(self, token: int, head: int, label: str) -> None:
        if self.heads[token] != token:
            self.children[self.heads[token]].remove(token)
        if head != token:
            self.children[head].append(token)
        self.heads[token], self.labels[token] = head, label
