"""How Portuguese is written."""

import re

from collocant.parsing.writing import Writing

# The debates are from before the spelling agreement of 1990. These letters are silent in Portugal and Brazil alike.
_SILENT_LETTER = re.compile(
    r"(\b(?:re|inter|trans|in|co|retro)?a(?=cç[ãõ]|ccion|ct(?:u|iv|or|os?\b|as?\b))"
    r"|\b(?:obje|proje|traje|subje|(?:in)?dire|(?:in)?corre|efe|afe|prote|inspe|sele|cole|arquite|ele|dete|dialé|elé"
    r"|(?:in)?exa|reda|atra|fra|infra|extra|satisfa|abstra|refle|no(?=ctu)|contra(?=cç)|se(?=ctor)|fa(?=ct[ou]r))(?=c[tçc]))c"
    r"|(\b(?:ado|ó|susce|o(?=ptimi)|ba(?=ptis)|Egi(?=pto)|exce(?=p[tç][oãõu]))(?=p[tç]))p",
    re.IGNORECASE,
)


class PortugueseWriting(Writing):
    lang = "pt"
    abbreviations = "sr sra srs sras srta dra drs profa eng exmo exma exa v.exa sto sta av ex p.ex aprox"
    before_numbers = (
        "n.º nº núm arts figs vols pág págs cap sec ed op tel jan fev mar abr mai jun jul ago set out nov dez"
    )
    function_words = """
        o a os as um uma de do da dos das em no na nos nas ao aos à às e ou que com por pelo pela para seu sua"""
    openers = "ele ela eles elas eu nós este esta isto isso mas se não quando depois é"
    chair_openers = ("Declaro", "Segue-se", "Seguem-se", "A acta")
    conjunctions = "e ou"
    spaced_marks = "%"
    double_forms = (
        (r"(\w\w|\b[Oo])(?:/-?[aoãà]s?\b(?!/)|(?:\((?:[aoãà]s?|e?s|ões|is)\))+(?!\w))", r"\1"),  # "os(as) alunos/as"
        (r"([^\W\daeiou])(?:@(s?)(?![\w@]|[.-]\w)|x(s)\b)", r"\1o\2\3"),  # "tod@s", "alunxs"
    )

    def mend_debates(self, line: str) -> str:
        return _SILENT_LETTER.sub(r"\1\2", line)


WRITING = PortugueseWriting()
