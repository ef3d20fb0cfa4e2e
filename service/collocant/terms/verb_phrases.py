"""A verb with its object is a term as far as both words are: "install a package"."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

import numpy as np

from collocant.budget import checkpoint
from collocant.corpora.reading.views import CorpusView
from collocant.grammar.language import grammar_of
from collocant.grammar.traits import SINGULAR
from collocant.ranking.columns import encode, locate
from collocant.ranking.index import LemmaPair, keys_of
from collocant.ranking.pool import Hit
from collocant.terms.candidates import verb_keys
from collocant.terms.features import Features, Numbers
from collocant.terms.found import Found
from collocant.terms.language import term_words
from collocant.terms.scorer import LEAST_CHANCE, importance
from collocant.terms.tally import Tally, Wordings

_LEAST_FREQUENCY = 3
_READ_OCCURRENCES = 30  # for the forms
_COUNTABLE = 0.03  # A noun is countable if it has each number in this share of its uses.
_OFTEN = 0.3


def find_verb_phrases(
    view: CorpusView, tally: Tally, wordings: Wordings, features: Features, chances: Numbers
) -> Iterator[Found]:
    """The last three have a row for each of the tally's candidates."""
    general = term_words(view.lang).general_words | grammar_of(view.lang).words.auxiliaries
    plurals = tally.occurrences("inflected") / tally.occurrences("all")
    for at in np.flatnonzero(tally.collocate_counts >= _LEAST_FREQUENCY).tolist():
        checkpoint()
        noun, (kind, verb, reflexive) = tally.collocate_owner.item(at), tally.collocates.at(at)
        if kind != "V-O" or wordings.usual[noun].shape != "N" or verb in general:
            continue
        row = locate(tally.keys, verb_keys(encode([verb]))).item()
        chance = np.sqrt(chances[[noun]] * chances[row] * (row >= 0))
        pair = LemmaPair(kind, verb, "", wordings.terms[noun], reflexive)
        if chance >= LEAST_CHANCE and (hit := view.pool.hits(keys_of([pair]))[0]).rows:
            phrase = hit.phrase(pair)
            if _COUNTABLE <= plurals[noun] <= 1 - _COUNTABLE and _is_often_indefinite(hit):
                phrase = _with_indefinite(pair, phrase, wordings.usual[noun].gender, view.lang)
            of_both = {name: np.minimum(it[[noun]], it[row]) for name, it in features.items()}
            score = importance(chance, of_both | {"count": np.log([hit.frequency])}).item()
            yield Found(phrase, "verb", _written_forms(hit), hit.frequency, score, pair=pair)


def _is_often_indefinite(hit: Hit) -> bool:
    """The object of "promote the development" is always a particular one, and so keeps its article."""
    uses = (it for index, row in hit.rows for it in index.usage_counts(row).items())
    return sum(count for it, count in uses if it.plural or it.article in ("", "indefinite")) >= _OFTEN * hit.frequency


def _with_indefinite(pair: LemmaPair, usual: str, gender: int, lang: str) -> str:
    """Keeps the usual wording's preposition before a person, as in "autenticar a un usuario"."""
    words, wording, traits = grammar_of(lang).words, grammar_of(lang).wording, gender | SINGULAR
    is_marked = any(words.contractions.get(it, it).split()[0] == words.object_marker for it in usual.split())
    noun = wording.noun(pair.second, pair.second, traits, "object")
    nominal = wording.nominal(words.object_marker * is_marked, term_words(lang).indefinite(gender), noun, traits)
    return wording.clause(pair.first, pair.reflexive, nominal)


def _written_forms(hit: Hit) -> list[str]:
    """Gives the occurrences whose words stand next to each other, or have just one word between them."""
    forms = Counter[str]()
    for example in islice(hit.examples(), _READ_OCCURRENCES):
        words = example["text"][min(example["spans"])[0] : max(example["spans"])[1]].split()
        if len(words) <= len(example["spans"]) + 1:
            forms[" ".join(words)] += 1
    return [form for form, _ in forms.most_common()]
