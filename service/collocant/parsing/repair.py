"""Undoes what layout, tokenisers and capitals did to a sentence. Its length is kept, and so every offset."""

import re

from collocant.parsing.capitals import without_shouting
from collocant.parsing.cleaning import GLUE, PICTURES, SILENT
from collocant.parsing.lexicons import listed
from collocant.parsing.writing import writing_of

_ODD = re.compile(f"[\t-\r\x1c-\x1f\x85\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000{PICTURES}]")
_BROKEN_WORD = re.compile(r"\b([^\W\d_]+)([-‐\xad])([ \t]*[\r\n]\s*)(\w+)")
_PICTURES_BEFORE_MARK = re.compile(rf"\s?[{PICTURES}][\s{SILENT}]*+(?=([,.;:!?)]?))")
_MAY_BE_SPACED = re.compile(r"[,.;:!?()'’¿¡](?:(?<= .)|(?<=['’(¿¡]) )")


def repair(sentence: str, lang: str) -> str:
    """Returns the sentence with its broken words rejoined, no emoji, and no white space but plain spaces."""
    if _ODD.search(sentence):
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
