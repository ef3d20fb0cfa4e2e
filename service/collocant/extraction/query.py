"""What may be asked of a ranked list, and which parameters go together."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import KW_ONLY, dataclass
from pathlib import Path
from typing import Annotated, Literal

from collocant.declarations.annotations import About, CorpusName, Language, Term
from collocant.errors import InvalidInputError, UnknownChoiceError
from collocant.grammar.types import TYPES, type_name
from collocant.ranking.chunks.growth import CHUNK_MEASURES, MOST_GAPS
from collocant.ranking.measures import DEFAULT_MEASURE, MEASURES, measure_name
from collocant.ranking.selection import Selection
from collocant.ranking.units.chains import LONGEST
from collocant.ranking.units.tokens import LETTERS
from collocant.ranking.units.window import WINDOW_TYPES

Method = Literal["syntax", "chains", "patterns", "window", "chunks"]

_CHUNK_OPTIONS = ("gaps", "cutoff", "by_document", "subchunks")
_CHUNKS_ONLY = {"scp": "scp", "me": "mutual-expectation", "mutualexpectation": "mutual-expectation"}
_SPELLINGS = {letter.lower(): letter for letter in (*LETTERS[1:], "S", "O", "W", "_") if letter != "Punct"}
_CLASS = f"(?:{'|'.join(LETTERS[1:])})"
_INDUCED_TYPE = re.compile(rf"{_CLASS}-(?:Conj-)?{_CLASS}")
_CHAIN_TYPE = re.compile(r"(?:N|V|A|Adv)(?:(?:-P)?-(?:N|V|A|Adv))+(?:-P)?")
_CHUNK_TYPE = re.compile(r"W(?:-[W_])*-W")


def any_type_name(given: str) -> str:
    """Gives the standard spelling of a type that some method may give."""
    if given in TYPES:
        return given
    name = "-".join(_SPELLINGS.get(part, "?") for part in given.strip().lower().split("-"))
    if name in TYPES or is_induced(name) or _CHUNK_TYPE.fullmatch(name):
        return name
    if is_chain(name := re.sub("[SO]", "N", name)) and length_of(name) <= LONGEST:
        return name
    others = ["a chain's (such as V-A-N)", "or one that `method=patterns` lists (such as N-Conj)"]
    raise UnknownChoiceError("type", given, [*TYPES, *others])


def is_induced(kind: str) -> bool:
    return kind not in TYPES and bool(_INDUCED_TYPE.fullmatch(kind))


def is_chain(kind: str) -> bool:
    return kind not in TYPES and kind.count("-") > 1 and bool(_CHAIN_TYPE.fullmatch(kind))


def length_of(kind: str) -> int:
    return sum(letter != "P" for letter in kind.split("-")) if is_chain(kind) else 2


def any_measure_name(given: str) -> str:
    """Gives the standard name of a measure that some method has."""
    if given in MEASURES:
        return given
    return _CHUNKS_ONLY.get(re.sub(r"[-_\s]", "", given.lower())) or measure_name(given)


@dataclass(kw_only=True)
class Query(Selection):
    """Which collocations to list, whatever the text."""

    type: Annotated[
        Sequence[Annotated[str, About(standard=any_type_name)]],
        About(
            f"Keep these types only: {', '.join(TYPES)}; a chain's, such as V-A-N; "
            "or one that `method=patterns` lists, such as N-Conj. May repeat.",
            ["V-O"],
        ),
    ] = ()
    measure: Annotated[
        str,
        About(
            f"One of {', '.join(MEASURES)}. Chunks have {', '.join(CHUNK_MEASURES)}.",
            DEFAULT_MEASURE,
            standard=any_measure_name,
        ),
    ] = DEFAULT_MEASURE
    word: Annotated[Term | None, About("Keep only the collocations that hold this word, in any form.", "role")] = None
    method: Annotated[Method, About("How collocations are found.")] = "syntax"
    length: Annotated[
        int | None,
        About("Content words, prepositions not counted: 2 by default. Of a chunk, all its words.", low=2, high=LONGEST),
    ] = None
    known: Annotated[
        Sequence[Term], About("Collocations to treat as one word, and to mark as `known`. May repeat.", ["take place"])
    ] = ()
    glossary: Annotated[Term | None, About("A glossary whose phrases are `known`.", "house-style")] = None
    gaps: Annotated[int | None, About("Chunks: the most that one may have; 2 by default.", high=MOST_GAPS)] = None
    cutoff: Annotated[
        float | None, About("Chunks: the score needed to be listed and to grow; by default the measure's.")
    ] = None
    by_document: Annotated[
        bool | None, About("Chunks: find them in each document apart; true by default, unless those are short.")
    ] = None
    subchunks: Annotated[bool | None, About("Chunks: keep those that a longer one holds and outscores.")] = None
    chunks: Annotated[
        Sequence[Term] | None,
        About("Chunks to mark in the text instead of finding any; `_` is a gap. May repeat.", ["as _ as possible"]),
    ] = None

    def __post_init__(self) -> None:
        self.type = list(map(self._type_name, self.type))
        if self.method == "chunks":
            self._check_chunks()
        else:
            self._check_parsed()

    @property
    def is_plain(self) -> bool:
        """Tells whether an index's counts of pairs answer the query as they stand."""
        is_simple = self.method == "syntax" and self.length in (None, 2) and not self.known and self.glossary is None
        return is_simple and all(kind in TYPES for kind in self.type)

    @property
    def induced_types(self) -> list[str]:
        return [] if self.method == "window" else [kind for kind in self.type if is_induced(kind)]

    @property
    def takes_reference(self) -> bool:
        """A reference is indexed for neither chunks nor induced types."""
        return self.method not in ("chunks", "patterns") and not self.induced_types

    def _type_name(self, kind: str) -> str:
        if self.method == "window":
            if kind not in WINDOW_TYPES:
                raise UnknownChoiceError("type for `method=window`", kind, WINDOW_TYPES)
        elif (self.method == "chunks") != bool(_CHUNK_TYPE.fullmatch(kind)):
            raise InvalidInputError(
                f"Type {kind} does not go with `method={self.method}`: chunks alone have types like W-_-W."
            )
        elif kind == "N-A":
            return type_name(kind)
        return kind

    def _check_parsed(self) -> None:
        if self.measure not in MEASURES:
            raise InvalidInputError(f"The measure {self.measure} is for `method=chunks` only.")
        for name in (*_CHUNK_OPTIONS, "chunks"):
            if getattr(self, name) is not None:
                raise InvalidInputError(f"`{name}` is for `method=chunks` only.")
        if self.method in ("window", "patterns") and self.length not in (None, 2):
            raise InvalidInputError(f"`method={self.method}` gives pairs only. Leave out `length`, or `method`.")
        for kind in () if self.method == "window" else self.type:
            if self.method == ("patterns" if is_chain(kind) else "chains"):
                raise InvalidInputError(f"`method={self.method}` has no type {kind}. Leave out `method`.")
            if self.length not in (None, length_of(kind)):
                raise InvalidInputError(
                    f"Type {kind} has length {length_of(kind)}, not {self.length}. "
                    "A chain's type spells out its words, as in V-A-N."
                )

    def _check_chunks(self) -> None:
        if self.measure not in CHUNK_MEASURES:
            raise UnknownChoiceError("measure for `method=chunks`", self.measure, CHUNK_MEASURES)
        if self.chunks is None:
            return
        if self.measure not in (DEFAULT_MEASURE, "frequency") or any(
            getattr(self, it) is not None for it in _CHUNK_OPTIONS
        ):
            names = ", ".join(f"`{name}`" for name in ("measure", *_CHUNK_OPTIONS))
            raise InvalidInputError(f"Given `chunks` are only marked and counted. Leave out {names}.")
        self.measure = "frequency"


@dataclass(kw_only=True)
class TextQuery(Query):
    """A query on text that is not stored."""

    lang: Language | None = None
    reference: Annotated[
        CorpusName | None,
        About("The corpus to score with, or `none` for the text alone; by default the reference.", "none"),
    ] = None


@dataclass
class ExtractRequest(TextQuery):
    text: Annotated[str | Sequence[str] | None, About("A text of up to 2 million characters, or several.")] = None
    _: KW_ONLY
    texts: Annotated[Sequence[str] | None, About("Several documents, named by their place from `0`.")] = None

    def __post_init__(self) -> None:
        if (self.text is None) == (self.texts is None):
            raise InvalidInputError("Send either `text` or `texts`, or a multipart `file`.")
        super().__post_init__()


@dataclass
class ExtractFilesRequest(TextQuery):
    paths: str | Path | Iterable[str | Path]


@dataclass
class FileTextsRequest:
    lang: Annotated[Language | None, About("Which side to take of a translation memory.")] = None


@dataclass
class StoredListRequest(Query):
    corpus: CorpusName
    _: KW_ONLY
    lang: Annotated[Language | None, About("By default the corpus's own; another gives its translations' side.")] = None
    determiners: Annotated[bool, About('Also list A-N pairs like "many people"; implied by `word`.')] = False
