"""The list that most requests ask for: pairs of the types in the table."""

import numpy as np

from collocant.corpora.reading.library import CorpusView
from collocant.extraction.posted_pairs import PostedPairs
from collocant.extraction.query import Query
from collocant.extraction.results import ListResult
from collocant.grammar.analysis import find_pairs, with_wording
from collocant.grammar.language import grammar_of
from collocant.ranking.counting import count
from collocant.ranking.index import LemmaPair, keys_of
from collocant.ranking.occurrences import tabulate
from collocant.ranking.passages import PostedPassages
from collocant.ranking.pool import Candidates, Pool
from collocant.ranking.selection import Page, Selection, describe, select, select_among, select_kept
from collocant.ranking.signature import signature
from collocant.words.lemmas import pairs_of_word


def pair_list(text: Pool, lang: str, query: Query, reference: Pool | None = None, model: str = "") -> ListResult:
    page = select(with_reference(_candidates(text, lang, query), reference), query)
    return _ranking(page, text, lang, query, reference, model)


def posted_pair_list(
    passages: PostedPassages, lang: str, query: Query, reference: Pool | None, model: str
) -> ListResult:
    analyses = find_pairs(passages.sentences, lang)
    if query.word or sum(len(pairs) for _, pairs in analyses) <= query.limit:
        pool = Pool([count(tabulate(with_wording(analyses, lang)), passages)])
        return pair_list(pool, lang, query, reference, model)
    pairs = PostedPairs(analyses, passages, lang)
    page = select(with_reference(pairs.candidates(query.type), reference), query)
    return _ranking(page, pairs.pool_of(page.candidates.keys), lang, query, reference, model)


def stored_pair_list(view: CorpusView, query: Query, *, determiners: bool) -> ListResult:
    def rank(selection: Selection) -> Page:
        blocks = [_candidates(view.pool, view.lang, query)] if query.word else view.pool.blocks(query.type)
        wanted = (block if determiners else _without_determiners(block, view.lang) for block in blocks)
        return select_among(((block, None) for block in wanted), selection)

    page = rank(query) if query.word else select_kept(view.recent, (*query.type, determiners), query, rank)
    return _ranking(page, view.pool, view.lang, query, None, view.models)


def _candidates(text: Pool, lang: str, query: Query) -> Candidates:
    return pairs_of_word(query.word, lang, text, query.type)[1] if query.word else text.candidates(query.type)


def _ranking(page: Page, text: Pool, lang: str, query: Query, reference: Pool | None, model: str) -> ListResult:
    return {
        "collocations": describe(page, text, query.examples),
        "total": page.total,
        "lang": lang,
        "signature": signature(
            model=model, measure=query.measure, corpus=text.name, reference=reference.name if reference else None
        ),
    }


def _without_determiners(candidates: Candidates, lang: str) -> Candidates:
    """Leaves out the pairs whose adjective only counts or points: "many people", "such measures"."""
    sides = keys_of([LemmaPair("A-N", adjective, "", "") for adjective in grammar_of(lang).words.determiner_adjectives])
    return candidates.take(np.flatnonzero(~np.isin(candidates.keys.first, sides.first)))


def with_reference(candidates: Candidates, reference: Pool | None) -> Candidates:
    """The reference's counts are added to the text's for the scores, but not for `frequency`."""
    if not reference or not reference.indexes:
        return candidates
    return candidates._replace(table=candidates.table.plus(reference.table(candidates.keys)))
