"""Undoes what markup, layout, tokenisers and capitals did to a sentence. Its length is kept, and so every offset."""

import re
from functools import cache, partial

from collocant.parsing.capitals import without_shouting
from collocant.parsing.cleaning import GLUE, PICTURES, SILENT, TAIL, accented
from collocant.parsing.lexicons import listed
from collocant.parsing.markup import GAPS, hide_placeholders, hide_tags
from collocant.parsing.note_marks import hide_note_marks
from collocant.parsing.writing import writing_of

_ODD_CHARACTERS = f"\t-\r\x1c-\x1f\x85\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000{PICTURES}"
_ODD = re.compile(f"[{_ODD_CHARACTERS}]")
_BROKEN_WORD = re.compile(r"\b([^\W\d_]+)([-‐\xad])([ \t]*[\r\n]\s*)(\w+)")
_PICTURES_BEFORE_MARK = re.compile(rf"\s?[{PICTURES}][\s{SILENT}]*+(?=([,.;:!?)]?))")
_MAY_BE_SPACED = re.compile(r"[,.;:!?()'’¿¡](?:(?<= .)|(?<=['’(¿¡]) )")
_LOOSE_ACCENT = re.compile("([´`ˆ˜¨¸])([aceinouıACEINOU])")
_LOOSELY_ACCENTED = re.compile(rf"(?<!\w)\w*(?:{_LOOSE_ACCENT.pattern}[^\Wˆ]*)+")
# A quick search passes over most sentences. It stops at any of these characters, or at one of the signs below.
_RARE = r"<&{$\[*†‡⁽⁰¹²³⁴-⁹ᵃᵇᶜ^\\_@·⋅‧∙əǝɜз´`ˆ˜¨¸"
_SIGNS = r"""
      (?<=%)[\w(@.+-](?<!\d%.) | (?<=\ :)[a-z]                       # %s, :name
    | (?<=[^\W\dA-Z]\d) | (?<=[^\s\d][.,;!?)”’"»]\d) | (?<=\w\w\.\()\d  # rain4, rain.(4)
    | (?<=[^\W\d][(/:•])\S | (?<=\w\w[.-])[a-zè]{0,5}es?\b           # file(s), alumno/a, étudiant.e
    | (?<=\wI)n | (?<=x)s\b                                          # LehrerIn, todxs
"""


def _search_for(rare: str) -> re.Pattern[str]:
    """The pattern opens with one class of characters, which lets `re` skip through plain text."""
    return re.compile(rf"[{rare}%1-9(/:•.Ix-](?:(?<=[{rare}])|{_SIGNS})", re.VERBOSE)


_MAY_BE_MASKED, _MAY_BE_MASKED_OR_ODD = _search_for(_RARE), _search_for(_RARE + _ODD_CHARACTERS)


def masked(text: str, lang: str) -> str:
    """Returns the text as it reads: with no tags or note marks, and a plain word for a placeholder or for "file(s)".

    Fillers keep every word at its offset, and `cleaning.visible` takes them out.
    """
    if not _MAY_BE_MASKED.search(text):
        return text
    text = hide_tags(text, lang)
    if _LOOSE_ACCENT.search(text):
        text = _LOOSELY_ACCENTED.sub(lambda word: _with_accents(word[0], lang), text)
    for pattern, form in _double_forms(lang):
        text = pattern.sub(partial(_single_form, form), text)
    return hide_note_marks(hide_placeholders(text, lang), lang)


def hidden_between(text: str, start: int, end: int, lang: str) -> str:
    """Returns the tags and note marks in a stretch of the text, which an edit of that stretch has to put back."""
    characters = zip(text[start:end], masked(text, lang)[start:end], strict=True)
    return "".join(sent for sent, read in characters if read != sent and read in GLUE + GAPS)


def _with_accents(word: str, lang: str) -> str:
    """Mends "d´ecision", as it is copied from a PDF. "l´ecole" would make no word, so its accent is an apostrophe."""
    mended = _LOOSE_ACCENT.sub(lambda parts: accented(parts[2], parts[1]), word)
    return mended.ljust(len(word), TAIL) if listed(mended, lang) else word


@cache
def _double_forms(lang: str) -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(pattern), form) for pattern, form in writing_of(lang).double_forms]


def _single_form(form: str, found: re.Match[str]) -> str:
    return found.expand(form).ljust(len(found[0]), TAIL)


def repair(sentence: str, lang: str) -> str:
    """Returns the masked sentence with its broken words rejoined, no emoji, and no white space but plain spaces."""
    if _MAY_BE_MASKED_OR_ODD.search(sentence) and _ODD.search(sentence := masked(sentence, lang)):
        if "-" in sentence or "\xad" in sentence or "‐" in sentence:
            sentence = _BROKEN_WORD.sub(lambda match: _rejoined(match, lang), sentence)
        sentence = _PICTURES_BEFORE_MARK.sub(lambda match: (GLUE if match[1] else " ") * len(match[0]), sentence)
        sentence = _ODD.sub(" ", sentence)
    if _MAY_BE_SPACED.search(sentence):
        sentence = writing_of(lang).loose_spaces.sub(lambda match: match[0].replace(" ", GLUE), sentence)
    return without_shouting(sentence, lang)


def _rejoined(match: re.Match[str], lang: str) -> str:
    """Joins a word that was broken over two lines. The hyphen of "agree-ment" goes, and that of "well-known" stays."""
    head, hyphen, gap, tail = match.groups()
    if hyphen != "\xad" and tail in writing_of(lang).conjunctions.split():
        return match[0]
    return head + (GLUE if _is_one_word(head, tail, lang) else hyphen) + GLUE * len(gap) + tail


def _is_one_word(head: str, tail: str, lang: str) -> bool:
    """Whether the two halves are written without a hyphen, judged by the frequency list and the lexicon."""
    import wordfreq

    if wordfreq.zipf_frequency(head + tail, lang, "small"):
        return True
    if listed(f"{head}-{tail}", lang) or not tail.islower():
        return False
    if writing_of(lang).compound_joints:
        return True
    return not listed(head, lang) or bool(listed(head + tail, lang) and not listed(tail, lang))
