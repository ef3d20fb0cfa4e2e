"""Joining uploaded translations with their originals, which may come with them or be stored already."""

import io
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

from collocant.alignment.pairing import pair_files
from collocant.alignment.texts import align_texts
from collocant.corpora.intake.admission import Inventory
from collocant.corpora.intake.inputs import Files
from collocant.corpora.intake.pending import PendingDocument, PendingFile
from collocant.corpora.intake.report import Report
from collocant.corpora.intake.screening import differing_paragraphs, is_partly_foreign, language_fault, sure_language
from collocant.corpora.intake.versions import revision_score
from collocant.corpora.storing.documents import CorpusDocument
from collocant.errors import InvalidInputError
from collocant.formats.document import Document
from collocant.formats.memories import read_line_pairs
from collocant.languages import LANGUAGES
from collocant.parsing.detection import detect_language
from collocant.parsing.segments import split_sentences

_NUMBERS = re.compile(r"\d+")


class Pairing:
    """Makes a document of each translation with its original. Admission then merges those that share an original."""

    def __init__(self, files: Files, lang: str, stored: Inventory, pending: PendingFile, report: Report) -> None:
        self._files, self._lang, self._stored, self._pending, self._report = files, lang, stored, pending, report
        self._to = files.get("to") or [other for other in LANGUAGES if other != lang]
        self._sent: defaultdict[str, list[PendingDocument]] = defaultdict(list)
        self._originals: set[CorpusDocument] = set()
        self._translations: set[CorpusDocument] = set()
        self._pairs: list[PendingDocument] = []

    def pair(self, documents: Sequence[PendingDocument]) -> list[PendingDocument]:
        for document in sorted(documents, key=lambda it: it.digest):
            if document.words and not document.translated_into:
                self._sent[document.name].append(document)
        self._pair_names(self._sent)  # Files that came together belong together, whatever is stored.
        left = {name for name, sent in self._sent.items() if not self._translations.issuperset(sent)}
        if stored := self._stored_names_like(left):
            self._pair_names(left | stored)
        alone = [it for it in documents if it not in self._originals and it not in self._translations]
        if self._pairs or self._files.get("to"):
            self._report.unpaired = [it.name for it in alone if not it.translated_into]
        return self._pairs + alone

    def _stored_names_like(self, names: set[str]) -> set[str]:
        """Names that pair up have the same numbers in them, which rules out most of a large corpus at little cost."""
        numbers = {tuple(_NUMBERS.findall(name)) for name in names}
        has_rule = self._files.get("rule")
        return {it for it in self._stored.sent_names() if has_rule or tuple(_NUMBERS.findall(it)) in numbers}

    def _pair_names(self, names: Iterable[str]) -> None:
        for group in pair_files(sorted(names), self._lang, self._to, self._files.get("rule")).groups:
            for to, name in group.translations.items():
                if group.source in self._sent or name in self._sent:
                    self._pair_documents(group.source, name, to)

    def _pair_documents(self, source: str, target: str, to: str) -> None:
        originals: list[CorpusDocument] = [
            it for it in self._sent.get(source, ()) if not language_fault(it, self._lang)
        ]
        if source not in self._sent:
            originals = [it for it in self._stored_as(source) if it.original_hash]
        # A partly translated text may have been stored as an original before its own original came.
        misfiled = [it for it in self._stored_as(target) if not it.translated_into]
        for translation in self._sent.get(target) or misfiled:
            if originals and translation not in self._translations:
                text = translation.whole().text
                original = max(originals, key=lambda it: self._fit(it, text, to)) if originals[1:] else originals[0]
                self._join(original, translation, text, to)

    def _stored_as(self, name: str) -> list[CorpusDocument]:
        return [self._stored.by_name[it] for it in self._stored.namesakes(name)]

    def _fit(self, original: CorpusDocument, translation: str, to: str) -> tuple[float, int]:
        """Scores an original as the source of a translation.

        Of several originals of one name, the right one has an earlier version of this text, or aligns best.
        """
        whole = original.whole()
        spans = split_sentences(whole.text, self._lang), split_sentences(translation, to)
        links = align_texts(whole.text, spans[0], translation, spans[1]).links
        return revision_score(whole.translations.get(to, ""), translation), sum(link.sure for link in links)

    def _join(self, original: CorpusDocument, translation: CorpusDocument, text: str, to: str) -> None:
        whole = original.whole()
        own = differing_paragraphs(text, whole.text)
        if own and not self._is_translated(own, to, is_stored=not isinstance(translation, PendingDocument)):
            return
        if not own:
            if isinstance(translation, PendingDocument) and translation.hashes != original.hashes:
                self._translations.add(translation)
                self._report.skip(translation.name, f"It is an untranslated copy of {original.name}.")
            return
        self._translations.add(translation)
        try:
            self._pairs += self._joined(whole, text, to)
        except InvalidInputError as error:
            self._report.skip(original.name, str(error))
        else:
            for name in self._stored.holders(translation):
                if not self._stored.by_name[name].translated_into:
                    self._stored.remove(name)
        self._originals.add(original)

    def _is_translated(self, paragraphs: list[str], to: str, *, is_stored: bool) -> bool:
        """Names can mislead: "35F" is no translation of "35E" if both are in English."""
        text = "\n".join(paragraphs)
        found = detect_language(text)
        if found == to or is_partly_foreign(paragraphs, self._lang):
            return True
        # In doubt, a stored document stays what it is, and a caller who named the language is believed.
        return not is_stored and (sure_language(text) if self._files.get("to") else found) != self._lang

    def _joined(self, original: Document, translation: str, to: str) -> list[PendingDocument]:
        if not self._files.get("line_aligned"):
            return [self._pending.add(replace(original, translations={to: translation}, aligned=False))]
        sides = io.BytesIO(original.text.encode()), io.BytesIO(translation.encode())
        joined = self._pending.collect(read_line_pairs(original.name, *sides, self._lang, to))
        return [it for it in joined if isinstance(it, PendingDocument)]
