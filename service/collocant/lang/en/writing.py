"""How English is written."""

from collocant.parsing.writing import Writing


class EnglishWriting(Writing):
    lang = "en"
    abbreviations = """
        Ms messrs drs mt Rev Hon Gov Sen Rep lt Col sgt capt pres Gen viz approx incl mme"""
    before_numbers = """
        no nos num arts figs vols ch chap sec sect para tab eq ed op jan feb mar apr jun jul aug sep sept oct nov
        dec"""
    function_words = """
        the a an of to in for with by from at and or but that which as than is are was were has have had its their
        his our"""
    openers = """
        it he she we they you i this these those there however when if what how why after on so then yet some many
        my no"""
    chair_openers = ("I declare",)
    conjunctions = "and or"
    split_apostrophe = (
        r"(?: ['’] ?|['’] )(?=(?:s|t|d|m|re|ve|ll)\b(?!['’]))| (?=n['’]t\b|['’]S\b)| ' (?<=\b[Oo] ' )(?=clock|[A-Z])"
    )
    double_forms = ((r"(?i)(\w\w)(?:\(-?(?:e?s|ies|ren)\)|(?<=[a-z]{4})/s)(?![\w/])", r"\1"),)

    def is_clitic(self, before: str, word: str, after: str) -> bool:
        """Both parts of "DON'T" are clitics, and so is the S of "NATO'S"."""
        return after in ("'T", "’T") or (len(word) < 3 and before.endswith(("'", "’")))


WRITING = EnglishWriting()
