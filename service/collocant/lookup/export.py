"""Look-ups as files: a list of collocates, or the sketches of many words as a collocation dictionary."""

import re
from collections.abc import Iterable, Iterator

from collocant.errors import InvalidInputError
from collocant.formats.tables import json_lines, write_csv
from collocant.formats.text import decode
from collocant.lookup.results import Collocate, Sketch

_COLUMNS = ("phrase", "lemmas", "type", "base", "frequency", "score", "example", "source", "attested")
_HEADWORD_COLUMNS = ("word", "lemma", "pos", "relation", "collocate")


def read_word_list(content: bytes) -> list[str]:
    """A word on each line. Of a table that a spreadsheet saved, the first column is taken."""
    cells = (re.split(r"[\t,;]", line)[0].strip().strip('"').strip() for line in decode(content).splitlines())
    if not (words := list(dict.fromkeys(filter(None, cells)))):
        raise InvalidInputError("The list has no words. Put one on each line.")
    return words


def collocates_file(collocates: Iterable[Collocate], form: str) -> Iterator[bytes]:
    return write_csv(_COLUMNS, map(_cells, collocates)) if form == "csv" else json_lines(collocates)


def dictionary_file(sketches: Iterable[Sketch], form: str) -> Iterator[bytes]:
    """JSON Lines has a line for each word. CSV has a row for each collocation, and one for a word that has none."""
    if form != "csv":
        return json_lines(sketches)
    return write_csv((*_HEADWORD_COLUMNS, *_COLUMNS), (row for sketch in sketches for row in _rows(sketch)))


def _rows(sketch: Sketch) -> Iterator[list[object]]:
    headword = [sketch["word"], sketch["lemma"] or "", sketch["pos"] or ""]
    if not sketch["relations"]:
        yield [*headword, *[""] * (len(_HEADWORD_COLUMNS) + len(_COLUMNS) - len(headword))]
    for relation in sketch["relations"]:
        for it in relation["collocations"]:
            yield [*headword, relation["title"], it["collocate"], *_cells(it)]


def _cells(it: Collocate) -> list[object]:
    example = ["", ""]
    for best in it["examples"][:1]:
        example = [best["text"], best["source"].get("url") or best["source"].get("document", "")]
    figures = it["frequency"], it["score"]
    return [
        it["phrase"],
        " ".join(it["lemmas"]),
        it["type"],
        it["base"],
        *figures,
        *example,
        str(it["attested"]).lower(),
    ]
