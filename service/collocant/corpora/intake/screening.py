"""Keeping text in other languages out of a corpus's originals."""

import re
from collections.abc import Iterable, Iterator, Mapping

from collocant.corpora.intake.pending import PendingDocument
from collocant.corpora.intake.report import Report
from collocant.corpora.storing.documents import CorpusDocument
from collocant.formats.document import NO_TEXT
from collocant.languages import LANGUAGES
from collocant.parsing.detection import detect_language, is_in_another_language
from collocant.parsing.segments import paragraphs

_ENOUGH_TO_TELL = 20  # It takes this many words to tell a language surely.
_SAMPLED_PARAGRAPHS = 500
# This share of what differs from the original must be foreign. The rest may differ only in its cross-references.
_LEAST_TRANSLATED = 0.2
_WORD = re.compile(r"[^\W\d_]+")
_LANGUAGE_TAG = re.compile(r"(?<![a-z])[a-z]{2}(?:[-_][a-z]{2})?(?![a-z])")


def sure_language(text: str) -> str | None:
    return detect_language(text) if len(text.split(maxsplit=_ENOUGH_TO_TELL)) > _ENOUGH_TO_TELL else None


def language_fault(document: PendingDocument, lang: str) -> str | None:
    """Says why the document's original cannot count as text in the language. A memory is taken at its word."""
    if document.is_memory:
        return None
    opening, own = document.opening(), LANGUAGES[lang].name
    if not is_in_another_language(opening, lang) and sure_language(opening) in (lang, None):
        return None
    if (found := detect_language(opening)) in (lang, None):
        return f"It is not in {own}, the language of the corpus."
    advice = f"A translation needs its original, and a name that pairs with it, such as a.{found}.txt for a.{lang}.txt."
    return f"It is in {LANGUAGES[str(found)].name} and the corpus in {own}. {advice}"


def differing_paragraphs(text: str, original: str) -> list[str]:
    """Gives the paragraphs that the original lacks. Punctuation does not count, since tools localise it."""
    known = {_wording(original[start:end]) for start, end in paragraphs(original)}
    return [text[start:end] for start, end in paragraphs(text) if _wording(text[start:end]) not in known]


def _wording(paragraph: str) -> str:
    return " ".join(_WORD.findall(paragraph))


def is_partly_foreign(texts: list[str], lang: str) -> bool:
    sample = texts[:: len(texts) // _SAMPLED_PARAGRAPHS + 1]
    foreign = "\n".join(it for it in sample if detect_language(it) != lang)
    return len(foreign) >= _LEAST_TRANSLATED * sum(map(len, sample)) and is_in_another_language(foreign, lang)


def screen(
    documents: list[PendingDocument], stored: Iterable[CorpusDocument], lang: str, report: Report
) -> Iterator[PendingDocument]:
    """Gives the documents that may go in, and reports the others."""
    by_name = {it.name.lower(): it for it in (*stored, *sorted(documents, key=lambda it: it.digest))}
    for document in documents:
        fault = (
            (language_fault(document, lang) or _partial_translation_fault(document, by_name, lang))
            if document.hashes
            else NO_TEXT
        )
        if fault:
            report.skip(document.name, fault)
        else:
            yield document


def may_have_twin(document: PendingDocument) -> bool:
    """Tells whether its name could be another document's with a language's code in it."""
    return not document.translated_into and bool(_LANGUAGE_TAG.search(document.name.lower()))


def _partial_translation_fault(
    document: PendingDocument, by_name: Mapping[str, CorpusDocument], lang: str
) -> str | None:
    """Says why a partly translated copy of another document must stay out.

    A partly translated ch03.sv.html passes for English, and would count most of ch03.en.html a second time.
    """
    name = document.name.lower()
    for tag in () if document.translated_into else _LANGUAGE_TAG.finditer(name):
        before, after = name[: tag.start()], name[tag.end() :]
        twin = by_name.get(before + lang + after) or by_name.get(before[:-1] + after)
        if tag[0] != lang and twin:
            text = document.whole().text
            own = differing_paragraphs(text, twin.whole().text)
            if len(own) < len(paragraphs(text)) and is_partly_foreign(own, lang):
                return f"It is {twin.name}, partly translated into a language that this upload does not take."
    return None
