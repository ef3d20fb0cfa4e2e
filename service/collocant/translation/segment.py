"""What the corpora and glossaries know of the collocations in one segment of a text that is being translated."""

from collections.abc import Callable, Collection
from dataclasses import KW_ONLY, dataclass
from typing import Annotated

from collocant.alignment.renderings import Brief
from collocant.approvals.queries import Approvals
from collocant.declarations.annotations import About, Language, with_text
from collocant.declarations.operations import operation
from collocant.errors import LimitError
from collocant.grammar.analysis import analyse
from collocant.languages import LANGUAGES
from collocant.parsing.parsers import Parser, Parsers
from collocant.parsing.posted import language_of
from collocant.ranking.index import LemmaPair
from collocant.ranking.selection import base_of
from collocant.ranking.signature import signature
from collocant.results import Phrase, Spans
from collocant.settings import Settings
from collocant.translation.requests import AnyTargetLanguage, ParallelCorpus, TranslationOptions
from collocant.translation.results import Provenance
from collocant.translation.search import Search, approved_rendering
from collocant.translation.steps.query import CONTENT_TYPES, query_of

LONGEST_SEGMENT = 10_000  # characters

# It opens a corpus, or all of them, from one language into another.
OpenSearch = Callable[[str | None, str | None, str], tuple[Search, Provenance]]


@dataclass
class SegmentRequest(TranslationOptions):
    text: Annotated[str, About(f"Up to {LONGEST_SEGMENT:,} characters.", "We reached a deal.", standard=with_text)]
    to: AnyTargetLanguage
    _: KW_ONLY
    lang: Language | None = None
    corpus: ParallelCorpus | None = None


class Located(Phrase):
    occurrences: Annotated[list[Spans], About("The spans of each, in the segment.")]


class SegmentCollocation(Located, Brief):
    pass


class Segment(Provenance):
    collocations: Annotated[list[SegmentCollocation], About("Those with a known translation, in the text's order.")]


class SegmentTranslator:
    def __init__(self, settings: Settings, parsers: Parsers, glossaries: Approvals, open_search: OpenSearch) -> None:
        self._settings, self._parsers, self._glossaries, self._open_search = settings, parsers, glossaries, open_search

    @operation(SegmentRequest)
    def segment(self, request: SegmentRequest) -> Segment:
        """Lists a segment's collocations that have known translations, in its order. No provider is asked."""
        check_segment(request.text)
        lang, to = language_of([request.text], request.lang, self._settings), request.to
        if to in LANGUAGES:
            search, provenance = self._open_search(request.corpus, lang, to)
        else:
            made_by = signature(model=self._parsers.signature(lang))
            search, provenance = None, Provenance(building=[], lang=lang, to=to, signature=made_by)
        found = collocations_in(request.text, self._parsers.get(lang), request.type or CONTENT_TYPES)
        listed: list[SegmentCollocation] = []
        for lemma_pair, located in found.items():
            approved = self._glossaries.translations(located["phrase"], lang, to, request.glossary)
            if search:
                known = search.in_brief(query_of([lemma_pair]), approved, request)
            else:
                known = Brief(translations=[approved_rendering(it, to) for it in approved], contexts=0)
            if known["translations"]:
                listed.append({**located, **known})
        return {"collocations": listed, **provenance}


def check_segment(text: str) -> None:
    if len(text) > LONGEST_SEGMENT:
        raise LimitError(f"The segment is past the limit of {LONGEST_SEGMENT:,} characters. Send it in parts.")


def collocations_in(text: str, parser: Parser, types: Collection[str]) -> dict[LemmaPair, Located]:
    """The text's collocations of these types, each with its places, in the order of the text."""
    found: dict[LemmaPair, Located] = {}
    for sentence in parser.parse([text], cache=True)[0]:
        pairs = (pair for pair in analyse(sentence, parser.lang)[1] if pair.type in types)
        for pair in sorted(pairs, key=lambda it: sorted(it.tokens)):
            lemma_pair = LemmaPair(pair.type, pair.first, pair.preposition, pair.second, pair.reflexive)
            base = base_of(pair.type, pair.lemmas)
            first = Located(lemmas=pair.lemmas, type=pair.type, phrase=pair.phrase, base=base, occurrences=[])
            spans = [(sentence.offset + sentence.starts[it], sentence.offset + sentence.ends[it]) for it in pair.tokens]
            found.setdefault(lemma_pair, first)["occurrences"].append(spans)
    return found
