"""The marks that point to a note or a reference: "bridge.[4]", "agreement²", "rain.4,5", "price*"."""

import re

from collocant.parsing.cleaning import GLUE
from collocant.parsing.lexicons import listed
from collocant.parsing.writing import boundary_words, writing_of

_RAISED = str.maketrans("0123456789-–−+", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁻⁻⁺")
_NUMBERS = r"[1-9]\d{0,2}(?:[,;–-] ?\d{1,3}){0,20}"
_IN_BRACKETS = (
    rf"{_NUMBERS}(?:, pp?\. ?{_NUMBERS})?|\^[\w-]{{1,30}}|[a-z]|[*†‡]"
    r"|(?:[Nn]ot[ae]|[Nn][Bb]?|Anm\.?|A|noot) ?\d{1,3}"
    # These are Wikipedia's calls for a source, in each language.
    r"|[a-z ]{1,20} needed|réf\.\s\w+|cita requerida|senza fonte|carece de fontes\??|bron\?"
)
_PAGES = r":\u200a?\d{1,4}(?:[–-]\d{1,4})?\u200a?"  # Wikipedia puts these after a reference.
_SUPERSCRIPT = "[⁰¹²³⁴-⁹]"
# The pattern opens with a class of characters, which lets `re` skip through plain text.
_MARK = re.compile(
    rf"""[\[(^⁽⁰¹²³⁴-⁹*†‡ᵃᵇᶜ1-9](?:
      (?<=\[)(?P<bracketed>(?-x:{_IN_BRACKETS}))\](?:[,–-]\ ?\[\d{{1,3}}\]){{0,20}}(?-x:{_PAGES})?(?![^\W\d_])
    | (?<=[⁽⁰¹²³⁴-⁹])(?P<raised>(?:[,˒⁻–-]?{_SUPERSCRIPT}){{0,40}}⁾?)
    | (?P<symbol>(?<=[*†‡ᵃᵇᶜ])(?<![*†‡].)[*†‡]{{0,2}} | (?<=\()(?-x:{_NUMBERS})\) | (?<=\^)\d{{1,3}})(?![\w*])
    | (?<=[^\s\d]\d)(?P<level>\d{{0,2}}(?:[,{GLUE}–-]\d{{1,3}}){{0,20}})(?=[.,;:]?(?:[\s{GLUE}]|$))
    )""",
    re.VERBOSE,
)
_LAST_WORD = re.compile(r"(?<![\w./\\@=#])([^\W\d_]+)([)”’\"»]?[.,;:!?]?[)”’\"»]?)\Z")
_SHORT_END = re.compile(r" (?:[^\W\d_]{2}|(?:19|20)\d\d)\.\Z")  # "the EU.3 The", "in 2019.7 The"
_BEFORE_SENTENCE = f' \xa0{GLUE}"“‘„«(¿¡'
_LETTER_MARK = re.compile(r"(?:[a-z]|[ivx]{2,5}|TM)(?:, ?[a-z])*\)?\s*")
_REACH = 60  # characters to look back for the word that bears a mark
_LONGEST_SYMBOL = 2  # "km²", "C*"


def hide_note_marks(text: str, lang: str) -> str:
    """Puts `GLUE` in place of each mark. Powers, units, decimals and "Fig.4" stay."""
    return _MARK.sub(lambda found: GLUE * len(found[0]) if _is_note_mark(found, lang) else found[0], text)


def _is_note_mark(found: re.Match[str], lang: str) -> bool:
    before = found.string[max(0, found.start() - _REACH) : found.start()].replace(GLUE, "")
    after = found.string[found.end() : found.end() + _REACH]
    word, marks = last.groups() if (last := _LAST_WORD.search(before)) else ("", "")
    words = boundary_words(lang)
    match found.lastgroup:
        case "bracketed":  # A reference may be a part of the sentence: "as shown in [4]", "a[i]".
            if found["bracketed"].isalpha() and len(found["bracketed"]) == 1:
                return bool(marks) or len(word) > _LONGEST_SYMBOL
            if len(word) == 1 and not marks:
                return False
            return not before.endswith(" ") or before.rstrip().rpartition(" ")[2] not in words.function_words
        case "raised":
            is_power = before[-1:].isdigit() or before.endswith(("⁻", "⁺"))
            is_unit = not marks and 0 < len(word) <= _LONGEST_SYMBOL and found[0] in "²³"
            is_isotope = re.match(r"[A-Z][a-z]?\b", after) is not None
            return not (is_power or is_isotope or (is_unit and word.capitalize() not in words.openers))
        case "symbol":
            return len(word) > _LONGEST_SYMBOL
    if _SHORT_END.search(before) and word.lower() not in words.before_numbers and not words.is_abbreviation(word):
        following = after.lstrip(_BEFORE_SENTENCE).partition(" ")[0]
        return following in words.openers or (bool(word) and not following)
    return _is_level_mark(word, marks, found[0], after, lang)


def _is_level_mark(word: str, marks: str, number: str, after: str, lang: str) -> bool:
    """Whether a number right after a word was a superscript, before the text was copied or saved as plain text."""
    words = boundary_words(lang)
    if len(word) <= _LONGEST_SYMBOL or word.lower() in words.before_numbers or words.is_abbreviation(word):
        return False
    if not marks:  # "agreement3", but not "mp3", "Windows10" or "sha256"
        is_word = word.islower() or (word.istitle() and writing_of(lang).capitalises_nouns)
        return is_word and len(word) > 3 and not re.match(r"\d{3}", number) and bool(listed(word, lang))
    if marks == "’":  # "dell’1,8%"
        return not writing_of(lang).elides
    if set(marks) & set(".!?"):
        following = after.lstrip(_BEFORE_SENTENCE)[:1]
        return not following or following.isupper() or following.isspace()
    return ":" not in marks


def superscript(before: str, raised: str) -> str:
    """Writes out text that is set above the line, given the text before it.

    Numbers become Unicode's superscripts, so that "m²" keeps its sense and a note's number is known for one. A letter
    that marks a note is left out, and other letters, as in "1st" and "XIXe", come down to the line.
    """
    if re.fullmatch(r"[\d\s,;()+−–-]*\d[\s,)]*", raised):
        return re.sub(r"(?<=[,;]) (?=\d)|[()]", "", raised).translate(_RAISED)
    last = _LAST_WORD.search(before[-_REACH:])
    if last and len(last[1]) > _LONGEST_SYMBOL and last[1].lower().strip("ivx") and _LETTER_MARK.fullmatch(raised):
        return raised[len(raised.rstrip()) :]
    return raised
