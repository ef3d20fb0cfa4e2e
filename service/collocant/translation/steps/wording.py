"""The wording and the type of a query or a match, and its sentences with its words marked."""

from collections.abc import Sequence
from typing import NamedTuple

from collocant.alignment.sketches import ADJECTIVE, ADVERB, CLASSES, NOUN, PREPOSITION, VERB
from collocant.grammar.language import grammar_of
from collocant.ranking.index import Index, LemmaPair
from collocant.ranking.selection import base_of, lemmas_of
from collocant.results import Example, Phrase
from collocant.translation.parallel.bitext import BitextSide
from collocant.translation.steps.query import governing_first

_LETTERS = {NOUN: "N", VERB: "V", ADJECTIVE: "A", ADVERB: "Adv", PREPOSITION: "P"}


class Instance(NamedTuple):
    """Holds a collocation in one sentence: its tokens, and each pair that ties them as a row and an occurrence."""

    side: BitextSide
    link: int
    tokens: Sequence[int]
    pairs: Sequence[tuple[int, int]]


def phrase_of(instance: Instance, lang: str, *, reflexive: bool = False) -> Phrase:
    """Words an instance. `reflexive` is for a single verb, since a pair records that itself."""
    index = instance.side.index
    if not instance.pairs:
        lemma, pos = index.words.at(instance.tokens[0])
        phrase = grammar_of(lang).wording.verb(lemma, reflexive) if pos == "VERB" else lemma
        return {"lemmas": [lemma], "type": _LETTERS[CLASSES.get(pos, NOUN)], "phrase": phrase, "base": lemma}
    lemma_pair, *others = governing_first([index.lemma_pair(row) for row, _ in instance.pairs])
    lemmas = lemmas_of(lemma_pair)
    base = base_of(lemma_pair.type, lemmas)
    if not others:
        return {
            "lemmas": lemmas,
            "type": lemma_pair.type,
            "phrase": index.phrase(instance.pairs[0][0], lemma_pair),
            "base": base,
        }
    parts = _parts(lemma_pair)
    for other in others:  # Its words go where the one that it shares stood; a participle may have two lemmas.
        at = next((at for at, lemma in enumerate(lemmas) if lemma in (other.first, other.second)), 0)
        lemmas[at : at + 1], parts[at : at + 1] = lemmas_of(other), _parts(other)
    phrase = _chain_phrase(instance, lang)
    return {"lemmas": lemmas, "type": "-".join(parts), "phrase": phrase, "base": base}


def phrase_of_words(instance: Instance, kind: str, lang: str) -> Phrase:
    """Words two tokens that no pair ties. They come in the order of the name of the type `kind`."""
    index, (first, second) = instance.side.index, instance.tokens
    lemmas = [index.words.at(token)[0] for token in instance.tokens]
    if kind.startswith("V"):
        complement = _quoted(index, {second} | _articles(index, {second}))
        phrase = grammar_of(lang).wording.clause(lemmas[0], False, complement)
    else:
        phrase = _quoted(index, {first, second}) if kind == "A-N" else " ".join(reversed(lemmas))
    return {"lemmas": lemmas, "type": kind, "phrase": phrase, "base": base_of(kind, lemmas)}


def _parts(lemma_pair: LemmaPair) -> list[str]:
    return ["N" if part in ("O", "S") else part for part in lemma_pair.type.split("-")]


def awkwardness(instance: Instance) -> tuple[bool, bool, int]:
    """Gives a key that sorts the plainest instance first.

    A chain is quoted, so it reads best from an active sentence with plain articles and its words close together.
    """
    usages = [instance.side.index.usage_at(occurrence) for _, occurrence in instance.pairs]
    has_odd_article = any(usage.article in ("possessive", "other") for usage in usages)
    return any(usage.passive for usage in usages), has_odd_article, max(instance.tokens) - min(instance.tokens)


def _chain_phrase(instance: Instance, lang: str) -> str:
    """Words a chain. An index keeps no wording for chains, so all but the verb is quoted from the sentence."""
    index, tokens = instance.side.index, set(_marked_tokens(instance))
    verbs = [(index.lemma_pair(row), occurrence) for row, occurrence in instance.pairs]
    verbs = [(lemma_pair, occurrence) for lemma_pair, occurrence in verbs if lemma_pair.type.startswith("V")]
    if not verbs or any(index.lemma_pair(row).type == "S-V" for row, _ in instance.pairs):
        return _quoted(index, tokens | (_articles(index, tokens) - {min(tokens) - 1}))
    lemma_pair, occurrence = verbs[0]
    # A particle is marked right after its verb, and is part of the lemma.
    verb, following, *_ = _tokens_of(index, occurrence)
    tokens -= (
        {verb, following} if following not in instance.tokens and _is_particle(index, following, lemma_pair) else {verb}
    )
    complements = _quoted(index, tokens | _articles(index, tokens))
    return grammar_of(lang).wording.clause(lemma_pair.first, lemma_pair.reflexive, complements)


def _is_particle(index: Index, token: int, lemma_pair: LemmaPair) -> bool:
    lemma = index.words.at(token)[0]
    return lemma != lemma_pair.preposition and lemma in lemma_pair.first


def _articles(index: Index, tokens: set[int]) -> set[int]:
    """Gives the tokens from each noun's determiner up to the noun, as the words between may have to agree with it."""
    articles: set[int] = set()
    for noun in (token for token in tokens if index.words.at(token)[1] == "NOUN"):
        start, at = noun - index.tokens_at(noun, (0,))[1][0], noun - 1
        while at >= start and index.words.at(at)[1] in ("ADJ", "ADV"):
            at -= 1
        if at >= start and index.words.at(at)[1] == "DET":
            articles.update(range(at, noun))
    return articles


def _quoted(index: Index, tokens: set[int]) -> str:
    """Gives the tokens as they are written, but with no capital for opening a sentence."""
    quoted, last = "", -1
    for token in sorted(tokens):
        example = index.passages.example(*index.tokens_at(token, (0,)))
        [(start, end)] = example["spans"]
        word = example["text"][start:end]
        quoted += " " * (start != last) + (word if start or index.words.at(token)[0][:1].isupper() else word.lower())
        last = end
    return quoted.strip()


def marked_link(instance: Instance) -> Example:
    """Gives all the sentences on the instance's side of its link, with its words marked."""
    side, index = instance.side, instance.side.index
    tokens = _marked_tokens(instance)
    spans: dict[int, tuple[int, int]] = {}
    examples: list[Example] = []
    length = 0
    for sentence in range(side.layout.starts.item(instance.link), side.layout.stops.item(instance.link)):
        first, end = index.sentence_starts[sentence : sentence + 2].tolist()
        inside = [token for token in tokens if first <= token < end]
        examples.append(example := index.passages.example(sentence, [token - first for token in inside]))
        spans |= {token: (a + length, b + length) for token, (a, b) in zip(inside, example["spans"], strict=True)}
        length += len(example["text"]) + 1
    text = " ".join(example["text"] for example in examples)
    return {"text": text, "spans": [spans[token] for token in tokens], "source": examples[0]["source"]}


def _marked_tokens(instance: Instance) -> list[int]:
    """Gives the tokens to mark, in the order of the lemmas, with the pairs' particles and prepositions."""
    tokens: list[int] = []
    for _, occurrence in instance.pairs:
        own = _tokens_of(instance.side.index, occurrence)
        at = next((at for at, token in enumerate(tokens) if token in own), 0)
        tokens[at:] = [*own, *(token for token in tokens[at:] if token not in own)]
    return tokens or list(instance.tokens)


def _tokens_of(index: Index, occurrence: int) -> list[int]:
    return [index.position.item(occurrence) + step for step in index.shape.at(occurrence)]
