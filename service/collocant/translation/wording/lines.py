"""One side of a link, read back from its index, with the grammatical words that stand around an expression."""

from collections.abc import Collection, Iterable
from functools import cached_property

from collocant.alignment.sketches import (
    ADJECTIVE,
    ADVERB,
    CONJUNCTION,
    DETERMINER,
    NOUN,
    OTHER,
    PIECE,
    PREPOSITION,
    PRONOUN,
    PUNCTUATION,
)
from collocant.grammar.language import grammar_of
from collocant.grammar.traits import PLURAL
from collocant.lang import module_of
from collocant.results import Example, Source
from collocant.translation.parallel.bitext import BitextSide

_PARTICLE_REACH, _PRONOUN_REACH, _OPENING_REACH, _NEGATION_REACH = 20, 3, 4, 4  # These are distances in tokens.
_OPENERS = frozenset(".!?:¿¡•(")


def recased(word: str, written: str) -> str:
    """Gives the word the capitals of another of its forms, as far as the two are alike."""
    alike = zip(word, written.ljust(len(word)), strict=False)
    return "".join(other if letter.lower() == other.lower() else letter for letter, other in alike)


class Line:
    """Its methods take and give tokens as the shard numbers them."""

    def __init__(self, side: BitextSide, link: int, lang: str) -> None:
        self.side, self.index, self.lang, self.grammar = side, side.index, lang, grammar_of(lang)
        self._sentences = range(side.layout.starts.item(link), side.layout.stops.item(link))
        self.tokens = range(side.layout.firsts.item(link), side.layout.ends.item(link))
        self._classes: list[int] = side.layout.token_classes[self.tokens.start : self.tokens.stop].tolist()

    def class_of(self, token: int) -> int:
        """Beyond its ends, a line counts as having punctuation."""
        return self._classes[token - self.tokens.start] if token in self.tokens else PUNCTUATION

    def lemma(self, token: int) -> str:
        return self.index.words.at(token)[0] if token in self.tokens else ""

    def tag(self, token: int) -> str:
        return self.index.words.at(token)[1]

    @cached_property
    def _read(self) -> tuple[str, list[tuple[int, int]], Source]:
        texts, spans, sources, length = [], [], [], 0
        for sentence in self._sentences:
            first, end = self.index.sentence_starts[sentence : sentence + 2].tolist()
            example = self.index.passages.example(sentence, range(end - first))
            spans += (
                [(start + length, stop + length) for start, stop in example["spans"]] if length else example["spans"]
            )
            texts.append(example["text"])
            sources.append(example["source"])
            length += len(example["text"]) + 1
        return " ".join(texts), spans, sources[0]

    def span(self, token: int) -> tuple[int, int]:
        return self._read[1][token - self.tokens.start]

    def written(self, token: int) -> str:
        return self._read[0][slice(*self.span(token))].replace("’", "'")

    def spelt(self, token: int) -> str:
        """Gives the word as it is written, but with no capital for opening a sentence."""
        word = self.written(token)
        keeps_capital = self.is_name(token) or not self.lemma(token).islower()
        return word.lower() if self.opens_sentence(token) and word.istitle() and not keeps_capital else word

    def is_name(self, token: int) -> bool:
        """A name's lemma is the word as it is written. Taggers also take many technical words for names."""
        return self.tag(token) in ("PROPN", "X")

    def is_adjective(self, token: int) -> bool:
        may_be_one = self.is_name(token) and self.grammar.morphology.is_adjective_form(self.written(token).lower())
        return may_be_one or self.class_of(token) == ADJECTIVE

    def is_predicate(self, adjective: int) -> bool:
        return self.class_of(adjective - 1) not in (PREPOSITION, DETERMINER) and not self.grammar.adjectives_as_adverbs

    def is_bare_partitive(self, token: int) -> bool:
        """Tells whether this is the "de" that stands for an article after a negation or before an adjective."""
        words, form = self.grammar.words, self.written(token).lower()
        has_partitive_article = any(map(words.may_be_article, words.contractions))
        return has_partitive_article and words.contractions.get(form, form) == words.partitive

    def is_negated(self, verb: int) -> bool:
        near = range(verb - _NEGATION_REACH, verb + 2)
        return any(self.lemma(it) in module_of(self.lang, "everyday").NEGATIONS.split() for it in near)

    def has_known_lemma(self, token: int) -> bool:
        """A tagger that takes "impatient" for a verb makes up the lemma "impatier"."""
        lemma, morphology = self.lemma(token).partition(" ")[0], self.grammar.morphology
        return morphology.is_in_use(lemma) or morphology.knows(lemma) or lemma == self.written(token)

    def singular(self, token: int) -> str:
        """Gives the singular of a noun, or of an adjective that makes its plural as a noun does."""
        form = self.spelt(token)
        if self.is_plural(token) and len(self.whole_word(token)) == 1:
            return recased(self.lemma(token), form)
        front, hyphen, last = form.rpartition("-")
        return front + hyphen + recased(self.grammar.morphology.lemma(last, "NOUN", PLURAL), last)

    def opens_sentence(self, token: int) -> bool:
        return token == self.tokens.start or self.lemma(token - 1) in _OPENERS

    def is_attached(self, token: int) -> bool:
        """Tells whether no space parts the token from the one before it."""
        return token in self.tokens and token - 1 in self.tokens and self.span(token - 1)[1] == self.span(token)[0]

    def whole_word(self, token: int) -> range:
        """Gives all the tokens of a word that hyphens have cut up."""
        first = last = token
        while self.class_of(first - 1) == PIECE and self.is_attached(first):
            first -= 1
        while self.class_of(last + 1) == PIECE and self.is_attached(last + 1):
            last += 1
        return range(first, last + 1)

    def is_plural(self, noun: int) -> bool:
        endings = ("", "s", "es") if self.grammar.declines_nouns else ("",)  # A genitive is no plural.
        word, lemma = self.written(noun).lower(), self.lemma(noun).lower().rpartition("-")[2]
        return self.tag(noun) == "NOUN" and not word.endswith(tuple(lemma + it for it in endings))

    def lead_in(self, word: int, taken: Collection[int]) -> tuple[list[int], list[int], bool]:
        """Gives a word's prepositions and its determiners, and tells whether other words stand between."""
        at = start = self.whole_word(word).start - 1
        is_noun = self.class_of(word) == NOUN
        modifiers = (ADJECTIVE, ADVERB, PIECE, OTHER, *[NOUN] * self.grammar.open_compounds) if is_noun else ()
        while self.class_of(at) in modifiers and at not in taken:
            at -= 1
        is_interrupted, found = at < start, dict[int, list[int]]()
        for kind in (DETERMINER, PREPOSITION):
            found[kind] = []
            while self.class_of(at) == kind and at not in taken:
                found[kind].insert(0, at)
                at -= 1
        for first in range(at - 2, at + 1) if found[PREPOSITION] else ():  # "en faveur de" is one preposition.
            whole = range(first, found[PREPOSITION][-1] + 1)
            if self.lemma(first).count(" ") == len(whole) - 1 and not any(it in taken for it in whole):
                found[PREPOSITION] = list(whole)
        return found[PREPOSITION], found[DETERMINER], is_interrupted

    def opening(self, word: int, is_continued: bool) -> list[int]:
        """Gives the grammatical words that open an adverbial: "in the" end, "dès que" possible.

        An article alone opens one only before an adverb, or if more words follow: "une" fois pour toutes.
        """
        first = self.whole_word(word).start
        if (self.class_of(first - 2), self.class_of(first - 1), self.class_of(word)) == (DETERMINER, ADVERB, ADVERB):
            return [first - 2, first - 1]  # "le plus" rapidement
        if (
            self.class_of(word) == ADVERB
            and self.class_of(word + 1) == CONJUNCTION
            and self.class_of(first - 1) == ADVERB
        ):
            return [first - 1]  # "aussi" vite que possible
        between = {NOUN: (DETERMINER,), ADVERB: ()}.get(self.class_of(word), (DETERMINER, PRONOUN, CONJUNCTION, ADVERB))
        for at in range(first - 1, first - 1 - _OPENING_REACH, -1):
            if self.class_of(at) == PREPOSITION:
                return list(range(at, first))
            if self.class_of(at) not in between:
                break
        has_article = self.class_of(first - 1) == DETERMINER
        return [first - 1] if has_article and (self.class_of(word) == ADVERB or is_continued) else []

    def next_preposition(self, word: int) -> int | None:
        """Finds the preposition that follows a word, past any adverbs and the word's own adjectives."""
        at = self.whole_word(word).stop
        while self.class_of(at) == ADVERB or (self.class_of(at) == ADJECTIVE and self.class_of(word) == NOUN):
            at += 1
        return at if self.lemma(at) in self.grammar.words.prepositions and self.class_of(at) != DETERMINER else None

    def particle(self, verb: int) -> list[int]:
        """Finds the token of a verb's particle, if that is written apart."""
        lemma, wording = self.lemma(verb), self.grammar.wording
        if " " not in lemma and not self.grammar.separable_verbs:
            return []
        stem = self.written(verb).lower()
        for at in range(verb + 1, verb + _PARTICLE_REACH):
            particle = self.lemma(at)
            if particle in self.grammar.words.particles and not stem.startswith(particle):
                bare = lemma.removeprefix(particle).removesuffix(f" {particle}")
                if wording.phrasal_verb(bare, particle) == lemma:
                    return [at]
        return []

    def reflexive_pronoun(self, verb: int) -> list[int]:
        words = self.grammar.words
        nearest_first = sorted(range(verb - _PRONOUN_REACH, verb + _PRONOUN_REACH + 1), key=lambda at: abs(at - verb))
        pronouns = (at for at in nearest_first if self.class_of(at) == PRONOUN)
        return [at for at in pronouns if self.lemma(at) in words.reflexives | words.personal_objects][:1]

    def example(self, tokens: Iterable[int]) -> Example:
        """Gives the line's sentences, with those tokens marked."""
        text, _, source = self._read
        return {"text": text, "spans": [self.span(token) for token in tokens], "source": source}
