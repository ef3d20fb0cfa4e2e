"""TBX term bases. Both generations are read; the 2008 one (`martif`), which OmegaT needs, is written."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import BinaryIO, NamedTuple, cast
from xml.sax.saxutils import escape

from lxml import etree

from collocant.errors import InvalidInputError
from collocant.formats.entries import Entry
from collocant.formats.glossary_contents import Contents
from collocant.formats.language_tags import find_language_tag
from collocant.formats.xml import XML_LANG, Element, elements, inner_text, local_name

_TYPE = "x-collocationType"
_MOST_TERMS = 200  # Every pair of a concept's terms makes an entry.
_LANGUAGE_SECTIONS = ("langSet", "langSec")
_TERM_SECTIONS = ("tig", "ntig", "termSec")
_GROUPS = ("termGrp", "descripGrp", "adminGrp", "termNoteGrp")
_STATUSES = ("administrativeStatus", "normativeAuthorization")
_REJECTED = ("deprecated", "superseded", "notrecommended", "obsolete", "forbidden")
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
    if sum(map(len, terms.values())) > _MOST_TERMS:
        raise InvalidInputError(f"Line {concept.sourceline}: A concept has more than {_MOST_TERMS} terms.")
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
    phrases = _approved(terms.get(contents.lang, []), contents)
    if not phrases:
        first = next((term.text for listed in terms.values() for term in listed), concept.get("id", ""))
        contents.left_out.add("concept", f"There is no approved term in {contents.lang}.", _line(concept), first)
        return
    for language, others in terms.items():
        for term in others if language not in (contents.lang, contents.to) else ():
            contents.skip_translation(language, term.line, term.text)
    translations = _approved(terms.get(contents.to or "", []), contents)
    concept_fields = list(_fields(concept))
    offered: dict[Element, _Field] = {}
    taken: set[tuple[str, str]] = set()
    for pair in product(phrases, translations) if translations else zip(phrases):
        fields = [field for term in pair for field in term.fields] + concept_fields
        fields += [field for term in pair for field in term.language_fields]
        entry, used = _entry(pair, fields)
        contents.add(_line(concept), entry)
        offered.update((field.element, field) for field in fields)
        taken.update((field.name, field.text) for field in used)
    for name, text, element in offered.values():
        if (name, text) not in taken:
            is_surplus = name in (_TYPE, "context", "source")
            reason = (
                "An entry has one type, one example and its source." if is_surplus else "Entries have no such field."
            )
            contents.left_out.add("field", reason, _line(element), text, name)


def _approved(terms: list[_Term], contents: Contents) -> list[_Term]:
    approved = []
    for term in terms:
        if any(status.text.lower().startswith(_REJECTED) for status in _named(term.fields, *_STATUSES)):
            contents.left_out.add("term", "The status is deprecated, superseded or forbidden.", term.line, term.text)
        else:
            approved.append(term)
    return approved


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
    entry = Entry(pair[0].text, pair[1].text if len(pair) > 1 else "", *map(_text, (kind, notes, example, source)))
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
    for number, entry in enumerate(entries, 1):
        details = (
            _element("termNote", entry.type, _TYPE)
            + _element("descrip", entry.example, "context")
            + _element("admin", entry.source, "source")
        )
        sections = _section(lang, entry.phrase, details) + _section(to, entry.translation)
        yield f'<termEntry id="c{number}">{_element("note", entry.note)}\n{sections}</termEntry>\n'.encode()
    yield b"</body></text>\n</martif>\n"


def _section(lang: str | None, term: str, details: str = "") -> str:
    return term and f'  <langSet xml:lang="{lang}"><tig>{_element("term", term)}{details}</tig></langSet>\n'


def _element(name: str, text: str, category: str = "") -> str:
    attribute = category and f' type="{category}"'
    return text and f"<{name}{attribute}>{escape(text)}</{name}>"
