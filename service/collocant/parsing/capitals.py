"""Puts words that are written in capitals back in their usual case. The sentence keeps its length."""

import re

from collocant.parsing.cleaning import GLUE
from collocant.parsing.lexicons import listed
from collocant.parsing.writing import writing_of

_CAPITALS = r"[A-ZÀ-ÖØ-ÞŒŸßẞ\u0300-\u034e\xad\u200b]"
_MAY_SHOUT = re.compile(r"[A-Z][A-Z]")
_SHOUTED_RUN = re.compile(rf"{_CAPITALS}(?<!\w.){_CAPITALS}*+(?:[-,:'’ ]++{_CAPITALS}++){{2,}}(?!\w)")
_SHOUTED_WORD = re.compile(rf"{_CAPITALS}+")
_LONGEST_ACRONYM = 4


def without_shouting(sentence: str, lang: str) -> str:
    """Restores the usual case of a sentence in capitals, or of any three such words in a row."""
    if not _MAY_SHOUT.search(sentence):
        return sentence
    if sentence.replace("ß", "").isupper():
        return _in_usual_case(sentence, lang, opens=True)
    return _SHOUTED_RUN.sub(lambda run: _quieted(run, lang), sentence)


def _quieted(run: re.Match[str], lang: str) -> str:
    """Lowers a run of capitals within a sentence, unless it looks like a list of acronyms."""
    words = _SHOUTED_WORD.findall(run[0].replace(GLUE, ""))
    is_short = all(len(word) < _LONGEST_ACRONYM for word in words)
    if is_short or 3 * sum(bool(listed(word.lower(), lang)) for word in words) <= 2 * len(words):
        return run[0]
    return _in_usual_case(run[0], lang, opens=run.start() == 0)


def _in_usual_case(shouted: str, lang: str, opens: bool) -> str:
    """Gives each word its usual case. `opens` says that the first word begins the sentence."""
    writing, words = writing_of(lang), list(_SHOUTED_WORD.finditer(shouted))
    usual: list[str] = []
    for word in words:
        before, after = shouted[: word.start()], shouted[word.end() : word.end() + 2]
        usual.append(word[0].lower() if writing.is_clitic(before, word[0], after) else _usual_form(word[0], lang))
        if len(usual) > 1 and writing.is_noun(usual[-2], usual[-1], is_last=word is words[-1]):
            usual[-1] = _capitalised(usual[-1])
    if opens and usual:
        usual[0] = _capitalised(usual[0])
    forms = iter(usual)
    return _SHOUTED_WORD.sub(lambda _: next(forms), shouted)


def _capitalised(word: str) -> str:
    """Capitalises the word, unless its first letter would become two ("ß") and so move the offsets."""
    return word[0].upper() + word[1:] if len(word[0].upper()) == 1 else word


def _usual_form(word: str, lang: str) -> str:
    """Returns the word in the lexicon's case. A short word that the lexicon lacks is kept as an acronym."""
    writing = writing_of(lang)
    if not word.strip(GLUE + "\xad"):
        return word
    for lower in dict.fromkeys((word.lower(), writing.respelt(word.lower()))):
        if lemma := listed(lower.replace(GLUE, "").replace("\xad", ""), lang):
            return word if lemma.isupper() else _capitalised(lower) if lemma[0].isupper() else lower
    if len(word) <= _LONGEST_ACRONYM:
        return word
    return _capitalised(word.lower()) if writing.capitalises_nouns else word.lower()
