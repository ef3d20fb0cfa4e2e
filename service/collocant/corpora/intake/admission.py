"""Deciding what a corpus holds after an upload, so that no text is lost and no original counts twice.

The whole upload is weighed at once and in an order of its own, so the order of its files decides nothing.
A new original first tries to *succeed* a stored one of its name, as its revision. Otherwise it looks for a *host*, a
document with the same text that takes its translations. With neither, it is stored under a free name.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache
from itertools import count

from collocant.corpora.intake.pending import PendingDocument, PendingFile
from collocant.corpora.intake.report import Report
from collocant.corpora.intake.versions import (
    contradicts,
    merged,
    revision_score,
    segments_of,
    with_languages,
    with_missing_units,
)
from collocant.corpora.storing.documents import ORIGINAL, CorpusDocument
from collocant.formats.document import Document
from collocant.languages import LANGUAGES

_NUMBER = re.compile(r" \(\d+\)\Z")
_LEAST_SHARED = 0.75  # Two memories have one source if this share of each one's source segments is in the other.


class Inventory:
    """Holds the documents that a corpus is to have, to be found by name or by text."""

    def __init__(self, documents: Iterable[CorpusDocument]) -> None:
        self.by_name: dict[str, CorpusDocument] = {}
        self.by_languages: defaultdict[tuple[str, ...], set[str]] = defaultdict(set)
        self._by_text: defaultdict[tuple[str, str], set[str]] = defaultdict(set)
        self._by_plain_name: defaultdict[str, set[str]] = defaultdict(set)
        for document in documents:
            self.put(document.name, document)

    def put(self, name: str, document: CorpusDocument) -> None:
        if name in self.by_name:
            self.remove(name)
        self.by_name[name] = document
        for names in self._indexed_under(name):
            names.add(name)

    def remove(self, name: str) -> None:
        for names in self._indexed_under(name):
            names.remove(name)
        del self.by_name[name]

    def _indexed_under(self, name: str) -> list[set[str]]:
        document = self.by_name[name]
        by_text = [self._by_text[text] for text in document.hashes.items()]
        return [*by_text, self._by_plain_name[_NUMBER.sub("", name)], self.by_languages[*document.translated_into,]]

    def holders(self, document: CorpusDocument, lang: str = ORIGINAL) -> list[str]:
        """Names the documents that have the same text as this one in a language."""
        return sorted(self._by_text.get((lang, document.hashes.get(lang, "")), ()))

    def namesakes(self, name: str) -> list[str]:
        """Names the documents that may have been sent under this name: "notes", "notes (2)" and so on."""
        return sorted(self._by_plain_name.get(name, set()) | (self.by_name.keys() & {name}))

    def sent_names(self) -> set[str]:
        """Gives every name that a document may have been sent under, such as "notes" for "notes (2)"."""
        return {*self.by_name, *(name for name, namesakes in self._by_plain_name.items() if namesakes)}

    def free_name(self, name: str) -> str:
        names = (f"{name} ({number})" if number > 1 else name for number in count(1))
        return next(it for it in names if it not in self.by_name)


class Admission:
    """Changes an inventory. With `replacing`, a stored document gives way even to an unrelated text of its name."""

    def __init__(self, inventory: Inventory, pending: PendingFile, report: Report, *, replacing: bool) -> None:
        self._inventory, self._pending, self._report, self._replacing = inventory, pending, report, replacing
        self._stored = dict(inventory.by_name)
        self._sent: set[tuple[str, str]] = set()
        self._source_segments = cache(_source_segments)
        self.duplicates = 0

    def admit(self, documents: Iterable[PendingDocument]) -> None:
        documents = sorted(documents, key=_precedence)
        self._sent = {text for document in documents for text in document.hashes.items()}
        successors = self._successors(documents)
        for name, successor in successors.items():
            self._inventory.put(name, successor)
        placed = set(successors.values())
        for document in documents:
            if document not in placed:
                self._add_or_merge(document)
        for name in successors:
            self._keep_translations_of(self._stored[name])
        self._drop_duplicate_translations()

    def _successors(self, documents: Sequence[PendingDocument]) -> dict[str, PendingDocument]:
        """Finds the stored documents whose originals give way to new ones."""
        sent_again = {(it.name, it.original_hash) for it in documents}
        offers = [
            (score, name, document)
            for document in documents
            for name in self._inventory.namesakes(document.name)
            if document.words and (document.name, self._stored[name].original_hash) not in sent_again
            if (score := self._succession_score(document, self._stored[name]))
        ]
        successors: dict[str, PendingDocument] = {}
        originals = set()
        for _, name, document in sorted(offers, key=lambda offer: -offer[0]):
            if name not in successors and document.original_hash not in originals:
                successors[name] = document
                originals.add(document.original_hash)
        # A text can take one document's place only if every other that has it gives it up.
        while blocked := [it for it in successors if {*self._inventory.holders(successors[it])} - successors.keys()]:
            for name in blocked:
                del successors[name]
        return successors

    def _succession_score(self, new: PendingDocument, old: CorpusDocument) -> float:
        """Scores a document as the successor of a stored one of its name. 0 means that it cannot replace that one."""
        lacks_languages = bool(old.hashes.keys() - new.hashes.keys())
        if new.is_memory and lacks_languages and self._source_segments(new) <= self._source_segments(old):
            return 0  # It is one of the memories that the other was merged from.
        score = revision_score(old.whole().text, new.whole().text)
        return score + 1 if self._replacing and new.name == old.name else score

    def _add_or_merge(self, document: PendingDocument) -> None:
        """Stores a document that replaces none, or gives its translations to its host."""
        inventory, name = self._inventory, document.name
        host = self._host(document)
        is_in_place = name in self._stored and inventory.by_name[name] is self._stored[name]
        if host and host != name and self._replacing and is_in_place:
            self._report.skip(name, f"The corpus already has this text, as {host}, so {name} is left as it was.")
        elif not host:
            inventory.put(free_name := inventory.free_name(name), document)
            if free_name != name:
                self._report.note(name, f"Another text has this name, so this one is stored as {free_name}.")
        elif not self._add_translations(host, document, may_revise=host in inventory.namesakes(name)):
            self.duplicates += 1
            self._report.skip(name, f"The corpus already has this text, as {host}.")

    def _host(self, document: PendingDocument) -> str | None:
        """Names the document that this one is a copy of, or brings translations for."""
        inventory = self._inventory
        if document.words:
            hosts = inventory.holders(document) or self._memories_of_same_source(document)
        else:
            hosts = [name for lang in document.translated_into for name in inventory.holders(document, lang)]
            hosts = hosts or list(inventory.by_name.keys() & {document.name})
        texts = document.hashes.items()
        return max(
            hosts, key=lambda it: (texts <= inventory.by_name[it].hashes.items(), it == document.name), default=None
        )

    def _memories_of_same_source(self, memory: PendingDocument) -> list[str]:
        """Memories of one source in different languages seldom have just the same segments, so hashes miss them."""
        if not (memory.is_memory and memory.translated_into):
            return []
        found = []
        for languages, names in self._inventory.by_languages.items():
            for name in names if languages and list(languages) != memory.translated_into else ():
                other = self._inventory.by_name[name]
                if memory.words / 2 < other.words < memory.words * 2:
                    ours, theirs = self._source_segments(memory), self._source_segments(other)
                    if len(ours & theirs) >= _LEAST_SHARED * max(len(ours), len(theirs)):
                        found.append(name)
        return sorted(found)

    def _add_translations(self, name: str, source: CorpusDocument, *, may_revise: bool) -> bool:
        """Gives the named document the translations and units that it lacks. Tells whether any text was new."""
        host = self._inventory.by_name[name]
        if source.hashes.items() <= host.hashes.items():
            return False
        old, new = host.whole(), source.whole()
        taken, is_any_apart = set(), False
        for lang, text in new.translations.items():
            if lang not in old.translations:
                taken.add(lang)
            elif source.hashes[lang] == host.hashes[lang] or _same_segments(old.translations[lang], text):
                continue
            elif may_revise and self._is_superseded(lang, host, old, text):
                taken.add(lang)
            elif contradicts(new, old, lang):
                is_any_apart |= self._store_apart(lang, source, new, f"{name} has another")
        document = merged(with_languages(old, old.translations.keys() - taken), with_languages(new, taken))
        document = with_missing_units(document, new)
        if is_changed := document != old:
            self._inventory.put(name, self._pending.add(document))
            if source.name != name:
                self._report.note(source.name, f"The corpus has this text as {name}, which took its translations.")
        return is_changed or is_any_apart

    def _is_superseded(self, lang: str, owner: CorpusDocument, content: Document, new_text: str) -> bool:
        """Tells whether a translation gives way to a new one. None that came with this upload does."""
        if (lang, owner.hashes[lang]) in self._sent:
            return False
        return self._replacing or bool(revision_score(content.translations[lang], new_text))

    def _keep_translations_of(self, replaced: CorpusDocument) -> None:
        """Finds a place for the translations of an original that has given way."""
        if not replaced.translated_into:
            return
        if holders := self._inventory.holders(replaced):  # The original lives on under another name.
            self._add_translations(holders[0], replaced, may_revise=False)
            return
        successor = self._inventory.by_name[replaced.name]
        old, new = replaced.whole(), successor.whole()
        is_revised = not replaced.original_hash or revision_score(old.text, new.text)
        inherited = old.translations.keys() - new.translations.keys() if is_revised else set()
        for lang in sorted(old.translations.keys() - inherited):
            if lang not in new.translations or not self._is_superseded(lang, replaced, old, new.translations[lang]):
                self._store_apart(lang, replaced, old, "the original that it belonged to was replaced")
        if inherited:
            self._inventory.put(
                replaced.name, self._pending.add(merged(new, with_languages(old, inherited), revises=True))
            )

    def _store_apart(self, lang: str, owner: CorpusDocument, content: Document, why: str) -> bool:
        """Keeps a translation as a document with no original, unless the corpus has it. Tells whether it was new."""
        if self._inventory.holders(owner, lang):
            return False
        name, no_original = self._inventory.free_name(owner.name), "\n" * content.text.count("\n") * content.aligned
        apart = replace(with_languages(content, [lang]), text=no_original, sentences=None)
        self._inventory.put(name, self._pending.add(apart))
        self._report.note(owner.name, f"Its {LANGUAGES[lang].name} text is stored by itself as {name}, since {why}.")
        return True

    def _drop_duplicate_translations(self) -> None:
        """Removes translations that were stored by themselves, and have now come with their originals."""
        inventory = self._inventory
        for name in sorted(name for name, it in inventory.by_name.items() if not it.original_hash):
            document = inventory.by_name[name]
            needed = [lang for lang in document.translated_into if inventory.holders(document, lang) == [name]]
            if not needed:
                inventory.remove(name)
            elif needed != document.translated_into:
                inventory.put(name, self._pending.add(with_languages(document.whole(), needed)))


def _precedence(document: PendingDocument) -> tuple[bool, int, bool, int, str, str]:
    """Sorts the copies of a text. The fullest with the shortest name comes first, and gives the document its name."""
    name = document.name
    return not document.words, -len(document.hashes), not document.is_memory, len(name), name, document.digest


def _source_segments(document: CorpusDocument) -> set[int]:
    """Gives the hashes of a memory's source segments, and none for running text."""
    return {hash(segment) for piece in document.pieces() if piece.aligned for segment in segments_of(piece.text)}


def _same_segments(one: str, other: str) -> bool:
    return sorted(segments_of(one)) == sorted(segments_of(other))
