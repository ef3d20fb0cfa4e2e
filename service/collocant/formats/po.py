"""The messages of a gettext catalogue."""

import re
from collections.abc import Iterator

import polib

from collocant.errors import InvalidInputError

_TAG = re.compile(r"</?[A-Za-z][^<>]*>")


def read_po(source: str, default_target: str) -> Iterator[dict[str, str]]:
    """Gives each message's texts by language tag. An untranslated or fuzzy one has only its source.

    `default_target` is the language of the translations if the header does not state it.
    """
    try:
        # polib opens a string that names a file, and a line end makes sure that this one does not.
        catalogue = polib.pofile(source + "\n", encoding="utf-8")
    except (OSError, ValueError, IndexError) as error:
        raise InvalidInputError(f"The catalogue is broken. {error}.") from error
    source_tag = catalogue.metadata.get("X-Source-Language") or "en"
    target_tag = catalogue.metadata.get("Language") or default_target
    for entry in (entry for entry in catalogue if not entry.obsolete):
        originals = (entry.msgid, entry.msgid_plural)
        if not entry.translated():
            yield from ({source_tag: _TAG.sub("", original)} for original in originals)
            continue
        for original, translation in zip(originals, entry.msgstr_plural.values() or [entry.msgstr], strict=False):
            yield {source_tag: _TAG.sub("", original), target_tag: _TAG.sub("", translation)}
