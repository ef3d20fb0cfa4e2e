"""How Italian is written."""

import re

from collocant.parsing.writing import Writing, elision

_ELIDED = (
    "[cdlmnstv]|(?:a|be|co|da|de|ne|nu|que|su)ll|(?:alc|ciasc|ness|qualc)?un|quest|quan[dt]|qual|senz|tutt|anch|neanch"
    "|com|cos|dov|dev|poc|gliel|buon|grand|nient|mezz|sant|sott|v?ent|trent|(?:quar|cinqu|sess|sett)ant"
)
_OTHER_FORM = "(?:[aeio]|t?ric[ei]|e?ss[ae]|c?h[ei]|l[ae]|una)"
_CAPITAL_E = re.compile(r"E(?<!\wE) ?' ")  # typed for "È"


class ItalianWriting(Writing):
    lang = "it"
    abbreviations = "sig sigg dott avv ing geom egr gent"
    before_numbers = """
        no num artt pag pagg cap sez tab ed op gen feb mar apr giu lug ago sett ott nov dic"""
    function_words = """
        il lo la le gli i un uno una a di da in con su del al della delle dei degli alla nel nella e o che per"""
    openers = "questo questa ma non dopo se si"
    chair_openers = ("Dichiaro",)
    conjunctions = "e o"
    et_cetera = "ecc"
    elides = True
    split_apostrophe = elision(_ELIDED) + r"| '(?<=\b[pm]o ')"
    spaced_marks = "%"
    double_forms = (
        (rf"(\w\w|\b[Ii])(?:/-?{_OTHER_FORM}\b(?!/)|\({_OTHER_FORM}\)(?!\w))", r"\1"),  # "il/la candidato/a"
        (r"(\w[aeiou][a-z]?[cdghlnrtvz])(?<!sport)(?<!internet)[*@əǝɜз](?![\w*]|\.\w)", r"\1i"),  # "tutt*", "carə"
    )

    def mend_debates(self, line: str) -> str:
        return _CAPITAL_E.sub("È ", line)


WRITING = ItalianWriting()
