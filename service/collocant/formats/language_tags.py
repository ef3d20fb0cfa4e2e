"""Tags and names of all languages, served or not. A glossary's translations may be in any of them."""

import re
from functools import cache, lru_cache

from collocant.errors import InvalidInputError
from collocant.languages import LANGUAGES, known_language
from collocant.parsing.cleaning import folded

# These words tell a script in names such as "Chinese (Traditional)" and "Serbian (Latin)".
_SCRIPTS = {"simplified": "Hans", "traditional": "Hant", "latin": "Latn", "cyrillic": "Cyrl"}
_LONGEST_CODE = 3
_LONGEST_NAME = 80


def language_tag(given: str) -> str:
    """Gives the standard tag for a BCP 47 tag or a language's name, as `find_language_tag` gives it, or a refusal."""
    if tag := find_language_tag(given):
        return tag
    raise InvalidInputError(
        f"Unknown language {given[:60]!r}. Give a BCP 47 tag such as sv or zh-Hant, or a name in English."
    )


def find_language_tag(given: str) -> str | None:
    """`sv-SE`, `swe` and `Swedish` all give `sv`. Regions are dropped, but an unusual script stays: `zh-Hant`."""
    return _standard_tag(folded(given.strip())) if len(given) <= _LONGEST_NAME else None


def language_name(code: str) -> str:
    """Gives a language's name in English."""
    if code in LANGUAGES:
        return LANGUAGES[code].name
    return next((name.title() for name, listed in _codes_by_name().items() if listed == code), code)


def is_widely_used(tag: str) -> bool:
    """Tells whether the language has a two-letter code or a CLDR locale.

    Thousands of others look like `pos` or `Label`.
    """
    from langcodes.language_lists import CLDR_LANGUAGES

    code = tag.partition("-")[0]
    return len(code) < _LONGEST_CODE or code in CLDR_LANGUAGES


@lru_cache(1024)
def _standard_tag(given: str) -> str | None:
    name, _, qualifier = (part.strip() for part in given.partition("("))
    if served := known_language(name):
        return served
    import langcodes  # It is slow to load, and the languages served do without it.

    if len(re.split("[-_]", name)[0]) > _LONGEST_CODE:
        script = next((script for word, script in _SCRIPTS.items() if word in qualifier), None)
        name = "-".join(filter(None, [_codes_by_name().get(name, name), script]))
    if not langcodes.tag_is_valid(name):
        return None
    language = langcodes.get(name)
    code, script = language.language, language.maximize().script
    if not code or len(code) > _LONGEST_CODE:
        return None
    return known_language(code) or (code if script == langcodes.get(code).maximize().script else f"{code}-{script}")


@cache
def _codes_by_name() -> dict[str, str]:
    """Gives the English names in IANA's registry. It lists two-letter codes first, so they win where names coincide."""
    from langcodes.registry_parser import parse_registry

    codes: dict[str, str] = {}
    for record in parse_registry():  # type: ignore[no-untyped-call]
        for name in record["Description"] if record["Type"] == "language" else ():
            codes.setdefault(folded(name.partition(" (")[0].removeprefix("Modern ")), record["Subtag"])
    return codes
