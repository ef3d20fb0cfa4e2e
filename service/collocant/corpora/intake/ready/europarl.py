"""NLTK's sample of the European Parliament's debates: a file for each sitting and language, a sentence a line."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from collocant.corpora.intake.ready import nltk_data
from collocant.corpora.intake.ready.tokenised import detokenise
from collocant.corpora.intake.spool import Arrival
from collocant.formats.document import Document
from collocant.formats.text import one_line
from collocant.settings import Settings

# What is left of a speaker's name and language: ". - ( FR ) Mr President".
_SPEAKER = re.compile(r"^(?:[-\xad.,] )+|(?:[-\xad] )?\( (?:DA|DE|EL|EN|ES|FI|FR|IT|NL|PT|SV) \) ")
_OPENING_NOTE = re.compile(r"^(\([^()]+\)) (?=[A-ZÀ-Ý¿¡])")  # "(Applause) Thank you."
# The French has lost every "œ". What is left of "sœur", "vœu" and "œil" is a word too, and needs its neighbour.
_LOST_LIGATURE = re.compile(
    r"\b(?:(?:man|dés)?(?=uvr)|(?:c|ch|ranc)(?=urs?\b)|éc(?=ur[aeé])|b?(?=ufs?\b)|n(?=uds?\b)|v(?=ux\b)|s(?=urs\b)"
    r"|(?:le|un|ce|du|[ms]on|[nv]otre|leur) v(?=u\b)|(?:une|[ms]a) s(?=ur\b)|bonnes m(?=urs\b)"
    r"|(?:[dl]'|(?:un|bon|mauvais) )(?=il\b(?! y\b)|illères))",
    re.IGNORECASE,
)
# The German is from before the spelling reform, which kept "ß" only after a long vowel: "Beschluß" is now "Beschluss".
_OLD_SHARP_S = re.compile(
    r"((?:[aä]u|ei|eu|ie|(?:m|\bs|bes|sp|fr)[aä]|(?:gr|st|bl)[oö]|(?:f|gr|b|s)[uü]|stra|gefä|verga|\ba)ß"
    r"|muße\b|müßig)|ß",
    re.IGNORECASE,
)


def read(lang: str, to: Sequence[str], settings: Settings) -> Iterator[Arrival]:
    files = sorted(nltk_data.obtain("europarl_raw", settings).glob("*/ep-*"))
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
    line = _OPENING_NOTE.sub("\\1\n", detokenise(_SPEAKER.sub("", line), lang))
    if lang == "de" and "ß" in line:
        return _OLD_SHARP_S.sub(lambda found: found[1] or "ss", line)
    return _LOST_LIGATURE.sub(r"\g<0>œ", line) if lang == "fr" else line
