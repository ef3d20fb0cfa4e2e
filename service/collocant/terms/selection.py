"""From a corpus's candidates to its terms: code and fragments go, and what is one term under two names is joined."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import chain, pairwise

import numpy as np

from collocant.budget import checkpoint
from collocant.corpora.reading.views import CorpusView
from collocant.grammar.language import grammar_of
from collocant.language_model.model import Vocabulary
from collocant.ranking.columns import Ints
from collocant.terms.collocates import Collocate
from collocant.terms.features import Evidence, Numbers
from collocant.terms.found import Found
from collocant.terms.groups import commonest, rows_of
from collocant.terms.language import term_words
from collocant.terms.requests import MOST_EXAMPLES, Kind
from collocant.terms.scorer import LEAST_CHANCE, Scorer, importance
from collocant.terms.tally import Tally, tally_of, wordings_of
from collocant.terms.text import ACRONYM
from collocant.terms.verb_phrases import find_verb_phrases

MOST_TERMS = 10_000

_MOSTLY, _NEARLY_ALWAYS = 2 / 3, 0.9
_USUAL_WORDS = 5
_LEAST_USUAL = 2  # A verb or an adjective that is seen once is not usual.


def find_terms(view: CorpusView, scorer: Scorer, model: Vocabulary | None) -> list[Found]:
    """Gives the best first."""
    if not view.shard_indexes or not len((tally := tally_of(view)).keys):
        return []
    selection = _Selection(view, tally, scorer, model)
    found = {it.term: it for it in chain(selection.verb_phrases(), map(selection.term, selection.groups()))}
    return sorted(found.values(), key=lambda it: (-it.score, it.term))[:MOST_TERMS]


class _Selection:
    """Candidates are known by their row in the tally."""

    def __init__(self, view: CorpusView, tally: Tally, scorer: Scorer, model: Vocabulary | None) -> None:
        self._view, self._tally, self._grammar = view, tally, grammar_of(view.lang)
        self._general = term_words(view.lang).general_words
        self._wordings = wordings_of(tally, view.lang)
        self._evidence = evidence = Evidence(tally, self._wordings, view.lang)
        self._chances = scorer.chances(evidence, model)
        self._chances[self._is_code(evidence.code_share)] = 0
        self._chances[self._is_fragment()] = 0
        self._scores = importance(self._chances, evidence.counted)

    def _is_code(self, code_share: Numbers) -> Ints:
        """Finds commands, parts of paths and what only listings have, with the phrases that hold such words."""
        terms, count = self._wordings.terms, self._tally.occurrences("all")
        in_prose, in_code, quoted = (self._tally.occurrences(it) / count for it in ("in prose", "in code", "quoted"))
        is_lower = np.array([it.islower() for it in terms])
        is_code = (1 - code_share) * in_code + code_share * is_lower > 2 * (1 - code_share) * in_prose
        words = {term for term, it in zip(terms, is_code & (count > 1), strict=True) if it}
        words -= {term for term, it in zip(terms, ~is_code, strict=True) if it}  # A noun may be spelt like a verb.
        holds_code = [not words.isdisjoint(it.split()) for it in terms]
        stutters = [any(a == b for a, b in pairwise(it.stems.split())) for it in self._wordings.usual]
        is_typed = is_lower & (count > 1) & (quoted + in_code > _MOSTLY)  # Manuals quote what the reader must type.
        return np.asarray(is_code | holds_code | stutters | is_typed)

    def _is_fragment(self) -> Ints:
        """Finds what hardly occurs outside one longer candidate, if that is about as likely a term."""
        container = self._tally.container
        is_bound = (container >= 0) & (
            self._tally.occurrences("in container") >= _NEARLY_ALWAYS * self._tally.occurrences("all")
        )
        is_fragment: Ints = is_bound & (self._chances[container] >= self._chances)
        return is_fragment

    def groups(self) -> list[list[int]]:
        """Gathers the candidates that are cited alike, and each acronym with its usual long form."""
        terms, (acronyms, long_forms) = self._wordings.terms, self._tally.acronyms.T
        long_form, _ = commonest(acronyms, long_forms, len(terms))
        is_kept = self._chances >= LEAST_CHANCE
        is_kept[long_form[is_kept & (long_form >= 0)]] = True
        groups = defaultdict(list)
        for row in sorted(np.flatnonzero(is_kept).tolist(), key=lambda it: -self._scores[it]):
            groups[terms[row if long_form[row] < 0 else long_form[row]]].append(row)
        return list(groups.values())[:MOST_TERMS]

    def term(self, rows: list[int]) -> Found:
        checkpoint()
        tally, terms, counts = self._tally, self._wordings.terms, self._tally.occurrences("all")
        by_count = sorted(rows, key=lambda it: -counts[it])
        forms = list(dict.fromkeys(form for row in by_count for form in self._wordings.forms[row]))
        cited = next((it for it in by_count if self._kind(it) != "name"), by_count[0])  # "operating system", not "OS"
        main = next(row for row in rows if terms[row] == terms[cited])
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

    def verb_phrases(self) -> Iterable[Found]:
        return find_verb_phrases(self._view, self._tally, self._wordings, self._evidence.counted, self._chances)

    def _kind(self, row: int) -> Kind:
        term, shape = self._wordings.terms[row], self._wordings.usual[row].shape
        if shape in ("V", "G"):
            return "verb"
        adjectives, names, count = (self._tally.occurrences(it)[row] for it in ("adjective", "tagged as name", "all"))
        is_capitalised = not term.split()[0].islower() and not term.split()[-1].islower()
        if self._grammar.declines_nouns:  # Its nouns all have capitals, but only a name's stand in a row.
            is_capitalised &= 2 * names > count or "NN" in shape
        if 2 * adjectives > count and not (is_capitalised and names):
            return "adjective"
        return "name" if is_capitalised or ACRONYM.fullmatch(term) else "noun"

    def _collocates(self, rows: list[int]) -> list[tuple[Collocate, int]]:
        """Lists them by frequency. Of those that would go with any noun, verbs come last and adjectives not at all."""
        tally, counts, words = self._tally, Counter[Collocate](), self._grammar.words
        for row in rows:
            for at in rows_of(row, tally.collocate_owner):
                counts[tally.collocates.at(at)] += tally.collocate_counts.item(at)
        return [
            (it, count)
            for it, count in sorted(counts.most_common(), key=lambda item: item[0][1] in self._general)
            if count >= _LEAST_USUAL and it[1] not in words.auxiliaries
            if it[0] == "V-O" or not (it[1] in self._general or it[1] in words.determiner_adjectives)
        ]
