"""TBX term bases. Both generations are read; the 2008 one (`martif`), which OmegaT needs, is written."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import BinaryIO, NamedTuple, cast
from xml.sax.saxutils import escape

from lxml import etree

from collocant.errors import InvalidInputError
from collocant.formats.entries import Entry, Status
from collocant.formats.glossary_contents import UNKNOWN_STATUS, UNSURE, Contents, pairings
from collocant.formats.headings import Mark, read_answer, read_status, strictest
from collocant.formats.language_tags import find_language_tag
from collocant.formats.xml import XML_LANG, Element, elements, inner_text, local_name

_TYPE = "x-collocationType"
_MOST_TERMS = 200  # in the glossary's first language; each makes an entry with every translation
_LANGUAGE_SECTIONS = ("langSet", "langSec")
_TERM_SECTIONS = ("tig", "ntig", "termSec")
_GROUPS = ("termGrp", "descripGrp", "adminGrp", "termNoteGrp")
# The first two are the standard's names for a term's status. The others are those of MultiTerm and Phrase.
_STATUS_FIELDS = ("administrativeStatus", "normativeAuthorization", "usageStatus", "Status", "status")
_STATUS_FLAGS = ("forbidden", "preferred")
_STATUS_VALUES = {
    "preferred": "preferredTerm-admn-sts",
    "admitted": "admittedTerm-admn-sts",
    "forbidden": "deprecatedTerm-admn-sts",
}
_INDENTED_BREAK = re.compile(r"[ \t]*\n[ \t]+")  # An XML editor wraps long text in this way.


class _Field(NamedTuple):
    name: str
    text: str
    element: Element


class _Term(NamedTuple):
    text: str
    line: int
    fields: list[_Field]
    language_fields: list[_Field]  # These are said of all the concept's terms in this term's language.


def read_tbx(file: BinaryIO, contents: Contents) -> None:
    """Adds an entry for each term in `lang` with each of its concept's terms in `to`."""
    found: set[str] = set()
    for concept in elements(file, "termEntry", "conceptEntry"):
        etree.strip_elements(concept, "{*}bpt", "{*}ept", "{*}ph", with_tail=False)
        terms = _terms_by_language(concept)
        found.update(terms)
        _read_concept(concept, terms, contents)
    lang, to = contents.lang, contents.to
    missing = to if lang in found and contents.other_languages else lang
    if found and missing and missing not in found:
        raise InvalidInputError(f"It has no term in {missing}. Its languages are: {', '.join(sorted(found)[:30])}.")


def _terms_by_language(concept: Element) -> dict[str, list[_Term]]:
    terms: dict[str, list[_Term]] = {}
    for section in concept.iter(*(f"{{*}}{name}" for name in _LANGUAGE_SECTIONS)):
        tag = section.get(XML_LANG) or section.get("lang", "")
        language, language_fields = find_language_tag(tag) or tag[:20] or "untagged", list(_fields(section))
        for holder in section.iterchildren(*(f"{{*}}{name}" for name in _TERM_SECTIONS)):
            fields = list(_fields(holder))
            if term := next(_named(fields, "term"), None):
                fields.remove(term)
                terms.setdefault(language, []).append(_Term(term.text, _line(term.element), fields, language_fields))
    return terms


def _fields(holder: Element) -> Iterator[_Field]:
    """Reads what an element says of itself.

    TBX names a field in a `type` attribute or, in its DCT style, by the tag.
    """
    for child in holder.iterchildren("{*}*"):
        tag = local_name(child)
        if tag in _GROUPS:
            yield from _fields(child)
        elif tag not in _LANGUAGE_SECTIONS and tag not in _TERM_SECTIONS:
            text = (inner_text(child) if len(child) else child.text or "").strip() or child.get("target")
            if text:
                yield _Field(tag if tag in ("term", "note") else child.get("type", tag), text, child)


def _read_concept(concept: Element, terms: dict[str, list[_Term]], contents: Contents) -> None:
    if len(terms.get(contents.lang, ())) > _MOST_TERMS:
        raise InvalidInputError(f"Line {concept.sourceline}: A concept has more than {_MOST_TERMS} terms.")
    concept_fields = list(_fields(concept))
    phrases = _with_statuses(terms.get(contents.lang, []), concept_fields, contents)
    if not phrases:
        first = next((term.text for listed in terms.values() for term in listed), concept.get("id", ""))
        contents.left_out.add("concept", f"There is no approved term in {contents.lang}.", _line(concept), first)
        return
    for language, others in terms.items():
        for term in others if language not in (contents.lang, contents.to) else ():
            contents.skip_translation(language, term.line, term.text)
    translations = _with_statuses(terms.get(contents.to or "", []), concept_fields, contents)
    offered: dict[Element, _Field] = {}
    taken: set[tuple[str, str]] = set()
    for pair, status in pairings(phrases, translations):
        fields = [field for term in pair for field in term.fields] + concept_fields
        fields += [field for term in pair for field in term.language_fields]
        entry, used = _entry(pair, fields)
        contents.add(_line(concept), entry._replace(status=status))
        offered.update((field.element, field) for field in fields if not _says_status(field))
        taken.update((field.name, field.text) for field in used)
    paired = {term.text for pair, _ in pairings(phrases, translations) for term in pair}
    for term, _ in translations:
        if term.text not in paired:
            contents.left_out.add("term", "It translates only forbidden terms.", term.line, term.text)
    for name, text, element in offered.values():
        if (name, text) not in taken:
            is_surplus = name in (_TYPE, "context", "source")
            reason = (
                "An entry has one type, one example and its source." if is_surplus else "Entries have no such field."
            )
            reason = UNKNOWN_STATUS if name in _STATUS_FIELDS else reason
            contents.left_out.add("field", reason, _line(element), text, name)


def _with_statuses(terms: list[_Term], concept_fields: list[_Field], contents: Contents) -> list[tuple[_Term, Status]]:
    """Leaves out the terms that are still under review."""
    kept = []
    for term in terms:
        status = strictest(map(_mark, [*term.fields, *term.language_fields, *concept_fields]))
        if status == "unsure":
            contents.left_out.add("term", UNSURE, term.line, term.text)
        else:
            kept.append((term, status))
    return kept


def _mark(field: _Field) -> Mark | None:
    if field.name in _STATUS_FLAGS:
        return read_status(field.name) if read_answer(field.text) else None
    return read_status(field.text) if field.name in _STATUS_FIELDS else None


def _says_status(field: _Field) -> bool:
    return field.name in _STATUS_FLAGS or _mark(field) is not None


def _entry(pair: Sequence[_Term], fields: list[_Field]) -> tuple[Entry, list[_Field]]:
    """Gives the entry for a term and its translation, if it has one, and the fields that went into it."""
    notes = [*_named(fields, "definition"), *_named(fields, "note")]
    kind, example = list(_named(fields, _TYPE))[:1], list(_named(fields, "context"))[:1]
    # A source that does not stand beside the example is that of something else, such as a definition.
    source = [
        field
        for field in _named(fields, "source")
        if not example or field.element.getparent() is example[0].element.getparent()
    ][:1]
    translation = pair[1].text if len(pair) > 1 else ""
    entry = Entry(pair[0].text, translation, _text(kind), _text(notes), _text(example), _text(source))
    return entry, [*kind, *notes, *example, *source]


def _named(fields: list[_Field], *names: str) -> Iterator[_Field]:
    return (field for field in fields if field.name in names)


def _text(fields: list[_Field]) -> str:
    return "\n".join(dict.fromkeys(_INDENTED_BREAK.sub(" ", field.text) for field in fields)) if fields else ""


def _line(element: Element) -> int:
    return cast(int, element.sourceline)


def write_tbx(entries: Iterable[Entry], lang: str, to: str | None) -> Iterator[bytes]:
    yield (
        f'<?xml version="1.0" encoding="UTF-8"?>\n<martif type="TBX" xml:lang="{lang}">\n'
        "<martifHeader><fileDesc><sourceDesc><p>Collocant glossary</p></sourceDesc></fileDesc></martifHeader>\n"
        "<text><body>\n"
    ).encode()
    concepts: dict[object, list[Entry]] = {}
    for position, entry in enumerate(entries):
        concepts.setdefault((entry.phrase, entry.type) if entry.translation else position, []).append(entry)
    for number, concept in enumerate(concepts.values(), 1):
        yield f'<termEntry id="c{number}">{_concept(concept, lang, to)}</termEntry>\n'.encode()
    yield b"</body></text>\n</martif>\n"


def _concept(entries: list[Entry], lang: str, to: str | None) -> str:
    """Writes a phrase with all its renderings. What their entries share is said once, and the rest of each."""
    first = entries[0]
    shares_note = all(it.note == first.note for it in entries)
    shares_example = all((it.example, it.source) == (first.example, first.source) for it in entries)
    of_phrase = _element("termNote", first.type, _TYPE) + ("" if first.translation else _status(first, entries))
    sections = _section(lang, [_term(first.phrase, of_phrase + _example(first, lang) * shares_example)])
    if first.translation:
        details = (
            _status(it, entries)
            + _example(it, lang) * (not shares_example)
            + _element("note", it.note) * (not shares_note)
            for it in entries
        )
        sections += _section(to, map(_term, (it.translation for it in entries), details))
    return f"{_element('note', first.note) * shares_note}\n{sections}"


def _status(entry: Entry, concept: list[Entry]) -> str:
    """OmegaT shows a status as a comment, so a concept whose terms are all just admitted has none."""
    if entry.status == "admitted" and all(it.status == "admitted" for it in concept):
        return ""
    return _element("termNote", _STATUS_VALUES[entry.status], "administrativeStatus")


def _example(entry: Entry, lang: str) -> str:
    context = entry.example and f'<descrip type="context" xml:lang="{lang}">{escape(entry.example)}</descrip>'
    return context + _element("admin", entry.source, "source")


def _section(lang: str | None, terms: Iterable[str]) -> str:
    return f'  <langSet xml:lang="{lang}">{"".join(terms)}</langSet>\n'


def _term(text: str, details: str) -> str:
    return f"<tig>{_element('term', text)}{details}</tig>"


def _element(name: str, text: str, category: str = "") -> str:
    attribute = category and f' type="{category}"'
    return text and f"<{name}{attribute}>{escape(text)}</{name}>"
