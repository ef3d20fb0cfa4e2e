"""What the language model is asked in Italian. `words/prediction/frames.py` explains the notation."""

from collocant.grammar.language import table

MODEL = "FacebookAI/xlm-roberta-base"
MASKS = 2
CHOICE = "{} o {}?"  # between a word and its opposite

AGREEMENT = {
    "il": "il la il i le",
    "un": "un una un -",
    "suo": "il_suo la_sua il_suo i_suoi le_sue",
    "questo": "questo questa questo questi queste",
    "è": "è è è sono",
    "può": "può può può possono",
}
MASS_ARTICLES = {"un": "- - -"}
FORMS = {"plural": "[ie]$", "feminine": "a$"}
NOUN_PROBES = ("C'è _ {word}.", "È _ {word} come tante cose.", "Si tratta di _ {word} di sempre.")
GENDER_CUES = ("un uno il lo questo molto", "una la questa molta", "")
MASS_CUES = "molto molta più poca"
ARTICLES = table("un:un uno:un una:un il:il lo:il la:il i:il gli:il le:il più: molta:")

ORDINARY_WORDS = {
    "noun": "piano libro problema cane rapporto cappotto paese dubbio",
    "verb": "prendere aprire ridurre parlare spiegare costruire",
    "adjective": "largo utile freddo serio",
    "adverb": "rapidamente altamente",
}
WORD_CLASSES = {
    "noun": ("Questo tipo di _ è molto comune.", "Che cosa significa _ per te?"),
    "verb": ("Hanno deciso di _ il resto domani.", "Vuole _ ancora."),
    "adjective": ("Mi sembra molto _.", "È un progetto abbastanza _."),
    "adverb": ("Lo hanno fatto molto _.", "È _ vero."),
}

CARRIERS = {
    "V-O": "Hanno deciso di {} prima della fine della giornata.",
    "S-V": "Allora {}.",
    "A-N": "Tema: {}.",
    "N-N": "Tema: {}.",
    "V-P-N": "Bisogna {}.",
    "N-P-N": "Tema: {}.",
    "V-Adv": "Bisogna {}.",
    "A-Adv": "È {}.",
    "V-P": "Bisogna {} questo.",
    "A-P": "È {} questo.",
    "N-P": "Tema: {} questo.",
    "P-N": "È {}.",
}

FRAMES = {
    ("V-O", "last"): (
        "Bisogna _ {il} {word}.",
        "Chi _ {un} {word} deve saperlo.",
        "{Il} {word} {è} già _ da ieri.",
        "Dopo aver _ {il} {word}, è partito.",
        "Hanno deciso di _ {il} {word} la settimana seguente.",
        "Parliamo di {questo} {word}. Si può _ {un} {word} in vari modi.",
        "Abbiamo _ {un} {word}.",
        "{Il} {word}: tutto quello che c'è da sapere prima di _ {un} {word}.",
    ),
    ("A-N", "last"): (
        "Si tratta di parlare, dopo {un} {word} _, del seguito.",
        "Lei ha {un} {word} molto _.",
        "Ci sono vari tipi di {word}: {il} {word} _ e gli altri.",
        "C'è stato anche questo: {un} _ {word}.",
        "Che cosa {è} {un} {word} _?",
        "Tag: {lemma}, {word} _, {lemma}.",
        "{Il} {word} {è} troppo _.",
        "Vogliamo {un} {word} più _.",
        "Per esempio, {un} {word} _ o {un} {word} normale.",
        "Con {suo} {word} _, tutto è cambiato.",
    ),
    ("S-V", "first"): ("{Il} {word} _.", "{Il} {word} {può} _ presto.", "Quando {il} {word} _, partiamo."),
    ("N-P", "first"): ("C'è {un} {word} _ queste cose.", "{Suo} {word} _ questa persona {è} reale."),
    ("V-O", "first"): (
        "Bisogna {word} il _.",
        "Bisogna {word} la _.",
        "Puoi {word} un _.",
        "Puoi {word} una _.",
        "Lei vuole {word} i suoi _.",
    ),
    ("S-V", "last"): ("Il _ può {word}.", "La _ può {word}.", "I _ possono {word}."),
    ("V-Adv", "first"): ("Bisogna {word} _.", "Lui {present} _ questa cosa.", "Lei {present} molto _."),
    ("V-P", "first"): ("Bisogna {word} _ questo.", "Lei {present} _ queste cose."),
    ("A-N", "first"): ("È un _ {word}.", "È una _ {feminine}.", "C'è un {word} _.", "C'è una {feminine} _."),
    ("A-Adv", "first"): ("È _ {word}.", "È un caso _ {word}.", "Lei è diventata _ {feminine}."),
    ("A-P", "first"): ("È {word} _ questo.", "Lei è {feminine} _ questi amici."),
    ("V-Adv", "last"): ("Bisogna _ {word}.", "Lo hanno _ {word}."),
    ("A-Adv", "last"): ("È {word} _.", "È un progetto {word} _."),
}
