"""An expression in one sentence: its tokens in chunks, the tokens to mark, and its lemmas."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from collocant.alignment.sketches import (
    ADJECTIVE,
    ADVERB,
    CONJUNCTION,
    DETERMINER,
    NOUN,
    OTHER,
    PIECE,
    PREPOSITION,
    VERB,
)
from collocant.grammar.types import TYPES
from collocant.ranking.index import LemmaPair
from collocant.ranking.selection import lemmas_of
from collocant.translation.steps.query import LETTERS
from collocant.translation.wording.lines import Line
from collocant.translation.wording.quotes import GRAVE, SLIGHT

_LINKING = (PREPOSITION, DETERMINER, CONJUNCTION, PIECE, OTHER)


@dataclass(eq=False)
class Instance:
    line: Line
    words: Sequence[int]  # These are the tokens of its content words. The first two are those of its core.
    type: str  # This is the type of the core, or the letter of a lone word.
    pairs: Sequence[tuple[int, int]]  # Each parsed pair that ties the words has its row and its occurrence.
    verb: int | None  # This is the token of the verb or the copula that heads it.
    reflexive: bool = False
    opens: bool = False  # The grammatical words before it are part of it: "at stake".
    start: int | None = None  # This is the first of those words, where it is known.
    habitual: Sequence[int] = ()  # These are the tokens of prepositions that its words often govern.

    @property
    def head(self) -> int:
        """Gives the token of the word that the others describe, if the expression is a noun phrase."""
        return self.words[self.type in ("A-N", "N-N", "V-O", "V-P-N")]

    @cached_property
    def chunks(self) -> list["Chunk"]:
        return _chunks(self)

    @cached_property
    def lemma_pairs(self) -> list[LemmaPair]:
        return [self.line.index.lemma_pair(row) for row, _ in self.pairs]


class Chunk(NamedTuple):
    """Holds a run of an expression's words other than its verb, with the grammatical words that belong to them."""

    tokens: list[int]
    words: list[int]
    flaws: int = 0  # They come from leaving out a word on which its form may depend.


def _chunks(instance: Instance) -> list[Chunk]:
    line, verb, chunks = instance.line, instance.verb, list[Chunk]()
    own = {verb, *line.particle(verb)} if verb is not None else set()
    taken = {*instance.words, *own}
    for word in sorted(set(instance.words) - own):
        whole = line.whole_word(word)
        between = range(chunks[-1].tokens[-1] + 1, whole.start) if chunks else range(0)
        is_linked = all(line.class_of(it) in _LINKING and it not in taken for it in between)
        if verb is not None and between and line.class_of(between.start - 1) == NOUN:  # Another complement may begin.
            is_linked &= line.class_of(between.start) not in (DETERMINER, CONJUNCTION)
        if chunks and (is_linked or instance.start is not None):
            chunks[-1].tokens.extend(it for it in (*between, *whole) if it not in chunks[-1].tokens)
            chunks[-1].words.append(word)
        elif chunks or verb is not None:
            chunks.append(_complement(instance, word, taken))
        elif instance.start is not None:
            chunks.append(Chunk([*range(instance.start, whole.start), *whole], [word]))
        else:
            opening = line.opening(word, len(instance.words) > 1) if instance.opens else []
            is_bare = instance.opens and not opening and line.class_of(instance.head) in (NOUN, VERB)
            chunks.append(Chunk([*opening, *whole], [word], GRAVE * is_bare))
    return chunks


def _complement(instance: Instance, word: int, taken: set[int]) -> Chunk:
    line = instance.line
    prepositions, determiners, has_modifier = line.lead_in(word, taken)
    if not prepositions and line.class_of(word) != NOUN:
        determiners = []
    if not (prepositions or has_modifier):
        return Chunk([*determiners, *line.whole_word(word)], [word])
    # The "of" of "take a lot of time" is no part of "take time".
    is_object = any(it.type == "V-O" and it.second == line.lemma(word) for it in instance.lemma_pairs)
    start = min(prepositions, default=word)
    # The parser takes the "de" of "jouir d'une protection" for an article.
    is_governed = determiners and line.is_bare_partitive(start) and line.class_of(start - 1) in (VERB, ADVERB)
    is_counted = is_object and not is_governed
    if prepositions and (is_counted or line.class_of(word) not in (NOUN, ADJECTIVE, VERB)):
        return Chunk([*determiners, *line.whole_word(word)], [word], GRAVE)
    # Without its adjective, "an important" or "de grands" is wrong. A plural with an article, or with nothing, is not.
    is_bare = not determiners and any(map(line.is_bare_partitive, prepositions))
    is_safe = line.is_plural(word) and not is_bare
    flaws = has_modifier * (2 * SLIGHT if is_safe or not (prepositions or determiners) else GRAVE)
    return Chunk([*prepositions, *determiners, *line.whole_word(word)], [word], flaws)


def marks_of(instance: Instance) -> list[int]:
    """Gives the tokens to mark, in the order of the lemmas: every word but the articles."""
    line, marks = instance.line, list[int]()
    for token in _parts(instance):
        marks += [token, *line.particle(token)] if token == instance.verb else line.whole_word(token)
    if instance.verb is not None and instance.reflexive:
        marks += line.reflexive_pronoun(instance.verb)
    inside = (it for chunk in instance.chunks for it in chunk.tokens if line.class_of(it) != DETERMINER)
    return list(dict.fromkeys([*marks, *inside]))


def lemmas_and_type(instance: Instance) -> tuple[list[str], str]:
    line, pairs = instance.line, instance.lemma_pairs
    is_pair = len(instance.words) == 2 and not instance.opens and instance.verb in (None, *instance.words)
    parts = _parts(instance)
    if is_pair and pairs and pairs[0].type == instance.type and (instance.type != "V-O" or len(parts) == 2):
        return lemmas_of(pairs[0]), instance.type
    kind = "-".join(
        "V" if it == instance.verb else LETTERS.get(line.class_of(it), "N") if it in instance.words else "P"
        for it in parts
    )
    if is_pair and len(parts) == 2 and instance.type in TYPES and "P" not in instance.type:
        kind = instance.type
    return list(map(line.lemma, parts)), "V-O" if kind == "V-N" else kind


def _parts(instance: Instance) -> list[int]:
    """Lists the content words, each after its preposition. The verb leads, and an adjective precedes its noun."""
    line, verb = instance.line, instance.verb
    phrases: list[list[int]] = []
    for chunk in instance.chunks:
        tokens = [it for it in chunk.tokens if it in chunk.words or line.class_of(it) == PREPOSITION]
        for at, (one, other) in enumerate(pairwise(tokens)):
            if (line.class_of(one), line.class_of(other)) == (NOUN, ADJECTIVE):
                tokens[at : at + 2] = other, one
        phrases.append(tokens)
    parts = [token for tokens in phrases for token in tokens]
    if verb is not None:
        return [*parts, verb] if instance.type == "S-V" else [verb, *parts]
    return list(instance.words) if len(parts) == len(instance.words) == 2 else parts
