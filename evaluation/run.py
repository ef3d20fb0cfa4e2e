"""What a measure is given: the service, the cases and data to score it on, and a place to report misses."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from collocant.languages import LANGUAGES
from evaluation import treebank
from evaluation.data import CASES, europarl_sittings, find, read_rows, read_text
from evaluation.scores import type_and_lemmas
from evaluation.services import STARTERS, Service

USUAL_SENTENCES = slice(500)
_EUROPARL_PAIRS = 25_000


@dataclass
class Run:
    service: Service
    languages: Sequence[str] = tuple(LANGUAGES)
    data_folder: Path | None = None
    verbose: bool = False
    corpus: str | None = None  # a stored corpus to use in place of a measure's usual one
    treebanks: Sequence[str] = ()  # in place of the usual ones of their languages
    sentences: slice = field(default_factory=lambda: USUAL_SENTENCES)
    built: list[str] = field(default_factory=list)  # the corpora that this run has stored

    @property
    def data(self) -> Path:
        if not self.data_folder:
            raise SystemExit("This measure needs public data. Name its folder with --data; see docs/evaluation.md.")
        return self.data_folder

    def cases(self, name: str) -> list[dict[str, str]]:
        """A case file's rows in the languages of this run. A file without a `lang` column is English."""
        return [row for row in read_rows(CASES / name) if row.get("lang", "en") in self.languages]

    def treebank_sentences(self, lang: str) -> list[tuple[str, list[treebank.Word]]]:
        name = next((it for it in self.treebanks if it.startswith(f"{lang}_")), treebank.USUAL[lang])
        return list(treebank.read(read_text(find(self.data, f"ud/{name}-*")[0])))[self.sentences]

    def miss(self, *what: object) -> None:
        if self.verbose:
            print("miss:", *what)

    def extract(self, text: str, lang: str) -> set[tuple[str, ...]]:
        return set(
            map(type_and_lemmas, self.service.post("/extract", text=text, lang=lang, limit=1000)["collocations"])
        )

    def check(self, text: str, lang: str) -> list[dict[str, Any]]:
        named = {"corpus": self.corpus} if self.corpus else {}
        matches: list[dict[str, Any]] = self.service.post("/check", text=text, lang=lang, **named)["matches"]
        return matches

    def use_starters(self) -> None:
        """Every stored corpus is part of the reference, so any besides the starters moves the figures."""
        self.service.prepare_starters()
        if others := self.service.corpora() - set(STARTERS):
            print(f"These corpora count too, besides the starters: {', '.join(sorted(others))}.", file=sys.stderr)

    def parallel_europarl(self) -> str:
        """The name of a corpus of Europarl's first 25,000 English and French sentences."""
        return self.corpus or self._europarl(f"europarl-{_EUROPARL_PAIRS}-fr", _EUROPARL_PAIRS, translated=True)

    def first_sittings(self, count: int) -> str:
        """The name of a corpus of Europarl's first whole sittings, in English and French."""
        return self.corpus or self._europarl(f"europarl-{count}-sittings", None, translated=True, sittings=count)

    def english_europarl(self) -> str:
        """The name of a corpus of all Europarl's English, 11M words."""
        return self._europarl("europarl-all", None, translated=False)

    def _europarl(self, name: str, pairs: int | None, *, translated: bool, sittings: int | None = None) -> str:
        if name not in self.service.corpora():
            documents = [
                {"name": sitting, "text": english, **({"translations": {"fr": french}} if translated else {})}
                for sitting, (english, french) in europarl_sittings(self.data, pairs)
            ]
            self.service.store(name, documents[:sittings])
            self.built.append(name)
        return name
