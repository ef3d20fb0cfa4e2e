"""What the language model is asked in Spanish. `words/prediction/frames.py` explains the notation."""

from collocant.grammar.language import table

MODEL = "FacebookAI/xlm-roberta-base"
MASKS = 2
CHOICE = "{} o {}?"  # between a word and its opposite

AGREEMENT = {
    "el": "el la el los las",
    "un": "un una un -",
    "su": "su su su sus",
    "tu": "tu tu tu tus",
    "este": "este esta este estos estas",
    "es": "es es es son",
    "fue": "fue fue fue fueron",
    "va": "va va va van",
}
MASS_ARTICLES = {"un": "- - -"}
FORMS = {"plural": "s$", "feminine": "a$"}
NOUN_PROBES = ("Hay _ {word}.", "Es _ {word} como cualquier otra cosa.", "Se trata de _ {word} de siempre.")
GENDER_CUES = ("un el mucho otro este", "una la mucha otra esta", "")
MASS_CUES = "mucho mucha más poco poca"
ARTICLES = table("un:un una:un el:el la:el los:el las:el su:su sus:su más: mucho: mucha:")

ORDINARY_WORDS = {
    "noun": "plan libro problema perro informe abrigo pueblo miedo",
    "verb": "tomar abrir reducir hablar explicar construir",
    "adjective": "ancho útil frío serio",
    "adverb": "rápidamente altamente",
}
WORD_CLASSES = {
    "noun": ("Habla de su _ con nosotros.", "Aquí no hay _ para todos."),
    "verb": ("Decidieron _ el resto mañana.", "Va a _ otra vez."),
    "adjective": ("Me parece muy _.", "Es un proyecto bastante _."),
    "adverb": ("Lo hicieron muy _.", "Es _ cierto."),
}

CARRIERS = {
    "V-O": "Decidieron {} antes del final del día.",
    "S-V": "Entonces {}.",
    "A-N": "Tema: {}.",
    "N-N": "Tema: {}.",
    "V-P-N": "Hay que {}.",
    "N-P-N": "Tema: {}.",
    "V-Adv": "Hay que {}.",
    "A-Adv": "Es {}.",
    "V-P": "Hay que {} eso.",
    "A-P": "Es {} eso.",
    "N-P": "Tema: {} eso.",
    "P-N": "Está {}.",
}

FRAMES = {
    ("V-O", "last"): (
        "Hay que _ {el} {word}.",
        "La persona que _ {un} {word} debe saberlo.",
        "{El} {word} {fue} _ ayer.",
        "Después de _ {el} {word}, se fue.",
        "Decidieron _ {el} {word} la semana siguiente.",
        "Hablemos de {este} {word}. Se puede _ {un} {word} de varias maneras.",
        "Hemos _ {un} {word}.",
        "{El} {word}: todo lo que hay que saber antes de _ {un} {word}.",
    ),
    ("A-N", "last"): (
        "Se trata de hablar, después de {un} {word} _, de lo que sigue.",
        "Ella tiene {un} {word} muy _.",
        "Hay varios tipos de {word}: {el} {word} _ y los demás.",
        "Hubo {un} _ {word} este año.",
        "¿Qué es {un} {word} _?",
        "Etiquetas: {lemma}, {word} _, {lemma}.",
        "{El} {word} {es} demasiado _.",
        "Queremos {un} {word} más _.",
        "Por ejemplo, {un} {word} _ o {un} {word} normal.",
        "Gracias a {su} {word} _, todo cambió.",
    ),
    ("S-V", "first"): ("{El} {word} _.", "{El} {word} {va} a _ pronto.", "Cuando {el} {word} _, nos vamos."),
    ("N-P", "first"): ("Hay {un} {word} _ estas cosas.", "{Su} {word} _ esta persona {es} real."),
    ("V-O", "first"): (
        "Hay que {word} el _.",
        "Hay que {word} la _.",
        "Puedes {word} un _.",
        "Puedes {word} una _.",
        "Ella va a {word} sus _.",
    ),
    ("S-V", "last"): ("El _ va a {word}.", "La _ va a {word}.", "Los _ van a {word}."),
    ("V-Adv", "first"): ("Hay que {word} _.", "Él {present} _ esta cosa.", "Ella {present} muy _."),
    ("V-P", "first"): ("Hay que {word} _ eso.", "Ella {present} _ sus cosas."),
    ("A-N", "first"): ("Es un _ {word}.", "Es una _ {feminine}.", "Hay un {word} _.", "Hay una {feminine} _."),
    ("A-Adv", "first"): ("Es _ {word}.", "Es un caso _ {word}.", "Ella está _ {feminine}."),
    ("A-P", "first"): ("Es {word} _ eso.", "Ella está {feminine} _ sus amigos."),
    ("V-Adv", "last"): ("Hay que _ {word}.", "Lo han _ {word}."),
    ("A-Adv", "last"): ("Es {word} _.", "Es un proyecto {word} _."),
}
