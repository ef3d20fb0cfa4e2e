"""The messages of a gettext catalogue."""

from collections.abc import Iterator

import polib

from collocant.errors import InvalidInputError
from collocant.formats.document import Unit
from collocant.formats.inline_codes import untagged


def read_po(source: str, default_target: str) -> Iterator[Unit]:
    """Gives each message, with its line for an id. An untranslated or fuzzy one has only its source.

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
        originals = filter(None, (entry.msgid, entry.msgid_plural))
        translations = (entry.msgstr_plural.values() or [entry.msgstr]) if entry.translated() else ("", "")
        for original, translation in zip(originals, translations, strict=False):
            texts = {source_tag: original} | ({target_tag: translation} if translation else {})
            yield Unit(f"line {entry.linenum}", {tag: untagged(text, tag) for tag, text in texts.items()})
