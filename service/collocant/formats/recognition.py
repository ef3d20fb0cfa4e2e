"""Tells a file's format from its first bytes and its name."""

import re
from pathlib import PurePosixPath
from typing import BinaryIO

from collocant.formats.document import FORMATS

_BY_EXTENSION = {extension: kind for kind, extensions in FORMATS.items() for extension in extensions} | {"tbx": "tbx"}
_SIGNATURES = {b"\x1f\x8b": "gzip", b"PK\x03\x04": "zip", b"%PDF-": "pdf", b"{\\rtf": "rtf"}
_ROOT = re.compile(rb"<(?:\w+:)?(tmx|xliff|html|tbx|martif)[\s>]|<!doctype (html)")
_FIRST_CUE = re.compile(rb"webvtt(?:[ \t].*)?\r?\n(?s:.*)-->|\d+\s+[\d:]{8},\d+ -->")


def format_of(name: str, file: BinaryIO) -> str:
    """Names a file's format.

    Content tells the format better than the name: Word saves RTF as .doc, and browsers unpack a .gz.
    """
    file.seek(0)
    head = file.read(2048)
    file.seek(0)
    for signature, kind in _SIGNATURES.items():
        if head.startswith(signature):
            return kind
    if head[257:263] in (b"ustar\0", b"ustar "):
        return "tar"
    opening = head.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n").lower()
    if _FIRST_CUE.match(opening):
        return "subtitles"
    if named := _BY_EXTENSION.get(PurePosixPath(name.lower().removesuffix(".gz")).suffix[1:]):
        return named
    if opening.startswith(b"<") and (root := _ROOT.search(opening)):
        return (root[1] or root[2]).decode()
    return "html" if opening.startswith(b"<?xml") else "text"
