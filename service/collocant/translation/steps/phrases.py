"""Steps 1 and 2 for any word or phrase: it is sought by its words, which need form no pair.

The words stand side by side, in any of their forms. Only a verb may stand apart: "call these figures into question".
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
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
from collocant.grammar.traits import PLURAL
from collocant.parsing.cleaning import typed_form
from collocant.ranking.columns import Ints
from collocant.translation.parallel.bitext import Bitext, BitextSide
from collocant.translation.parallel.dictionaries import has_key
from collocant.translation.steps.hits import Found, Hits, count_hits, find_pairs, linked
from collocant.translation.steps.query import paired_query
from collocant.translation.steps.slots import Slot, query_of_slots, readings_of
from collocant.words.lemmas import without_slips

_DESCRIBING = 0.25  # A participle shows as an adjective only after a determiner, so this share of those is enough.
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


def find_typed(text: Bitext, typed: str, types: Collection[str] = ()) -> Found | None:
    """Finds what was typed as pairs or by its words, whichever it is more often. With `types`, only pairs count."""
    paired = find_pairs(text, paired_query(typed, text.lang, text.pool, types))
    if types:
        return paired
    if paired is None:
        return _commonest(_find_worded(text, typed))
    words, query, frequency = typed_form(typed).split(), paired.query, count_hits(paired.hits)
    if query.opens:  # An adverbial is fixed: "by no means" is not "by means", though their pair is the same.
        has_determiner = not grammar_of(text.lang).words.determiners.isdisjoint(words)
        return _commonest(_find_worded(text, typed)) or (None if has_determiner else paired)
    # "Installed package" is a noun phrase if the text has it so, though its pair is that of "install a package".
    if query.type == "V-O" and len(words) == 2 and query.words[0] not in words:
        described = _commonest(it for it in _find_worded(text, typed) if it.query.type == "A-N")
        if described and count_hits(described.hits) > 1:
            return described
    if query.is_verbal and frequency >= _ENOUGH:
        return paired
    worded = _commonest(_find_worded(text, typed))
    return worded if worded and (count_hits(worded.hits) > frequency or worded.query.has_copula) else paired


def _commonest(readings: Iterable[Found]) -> Found | None:
    return max(readings, key=lambda it: count_hits(it.hits), default=None)


def _find_worded(text: Bitext, typed: str) -> Iterator[Found]:
    return (found for slots in readings_of(typed, text.lang) for found in _find(text, slots, typed))


def _find(text: Bitext, slots: list[Slot], typed: str) -> Iterator[Found]:
    """Finds the words side by side, and again with the first or the last as a verb that may stand apart."""
    grammar = grammar_of(text.lang)
    if len(slots) == 1:
        slots = [slots[0]._replace(lemmas=_intended(text, slots[0].lemmas))]
    closes = (
        slots[-1].lemmas[0] if slots[-1].is_grammatical and slots[-1].lemmas[0] in grammar.words.prepositions else ""
    )
    if closes and sum(not it.is_grammatical and it.lemmas[0] not in grammar.words.copulas for it in slots) > 1:
        slots = slots[:-1]
    last = max(at for at, slot in enumerate(slots) if not slot.is_grammatical)
    ends = dict.fromkeys((0, last) if grammar.verb_final else (0,)) if len(slots) > 1 else ()
    verbs = [
        at for at in ends if not slots[at].is_grammatical and any(_is_verb(it, grammar) for it in slots[at].lemmas)
    ]
    counts = [_count(text, it.lemmas) for it in slots]
    for verb in (*verbs, None):
        rarest = min((at for at in range(len(slots)) if at != verb), key=counts.__getitem__)
        places = [_places(text, shard.source, slots, verb, rarest) for shard in text.shards]
        hits = [
            it
            for shard, tokens in zip(text.shards, places, strict=True)
            for it in linked(shard, tokens, np.empty((len(tokens), 0), np.int64))
        ]
        if verb is None and len(slots) > 1:
            hits = [kept for it in hits if len((kept := _as_written(it, slots, grammar)).links)]
        if hits and (found := _with_query(hits, slots, grammar, typed.islower())):
            yield Found(found.query._replace(closes=closes, typed=typed), found.hits)


def _is_verb(lemma: str, grammar: Grammar) -> bool:
    return lemma in grammar.words.copulas or grammar.morphology.is_verb(lemma.partition(" ")[0])


def _intended(text: Bitext, lemmas: list[str]) -> list[str]:
    """Gives the one lemma that a lone word stands for, since "leaves" is not both "leaf" and "leave"."""
    counts = [_count(text, [it]) for it in lemmas]
    return without_slips(lemmas, counts)[:1] or lemmas


def _count(text: Bitext, lemmas: Sequence[str]) -> int:
    return sum(len(shard.source.index.tokens_of_lemma(it)) for shard in text.shards for it in lemmas)


def _places(text: Bitext, side: BitextSide, slots: list[Slot], verb: int | None, anchor: int) -> Ints:
    """Gives a row for each occurrence, the best sentences first, with the token of each slot.

    The search starts from the slot `anchor`.
    """
    fixed, grammar = [at for at in range(len(slots)) if at != verb], grammar_of(text.lang)
    tokens = np.concatenate([side.index.tokens_of_lemma(it) for it in slots[anchor].lemmas])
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
        places = places[(found >= 0) & among(VERB, AUXILIARY)[side.layout.token_classes[found]]]
    first, last = side.index.sentences_at(places.min(axis=1)), side.index.sentences_at(places.max(axis=1))
    rows = np.flatnonzero(first == last)
    return np.asarray(places[rows[side.index.flaws[first[rows]].argsort(kind="stable")]])


def _seek(text: Bitext, side: BitextSide, starts: Ints, lemmas: Sequence[str], direction: int, gap: _Gap) -> Ints:
    """Gives the nearest token in that direction that has one of the lemmas, or -1 if the gap does not reach one."""
    codes = side.index.words.codes
    tokens = starts[:, None] + direction * np.arange(1, gap.longest + 2)
    words = codes.take(tokens, mode="clip")
    keys = text.source.vocabulary.keys[side.lemmas[words]]
    is_sought = has_key(keys, lemmas) & (tokens >= 0) & (tokens < len(codes))
    is_passed = gap.classes[side.layout.token_classes.take(tokens, mode="clip")]
    rows, steps = np.arange(len(starts)), (is_sought | ~is_passed).argmax(axis=1)
    return np.where(is_sought[rows, steps], tokens[rows, steps], -1)


def _as_written(hits: Hits, slots: list[Slot], grammar: Grammar) -> Hits:
    """Keeps the hits whose verbs have the typed form, as "developed countries" are not "developing countries"."""
    index, kept = hits.shard.source.index, np.arange(len(hits.links))
    for at, slot in enumerate(slots):
        lemma, tag = index.words.at(hits.tokens.item(0, at))
        if tag != "VERB" or lemma == slot.form or not len(kept):
            continue
        stem = grammar.morphology.lemma(slot.form, "NOUN", PLURAL)  # A participle may agree with its noun.
        examples = (index.passages.example(*index.tokens_at(it, (0,))) for it in hits.tokens[kept, at].tolist())
        kept = kept[[it["text"][slice(*it["spans"][0])].lower().startswith(stem) for it in examples]]
    return hits.take(kept)


def _with_query(hits: list[Hits], slots: list[Slot], grammar: Grammar, is_lower: bool) -> Found | None:
    """Reads the query off its hits, which show each word's class. The hits keep the columns of its content words."""
    tagged = [it.shard.source.layout.token_classes[it.tokens] for it in hits]
    classes = [_usual_class(column, len(slots) > 1) for column in np.concatenate(tagged).T]
    if len(slots) == 1 and grammar.declines_nouns and is_lower:  # "unternehmen" is not "Unternehmen".
        others = np.concatenate(tagged)[:, 0]
        classes = [_usual_class(others[others != NOUN], False)] if (others == VERB).sum() > 1 else classes
    if len(slots) == 1 and IS_CONTENT[classes[0]]:  # The noun "file" is not translated as the verb is.
        alike = [np.flatnonzero((it[:, 0] == classes[0]) | ~IS_CONTENT[it[:, 0]]) for it in tagged]
        hits = [it.take(rows) for it, rows in zip(hits, alike, strict=True) if len(rows)]
    tokens = hits[0].tokens[0].tolist()
    lemmas = [lemma for lemma, _ in map(hits[0].shard.source.index.words.at, tokens)]
    if not (read := query_of_slots(slots, lemmas, classes, grammar)):
        return None
    query, order = read
    lead = None if query.is_verbal else tokens[min(order)] - tokens[0]
    return Found(query._replace(lead=lead), [it._replace(tokens=it.tokens[:, order]) for it in hits])


def _usual_class(classes: Ints, is_in_phrase: bool) -> int:
    counts = np.bincount(classes, minlength=ADJECTIVE + 1)
    is_participle = is_in_phrase and counts.argmax() == VERB and counts[ADJECTIVE] > _DESCRIBING * counts[VERB]
    return ADJECTIVE if is_participle else int(counts.argmax())
