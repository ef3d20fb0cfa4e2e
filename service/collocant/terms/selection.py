"""From a corpus's candidates to its terms: code and fragments go, and what is one term under two names is joined."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain, islice, pairwise

import numpy as np

from collocant.budget import checkpoint
from collocant.corpora.reading.library import CorpusView
from collocant.grammar.language import grammar_of
from collocant.language_model.model import LanguageModel
from collocant.ranking.columns import Ints, encode, locate
from collocant.ranking.index import LemmaPair, keys_of
from collocant.ranking.pool import Hit
from collocant.terms.candidates import verb_keys
from collocant.terms.features import Evidence, Numbers
from collocant.terms.groups import commonest, rows_of
from collocant.terms.requests import MOST_EXAMPLES, Kind
from collocant.terms.results import UsualWord
from collocant.terms.scorer import Scorer, importance
from collocant.terms.tally import Tally, tally_of, wordings_of
from collocant.terms.text import ACRONYM, term_words
from collocant.terms.usage import COUNTS, Count

MOST_TERMS = 10_000

_LEAST_CHANCE = 0.05
_NEARLY_ALWAYS = 0.9
_USUAL_WORDS = 5
_LEAST_USUAL = 2  # A verb or an adjective that is seen once is not usual.
_LEAST_VERB_PHRASE = 3
_READ_VERB_PHRASES = 30  # So many occurrences are read for the forms of a verb and its object.


@dataclass
class Found:
    """One term of a corpus."""

    term: str
    kind: Kind
    forms: list[str]
    frequency: int
    score: float
    key: int = 0  # of its best candidate
    acronym: str = ""
    long_form: str = ""
    verbs: list[UsualWord] = field(default_factory=list)
    adjectives: list[UsualWord] = field(default_factory=list)
    places: list[list[int]] = field(default_factory=list)  # each a shard's number, a first token and the one after
    pair: LemmaPair | None = None  # A verb with its object has this in place of `places`.


def find_terms(view: CorpusView, scorer: Scorer, model: LanguageModel | None) -> list[Found]:
    """Gives the best first."""
    if not view.shard_indexes or not len((tally := tally_of(view)).keys):
        return []
    selection = _Selection(view, tally, scorer, model)
    found = {it.term: it for it in chain(selection.verb_phrases(), map(selection.term, selection.groups()))}
    return sorted(found.values(), key=lambda it: (-it.score, it.term))[:MOST_TERMS]


class _Selection:
    """Candidates are known by their row in the tally."""

    def __init__(self, view: CorpusView, tally: Tally, scorer: Scorer, model: LanguageModel | None) -> None:
        self._view, self._tally, self._grammar = view, tally, grammar_of(view.lang)
        self._general = term_words(view.lang).general_words
        self._wordings = wordings_of(tally, view.lang)
        evidence = Evidence(tally, self._wordings, view.lang)
        self._chances = scorer.chances(evidence, model)
        self._chances[self._is_code(evidence.code_share)] = 0
        self._chances[self._is_fragment()] = 0
        self._scores = importance(self._chances, evidence.prominence)

    def _count(self, name: Count) -> Ints:
        return self._tally.usage[:, COUNTS.index(name)]

    def _is_code(self, code_share: Numbers) -> Ints:
        """Finds commands, parts of paths and what only listings have, with the phrases that hold such words."""
        terms, count = self._wordings.terms, self._count("all")
        in_prose, in_code = ((1 - code_share) * self._count(name) / count for name in ("in prose", "in code"))
        in_code += code_share * np.array([it.islower() for it in terms])
        is_code = in_code > 2 * in_prose
        words = {term for term, it in zip(terms, is_code & (count > 1), strict=True) if it}
        words -= {term for term, it in zip(terms, ~is_code, strict=True) if it}  # A noun may be spelt like a verb.
        holds_code = [not words.isdisjoint(it.split()) for it in terms]
        stutters = [any(a == b for a, b in pairwise(it.stems.split())) for it in self._wordings.usual]
        return np.asarray(is_code | holds_code | stutters)

    def _is_fragment(self) -> Ints:
        """Finds what hardly occurs outside one longer candidate, if that is about as likely a term."""
        container = self._tally.container
        is_bound = (container >= 0) & (self._count("in container") >= _NEARLY_ALWAYS * self._count("all"))
        is_fragment: Ints = is_bound & (self._chances[container] >= self._chances)
        return is_fragment

    def groups(self) -> list[list[int]]:
        """Gathers the candidates that are cited alike, and each acronym with its usual long form."""
        terms, (acronyms, long_forms) = self._wordings.terms, self._tally.acronyms.T
        long_form, _ = commonest(acronyms, long_forms, len(terms))
        is_kept = self._chances >= _LEAST_CHANCE
        is_kept[long_form[is_kept & (long_form >= 0)]] = True
        groups = defaultdict(list)
        for row in sorted(np.flatnonzero(is_kept).tolist(), key=lambda it: -self._scores[it]):
            groups[terms[row if long_form[row] < 0 else long_form[row]]].append(row)
        return list(groups.values())[:MOST_TERMS]

    def term(self, rows: list[int]) -> Found:
        checkpoint()
        tally, terms, counts = self._tally, self._wordings.terms, self._count("all")
        by_count = sorted(rows, key=lambda it: -counts[it])
        forms = list(dict.fromkeys(form for row in by_count for form in self._wordings.forms[row]))
        main = next(row for row in rows if terms[row] == terms[by_count[0]])
        found = Found(terms[main], self._kind(main), forms, int(counts[rows].sum()), self._scores.item(rows[0]))
        found.key = tally.keys.item(main)
        if len(names := sorted({terms[row] for row in rows}, key=len)) > 1:
            found.acronym, found.long_form = names[0], names[-1]
        examples = tally.examples[rows_of(main, tally.example_owner)]
        found.places = examples[examples[:, 0].argsort(kind="stable")[:MOST_EXAMPLES], 1:].tolist()
        for (kind, lemma, reflexive), count in self._collocates(rows):
            usual = found.verbs if kind == "V-O" else found.adjectives
            if len(usual) < _USUAL_WORDS:
                usual.append({"word": self._grammar.wording.verb(lemma, reflexive), "frequency": count})
        return found

    def _kind(self, row: int) -> Kind:
        term, shape = self._wordings.terms[row], self._wordings.usual[row].shape
        if shape in ("V", "G"):
            return "verb"
        if ACRONYM.fullmatch(term):
            return "name"
        if 2 * self._count("adjective")[row] > self._count("all")[row]:
            return "adjective"
        is_tagged = 2 * self._count("tagged as name")[row] > self._count("all")[row]
        is_capitalised = not term.split()[0].islower() and not term.split()[-1].islower()
        return "name" if is_capitalised and (is_tagged or not self._grammar.declines_nouns) else "noun"

    def _collocates(self, rows: list[int]) -> list[tuple[tuple[str, str, bool], int]]:
        """Lists them by frequency. Of those that would go with any noun, verbs come last and adjectives not at all."""
        tally, counts, words = self._tally, Counter[tuple[str, str, bool]](), self._grammar.words
        for row in rows:
            for at in rows_of(row, tally.collocate_owner):
                counts[tally.collocates.at(at)] += tally.collocate_counts.item(at)
        return [
            (it, count)
            for it, count in sorted(counts.most_common(), key=lambda item: item[0][1] in self._general)
            if count >= _LEAST_USUAL and it[1] not in words.auxiliaries
            if it[0] == "V-O" or not (it[1] in self._general or it[1] in words.determiner_adjectives)
        ]

    def verb_phrases(self) -> Iterator[Found]:
        """A verb with its object is a term as far as both words are: "install a package"."""
        tally, pool = self._tally, self._view.pool
        for at in np.flatnonzero(tally.collocate_counts >= _LEAST_VERB_PHRASE).tolist():
            checkpoint()
            noun, (kind, verb, reflexive) = tally.collocate_owner.item(at), tally.collocates.at(at)
            if kind != "V-O" or self._wordings.usual[noun].shape != "N" or verb in self._general:
                continue
            row = locate(tally.keys, verb_keys(encode([verb]))).item()
            chance = np.sqrt(self._chances[[noun]] * self._chances[row] * (row >= 0))
            pair = LemmaPair(kind, verb, "", self._wordings.terms[noun], reflexive)
            if chance >= _LEAST_CHANCE and (hit := pool.hits(keys_of([pair]))[0]).rows:
                score = importance(chance, np.log([hit.frequency])).item()
                yield Found(hit.phrase(pair), "verb", _written_forms(hit), hit.frequency, score, pair=pair)


def _written_forms(hit: Hit) -> list[str]:
    """Gives the occurrences whose words stand next to each other, or have just one word between them."""
    forms = Counter[str]()
    for example in islice(hit.examples(), _READ_VERB_PHRASES):
        words = example["text"][min(example["spans"])[0] : max(example["spans"])[1]].split()
        if len(words) <= len(example["spans"]) + 1:
            forms[" ".join(words)] += 1
    return [form for form, _ in forms.most_common()]
