"""The vote among an expression's quotes."""

import re
from collections import defaultdict
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from collocant.alignment.sketches import NOUN
from collocant.parsing.cleaning import typed_form
from collocant.ranking.selection import base_of
from collocant.results import Phrase
from collocant.translation.wording.instances import Instance, lemmas_and_type
from collocant.translation.wording.nouns import quote_noun_phrase
from collocant.translation.wording.quotes import GRAVE, Cue, Quote
from collocant.translation.wording.verbs import quote_verb_phrase

_MOST_QUOTED = 10
_ENOUGH = 1.2  # Quoting stops once a wording leads by this many votes.
_FLAWED = 0.25  # Each flaw leaves a quote this share of its vote.
_TYPED_WORD = re.compile(r"one's|\w+'?")


class Citation(NamedTuple):
    phrase: Phrase
    is_garbled: bool  # No sentence gives it in a form that is sure to be grammatical.


def cite(instances: Iterable[tuple[Instance, Cue]]) -> Citation:
    """Words instances of the same lemmas. There must be at least one."""
    votes: defaultdict[str, float] = defaultdict(float)
    best: dict[str, tuple[int, Instance]] = {}
    for instance, cue in islice(instances, _MOST_QUOTED):
        flaws, text = _quote(instance, cue)
        votes[text] += _FLAWED**flaws
        if text not in best or flaws < best[text][0]:
            best[text] = flaws, instance
        if 2 * votes[text] - sum(votes.values()) >= _ENOUGH:
            break
    text = max(votes, key=votes.__getitem__)
    flaws, instance = best[text]
    lemmas, kind = lemmas_and_type(instance)
    return Citation({"lemmas": lemmas, "type": kind, "phrase": text, "base": base_of(kind, lemmas)}, flaws >= GRAVE)


def _quote(instance: Instance, cue: Cue) -> Quote:
    if instance.type == "S-V" and len(instance.words) == 2 and instance.pairs:
        return Quote(0, instance.line.index.phrase(instance.pairs[0][0], instance.lemma_pairs[0]))
    if instance.verb is None:
        return quote_noun_phrase(instance, cue)
    return quote_verb_phrase(instance, instance.verb, cue)


def cue_of(original: Instance, typed: str) -> Cue:
    """Compares an instance of the query, its noun and that noun's article, with what was typed."""
    line, noun, first = original.line, original.head, min(original.words)
    if not typed or line.class_of(noun) != NOUN:
        return Cue()
    said, articles = set(_TYPED_WORD.findall(typed_form(typed))), line.grammar.words.articles
    form, singular = (_last_word(it) for it in (line.written(noun), line.singular(noun)))
    cue = Cue(singular=singular in said, departs=form not in said, has_plural=form not in said and singular in said)
    if line.grammar.declines_nouns and not (line.is_plural(noun) or line.is_name(noun)):  # A genitive is no plural.
        cue = Cue(singular=_last_word(line.lemma(noun)) in said, departs=_last_word(line.lemma(noun)) not in said)
    if typed.isupper() and len(original.words) == 1:  # "APT" is not "apt".
        return cue._replace(departs=line.written(noun) != typed)
    if original.verb is None:
        return cue._replace(has_capital=typed.islower() and line.written(first).istitle() and not line.is_name(first))
    article = min((articles[it] for it in said if it in articles), default="")
    determiners = line.lead_in(noun, [original.verb])[1]
    kind = articles.get(line.written(determiners[-1]).lower(), "definite") if determiners else ""
    departs, has_possessor = cue.departs or kind != article, kind == "possessive" != article
    return cue._replace(article=article, departs=departs, has_possessor=has_possessor)


def _last_word(form: str) -> str:
    return "".join(_TYPED_WORD.findall(form.lower())[-1:])
