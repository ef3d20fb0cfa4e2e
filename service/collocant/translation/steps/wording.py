"""Words, types and marked sentences for what was found in the contexts."""

from collections.abc import Sequence
from typing import NamedTuple

from collocant.alignment.sketches import ADJECTIVE, ADVERB, CLASSES, NOUN, PREPOSITION, VERB
from collocant.grammar.language import grammar_of
from collocant.ranking.index import Index, LemmaPair
from collocant.ranking.selection import base_of, lemmas_of
from collocant.results import Example
from collocant.translation.parallel.text import Half
from collocant.translation.results import Phrase
from collocant.translation.steps.sought import governing_first

_LETTERS = {NOUN: "N", VERB: "V", ADJECTIVE: "A", ADVERB: "Adv", PREPOSITION: "P"}


class Unit(NamedTuple):
    """A collocation in one sentence: its words' tokens, and the pairs that tie them, each as its row and occurrence."""

    half: Half
    link: int
    tokens: Sequence[int]
    pairs: Sequence[tuple[int, int]]


def phrase_of_units(units: Sequence[Unit], lang: str, *, reflexive: bool = False) -> Phrase:
    """The units have the same words. `reflexive` is for a single verb; a pair knows that of itself."""
    unit, index = units[0], units[0].half.index
    if not unit.pairs:
        lemma, pos = index.words.at(unit.tokens[0])
        phrase = grammar_of(lang).wording.verb(lemma, reflexive) if pos == "VERB" else lemma
        return {"lemmas": [lemma], "type": _LETTERS[CLASSES.get(pos, NOUN)], "phrase": phrase, "base": lemma}
    lemma_pair, *others = governing_first([index.lemma_pair(row) for row, _ in unit.pairs])
    lemmas = lemmas_of(lemma_pair)
    base = base_of(lemma_pair.type, lemmas)
    if not others:
        return {
            "lemmas": lemmas,
            "type": lemma_pair.type,
            "phrase": index.phrase(unit.pairs[0][0], lemma_pair),
            "base": base,
        }
    parts = _parts(lemma_pair)
    for other in others:  # its words go where the one that it shares stood; a participle may have two lemmas
        at = next((at for at, lemma in enumerate(lemmas) if lemma in (other.first, other.second)), 0)
        lemmas[at : at + 1], parts[at : at + 1] = lemmas_of(other), _parts(other)
    phrase = _chain_phrase(min(units, key=_awkwardness), lang)
    return {"lemmas": lemmas, "type": "-".join(parts), "phrase": phrase, "base": base}


def phrase_of_words(unit: Unit, kind: str, lang: str) -> Phrase:
    """Two words that no pair ties, in the order of that type's name."""
    index, (first, second) = unit.half.index, unit.tokens
    lemmas = [index.words.at(token)[0] for token in unit.tokens]
    if kind.startswith("V"):
        complement = _quoted(index, {second} | _articles(index, {second}))
        phrase = grammar_of(lang).wording.clause(lemmas[0], False, complement)
    else:
        phrase = _quoted(index, {first, second}) if kind == "A-N" else " ".join(reversed(lemmas))
    return {"lemmas": lemmas, "type": kind, "phrase": phrase, "base": base_of(kind, lemmas)}


def _parts(lemma_pair: LemmaPair) -> list[str]:
    return ["N" if part in ("O", "S") else part for part in lemma_pair.type.split("-")]


def _awkwardness(unit: Unit) -> tuple[bool, bool, int]:
    passive, _, articles, _ = zip(*(unit.half.index.usage.at(occurrence) for _, occurrence in unit.pairs), strict=True)
    return any(passive), "possessive" in articles, max(unit.tokens) - min(unit.tokens)


def _chain_phrase(unit: Unit, lang: str) -> str:
    """An index keeps no wording for chains, so all but the verb is quoted from the sentence."""
    index, tokens = unit.half.index, set(_marked_tokens(unit))
    verbs = [(index.lemma_pair(row), occurrence) for row, occurrence in unit.pairs]
    verbs = [(lemma_pair, occurrence) for lemma_pair, occurrence in verbs if lemma_pair.type.startswith("V")]
    if not verbs or any(index.lemma_pair(row).type == "S-V" for row, _ in unit.pairs):
        return _quoted(index, tokens | (_articles(index, tokens) - {min(tokens) - 1}))
    lemma_pair, occurrence = verbs[0]
    # A particle is marked right after its verb, and is part of the lemma.
    verb, following, *_ = _tokens_of(index, occurrence)
    tokens -= (
        {verb, following} if following not in unit.tokens and _is_particle(index, following, lemma_pair) else {verb}
    )
    complements = _quoted(index, tokens | _articles(index, tokens))
    return grammar_of(lang).wording.clause(lemma_pair.first, lemma_pair.reflexive, complements)


def _is_particle(index: Index, token: int, lemma_pair: LemmaPair) -> bool:
    lemma = index.words.at(token)[0]
    return lemma != lemma_pair.preposition and lemma in lemma_pair.first


def _articles(index: Index, tokens: set[int]) -> set[int]:
    """Those of the nouns among the tokens, each with the words up to its noun, which it may have to agree with."""
    articles: set[int] = set()
    for noun in (token for token in tokens if index.words.at(token)[1] == "NOUN"):
        start, at = noun - index.tokens_at(noun, (0,))[1][0], noun - 1
        while at >= start and index.words.at(at)[1] in ("ADJ", "ADV"):
            at -= 1
        if at >= start and index.words.at(at)[1] == "DET":
            articles.update(range(at, noun))
    return articles


def _quoted(index: Index, tokens: set[int]) -> str:
    """As they are written, but with no capital for opening a sentence."""
    quoted, last = "", -1
    for token in sorted(tokens):
        example = index.passages.example(*index.tokens_at(token, (0,)))
        [(start, end)] = example["spans"]
        word = example["text"][start:end]
        quoted += " " * (start != last) + (word if start or index.words.at(token)[0][:1].isupper() else word.lower())
        last = end
    return quoted.strip()


def marked_link(unit: Unit) -> Example:
    """All the sentences on the unit's side of its link, with its words marked."""
    half, index = unit.half, unit.half.index
    tokens = _marked_tokens(unit)
    spans: dict[int, tuple[int, int]] = {}
    examples: list[Example] = []
    length = 0
    for sentence in range(half.layout.starts.item(unit.link), half.layout.stops.item(unit.link)):
        first, end = index.sentence_starts[sentence : sentence + 2].tolist()
        inside = [token for token in tokens if first <= token < end]
        examples.append(example := index.passages.example(sentence, [token - first for token in inside]))
        spans |= {token: (a + length, b + length) for token, (a, b) in zip(inside, example["spans"], strict=True)}
        length += len(example["text"]) + 1
    text = " ".join(example["text"] for example in examples)
    return {"text": text, "spans": [spans[token] for token in tokens], "source": examples[0]["source"]}


def _marked_tokens(unit: Unit) -> list[int]:
    """In the order of the lemmas, with the particles and prepositions that the pairs mark."""
    tokens: list[int] = []
    for _, occurrence in unit.pairs:
        own = _tokens_of(unit.half.index, occurrence)
        at = next((at for at, token in enumerate(tokens) if token in own), 0)
        tokens[at:] = [*own, *(token for token in tokens[at:] if token not in own)]
    return tokens or list(unit.tokens)


def _tokens_of(index: Index, occurrence: int) -> list[int]:
    return [index.position.item(occurrence) + step for step in index.shape.at(occurrence)]
