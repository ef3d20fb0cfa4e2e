"""Finds what each column of a glossary's table holds: from its header or, with none, from its words."""

import re
from itertools import permutations, takewhile
from statistics import fmean
from typing import NamedTuple

from rapidfuzz.fuzz import ratio

from collocant.errors import InvalidInputError
from collocant.formats.headings import Heading, Mark, read_answer, read_heading, read_status
from collocant.formats.language_tags import find_language_tag, is_widely_used
from collocant.formats.sheets import column_order
from collocant.formats.workbooks import Row
from collocant.languages import LANGUAGES, known_language
from collocant.parsing.detection import detect_language
from collocant.parsing.writing import writing_of

SIDES = ("phrase", "translation")

_NUMBER = re.compile(r"\W*\d[\d\W]*")
_OMEGAT_COLUMNS = (*SIDES, "note")
# A table with no header is in OmegaT's order unless its words speak clearly against that.
_UNUSUAL_ORDER, _COLUMNS_APART, _OTHER_CASE, _CLEAR_LEAD = 0.5, 0.25, 0.4, 0.05


class Column(NamedTuple):
    place: int  # counted from 0
    field: str  # an entry's field, "number", "language" for one that the glossary lacks, or "" if it is not known
    name: str = ""
    language: str = ""
    status: Mark | None = None  # that of all its terms, or the one to which its cells say yes or no
    about: int | None = None  # A column of statuses may judge one column of terms, and not the whole row.


class Layout(NamedTuple):
    columns: list[Column]
    first_line: int  # Any rows before this line are titles.
    header: Row | None = None
    guesses: tuple[str, ...] = ()

    @property
    def has_statuses(self) -> bool:
        return any(column.field == "status" for column in self.columns)


def is_header(cells: list[str], lang: str, to: str | None) -> bool:
    """Whether these cells could head a glossary. Many short words are codes, so most count only beside the phrases."""
    columns = _columns(cells, [], lang, to)
    fields = [column.field for column in columns]
    if "phrase" in fields:
        return _heading(cells[0], to).is_exact if len(cells) == 1 else bool(set(fields) - {"", "phrase"})
    return len({column.language for column in columns} & LANGUAGES.keys()) > 1


def find_layout(top: list[Row], lang: str, to: str | None) -> Layout:
    """Reads a table's first rows. An entry may look like a header ("term, durée, context"), so a doubtful one leads."""
    for position, row in enumerate(top):
        if _names_both_sides(row.cells, lang, to):
            return _headed(row, top[position + 1 :], lang, to)
    titles = sum(1 for _ in takewhile(lambda row: sum(map(bool, row.cells)) == 1, top))
    for position in dict.fromkeys([titles, 0]):
        if position < len(top) and _may_lead(top[position], lang, to):
            return _headed(top[position], top[position + 1 :], lang, to)
    first_line = _line_after_titles(top, titles)
    return _unheaded([row for row in top if row.line >= first_line], first_line, lang, to)


def _heading(cell: str, to: str | None) -> Heading:
    def language_of(name: str) -> str | None:
        tag = find_language_tag(name)
        return tag if tag and (tag == to or is_widely_used(tag)) else None

    return read_heading(cell, language_of)


def _names_both_sides(cells: list[str], lang: str, to: str | None) -> bool:
    headings = [it for it in (_heading(cell, to) for cell in cells) if it.is_exact]
    names = {it.language or it.field for it in headings if it.holds_terms}
    fields = {column.field for column in _columns(cells, [], lang, to)}
    has_second = "translation" in fields or ("language" in fields and lang in names)
    is_entry = len(cells) > 1 and _heading(cells[0], to) == _heading(cells[1], to) != Heading()  # "word, mot, French"
    return len(names) > 1 and not is_entry and "phrase" in fields and has_second


def _may_lead(row: Row, lang: str, to: str | None) -> bool:
    """Whether the first row of a table is its header, though it does not name both sides."""
    headings = [_heading(cell, to) for cell in row.cells if cell.strip()]
    if all(it.is_exact and it.holds_terms and it.language for it in headings):
        return len({it.language for it in headings}) == len(headings) and (
            len(headings) > 1 or headings[0].language in (lang, to)
        )
    if len(headings) == 1:
        return headings[0].is_exact and headings[0].field in ("term", "translation")
    if any(it.is_exact and it.holds_terms and it.language == lang for it in headings):
        return True
    # In small letters, a word for "term" with an unknown word or its like beside it is an entry.
    second = headings[1]
    is_entry = to and row.cells[0].islower() and (second == headings[0] or not (second.is_exact or second.language))
    is_column_of_pairs = row.cells[:2] == ["phrase", "lemmas"]  # Extraction writes this header.
    return is_header(row.cells, lang, to) and (is_column_of_pairs or not is_entry)


def _columns(cells: list[str], below: list[Row], lang: str, to: str | None) -> list[Column]:
    """Gives what the columns would hold if these cells were the header."""
    headings = [_heading(cell, to) for cell in cells]
    named = {it.language for it in headings if it.holds_terms and it.is_exact}
    has_translations = to in named or any(it.field == "translation" for it in headings)
    columns = []
    for index, (cell, heading) in enumerate(zip(cells, headings, strict=True)):
        values = _values(below, index)
        field = _field(heading, lang, to) if heading.is_exact or heading.language not in named else ""
        if heading.field in ("note", "example", "status") and heading.language in ("", lang, to):
            field = heading.field
        may_be_code = heading.field == "number" and heading.language and not has_translations  # "id", "no"
        if may_be_code and (heading.language == to or not any(map(_NUMBER.search, values))):
            field = _field(heading._replace(field=""), lang, to)
        if heading.status and field not in ("note", "example"):
            says_status = all(read_answer(it) is not None or read_status(it) for it in values)
            is_wording = heading.holds_terms and not (values and says_status)
            field = field if is_wording else "status" if says_status else "translation" if to else "phrase"
        columns.append(Column(index, field, cell.strip() or f"number {index + 1}", heading.language, heading.status))
    return _with_owners(_with_sides(columns, to))


def _field(heading: Heading, lang: str, to: str | None) -> str:
    """A heading of terms that names no language keeps a provisional field, for `_with_sides`."""
    if heading.holds_terms and heading.language:
        return {lang: "phrase", to: "translation"}.get(heading.language, "language")
    if heading.holds_terms:
        return f"any {heading.field}"
    if heading.field != "number" and heading.language not in ("", lang, to):
        return ""
    return "source" if heading.field == "reference" else heading.field


def _with_sides(columns: list[Column], to: str | None) -> list[Column]:
    """Gives headings such as "Term", "Source" and "Translation" the side that no language's name has taken."""
    fields = [column.field for column in columns]
    taken = {column.field for column in columns if column.status != "forbidden"}
    for provisional in ("any original", "any term", "any source", "any translation"):
        for index in [index for index, field in enumerate(fields) if field == provisional]:
            is_last_side = "translation" in taken and "phrase" not in taken
            if provisional == "any translation":
                side = "phrase" if is_last_side and any(it.language == to for it in columns) else "translation"
            elif "phrase" not in taken:
                side = "phrase"
            elif provisional == "any source":
                side = "source"
            elif columns[index].status:
                side = "translation" if to else "phrase"
            else:
                side = "translation" if to and taken.isdisjoint(("translation", "any translation")) else ""
            fields[index] = side
            taken.add(side)
    return [column._replace(field=field) for column, field in zip(columns, fields, strict=True)]


def _with_owners(columns: list[Column]) -> list[Column]:
    """A status is of the terms in the language that its heading names or, if the heading recurs, of those before it."""
    terms = [column for column in columns if column.field in (*SIDES, "language")]

    def owner(status: Column) -> int | None:
        if status.language:
            return next((it.place for it in terms if it.language == status.language), None)
        if sum(it.name == status.name for it in columns) > 1:
            return max((it.place for it in terms if it.place < status.place), default=None)
        return None

    return [column._replace(about=owner(column)) if column.field == "status" else column for column in columns]


def _headed(header: Row, below: list[Row], lang: str, to: str | None) -> Layout:
    columns, guesses = _columns(header.cells, below, lang, to), []
    fields = [column.field for column in columns]
    if "phrase" not in fields:
        raise InvalidInputError(f"The header at line {header.line} has no column “{lang}” or “phrase”.")
    if to and "translation" not in fields:
        if "language" in fields:
            raise InvalidInputError(f"The header at line {header.line} names another language, and no column “{to}”.")
        if found := next((it for it in columns if not it.field and _is_in(to, _values(below, it.place))), None):
            columns[found.place] = found._replace(field="translation")
            guesses.append(f"The column “{found.name}” was taken for the translations.")
    if not guesses and set(fields) == {"phrase", ""} and (unknown := header.cells[fields.index("")].strip()):
        raise InvalidInputError(
            f"Line {header.line} looks like a header, but “{unknown[:60]}” is no known language or field. "
            f"Head the columns with language codes or fields, as in “{lang}”, “{to or 'translation'}” and “note”."
        )
    sides = [column for column in columns if column.field in SIDES]
    if to and len(sides) == len(SIDES) and not any(column.language for column in sides):
        phrases, translations = sorted(sides, key=lambda column: column.field)
        rows = [Row(row.line, [*_values([row], phrases.place), *_values([row], translations.place)]) for row in below]
        if column_order(rows, [lang, to]) == [to, lang]:
            columns[phrases.place] = phrases._replace(field="translation")
            columns[translations.place] = translations._replace(field="phrase")
            guesses.append(f"The column “{translations.name}” is in {lang}, so it was taken for the phrases.")
    return Layout(columns, header.line, header, tuple(guesses))


def _values(rows: list[Row], index: int) -> list[str]:
    return [cell.strip() for row in rows for cell in row.cells[index : index + 1] if cell.strip()]


def _is_in(language: str, values: list[str]) -> bool:
    """Whether a column may hold terms in this language. Labels, such as parts of speech, repeat themselves."""
    are_terms = 2 * len(set(values)) > len(values) and not any(map(_NUMBER.fullmatch, values))
    return are_terms and detect_language(" ".join(values)) == known_language(language)


def _line_after_titles(top: list[Row], titles: int) -> int:
    """With no header, titles are the lone cells that an empty line parts from a table which has no others."""
    table = top[titles:]
    if titles and table and table[0].line > top[titles - 1].line + 1 and all(len(row.cells) > 1 for row in table):
        return table[0].line
    return 0


def _unheaded(rows: list[Row], first_line: int, lang: str, to: str | None) -> Layout:
    """Passes over empty columns and row numbers at the left, and picks the two columns that translate each other."""
    width = max((len(row.cells) for row in rows), default=0)
    margin = sum(1 for _ in takewhile(lambda at: all(map(_NUMBER.fullmatch, _values(rows, at))), range(width - 1)))
    places = range(margin, margin + len(_OMEGAT_COLUMNS))
    phrases, translations = usual = likeliest = places[0], places[1]
    if to and (filled := [place for place in places if _values(rows, place)])[1:]:
        doubts = {pair: _doubt(rows, *pair, lang, to) for pair in permutations(filled, 2)}
        likeliest = min(doubts, key=doubts.__getitem__) if len(filled) > len(SIDES) else usual
        doubts |= {pair: doubt + _UNUSUAL_ORDER for pair, doubt in doubts.items() if pair != usual}
        best, second = sorted(doubts, key=doubts.__getitem__)[:2]
        if usual in doubts and usual not in (best, second) and doubts[second] - doubts[best] < _CLEAR_LEAD:
            raise InvalidInputError(
                "The table has no header, and its words do not show which column holds the notes. "
                f"Add a first row such as “{lang}”, “{to}” and “note”."
            )
        # A note may stand beside phrases that have no translation yet.
        if usual in doubts or _is_in(to, _values(rows, best[1])):
            phrases, translations = best
    sides = {phrases: "phrase", translations: "translation"}
    fields = ["number"] * margin + [sides.get(place, "note") for place in places]
    shown = ", ".join(fields[:width])
    is_plain = (phrases, translations) == (0, 1) and set(likeliest) == set(usual)
    guesses = () if is_plain else (f"The table has no header, and was read as: {shown}.",)
    return Layout(
        [Column(index, field, f"number {index + 1}") for index, field in enumerate(fields)], first_line, guesses=guesses
    )


def _doubt(rows: list[Row], phrases: int, translations: int, lang: str, to: str) -> float:
    """How much speaks against two columns as the two sides. Notes are sparse, repeated, and written as sentences."""
    pairs = [it for row in rows if len(it := _values([row], phrases) + _values([row], translations)) == len(SIDES)]
    doubt = fmean(1 - ratio(one.lower(), other.lower()) / 100 for one, other in pairs) if pairs else 1.0
    if pairs and not any(it in LANGUAGES and writing_of(it).capitalises_nouns for it in (lang, to)):
        doubt += _OTHER_CASE * fmean(
            (one[0].isupper() and other[0].islower()) or (one[0].islower() and other[0].isupper())
            for one, other in pairs
        )
    for index, other_language in ((phrases, to), (translations, lang)):
        values = _values(rows, index)
        doubt += detect_language(" ".join(values)) == other_language
        doubt += fmean(value.endswith((".", "!")) for value in values) + 1 - len(set(values)) / len(values)
    doubt += 1 - len(_values(rows, phrases)) / len(rows)
    return doubt + _COLUMNS_APART * (abs(phrases - translations) > 1)
