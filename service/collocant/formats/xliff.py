"""The segments of XLIFF 1.2 (SDLXLIFF too) and 2.0 files."""

from collections.abc import Iterator
from typing import BinaryIO

from collocant.formats.document import Unit
from collocant.formats.inline_codes import segment_text
from collocant.formats.xml import XML_LANG, Element, elements, local_name

_UNTRANSLATED = ("new", "needs-translation")

_Segment = tuple[str | None, Element | None, Element | None]  # its id within the unit, its source and its target


def read_xliff(file: BinaryIO, default_target: str) -> Iterator[Unit]:
    """Gives each segment, with an id such as "12" or "12/2". An untranslated one has only its source.

    `default_target` is the language of the translations if the file does not state it.
    """
    for number, unit in enumerate(elements(file, "trans-unit", "unit"), 1):
        if _inherited(unit, "translate") == "no":
            continue
        source_tag = _inherited(unit, "source-language") or _inherited(unit, "srcLang")
        target_tag = _inherited(unit, "target-language") or _inherited(unit, "trgLang")
        _put_data_in_codes(unit)
        for key, source, target in _segments(unit):
            texts = {source_tag: segment_text(source, source_tag)}
            if target is not None:
                tag = target_tag or _inherited(target, XML_LANG) or default_target
                if (translation := segment_text(target, tag)).strip():
                    texts[tag] = translation
            yield Unit("/".join(filter(None, (unit.get("id") or str(number), key))), texts)


def _inherited(element: Element, attribute: str) -> str:
    return next((value for holder in (element, *element.iterancestors()) if (value := holder.get(attribute))), "")


def _put_data_in_codes(unit: Element) -> None:
    """XLIFF 2.0 keeps what a code stands for apart from the code."""
    if data := {it.get("id"): it.text for it in unit.iter("{*}data")}:
        for code in unit.iter("{*}ph", "{*}sc", "{*}ec"):
            code.text = data.get(code.get("dataRef"))


def _segments(unit: Element) -> Iterator[_Segment]:
    for holder in [unit] if local_name(unit) == "trans-unit" else unit.iterchildren("{*}segment"):
        target = holder.find("{*}target")
        if target is not None and target.get("state") in _UNTRANSLATED:
            target = None
        originals, translations = _marked_segments(holder.find("{*}seg-source")), _marked_segments(target)
        if originals and translations:
            yield from ((key, original, translations.get(key)) for key, original in originals.items())
        else:
            yield None if holder is unit else holder.get("id"), holder.find("{*}source"), target


def _marked_segments(side: Element | None) -> dict[str | None, Element]:
    marks = () if side is None else side.iter("{*}mrk")
    return {mark.get("mid"): mark for mark in marks if mark.get("mtype") == "seg"}
