"""How Spanish is written."""

from collocant.parsing.writing import Writing


class SpanishWriting(Writing):
    lang = "es"
    abbreviations = "sr sra srta sres dra dña ud uds sto sta av avda ej p.ej aprox ee"
    before_numbers = """
        no núm num arts figs vols pág págs cap sec ed op ene feb mar abr jun jul ago sept oct nov dic"""
    function_words = "el la los las un una del al a de en y o que con por para su sus"
    openers = "es este esta esto pero se si no sin"
    chair_openers = ("Declaro",)
    conjunctions = "y o"
    spaced_marks = "%"
    double_forms = (
        (r"(\w\w)(?:/-?(?:[ao]s?|las?|una)\b(?!/)|(?:\((?:[ao]s?|e?s|las?)\))+s?(?!\w))", r"\1"),  # "alumnos/as"
        (r"([^\W\daeiou])(?:@(s?)(?![\w@]|[.-]\w)|x(s)\b)", r"\1o\2\3"),  # "l@s alumnxs"
    )


WRITING = SpanishWriting()
