"""Steps 1 and 2 for any word or phrase: it is sought by its words, which need form no pair.

The words stand side by side, in any of their forms. Only a verb may stand apart: "call these figures into question".
"""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from collocant.alignment.sketches import (
    ADJECTIVE,
    ADVERB,
    AUXILIARY,
    CONJUNCTION,
    DETERMINER,
    IS_CONTENT,
    NOUN,
    PIECE,
    PUNCTUATION,
    VERB,
    among,
)
from collocant.grammar.language import Grammar, grammar_of
from collocant.parsing.cleaning import typed_form
from collocant.ranking.columns import Ints
from collocant.translation.parallel.bitext import Bitext, BitextSide
from collocant.translation.parallel.dictionaries import word_key
from collocant.translation.steps.hits import Found, Hits, count_hits, find_pairs, linked
from collocant.translation.steps.query import LETTERS, Query, paired_query
from collocant.words.lemmas import lemma_candidates, without_slips

_TOKEN = re.compile(r"one's|'s\b|\w+(?:[-./]\w+)*(?:'(?!s\b))?|[^\s\w]")
_STRAY_MARKS = '.,;:!?¿¡…"“”„«»()[] '
_MOST_WORDS = 12
_ENOUGH = 3  # From this many occurrences, the pairs of a verb's phrase are trusted more than its bare words.


class _Gap(NamedTuple):
    """Says what may stand between two words of a phrase."""

    classes: Ints  # `among` makes it.
    longest: int


_NO_GAP = _Gap(among(PIECE), 4)
_ARTICLE = _Gap(among(PIECE, DETERMINER), 4)
_MODIFIERS = _Gap(among(PIECE, DETERMINER, ADJECTIVE, ADVERB), 4)
_OBJECT = _Gap(~among(VERB, AUXILIARY, CONJUNCTION, PUNCTUATION), 6)
_CLAUSE = _Gap(~among(VERB, PUNCTUATION), 15)  # It is for a language whose verb may come last.


class _Slot(NamedTuple):
    """Holds one typed word."""

    lemmas: list[str]  # They are in lower case, the likeliest first.
    is_grammatical: bool
    has_article: bool


def find_typed(text: Bitext, typed: str, types: Collection[str] = ()) -> Found | None:
    """Finds what was typed as pairs or by its words, whichever it is more often. With `types`, only pairs count."""
    paired = find_pairs(text, paired_query(typed, text.lang, text.pool, types))
    frequency = count_hits(paired.hits) if paired else 0
    if types or (paired and paired.query.is_verbal and frequency >= _ENOUGH):
        return paired
    grammar = grammar_of(text.lang)
    readings = [it for slots in _readings(typed, text.lang) for it in _find(text, slots, typed, grammar)]
    worded = max(readings, key=lambda it: count_hits(it.hits), default=None)
    if worded and (count_hits(worded.hits) > frequency or worded.query.has_copula):
        return worded
    return paired


def _readings(typed: str, lang: str) -> Iterator[list[_Slot]]:
    """Gives each way to cut the typed words into the words of a parsed sentence."""
    grammar, phrase = grammar_of(lang), typed_form(typed).strip(_STRAY_MARKS)
    tokens = _TOKEN.findall(phrase)
    if len(tokens) > 1 and tokens[0] == grammar.words.citation_marker and grammar.morphology.is_verb(tokens[1]):
        yield from _readings(phrase.partition(" ")[2], lang)
    for cut in dict.fromkeys((tuple(tokens), tuple(phrase.split()))):
        slots = _slots(cut, lang) if len(cut) <= _MOST_WORDS else []
        if not all(it.is_grammatical for it in slots):
            yield slots
        for at, slot in enumerate(slots):
            if at and (particle := slot.lemmas[0]) in grammar.words.particles:
                verbs = [grammar.wording.phrasal_verb(it, particle) for it in slots[0].lemmas]
                yield [_Slot(verbs, False, False), *slots[1:at], *slots[at + 1 :]]


def _slots(tokens: Sequence[str], lang: str) -> list[_Slot]:
    grammar, slots, has_article = grammar_of(lang), list[_Slot](), False
    words = grammar.words
    for at, token in enumerate(tokens):
        is_followed = at + 1 < len(tokens)
        if token in words.contractions:
            slots.append(_Slot([words.contractions[token].partition(" ")[0]], True, has_article))
            has_article = " " in words.contractions[token]
        elif token in words.prepositions:
            # The first word of "en faveur de" may have the whole as its lemma.
            wholes = [" ".join(tokens[at:end]).replace("' ", "'") for end in range(at + 2, len(tokens) + 1)]
            slots.append(_Slot([token, *wholes], True, has_article))
            has_article = False
        elif token in words.articles and (is_followed or not slots):
            has_article = True
        elif token not in words.reflexives:
            lemmas = [token, *grammar.morphology.noun_endings.restore(token)[:1]]  # A name's plural is its own lemma.
            lemmas = list(dict.fromkeys(map(str.lower, [*lemma_candidates(token, lang), *lemmas])))
            slots.append(_Slot(lemmas, token in words.pronouns or token in words.relatives, has_article))
            has_article = False
    return slots


def _find(text: Bitext, slots: list[_Slot], typed: str, grammar: Grammar) -> Iterator[Found]:
    """Finds the words side by side, and again with the first or the last as a verb that may stand apart."""
    if len(slots) == 1:
        slots = [slots[0]._replace(lemmas=_intended(text, slots[0].lemmas))]
    closes = slots[-1].lemmas[0] if len(slots) > 1 and slots[-1].lemmas[0] in grammar.words.prepositions else ""
    if closes and sum(not it.is_grammatical and it.lemmas[0] not in grammar.words.copulas for it in slots) > 1:
        slots = slots[:-1]
    last = max(at for at, slot in enumerate(slots) if not slot.is_grammatical)
    ends = dict.fromkeys((0, last) if grammar.verb_final else (0,)) if len(slots) > 1 else ()
    verbs = [
        at for at in ends if not slots[at].is_grammatical and any(_is_verb(it, grammar) for it in slots[at].lemmas)
    ]
    for verb in (*verbs, None):
        places = [_places(text, shard.source, slots, verb, grammar) for shard in text.shards]
        hits = [
            it
            for shard, tokens in zip(text.shards, places, strict=True)
            for it in linked(shard, tokens, np.empty((len(tokens), 0), np.int64))
        ]
        if hits and (found := _with_query(text, hits, slots, grammar)):
            yield Found(found.query._replace(closes=closes, typed=typed), found.hits)


def _is_verb(lemma: str, grammar: Grammar) -> bool:
    return lemma in grammar.words.copulas or grammar.morphology.is_verb(lemma.partition(" ")[0])


def _intended(text: Bitext, lemmas: list[str]) -> list[str]:
    """Gives the one lemma that a lone word stands for, since "leaves" is not both "leaf" and "leave"."""
    counts = [sum(len(_tokens_of(text, shard.source, [it])) for shard in text.shards) for it in lemmas]
    return without_slips(lemmas, counts)[:1] or lemmas


def _tokens_of(text: Bitext, side: BitextSide, lemmas: Sequence[str]) -> Ints:
    wanted = np.isin(text.source.vocabulary.keys, np.array(list(map(word_key, lemmas)), np.uint64))
    tokens = np.flatnonzero(wanted[side.lemmas][side.index.words.codes])
    return tokens[side.index.flaws[side.index.sentences_at(tokens)].argsort(kind="stable")]


def _places(text: Bitext, side: BitextSide, slots: list[_Slot], verb: int | None, grammar: Grammar) -> Ints:
    """Gives a row for each occurrence, with the token of each slot. The search starts from the rarest word."""
    fixed = [at for at in range(len(slots)) if at != verb]
    anchors = [at for at in fixed if not slots[at].is_grammatical] or fixed
    anchor, tokens = min(((at, _tokens_of(text, side, slots[at].lemmas)) for at in anchors), key=lambda it: len(it[1]))
    places = np.empty((len(tokens), len(slots)), np.int64)
    places[:, anchor] = tokens

    def seek(slot: int, start: int, direction: int, gap: _Gap) -> Ints:
        return _seek(text, side, places[:, start], slots[slot].lemmas, direction, gap)

    for slot in sorted(fixed, key=lambda at: abs(at - anchor))[1:]:
        direction = 1 if slot > anchor else -1
        start = fixed[fixed.index(slot) - direction]
        gap = _NO_GAP if not slots[max(slot, start)].has_article else _ARTICLE if verb is None else _MODIFIERS
        places[:, slot] = seek(slot, start, direction, gap)
        places = places[places[:, slot] >= 0]
    if verb is not None:
        gap = _CLAUSE if grammar.verb_final else _MODIFIERS if slots[1].has_article else _OBJECT
        found = seek(verb, fixed[0], -1, gap)
        if grammar.verb_final:
            found = np.where((after := seek(verb, fixed[-1], 1, gap)) >= 0, after, found)
        places[:, verb] = found
        places = places[(found >= 0) & among(VERB, AUXILIARY)[side.layout.classes[side.index.words.codes[found]]]]
    if len(slots) > 1:
        places = places[side.index.sentences_at(places.min(axis=1)) == side.index.sentences_at(places.max(axis=1))]
    return places


def _seek(text: Bitext, side: BitextSide, starts: Ints, lemmas: Sequence[str], direction: int, gap: _Gap) -> Ints:
    """Gives the nearest token in that direction that has one of the lemmas, or -1 if the gap does not reach one."""
    codes = side.index.words.codes
    tokens = starts[:, None] + direction * np.arange(1, gap.longest + 2)
    words = codes.take(tokens, mode="clip")
    keys = text.source.vocabulary.keys[side.lemmas[words]]
    is_sought = (keys[..., None] == np.array(list(map(word_key, lemmas)), np.uint64)).any(axis=2)
    is_sought &= (tokens >= 0) & (tokens < len(codes))
    rows, steps = np.arange(len(starts)), (is_sought | ~gap.classes[side.layout.classes[words]]).argmax(axis=1)
    return np.where(is_sought[rows, steps], tokens[rows, steps], -1)


def _with_query(text: Bitext, hits: list[Hits], slots: list[_Slot], grammar: Grammar) -> Found | None:
    """Reads the query off its hits, which show each word's class. The hits keep the columns of its content words."""
    tagged = [it.shard.source.layout.classes[it.shard.source.index.words.codes[it.tokens]] for it in hits]
    classes = [int(np.bincount(column).argmax()) for column in np.concatenate(tagged).T]
    if len(slots) == 1 and IS_CONTENT[classes[0]]:  # The noun "file" is not translated as the verb is.
        alike = [np.flatnonzero((it[:, 0] == classes[0]) | ~IS_CONTENT[it[:, 0]]) for it in tagged]
        hits = [it.take(rows) for it, rows in zip(hits, alike, strict=True) if len(rows)]
    lemmas = list(map(hits[0].shard.source.index.words.at, hits[0].tokens[0].tolist()))
    copulas = [at for at, (lemma, _) in enumerate(lemmas) if lemma in grammar.words.copulas and len(slots) > 1]
    content = {
        at: it if IS_CONTENT[it] else NOUN  # Taggers give a technical word any class.
        for at, it in enumerate(classes)
        if at not in copulas and not slots[at].is_grammatical and (IS_CONTENT[it] or it in (0, PIECE))
    }
    if not content:
        return None
    kind, core = _core(content, slots, grammar)
    order = [*core, *(at for at in content if at not in core)]
    query = Query([lemmas[at][0] for at in order], kind, has_copula=bool(copulas))
    query = query._replace(
        opens=min(content) > 0 and (not query.is_verbal or slots[0].is_grammatical > grammar.verb_final)
    )
    return Found(query, [it._replace(tokens=it.tokens[:, order]) for it in hits])


def _core(content: dict[int, int], slots: list[_Slot], grammar: Grammar) -> tuple[str, list[int]]:
    """Gives the type and the slots of the pair that a phrase is built on. `content` has its content words' classes."""
    places = list(content)
    if len(places) == 1:
        return LETTERS[content[places[0]]], places
    verbs = [at for at in (places[-1], places[0])[not grammar.verb_final :] if content[at] == VERB]
    nouns = [at for at in places if content[at] == NOUN]
    prepositions = [at for at, slot in enumerate(slots) if slot.lemmas[0] in grammar.words.prepositions]
    if verbs and not (prepositions[:1] == [0] and not grammar.verb_final):
        if not nouns:
            other = next(at for at in places if at != verbs[0])
            return "V-Adv" if content[other] == ADVERB else "V-A", [verbs[0], other]
        return "V-P-N" if any(at < nouns[-1] for at in prepositions) else "V-O", [verbs[0], nouns[-1]]
    if not nouns:
        return "A-Adv", [places[-1], places[-2]]
    # A noun phrase's head is its first noun, or else the last of those that stand together at its start.
    head = nouns[0]
    while not grammar.wording.adjectives_follow and head + 1 in nouns and not slots[head + 1].has_article:
        head += 1
    is_beside = head - 1 in content or head + 1 in content
    other = min(
        (at for at in (places if is_beside or not nouns[1:] else nouns) if at != head), key=lambda at: abs(at - head)
    )
    if content[other] != NOUN:
        return "A-N", [other, head]
    return ("N-P-N", [head, other]) if any(head < at < other for at in prepositions) else ("N-N", [other, head])
