"""How French is written."""

import re

from collocant.parsing.writing import Writing, elision

# The debates have lost every "œ". What is left of "sœur", "vœu" and "œil" is a word too, and needs its neighbour.
_LOST_LIGATURE = re.compile(
    r"\b(?:(?:man|dés)?(?=uvr)|(?:c|ch|ranc)(?=urs?\b)|éc(?=ur[aeé])|b?(?=ufs?\b)|n(?=uds?\b)|v(?=ux\b)|s(?=urs\b)"
    r"|(?:le|un|ce|du|[ms]on|[nv]otre|leur) v(?=u\b)|(?:une|[ms]a) s(?=ur\b)|bonnes m(?=urs\b)"
    r"|(?:[dl]'|(?:un|bon|mauvais) )(?=il\b(?! y\b)|illères))",
    re.IGNORECASE,
)

_DOTS = "·•⋅‧∙*"
_MARK = f"[{_DOTS}./-]"
_ONLY_FEMININE = "e|t?rice|euse|i?ère|ive|i?enne|esse|eure"  # Unlike "-le" and "-ce", these are no words.
_FEMININE = f"(?:{_ONLY_FEMININE}|[cflnstv]e|e?lle|ale|ice|e?tte|sse|che|que|effe)"
_FEMININE_AFTER_MARK = rf"(?<=\w\w)(?:[{_DOTS}](?i:{_FEMININE}|aux)|[./-](?:{_ONLY_FEMININE}|(?<=el.)le|(?<=[eo]n.)ne))"


class FrenchWriting(Writing):
    lang = "fr"
    abbreviations = "mm mme mmes mlle mgr ste av bd env p.ex c.-à-d apr"
    before_numbers = "no nos ch chap sect éd op tab janv févr avr juil sept oct nov déc"
    function_words = """
        le la les un une des du de au aux à a en et ou que qui dans par pour sur avec est sont ce cette ses leur"""
    openers = "il elle ils elles on nous vous je ces mais cela si après"
    conjunctions = "et ou"
    elides = True
    split_apostrophe = elision(r"[cdjlmnst]|(?:jus|lors|puis|quoi|quel|pres)?qu|aujourd|dell")
    spaced_marks = ";:!?«»%"
    # The masculine comes first, and takes the "s" of the plural: "étudiant·e·s", "acteurs.trices", "candidat(e)s".
    double_forms = (
        (rf"([^\Wsx])(?:{_FEMININE_AFTER_MARK}{_MARK}?|\(-?{_FEMININE}\)|{_MARK}{_FEMININE}{_MARK})s\b", r"\1s"),
        (rf"(\w){_FEMININE_AFTER_MARK}(?:{_MARK}?[sS])?\b|(\w){_MARK}{_FEMININE}{_MARK}s\b", r"\1\2"),
        (rf"(\w\w)(?:\(-?(?:{_FEMININE}{_MARK}?s?|[sx]|aux|la)\))+s?(?!\w)", r"\1"),
        (rf"(?i)\b(le|un|ils?|ce|[mts]on)[{_DOTS}/](?:la|une|elles?|cette|[mts]a)\b", r"\1"),
    )

    def mend_debates(self, line: str) -> str:
        return _LOST_LIGATURE.sub(r"\g<0>œ", line)


WRITING = FrenchWriting()
