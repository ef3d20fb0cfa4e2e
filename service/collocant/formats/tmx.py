"""TMX translation memories: versions 1.1 to 1.4 are read, 1.4 is written."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from itertools import islice
from typing import BinaryIO
from xml.sax.saxutils import escape, quoteattr

from collocant import __version__
from collocant.formats.document import Unit
from collocant.formats.inline_codes import segment_text
from collocant.formats.xml import XML_LANG, elements, local_name, writable

_UNITS_AT_ONCE = 500  # A server sends each chunk by itself.


def read_tmx(file: BinaryIO) -> Iterator[Unit]:
    """A unit with no `tuid` has its number for an id. The segment in the source language comes first."""
    source, number = "", 0
    for unit in elements(file, "header", "tu"):
        if local_name(unit) == "header":
            source = unit.get("srclang", "")
            continue
        number, first = number + 1, unit.get("srclang", source).lower()
        tagged = ((it.get(XML_LANG) or it.get("lang", ""), it) for it in unit.iterchildren("{*}tuv"))
        variants = dict(sorted(tagged, key=lambda it: it[0].lower() != first))
        segments = {tag: segment_text(it, tag) for tag, held in variants.items() for it in held.iterchildren("{*}seg")}
        yield Unit(unit.get("tuid") or str(number), segments)


def write_tmx(units: Iterable[Mapping[str, str]], lang: str) -> Iterator[bytes]:
    """Writes a memory in chunks. Each unit holds segments by language, and `lang` is the source language."""
    yield (
        '<?xml version="1.0" encoding="UTF-8"?>\n<tmx version="1.4">\n'
        f'<header creationtool="Collocant" creationtoolversion="{__version__}" segtype="sentence"'
        f' o-tmf="Collocant" adminlang="en" srclang={quoteattr(lang)} datatype="plaintext"/>\n<body>\n'
    ).encode()
    quoted = cache(quoteattr)

    def written(unit: Mapping[str, str]) -> str:
        variants = [f"  <tuv xml:lang={quoted(tag)}><seg>{escape(it)}</seg></tuv>\n" for tag, it in unit.items() if it]
        return f"<tu>\n{''.join(variants)}</tu>\n" if variants else ""

    waiting = map(written, units)
    while chunk := list(islice(waiting, _UNITS_AT_ONCE)):
        yield writable("".join(chunk)).encode()
    yield b"</body>\n</tmx>\n"
