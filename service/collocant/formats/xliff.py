"""The segments of XLIFF 1.2 (SDLXLIFF too) and 2.0 files."""

from collections.abc import Iterator
from typing import BinaryIO

from lxml import etree

from collocant.formats.xml import XML_LANG, Element, elements, empty, inner_text, local_name

_CODES = [f"{{*}}{name}" for name in ("bpt", "ept", "ph", "it")]
_UNTRANSLATED = ("new", "needs-translation")


def read_xliff(file: BinaryIO, default_target: str) -> Iterator[dict[str, str]]:
    """Gives each segment's texts by language tag. An untranslated one has only its source.

    `default_target` is the language of the translations if the file does not state it.
    """
    for unit in elements(file, "trans-unit", "unit"):
        if _inherited(unit, "translate") == "no":
            continue
        _strip_codes(unit)
        source_tag = _inherited(unit, "source-language") or _inherited(unit, "srcLang")
        target_tag = _inherited(unit, "target-language") or _inherited(unit, "trgLang")
        for holder in [unit] if local_name(unit) == "trans-unit" else unit.iterchildren("{*}segment"):
            target = holder.find("{*}target")
            if target is None or target.get("state") in _UNTRANSLATED:
                yield {source_tag: inner_text(holder.find("{*}source"))}
                continue
            for original, translation in _segments(holder, target):
                if translation.strip():
                    yield {source_tag: original, target_tag or target.get(XML_LANG) or default_target: translation}
                else:
                    yield {source_tag: original}


def _inherited(element: Element, attribute: str) -> str:
    return next((value for holder in (element, *element.iterancestors()) if (value := holder.get(attribute))), "")


def _strip_codes(unit: Element) -> None:
    for mark in list(unit.iter("{*}mrk", "{*}x", "{*}ph", "{*}cp")):
        if mark.get("mtype") == "x-sdl-deleted":
            empty(mark)
        elif local_name(mark) == "cp" or mark.get("ctype") == "lb" or mark.get("subType") == "xlf:lb":
            mark.tail = " " + (mark.tail or "")  # A control character or a line break still separates two words.
    etree.strip_elements(unit, *_CODES, with_tail=False)


def _segments(holder: Element, target: Element) -> list[tuple[str, str]]:
    originals, translations = _marked_segments(holder.find("{*}seg-source")), _marked_segments(target)
    if originals and translations:
        return [(text, translations.get(key, "")) for key, text in originals.items()]
    return [(inner_text(holder.find("{*}source")), inner_text(target))]


def _marked_segments(side: Element | None) -> dict[str | None, str]:
    marks = () if side is None else side.iter("{*}mrk")
    return {mark.get("mid"): inner_text(mark) for mark in marks if mark.get("mtype") == "seg"}
