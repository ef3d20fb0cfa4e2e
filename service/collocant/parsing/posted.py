"""Checks the size and settles the language of a text that is sent to be parsed."""

from collections.abc import Sequence

from collocant.errors import InvalidInputError, LimitError
from collocant.languages import LANGUAGES, language_code
from collocant.parsing.detection import LAST_LATIN, detect_language
from collocant.settings import Settings, variable

_SAMPLED_TEXTS, _SAMPLE_CHARACTERS = 50, 20_000
_FEW_WORDS = 5


def check_size(characters: int, settings: Settings) -> None:
    if characters > settings.max_text_characters:
        limit = f"{settings.max_text_characters:,} characters ({variable('max_text_characters')})"
        raise LimitError(
            f"The text is past the limit of {limit}. Send it in parts, or store it as a corpus.",
            "text_too_long",
            characters=settings.max_text_characters,
        )


def language_of(texts: Sequence[str], lang: str | None, settings: Settings) -> str:
    """Returns the language given, or else the one detected. A few words that show none get the default language."""
    if lang:
        return language_code(lang)
    sample = "\n".join(text[:_SAMPLE_CHARACTERS] for text in texts[:_SAMPLED_TEXTS])
    if detected := detect_language(sample):
        return detected
    if len(sample.split()) <= _FEW_WORDS and not _is_in_another_script(sample):
        return settings.default_lang
    raise InvalidInputError(
        f"The text seems to be in none of {', '.join(LANGUAGES)}. If it is in one, give `lang`.", "unknown_language"
    )


def _is_in_another_script(text: str) -> bool:
    return min(filter(str.isalpha, text), default="a") > LAST_LATIN
