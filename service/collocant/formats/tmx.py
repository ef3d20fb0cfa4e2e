"""TMX translation memories: versions 1.1 to 1.4 are read, 1.4 is written."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import BinaryIO
from xml.sax.saxutils import escape, quoteattr

from lxml import etree

from collocant import __version__
from collocant.formats.xml import XML_LANG, elements, inner_text, writable

# These hold the source file's own markup. `hi` and `g` wrap real text, which stays.
_CODES = [f"{{*}}{name}" for name in ("bpt", "ept", "ph", "it", "ut")]


def read_tmx(file: BinaryIO) -> Iterator[dict[str, str]]:
    """Gives each unit's segments by language tag."""
    for unit in elements(file, "tu"):
        etree.strip_elements(unit, *_CODES, with_tail=False)
        yield {
            variant.get(XML_LANG) or variant.get("lang", ""): inner_text(segment)
            for variant in unit.iterchildren("{*}tuv")
            for segment in variant.iterchildren("{*}seg")
        }


def write_tmx(units: Iterable[Mapping[str, str]], lang: str) -> Iterator[bytes]:
    """Writes a memory in chunks. Each unit holds segments by language, and `lang` is the source language."""
    yield (
        '<?xml version="1.0" encoding="UTF-8"?>\n<tmx version="1.4">\n'
        f'<header creationtool="Collocant" creationtoolversion="{__version__}" segtype="sentence"'
        f' o-tmf="Collocant" adminlang="en" srclang={quoteattr(lang)} datatype="plaintext"/>\n<body>\n'
    ).encode()
    quoted = cache(quoteattr)
    for unit in units:
        variants = "".join(
            f"  <tuv xml:lang={quoted(tag)}><seg>{escape(writable(segment))}</seg></tuv>\n"
            for tag, segment in unit.items()
            if segment
        )
        if variants:
            yield f"<tu>\n{variants}</tu>\n".encode()
    yield b"</body>\n</tmx>\n"
