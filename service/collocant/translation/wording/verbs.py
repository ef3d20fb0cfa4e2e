"""Quoting a verb phrase: the verb in its dictionary form, and its complements as the sentence has them."""

from collections.abc import Iterator
from itertools import islice

import numpy as np

from collocant.alignment.sketches import ADJECTIVE, DETERMINER, PREPOSITION
from collocant.grammar.traits import PLURAL
from collocant.lang import module_of
from collocant.ranking.index import LemmaPair
from collocant.translation.wording.instances import Chunk, Instance
from collocant.translation.wording.lines import Line
from collocant.translation.wording.quotes import GRAVE, SLIGHT, Cue, Quote, determiner_flaws, determiners_in, joined

_MOST_SEARCHED = 100  # This many of a pair's occurrences are searched for one with the indefinite article.


def quote_verb_phrase(instance: Instance, verb: int, cue: Cue) -> Quote:
    line, chunks = instance.line, instance.chunks
    wording, lemma = line.grammar.wording, line.lemma(verb)
    if wording.adjectives_follow:  # The object of "un comité est mis en place" goes last.
        chunks = sorted(chunks, key=lambda it: it.words[0] < verb)
    quotes = [min(_complements(instance, chunk, verb, cue)) for chunk in chunks]
    flaws = sum(it.flaws for it in quotes) + GRAVE * (not line.has_known_lemma(verb))
    if not quotes:
        return Quote(flaws, wording.verb(lemma, instance.reflexive))
    return Quote(flaws, wording.clause(lemma, instance.reflexive, " ".join(it.text for it in quotes)))


def _complements(instance: Instance, chunk: Chunk, verb: int, cue: Cue) -> Iterator[Quote]:
    """Words a chunk as it stands. If that has a flaw, it also words it as other sentences have its pair."""
    line, departure = instance.line, 2 * SLIGHT * cue.departs
    forms = {it: line.spelt(it) for it in chunk.tokens}
    if line.class_of(last := chunk.tokens[-1]) == ADJECTIVE and len(chunk.words) == 1 and line.is_predicate(last):
        forms[last] = line.lemma(last)
    if chunk.flaws and chunk.tokens == chunk.words and line.is_plural(last):  # "faire trois remarques"
        forms[last] = f"{line.grammar.wording.determiner('', PLURAL, 'object')} {forms[last]}".lstrip()
    text, determiners, is_changed = _with_plain_article(line, chunk, forms, cue)
    flaws = _flaws_of_place(instance, chunk, verb) + SLIGHT * is_changed + determiner_flaws(line, determiners, cue)
    if line.is_bare_partitive(first := chunk.tokens[0]) and first + 1 in chunk.words and line.is_negated(verb):
        yield Quote(GRAVE, text)  # "ne pas commettre d'erreur"
        return
    yield Quote(flaws + departure, text)
    for (row, _), pair in zip(instance.pairs, instance.lemma_pairs, strict=True) if flaws + departure else ():
        if [pair.first, pair.second] == [line.lemma(it) for it in (verb, *chunk.words)]:
            usual = _usual_complement(line, row, pair)
            yield Quote(2 * SLIGHT + departure + determiner_flaws(line, determiners_in(usual, line), cue), usual)
            if cue.departs and cue.singular and cue.article == "indefinite":
                yield from islice(_indefinite_complements(line, row, pair), 1)


def _flaws_of_place(instance: Instance, chunk: Chunk, verb: int) -> int:
    line, first = instance.line, chunk.tokens[0]
    if line.class_of(first) != PREPOSITION and any(line.index.usage_at(it).passive for _, it in instance.pairs):
        return chunk.flaws + (GRAVE if line.grammar.declines_nouns else 2 * SLIGHT)
    return chunk.flaws + 2 * SLIGHT * (first < verb and not line.grammar.verb_final)


def _with_plain_article(line: Line, chunk: Chunk, forms: dict[int, str], cue: Cue) -> tuple[str, list[str], bool]:
    """Puts an article in place of a determiner that points, counts or negates.

    Gives the wording, its determiners, and whether anything was replaced.
    """
    tables, wording = module_of(line.lang, "wording"), line.grammar.wording
    determiners = [it for it in chunk.tokens if line.class_of(it) == DETERMINER]
    if determiners:
        at = determiners[-1]
        plain = tables.PLAIN_DETERMINERS.get(forms[at].lower(), forms[at])
        plain = tables.WITHOUT_POSSESSOR.get(plain, plain) if cue.has_possessor else plain
    if not determiners or plain == forms[at]:
        return joined(line, forms), [forms[it] for it in determiners], False
    traits = PLURAL * any(line.is_plural(it) for it in chunk.words if it > at)
    is_indefinite = line.grammar.words.articles.get(plain) == "indefinite"
    if not plain or (is_indefinite and (traits or (cue.has_possessor and not cue.article))):
        plain = wording.determiner("", traits, "object")
    has_preposition = at - 1 in forms and line.class_of(at - 1) == PREPOSITION
    front = joined(line, {it: form for it, form in forms.items() if it < at - has_preposition})
    rest = joined(line, {it: form for it, form in forms.items() if it > at})
    nominal = wording.nominal(line.lemma(at - 1) * has_preposition, plain, rest, traits)
    return f"{front} {nominal}".lstrip(), [*(forms[it] for it in determiners[:-1]), *plain.split()], True


def _usual_complement(line: Line, row: int, pair: LemmaPair) -> str:
    usual = f" {line.index.phrase(row, pair)} "
    for word in line.grammar.wording.verb(pair.first, pair.reflexive).split():
        usual = usual.replace(f" {word} ", " ", 1)
    return usual.strip()


def _indefinite_complements(line: Line, row: int, pair: LemmaPair) -> Iterator[Quote]:
    """Finds the pair with an indefinite article, whose gender and case no table could tell."""
    for occurrence in line.index.occurrences(row)[:_MOST_SEARCHED]:
        usage = line.index.usage_at(occurrence)
        if usage.article == "indefinite" and not (usage.plural or usage.passive):
            _, nouns = line.side.tokens_of(np.array([occurrence]), np.array([row]))
            article, tag = line.index.words.at(nouns.item() - 1)
            if tag == "DET" and article in line.grammar.words.articles:
                yield Quote(SLIGHT, line.grammar.wording.nominal(pair.preposition, article, pair.second, 0))
