"""What the language model is asked in German. `words/prediction/frames.py` explains the notation."""

from collocant.grammar.language import table

MODEL = "FacebookAI/xlm-roberta-base"
MASKS = 2
CHOICE = "{} oder {}?"  # between a word and its opposite

AGREEMENT = {
    "der": "der die das die",
    "den": "den die das die",
    "ein": "ein eine ein -",
    "einen": "einen eine ein -",
    "seinen": "seinen seine sein seine",
    "ihren": "ihren ihre ihr ihre",
    "normaler": "normaler normale normales normale",
    "ist": "ist ist ist sind",
    "wurde": "wurde wurde wurde wurden",
    "beginnt": "beginnt beginnt beginnt beginnen",
}
MASS_ARTICLES = {"ein": "- - -", "einen": "- - -"}
FORMS = {"plural": "(e|en|er|ln|rn)$", "e": "e$", "er": "er$", "es": "es$"}
NOUN_PROBES = ("Es gibt _ {word}.", "Es geht um _ {word} von gestern.", "Wir brauchen _ {word} für alle.")
GENDER_CUES = ("einen keinen den diesen", "eine keine die diese", "das dieses")  # "ein" is masculine too
MASS_CUES = "viel mehr wenig genug"
ARTICLES = table(
    "einen:einen eine:einen ein:einen den:den die:den das:den seinen:seinen seine:seinen sein:seinen mehr: viel:"
)

ORDINARY_WORDS = {
    "noun": "Plan Tisch Streit Hund Bericht Mantel Ort Zweifel",
    "verb": "nehmen öffnen senken sprechen erklären bauen",
    "adjective": "breit nützlich kalt ernst",
    "adverb": "oft äußerst",
}
WORD_CLASSES = {
    "noun": ("Wir reden über die _ von gestern.", "Hier gibt es kein _ mehr."),
    "verb": ("Sie wollen es morgen _.", "Er begann zu _."),
    "adjective": ("Das scheint mir sehr _.", "Das Projekt ist ziemlich _."),
    "adverb": ("Sie haben es _ getan.", "Das ist _ richtig."),
}

CARRIERS = {
    "V-O": "Sie wollen heute noch {}, wenn es geht.",
    "S-V": "Und {}.",
    "A-N": "Thema: {}.",
    "N-N": "Thema: {}.",
    "V-P-N": "Man muss {}.",
    "N-P-N": "Thema: {}.",
    "V-Adv": "Man muss {}.",
    "A-Adv": "Es ist {}.",
    "V-P": "Wir {} etwas.",
    "A-P": "Es ist {} etwas.",
    "N-P": "Thema: {} etwas.",
    "P-N": "Es ist {}.",
}

FRAMES = {
    ("V-O", "last"): (
        "Man muss {den} {word} _.",
        "Wer {einen} {word} _ will, muss das wissen.",
        "{Der} {word} {wurde} gestern _.",
        "Nachdem er {den} {word} _ hatte, ging er.",
        "Sie haben beschlossen, {den} {word} nächste Woche zu _.",
        "Thema {word}: Man kann {einen} {word} auf verschiedene Weise _.",
        "Wir haben {einen} {word} _.",
        "{Der} {word}: Was Sie wissen müssen, bevor Sie {einen} {word} _.",
    ),
    ("A-N", "last"): (
        "Es handelt sich dabei um {einen} _ {word}, wie man weiß.",
        "Sie hat {einen} sehr _ {word}.",
        "Es gibt verschiedene Arten von {word}: {der} _ {word} und andere.",
        "Dieses Jahr gab es {einen} besonders _ {word}.",
        "Was {ist} {ein} _ {word}?",
        "Schlagwörter: {lemma}, _ {word}, {lemma}.",
        "{Der} {word} {ist} zu _.",
        "{Der} {word} {ist} _ und gut.",
        "Zum Beispiel {ein} _ {word} oder {ein} ganz {normaler} {word}.",
        "Durch {seinen} _ {word} hat sich alles geändert.",
    ),
    ("S-V", "first"): ("{Der} {word} _.", "{Der} {word} {beginnt} zu _.", "Wenn {der} {word} _, gehen wir."),
    ("N-P", "first"): ("Es gibt {einen} {word} _ diese Dinge.", "{Der} {word} _ diesen Dingen {ist} da."),
    ("V-O", "first"): (
        "Man muss den _ {word}.",
        "Man muss die _ {word}.",
        "Man kann ein _ {word}.",
        "Man kann eine _ {word}.",
        "Sie will ihre _ {word}.",
    ),
    ("S-V", "last"): ("Der _ wird {word}.", "Die _ wird {word}.", "Das _ wird {word}."),
    ("V-Adv", "first"): ("Man muss es _ {word}.", "Sie kann sehr _ {word}.", "Das wird sich _ {word}."),
    ("V-P", "first"): ("Wir wollen _ diese Dinge {word}.", "Wir wollen _ diesen Dingen {word}."),
    ("A-N", "first"): ("Das ist ein {er} _.", "Das ist eine {e} _.", "Das ist ein {es} _.", "Es gibt viele {e} _."),
    ("A-Adv", "first"): ("Es ist _ {word}.", "Das ist eine _ {e} Sache.", "Er wurde _ {word}."),
    ("A-P", "first"): ("Er ist {word} _ diese Dinge.", "Er ist {word} _ diesen Dingen."),
    ("V-Adv", "last"): ("Man muss es {word} _.", "Sie hat {word} _."),
    ("A-Adv", "last"): ("Es ist {word} _.", "Das ist eine {word} _ Sache."),
}
