"""Reading the case files, and the public data that the user supplies."""

import csv
import gzip
from collections.abc import Iterator
from itertools import groupby, islice
from pathlib import Path

CASES = Path(__file__).parent / "cases"


def read_text(path: Path) -> str:
    """The file's text. A gzipped file may be named with or without its `.gz`."""
    packed = path.with_name(path.name.removesuffix(".gz") + ".gz")
    return (gzip.decompress(packed.read_bytes()) if packed.exists() else path.read_bytes()).decode()


def read_lines(path: Path) -> list[str]:
    return read_text(path).rstrip("\n").split("\n")


def read_rows(path: Path) -> list[dict[str, str]]:
    """The rows of a tab-separated file with a header."""
    return list(csv.DictReader(read_lines(path), delimiter="\t", quoting=csv.QUOTE_NONE))


def find(folder: Path, pattern: str) -> list[Path]:
    """The files that match. Without any, a measure would report on nothing, so that is an error."""
    if not (paths := sorted(folder.glob(pattern))):
        raise SystemExit(f"{folder} has no {pattern}. docs/evaluation.md lists what the data folder holds.")
    return paths


def europarl_sittings(data: Path, pairs: int | None = None) -> Iterator[tuple[str, tuple[str, str]]]:
    """Each sitting's name with its English and French as running text, an agenda item to a paragraph.

    `pairs` keeps only the first so many sentence pairs.
    """
    rows = (line.split("\t") for path in find(data, "parallel/en-fr/europarl-*") for line in read_lines(path))
    for name, of_sitting in groupby(islice(rows, pairs), lambda row: row[2][:11]):
        items = [list(item) for _, item in groupby(of_sitting, lambda row: row[2])]
        english, french = ("\n\n".join(" ".join(row[side] for row in item) for item in items) for side in (0, 1))
        yield name, (english, french)
