"""How Dutch is written."""

from collocant.parsing.writing import Writing


class DutchWriting(Writing):
    lang = "nl"
    abbreviations = "dhr mevr mw drs ir ing bijv bv ca vgl zgn resp evt incl excl o.a d.w.z m.b.t i.p.v t.a.v mln mld"
    before_numbers = "no blz pag hfst afb tab jan feb mrt apr jun jul aug sep sept okt nov dec"
    et_cetera = "enz"
    function_words = "de het een van in op aan met voor door bij naar om te en of dat die als dan zijn haar hun onze"
    openers = "hij zij ze we wij ik er dit deze maar ook toen daarna na wat hoe"
    conjunctions = "en of"
    compound_joints = ("s", "n", "en", "e")
    split_apostrophe = (
        r"(?<=[aeiouyA-Z])(?: ['’] ?|['’] )(?=s\b)|(?<=\b[Zz]o)(?: ['’] ?|['’] )(?=n\b)|(?<= ['’]) (?=[st] )"
    )
    spaced_marks = "%"
    double_forms = (
        (r"(\w\w)(?:\(-?(?:['’]?s|[a-z]?en|n|e|eren|sters?|in|es|se)\)(?!\w)|/-?sters?\b)", r"\1"),  # "kind(eren)"
        (r"(\w\w)\(st\)(er)", r"\1\2"),  # "medewerk(st)er"
    )

    def is_clitic(self, before: str, word: str, after: str) -> bool:
        """The S of "AUTO'S" and the N of "ZO'N" are clitics."""
        return len(word) == 1 and before.endswith(("'", "’"))


WRITING = DutchWriting()
