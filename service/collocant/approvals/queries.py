"""What the glossaries approve, answered from memory. Each call checks their revisions, so edits show at once."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any, TypeVar

import sqlalchemy as sql

from collocant.approvals.loaded import LoadedGlossary, Side
from collocant.approvals.tables import Glossary, glossaries, no_glossary
from collocant.formats.entries import STATUSES, Entry
from collocant.grammar.phrases import stems_in, typed_phrase
from collocant.storage.database import Database

Approved = Side
Worded = TypeVar("Worded", bound=Mapping[str, Any])

_GLOSSARIES = sql.select(glossaries).order_by(glossaries.c.name)


class Approvals:
    """Every query consults all glossaries, or only the one named by `glossary`.

    With `shared_only`, a glossary that is not shared is treated as if it did not exist.
    """

    def __init__(self, database: Database, *, shared_only: bool = False) -> None:
        self._is_visible: sql.ColumnElement[bool] = glossaries.c.shared.is_(True) if shared_only else sql.true()
        self._database, self._poll_glossaries = database, database.poller(_GLOSSARIES.where(self._is_visible))
        self._loaded: dict[str, LoadedGlossary] = {}
        self._phrases: dict[str, tuple[list[Glossary], tuple[str, ...]]] = {}

    def glossary(self, name: str) -> Glossary:
        return self.with_languages(glossary=name)[0]

    def with_languages(self, *languages: str, glossary: str | None = None) -> list[Glossary]:
        """The glossaries that have all these languages, as they are now. No entry is read."""
        listed = {row[0]: Glossary._make(row) for row in self._poll_glossaries()}
        if glossary is not None and glossary not in listed:
            raise no_glossary(glossary)
        for gone in self._loaded.keys() - listed.keys():
            self._loaded.pop(gone, None)
        return [it for it in listed.values() if glossary in (None, it.name) and {it.lang, it.to}.issuperset(languages)]

    def entries(self, name: str) -> list[Entry]:
        """The entries that are not forbidden."""
        [loaded] = self._current(name)
        return [side.entry for side in loaded.sides(loaded.glossary.lang) if side.entry.status != "forbidden"]

    def phrases(self, lang: str, glossary: str | None = None) -> tuple[str, ...]:
        """The distinct approved phrases in a language, from either side of the entries."""
        chosen = self._current(glossary, lang)
        state = [loaded.glossary for loaded in chosen]
        made_from, phrases = self._phrases.get(lang, ([], ()))
        if made_from != state:
            phrases = _approved_phrases(side for loaded in chosen for side in loaded.sides(lang))
            self._phrases[lang] = state, phrases
        return phrases

    def phrases_among(self, words: Collection[str], lang: str) -> tuple[str, ...]:
        """The approved phrases that these lemmas and forms could make up, and a few others."""
        stems = stems_in(words)
        return _approved_phrases(side for loaded in self._current(None, lang) for side in loaded.among(stems, lang))

    def for_translating(self, lang: str, other: str, glossary: str | None = None) -> list[Glossary]:
        """The glossaries that bear on text in `lang` when it is translated from or into `other`."""
        return [it for it in self.with_languages(lang, glossary=glossary) if {it.lang, it.to} <= {lang, other, None}]

    def among(self, stems: Collection[str], lang: str, other: str, glossary: str | None = None) -> list[Side]:
        """Those glossaries' entries that words with these stems could make up, and a few others."""
        chosen = map(self._loaded_now, self.for_translating(lang, other, glossary))
        return [side for loaded in chosen for side in loaded.among(stems, lang)]

    def approves(self, phrase: str, lang: str, glossary: str | None = None) -> bool:
        """Whether an entry has this collocation, however it is inflected, and none that is as close forbids it."""
        return bool(_approved_phrases(_closest(_matches(self._current(glossary, lang), phrase, lang))))

    def translations(self, phrase: str, lang: str, to: str, glossary: str | None = None) -> list[Side]:
        """The approved translations in the entries closest to the typed wording, whichever way their glossaries run."""
        return approved_of(self._renderings(phrase, lang, to, glossary))

    def allowed(
        self, phrase: str, lang: str, to: str, glossary: str | None = None
    ) -> Callable[[Iterable[Worded]], Iterator[Worded]]:
        """Gives a filter for a corpus's renderings of a phrase, which leaves out those that a glossary forbids."""

        def kept(renderings: Iterable[Worded]) -> Iterator[Worded]:
            chosen = self._current(glossary, to)
            forbidden = [side for side in self._renderings(phrase, lang, to, glossary) if side.status == "forbidden"]
            for rendering in renderings:
                closest = _closest(_matches(chosen, rendering["phrase"], to))
                if not any(side.is_banned_outright or side in forbidden for side in closest):
                    yield rendering

        return kept

    def _renderings(self, phrase: str, lang: str, to: str, glossary: str | None) -> list[Side]:
        matches = _matches(self._current(glossary, lang, to), phrase, lang)
        usable = [(side.opposite, distance) for side, distance in matches if side.status != "forbidden"]
        return _closest([(rendering, distance) for rendering, distance in usable if rendering.phrase])

    def _current(self, name: str | None, *languages: str) -> list[LoadedGlossary]:
        return [self._loaded_now(glossary) for glossary in self.with_languages(*languages, glossary=name)]

    def _loaded_now(self, glossary: Glossary) -> LoadedGlossary:
        if not (loaded := self._loaded.get(glossary.name)):
            loaded = self._loaded[glossary.name] = LoadedGlossary(self._database, self._is_visible, glossary)
        loaded.catch_up(glossary)
        return loaded


def approved_of(renderings: Sequence[Side]) -> list[Side]:
    """Each wording once, the preferred ones first. Where entries disagree about a wording, its ban holds."""
    distinct: dict[str, Side] = {}
    for side in sorted(renderings, key=lambda it: STATUSES.index(it.status)):
        if side.status == "forbidden":
            distinct.pop(side.phrase, None)
        elif side.phrase:
            distinct.setdefault(side.phrase, side)
    return list(distinct.values())


def _approved_phrases(sides: Iterable[Side]) -> tuple[str, ...]:
    """A wording that is forbidden as one phrase's translation may still be approved as another's."""
    listed = list(sides)
    banned = {side.phrase for side in listed if side.is_banned_outright}
    approved = (side.phrase for side in listed if side.status != "forbidden")
    return tuple(dict.fromkeys(phrase for phrase in approved if phrase and phrase not in banned))


def _matches(chosen: list[LoadedGlossary], phrase: str, lang: str) -> list[tuple[Side, int]]:
    if not chosen:
        return []
    typed = typed_phrase(phrase, lang)
    return [match for loaded in chosen for match in loaded.find(typed, lang)]


def _closest(matches: list[tuple[Side, int]]) -> list[Side]:
    least = min((distance for _, distance in matches), default=0)
    return [side for side, distance in matches if distance == least]
