"""Listing a corpus's terms, and accepting or rejecting them."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Generic, NamedTuple, Protocol, TypeVar

from collocant.alignment.renderings import Brief, Rendering
from collocant.approvals.queries import Approvals
from collocant.corpora.reading.library import Library, on_latest_revision
from collocant.corpora.reading.views import CorpusView
from collocant.corpora.storing.catalogue import Catalogue
from collocant.declarations.operations import operation
from collocant.errors import ConflictError, InvalidInputError, NotFoundError
from collocant.formats.entries import MAX_FIELD_CHARACTERS
from collocant.language_model.registry import LanguageModels
from collocant.ranking.quality import charged
from collocant.ranking.signature import signature
from collocant.terms.found import Found
from collocant.terms.listing import Listing
from collocant.terms.rejections import Rejections
from collocant.terms.requests import AcceptanceRequest, RejectedTermsRequest, RejectionRequest, TermsRequest
from collocant.terms.results import RejectedTerms, TermList, TermResult

Entry = TypeVar("Entry")
Entry_co = TypeVar("Entry_co", covariant=True)


class Translate(Protocol):
    def __call__(
        self, phrases: Sequence[str], corpus: str, lang: str, to: str, *, glossary: str | None
    ) -> list[Brief]: ...


class CreateGlossary(Protocol):
    def __call__(self, name: str, lang: str, to: str | None) -> object: ...


class AddEntry(Protocol[Entry_co]):
    def __call__(
        self, glossary: str, phrase: str, translation: str, *, note: str, example: str, source: str
    ) -> Entry_co: ...


class GlossaryAccess(NamedTuple, Generic[Entry]):
    """What accepting a term needs of the glossaries."""

    approvals: Approvals
    create: CreateGlossary
    add: AddEntry[Entry]


class Terminologist(Generic[Entry]):
    def __init__(
        self,
        catalogue: Catalogue,
        library: Library,
        models: LanguageModels,
        translate: Translate,
        glossaries: GlossaryAccess[Entry],
    ) -> None:
        self._catalogue, self._library, self._models = catalogue, library, models
        self._translate, self._glossaries = translate, glossaries

    @operation(TermsRequest)
    @on_latest_revision
    def terms(self, request: TermsRequest) -> TermList:
        """Lists the words and phrases that belong to a corpus's subject, the best first."""
        corpus, to, glossary = request.corpus, request.to, request.glossary
        view, building = self._library.open(corpus, request.lang)
        listing, against = self._listing(corpus, view, request.against)
        rejected = self._rejections(corpus, view.lang).all()
        hidden = {found.term for found in map(listing.find, rejected) if found}
        kept = [it for it in listing.search(request.q) if it.term not in hidden and request.kind in (None, it.kind)]
        page = kept[request.offset : request.offset + request.limit]
        terms = [_result(it, listing, request.examples) for it in page]
        for it in terms:
            it["accepted"] = self._glossaries.approvals.approves(it["term"], view.lang, glossary)
        if to:
            for it, found in zip(terms, self._translations(page, corpus, view.lang, to, glossary), strict=True):
                it["translations"] = found
        return {
            "terms": terms,
            "total": len(kept),
            "rejected": len(rejected),
            "against": against,
            "lang": view.lang,
            "to": to,
            "building": building + ([] if listing.model else self._models.building(view.lang)),
            "signature": signature(model=view.models, corpus=view.pool.name, language_model=listing.model),
        }

    @operation(AcceptanceRequest)
    @on_latest_revision
    def accept(self, request: AcceptanceRequest) -> Entry:
        """Adds a term to a glossary, with its translation and its best example."""
        corpus, name = request.corpus, request.glossary
        view = self._library.open(corpus, request.lang).view
        listing, _ = self._listing(corpus, view)
        found, lang = _listed(listing, request.term), view.lang
        with suppress(ConflictError):
            self._glossaries.create(name, lang, request.to)
        glossary = self._glossaries.approvals.glossary(name)
        if glossary.lang != lang or request.to not in (None, glossary.to):
            languages = " and ".join(filter(None, (glossary.lang, glossary.to)))
            message = f"The glossary {name!r} is in {languages}. Name one in the term's languages, or a new one."
            raise InvalidInputError(message, "other_languages", glossary=name, lang=glossary.lang, to=glossary.to)
        translation = request.translation
        if translation is None and glossary.to and glossary.to in self._catalogue.get(corpus).statistics():
            [renderings] = self._translations([found], corpus, lang, glossary.to, name)
            translation = next((it["phrase"] for it in renderings), "")
        [example] = listing.examples(found, 1)
        return self._glossaries.add(
            name,
            found.term,
            translation or "",
            note=f"{found.acronym}: {found.long_form}" if found.acronym else "",
            example=example["text"][:MAX_FIELD_CHARACTERS],
            source=example["source"].get("document", ""),
        )

    @operation(RejectionRequest)
    @on_latest_revision
    def reject(self, request: RejectionRequest) -> None:
        """Keeps a term out of the corpus's list."""
        view = self._library.open(request.corpus, request.lang).view
        found = _listed(self._listing(request.corpus, view)[0], request.term)
        self._rejections(request.corpus, view.lang).add(found.term)

    @operation(RejectionRequest)
    @on_latest_revision
    def restore(self, request: RejectionRequest) -> None:
        """Takes a rejection back."""
        view = self._library.open(request.corpus, request.lang).view
        (listing, _), rejections = self._listing(request.corpus, view), self._rejections(request.corpus, view.lang)
        found = listing.find(request.term)
        if not (same := [it for it in rejections.all() if it == request.term or (found and listing.find(it) is found)]):
            raise NotFoundError(f"{request.term!r} is not among the rejected terms.", "not_rejected", term=request.term)
        rejections.remove(same)

    @operation(RejectedTermsRequest)
    def rejected(self, request: RejectedTermsRequest) -> RejectedTerms:
        """Lists the terms that were rejected."""
        terms = self._rejections(request.corpus, self._library.open(request.corpus, request.lang).view.lang).all()
        return {"terms": terms[request.offset : request.offset + request.limit], "total": len(terms)}

    def _rejections(self, corpus: str, lang: str) -> Rejections:
        return Rejections(self._catalogue.database, self._catalogue.get(corpus), lang)

    def _listing(self, corpus: str, view: CorpusView, against: str | None = None) -> tuple[Listing, list[str]]:
        """Also names the corpora that it compares with. The user's others are not among them, as they may be akin."""
        others = self._library.open(against, view.lang).view
        chosen = [it for it in others.corpora if it.name != corpus and (against or it.starter)]
        if against and not chosen:
            raise InvalidInputError(f"`against` must name another corpus that has text in {view.lang}.", "no_reference")
        model = self._models.folder(view.lang)
        spares_names = not against  # That the starters mention a body or a place makes it no less this text's.
        key = Listing, model is None, spares_names, *((it.id, it.revision) for it in chosen)

        def listing() -> Listing:
            return Listing(view, self._library.view_of(chosen, view.lang), model, spares_names=spares_names)

        return view.recent.get(key, listing), [it.name for it in chosen]

    def _translations(
        self, terms: Sequence[Found], corpus: str, lang: str, to: str, glossary: str | None
    ) -> list[list[Rendering]]:
        """A term that has none of its own takes those of its acronym or long form."""

        def translated(phrases: list[str]) -> dict[str, list[Rendering]]:
            briefs = self._translate(phrases, corpus, lang, to, glossary=glossary)
            return {phrase: it["translations"] for phrase, it in zip(phrases, briefs, strict=True)}

        found = translated([it.term for it in terms])
        found |= translated([it.other_name for it in terms if it.acronym and not found[it.term]])
        return [found[it.term] or found.get(it.other_name, []) for it in terms]


def _listed(listing: Listing, term: str) -> Found:
    if found := listing.find(term):
        return found
    raise NotFoundError(f"{term!r} is not among this corpus's terms.", "no_term", term=term)


def _result(found: Found, listing: Listing, examples: int) -> TermResult:
    result: TermResult = {
        "term": found.term,
        "kind": found.kind,
        "forms": found.forms.copy(),
        "frequency": found.frequency,
        "score": round(found.score, 4),
        "examples": charged(listing.examples(found, examples)),
        "verbs": [it.copy() for it in found.verbs],
        "adjectives": [it.copy() for it in found.adjectives],
        "translations": [],
        "accepted": False,
    }
    if found.acronym:
        result["acronym"], result["long_form"] = found.acronym, found.long_form
    return result
