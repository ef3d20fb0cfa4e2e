"""What the corpora and glossaries know of the terms and collocations in one segment that is being translated."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import KW_ONLY, dataclass
from typing import Annotated, NamedTuple, NotRequired, cast

from collocant.alignment.renderings import Brief
from collocant.approvals.issues import LONGEST_SEGMENT, Issue, by_entry
from collocant.approvals.queries import Approvals, Approved
from collocant.approvals.recognition import Occurrence, recognise
from collocant.approvals.words import Reading, read
from collocant.declarations.annotations import About, Language, with_text
from collocant.declarations.operations import operation
from collocant.errors import LimitError
from collocant.grammar.analysis import analyse
from collocant.grammar.language import grammar_of
from collocant.languages import LANGUAGES
from collocant.parsing.parsers import Parser, Parsers
from collocant.parsing.posted import language_of
from collocant.ranking.index import LemmaPair
from collocant.ranking.selection import base_of
from collocant.ranking.signature import signature
from collocant.results import Building, Phrase, Spans
from collocant.settings import Settings
from collocant.translation.requests import AnyTargetLanguage, ParallelCorpus, TranslationOptions
from collocant.translation.results import Provenance
from collocant.translation.search import Search, approved_rendering
from collocant.translation.steps.query import CONTENT_TYPES, query_of

# It opens a corpus, or all of them, from one language into another.
OpenSearch = Callable[[str | None, str | None, str], tuple[Search, Provenance]]
# It takes a segment, its translation, their languages, and the name of a glossary or None for all.
Review = Callable[[str, str, str, str, str | None], tuple[list[Issue], Building]]


@dataclass
class SegmentRequest(TranslationOptions):
    text: Annotated[str, About(f"Up to {LONGEST_SEGMENT:,} characters.", "We reached a deal.", standard=with_text)]
    to: AnyTargetLanguage
    _: KW_ONLY
    lang: Language | None = None
    corpus: ParallelCorpus | None = None
    target: Annotated[str, About("Its translation, to be checked.", "Nous avons conclu un accord.")] | None = None


class Located(Phrase):
    occurrences: Annotated[list[Spans], About("The spans of each, in the segment.")]


class SegmentCollocation(Located, Brief):
    glossary: NotRequired[Annotated[str, About("The glossary that has it as an entry.")]]
    forbidden: NotRequired[Annotated[list[str], About("The translations that its entries forbid.")]]


class Segment(Provenance):
    collocations: Annotated[
        list[SegmentCollocation], About("Entries, and collocations with a known translation, in the text's order.")
    ]
    issues: NotRequired[Annotated[list[Issue], About("With `target`, what is amiss in it.")]]


class _Item(NamedTuple):
    """A collocation, an entry, or both at once."""

    located: Located
    lemma_pair: LemmaPair | None
    term: Occurrence | None = None


class SegmentTranslator:
    def __init__(
        self, settings: Settings, parsers: Parsers, glossaries: Approvals, open_search: OpenSearch, review: Review
    ) -> None:
        self._settings, self._parsers, self._glossaries = settings, parsers, glossaries
        self._open_search, self._review = open_search, review

    @operation(SegmentRequest)
    def segment(self, request: SegmentRequest) -> Segment:
        """Translates a segment's entries and collocations, and checks its target. No provider is asked."""
        _check_length(request.text, request.target or "")
        lang, to = language_of([request.text], request.lang, self._settings), request.to
        if to in LANGUAGES:
            search, provenance = self._open_search(request.corpus, lang, to)
        else:
            made_by = signature(model=self._parsers.signature(lang))
            search, provenance = None, Provenance(building=[], lang=lang, to=to, signature=made_by)
        translated = (self._translated(item, search, lang, request) for item in self._items(lang, request))
        listed = [it for it in translated if it["translations"] or "glossary" in it]
        reply = cast(Segment, {"collocations": listed, **provenance})
        if request.target is not None:
            reply["issues"], building = self._review(request.text, request.target, lang, to, request.glossary)
            reply["building"] = list(dict.fromkeys([*reply["building"], *building]))
        return reply

    def _items(self, lang: str, request: SegmentRequest) -> list[_Item]:
        pairs = _collocations(request.text, self._parsers.get(lang), request.type or CONTENT_TYPES)
        if not self._glossaries.for_translating(lang, request.to, request.glossary):
            return [_Item(located, lemma_pair) for lemma_pair, located in pairs.items()]
        [reading] = read([request.text], lang, self._parsers)
        terms = recognise(reading, request.to, self._glossaries, request.glossary)
        usable = (term for term in terms if any(side.status != "forbidden" for side in term.sides))
        items = [_term_item(occurrences, pairs, reading) for occurrences in by_entry(usable)]
        items = [item for item in items if not request.type or item.located["type"] in request.type]
        items += _outside(terms, pairs, reading)
        return sorted(items, key=lambda item: min(item.located["occurrences"][0]))

    def _translated(self, item: _Item, search: Search | None, lang: str, request: SegmentRequest) -> SegmentCollocation:
        located, lemma_pair, term = item
        phrase, to = located["phrase"], request.to
        asked = phrase, lang, to, request.glossary
        approved: list[Approved] = term.approved if term else self._glossaries.translations(*asked)
        if not search:
            known = Brief(translations=[approved_rendering(it, to) for it in approved], contexts=0)
        elif lemma_pair:
            known = search.in_brief(query_of([lemma_pair], phrase), approved, request, self._glossaries.allowed(*asked))
        else:
            known = search.of_phrase(phrase, approved, request, self._glossaries.allowed(*asked))
        listed = cast(SegmentCollocation, {**located, **known})
        if term:
            listed["glossary"] = term.sides[0].glossary
            if term.forbidden:
                listed["forbidden"] = list(dict.fromkeys(side.phrase for side in term.forbidden))
        return listed


def _check_length(*segments: str) -> None:
    if max(map(len, segments)) > LONGEST_SEGMENT:
        raise LimitError(f"The segment is past the limit of {LONGEST_SEGMENT:,} characters. Send it in parts.")


def _collocations(text: str, parser: Parser, types: Collection[str]) -> dict[LemmaPair, Located]:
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


def _term_item(occurrences: list[Occurrence], pairs: dict[LemmaPair, Located], reading: Reading) -> _Item:
    """An entry that is just a pair gets that pair's lemmas and type."""
    term, articles = occurrences[0], grammar_of(reading.lang).words.articles
    kind, places = term.sides[0].type, [it.spans for it in occurrences]
    marked = _positions(term.spans, reading)
    needed = {position for position in marked if reading.words[position].form not in articles}
    for lemma_pair, located in pairs.items():
        is_same = any(needed <= _positions(spans, reading) <= marked for spans in located["occurrences"])
        if is_same and kind in ("", located["type"]):
            return _Item({**located, "phrase": term.phrase, "occurrences": places}, lemma_pair, term)
    located = Located(lemmas=term.phrase.split(), type=kind, phrase=term.phrase, base="", occurrences=places)
    return _Item(located, None, term)


def _outside(terms: list[Occurrence], pairs: dict[LemmaPair, Located], reading: Reading) -> Iterator[_Item]:
    """The collocations that are no part of a term: "package management" is none in "package management system"."""
    taken = [_positions(term.spans, reading) for term in terms]
    for lemma_pair, located in pairs.items():
        places = [it for it in located["occurrences"] if not any(map(_positions(it, reading).issubset, taken))]
        if places:
            yield _Item({**located, "occurrences": places}, lemma_pair)


def _positions(spans: Spans, reading: Reading) -> set[int]:
    return {position for start, end in spans for position in reading.within(start, end)}
