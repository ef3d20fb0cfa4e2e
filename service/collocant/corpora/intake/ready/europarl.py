"""NLTK's sample of the European Parliament's debates: a file for each sitting and language, a sentence a line."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from collocant.corpora.intake.pending import IncomingPiece
from collocant.corpora.intake.ready import nltk_data
from collocant.corpora.intake.ready.tokenised import detokenise
from collocant.formats.document import Document
from collocant.formats.text import one_line
from collocant.languages import LANGUAGES
from collocant.parsing import models
from collocant.parsing.writing import boundary_words, writing_of
from collocant.settings import Settings
from collocant.storage.downloads import Progress

# What is left of a speaker's name and language: ". - ( FR ) Mr President".
_SPEAKER = re.compile(r"^(?:[-\xad.,] )+|(?:[-\xad] )?\( (?:DA|DE|EL|EN|ES|FI|FR|IT|NL|PT|SV) \) ")
_OPENING_NOTE = re.compile(r"^(\([^()]+\)) (?=[A-ZÀ-Ý¿¡])")  # "(Applause) Thank you."
_CAPITAL = re.compile(r" (?<=[\w)] )(?=([A-ZÀ-Ý](?:'|[a-zà-ÿ]*+)),? ?(.))")
_LONGEST_HEADING = 250  # characters


def wanted_languages(settings: Settings) -> list[str]:
    """Each language costs a download and minutes of parsing, so some wait until their pipeline has been fetched."""
    return [
        lang
        for lang, language in LANGUAGES.items()
        if language.corpora["debates_at_first_start"] or lang == settings.default_lang or models.locate(settings, lang)
    ]


def read(lang: str, to: Sequence[str], settings: Settings, progress: Progress) -> Iterator[IncomingPiece]:
    """With no `to`, the translations are those into all the wanted languages."""
    to = to or [other for other in wanted_languages(settings) if other != lang]
    files = sorted(nltk_data.obtain(["europarl_raw"], settings, progress)[0].glob("*/ep-*"))
    sittings = sorted({path.stem for path in files})
    for number, sitting in enumerate(sittings, 1):
        found = {path.suffix[1:]: path for path in files if path.stem == sitting}
        texts = {code: _text(found[code], code) for code in (lang, *to) if code in found}
        for document in _documents(sitting, texts.pop(lang, ""), texts):
            yield document, number / len(sittings)


def _documents(sitting: str, original: str, translations: dict[str, str]) -> Iterator[Document]:
    if original:
        yield Document(sitting, original, translations)
        return
    for lang, text in translations.items():
        yield Document(f"{sitting}.{lang}", "\n" * text.count("\n"), {lang: text}, aligned=True)


def _text(path: Path, lang: str) -> str:
    lines = filter(None, map(one_line, path.read_text("utf-8").split("\n")))
    return "\n".join(ordinary(line, lang) for line in lines)


def ordinary(line: str, lang: str) -> str:
    text = _OPENING_NOTE.sub("\\1\n", detokenise(_SPEAKER.sub("", line), lang))
    return writing_of(lang).mend_debates(_with_heading_apart(text, lang))


def _with_heading_apart(line: str, lang: str) -> str:
    """The sample has each heading on the line of the next sentence: "Agenda The next item is the order of business"."""
    words, writing = boundary_words(lang), writing_of(lang)
    for found in _CAPITAL.finditer(line, 0, _LONGEST_HEADING):
        heading, sentence, (first, following) = line[: found.start()], line[found.end() :], found.groups()
        last = heading.rpartition(" ")[2]
        if ", " in heading:
            break
        is_opener = first.endswith("'") or (len(first) > 1 and first in words.openers)
        # "The Hague" and "No 12" open no sentence, nor does "Ihre" after a German verb.
        is_name = (last.islower() or last == heading) if writing.capitalises_nouns else following.isupper()
        is_unfinished = last.capitalize() in words.openers or (len(last) == 1 and last.isalpha())
        is_doubtful = is_name or is_unfinished or first.lower() in words.before_numbers
        if sentence.startswith(writing.chair_openers) or (is_opener and not is_doubtful):
            return f"{heading}\n\n{sentence}"
    return line
