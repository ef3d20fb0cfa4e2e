"""What may be asked of a ranked list, and which parameters go together."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from collocant.errors import InvalidInputError, UnknownChoiceError
from collocant.grammar.types import TYPES, type_name
from collocant.ranking.chunks.growth import CHUNK_MEASURES, MOST_GAPS, MOST_WORDS
from collocant.ranking.measures import DEFAULT_MEASURE, MEASURES, measure_name
from collocant.ranking.selection import Selection
from collocant.ranking.units.chains import LONGEST
from collocant.ranking.units.tokens import LETTERS
from collocant.ranking.units.window import WINDOW_TYPES

METHODS = ("syntax", "chains", "patterns", "window", "chunks")

_CHUNK_OPTIONS = ("gaps", "cutoff", "by_document", "subchunks")
_CHUNKS_ONLY = {"scp": "scp", "me": "mutual-expectation", "mutualexpectation": "mutual-expectation"}
_SPELLINGS = {letter.lower(): letter for letter in (*LETTERS[1:], "S", "O", "W", "_") if letter != "Punct"}
_CLASS = f"(?:{'|'.join(LETTERS[1:])})"
_INDUCED_TYPE = re.compile(rf"{_CLASS}-(?:Conj-)?{_CLASS}")
_CHAIN_TYPE = re.compile(r"(?:N|V|A|Adv)(?:(?:-P)?-(?:N|V|A|Adv))+(?:-P)?")
_CHUNK_TYPE = re.compile(r"W(?:-[W_])*-W")


@dataclass(slots=True, kw_only=True)
class Query(Selection):
    """Which collocations to list. Its fields are the parameters of `/extract`."""

    type: Sequence[str] = ()
    word: str | None = None
    method: str = "syntax"
    length: int | None = None
    known: Sequence[str] = ()
    glossary: str | None = None
    # The rest are for the method "chunks" only.
    gaps: int | None = None
    cutoff: float | None = None
    by_document: bool | None = None
    subchunks: bool | None = None
    chunks: Sequence[str] | None = None  # to be marked in the text, instead of finding any

    def __post_init__(self) -> None:
        measure, self.measure = any_measure_name(self.measure), DEFAULT_MEASURE
        Selection.__post_init__(self)
        self.measure, self.method, self.known = measure, method_name(self.method), _listed(self.known)
        self.type = [self._type_name(any_type_name(kind)) for kind in _listed(self.type)]
        self.chunks = None if self.chunks is None else _listed(self.chunks)
        if self.length is not None and not 2 <= self.length <= LONGEST:
            raise InvalidInputError(f"`length` is from 2 to {LONGEST}.")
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
        if not 0 <= (self.gaps or 0) <= MOST_GAPS:
            raise InvalidInputError(f"A chunk has up to {MOST_WORDS} words, and `gaps` is from 0 to {MOST_GAPS}.")
        if self.chunks is None:
            return
        if self.measure not in (DEFAULT_MEASURE, "frequency") or any(
            getattr(self, it) is not None for it in _CHUNK_OPTIONS
        ):
            names = ", ".join(f"`{name}`" for name in ("measure", *_CHUNK_OPTIONS))
            raise InvalidInputError(f"Given `chunks` are only marked and counted. Leave out {names}.")
        self.measure = "frequency"


def _listed(given: str | Sequence[str]) -> Sequence[str]:
    return [given] if isinstance(given, str) else given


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


def method_name(given: str) -> str:
    if (name := given.strip().lower()) not in METHODS:
        raise UnknownChoiceError("method", given, METHODS)
    return name
