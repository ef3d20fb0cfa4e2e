"""Finds which files translate which, from their names alone."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations
from pathlib import PurePath
from typing import Generic, NamedTuple, TypeVar

from collocant.errors import InvalidInputError
from collocant.languages import LANGUAGES, NAMES, language_code

Name = TypeVar("Name", bound=str | PurePath)

# File names also have regions that no language lists, and "uk" for "GB".
_REGIONS = "|".join(["uk|ie|lu|cl|co|419", *(region for it in LANGUAGES.values() for region in it.regions)])
_EXTENSION = re.compile(r"\.(txt|md|html?|docx?|odt|epub|pdf|rtf|tex|srt|vtt)(\.gz)?$")
_MAX_MARKS = 4  # A language mark is a code or a name in a file's name, such as "fr" or "French".


@dataclass(frozen=True)
class FileGroup(Generic[Name]):
    source: Name
    translations: dict[str, Name]


@dataclass(frozen=True)
class PairedFiles(Generic[Name]):
    groups: list[FileGroup[Name]]
    unpaired: list[Name]


class _NameParse(NamedTuple):
    """A file's name may mean "document `key` in `lang`". Parses of a lower `rank` are tried first."""

    rank: int
    key: Hashable
    lang: str


def pair_files(paths: Iterable[Name], lang: str, to: str | Sequence[str], rule: str | None = None) -> PairedFiles[Name]:
    """Groups each file in `lang` with its translations into `to`, in the order given. Nothing is read from disk.

    `rule` replaces the usual naming by one pattern for each language, source first: `original/*.txt,done/*_v2.txt`.
    """
    files = list(paths)
    languages = [language_code(tag) for tag in (lang, *([to] if isinstance(to, str) else to))]
    if len(languages) < 2 or len(set(languages)) < len(languages):
        raise InvalidInputError(f"Pairing files needs two or more different languages, not {', '.join(languages)}.")
    names = [_plain(str(file)) for file in files]
    if rule:
        patterns = _patterns(rule, languages)
        parses = [_ruled_parses(name, patterns) for name in names]
    else:
        parses = [_usual_parses(name, languages) for name in names]
    groups = _match(parses, languages[0])
    used = {*groups, *(file for translations in groups.values() for file in translations.values())}
    return PairedFiles(
        [
            FileGroup(files[source], {code: files[found[code]] for code in languages if code in found})
            for source, found in sorted(groups.items())
        ],
        [file for number, file in enumerate(files) if number not in used],
    )


def _plain(name: str) -> str:
    """Normalises a file name. macOS stores accents apart from their letters, and Windows has its own separator."""
    return unicodedata.normalize("NFC", name).replace("\\", "/")


def _match(parses: list[Iterator[_NameParse]], lang: str) -> dict[int, dict[str, int]]:
    """Finds each source's translations, by file number. Where two files fit equally well, neither is taken."""
    claims: dict[tuple[Hashable, str], dict[int, int]] = defaultdict(dict)
    for file, own in enumerate(parses):
        for rank, key, code in own:
            claims[key, code].setdefault(file, rank)
    offers = sorted(
        (source[0] + target[0], source[1], code, target[1])
        for key, code in claims
        if code != lang and (source := _best(claims.get((key, lang), {}))) and (target := _best(claims[key, code]))
    )
    groups: dict[int, dict[str, int]] = {}
    translations: set[int] = set()
    for _, original, code, file in offers:
        taken = file == original or file in groups or file in translations or original in translations
        if not taken and code not in groups.get(original, {}):
            groups.setdefault(original, {})[code] = file
            translations.add(file)
    return groups


def _best(ranks: dict[int, int]) -> tuple[int, int] | None:
    """Gives the lowest rank and its file, unless that is a tie."""
    first = sorted((rank, file) for file, rank in ranks.items())[:2]
    return first[0] if len(first) == 1 or (first and first[0][0] < first[1][0]) else None


@cache
def _mark_pattern(code: str) -> re.Pattern[str]:
    words = "|".join([f"{code}(?:[-_](?:{code}|{_REGIONS}))?", *NAMES[code]])
    apart = rf"(?<![^\W\d_])(?i:{words})"
    camel_case = rf"(?<=[a-z])(?:{code.upper()}|{code.title()}|{LANGUAGES[code].name})"
    return re.compile(rf"(?:{apart}|{camel_case})(?![^\W\d_])")


def _usual_parses(name: str, languages: list[str]) -> Iterator[_NameParse]:
    """Gives the ways to read a name by its language marks.

    Any of a language's marks may be an ordinary word ("tour-de-france.de.txt"), so each choice of them is tried.
    """
    for code in languages:
        marks = list(_mark_pattern(code).finditer(name))[-_MAX_MARKS:]
        for size in range(len(marks) + 1):
            for chosen in combinations(reversed(marks), size):
                rest = name
                for mark in chosen:
                    rest = f"{rest[: mark.start()]} {rest[mark.end() :]}"
                if chosen or code == languages[0]:  # An original often bears no mark: README.md, README.fr.md.
                    yield from _parses(rest, code, _MAX_MARKS - size)
                yield from _lettered_parses(rest, code)


def _lettered_parses(name: str, code: str) -> Iterator[_NameParse]:
    """Reads names such as 35E and 35F.

    The letter must follow a number, and both names must have one: appendix_F is no translation, nor is 35f one of 35.
    """
    initial = rf"(?<=\d)[-_.]?[{LANGUAGES[code].initials}](?=(\.\w+)*$)"
    rest, found = re.subn(initial, " initial ", name, flags=re.IGNORECASE)
    if found:
        yield from _parses(rest, code, _MAX_MARKS)


def _parses(rest: str, code: str, rank: int) -> Iterator[_NameParse]:
    """Makes keys of a name that has lost its language marks.

    Letter case and separators do not count. The file type does, unless nothing of the same type fits.
    """
    rest = re.sub(r"\. (?=\.|$)", "", rest.casefold())
    for penalty, text in enumerate((rest, _EXTENSION.sub("", rest))):
        parts = (tuple(re.findall(r"[^-_.\s()\[\]]+", part)) for part in text.split("/"))
        yield _NameParse(rank + penalty * (_MAX_MARKS + 1), (penalty, *filter(None, parts)), code)


def _patterns(rule: str, languages: list[str]) -> dict[str, list[str]]:
    patterns = [pattern.strip() for pattern in _plain(rule).casefold().split(",")]
    if not len(patterns) == len(set(patterns)) == len(languages) or any(p.count("*") != 1 for p in patterns):
        raise InvalidInputError(
            f"The pairing rule needs a different pattern for each of {', '.join(languages)}, in that order, with "
            "commas between them and one * in each for what the names share: original/*.txt,translated/*.txt."
        )
    return {code: pattern.split("*") for code, pattern in zip(languages, patterns, strict=True)}


def _ruled_parses(name: str, patterns: dict[str, list[str]]) -> Iterator[_NameParse]:
    """Reads a name by the caller's patterns.

    A pattern may start in any folder. The longest one that fits decides: a_t.txt is `*_t.txt`, not `*.txt`.
    """
    path = f"/{name.casefold()}"
    for code, (before, after) in sorted(patterns.items(), key=lambda item: -len("".join(item[1]))):
        folder, found, shared = path.removesuffix(after).partition(f"/{before}")
        if found and path.endswith(after):
            yield _NameParse(0, f"{folder}/{shared}", code)
            return
