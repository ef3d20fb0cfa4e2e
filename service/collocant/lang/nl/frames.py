"""What the language model is asked in Dutch. `words/prediction/frames.py` explains the notation."""

from collocant.grammar.language import table

MODEL = "FacebookAI/xlm-roberta-base"
MASKS = 2
CHOICE = "{} of {}?"  # between a word and its opposite

AGREEMENT = {
    "de": "de de het de",
    "een": "een een een -",
    "is": "is is is zijn",
    "werd": "werd werd werd werden",
    "zal": "zal zal zal zullen",
}
MASS_ARTICLES = {"een": "- - -"}
FORMS = {"plural": "(en|s)$", "e": "e$"}
NOUN_PROBES = ("Er is _ {word}.", "Het gaat om _ {word} van gisteren.", "Dit is _ {word} waar we over spraken.")
GENDER_CUES = ("de deze die", "", "het dit dat")
MASS_CUES = "veel meer weinig genoeg"
ARTICLES = table("een:een de:de het:de zijn:zijn meer: veel:")

ORDINARY_WORDS = {
    "noun": "brief tafel ruzie hond vraag jas stad twijfel",
    "verb": "nemen openen verlagen spreken verklaren bouwen",
    "adjective": "breed nuttig koud ernstig",
    "adverb": "vaak uiterst",
}
WORD_CLASSES = {
    "noun": ("We praten over de _ van gisteren.", "Hier is geen _ meer."),
    "verb": ("Ze willen het morgen _.", "Hij begon te _."),
    "adjective": ("Dat lijkt me erg _.", "Het project is nogal _."),
    "adverb": ("Ze hebben het _ gedaan.", "Dat is _ waar."),
}

CARRIERS = {
    "V-O": "Ze willen vandaag nog {}, als het kan.",
    "S-V": "En {}.",
    "A-N": "Onderwerp: {}.",
    "N-N": "Onderwerp: {}.",
    "V-P-N": "Je moet {}.",
    "N-P-N": "Onderwerp: {}.",
    "V-Adv": "Je moet {}.",
    "A-Adv": "Het is {}.",
    "V-P": "Wij {} iets.",
    "A-P": "Het is {} iets.",
    "N-P": "Onderwerp: {} iets.",
    "P-N": "Het is {}.",
}

FRAMES = {
    ("V-O", "last"): (
        "Je moet {de} {word} _.",
        "Wie {een} {word} wil _, moet dat weten.",
        "{De} {word} {werd} gisteren _.",
        "Nadat hij {de} {word} had _, ging hij weg.",
        "Ze hebben besloten {de} {word} volgende week te _.",
        "Onderwerp {word}: je kunt {een} {word} op verschillende manieren _.",
        "We hebben {een} {word} _.",
        "{De} {word}: wat u moet weten voordat u {een} {word} _.",
    ),
    ("A-N", "last"): (
        "Het gaat hier om {een} _ {word}, zoals bekend.",
        "Ze heeft {een} zeer _ {word}.",
        "Er zijn verschillende soorten {word}: {de} _ {word} en andere.",
        "Dit jaar was er {een} bijzonder _ {word}.",
        "{Een} _ {word} {is} vaak nodig.",
        "Dat was {een} _ {word}.",
        "{De} {word} {is} te _.",
        "{De} {word} {is} _ en goed.",
        "Bijvoorbeeld {een} _ {word} of juist niet.",
        "Door zijn _ {word} is alles veranderd.",
    ),
    ("S-V", "first"): ("{De} {word} _.", "{De} {word} {zal} snel _.", "Als {de} {word} _, gaan we weg."),
    ("N-P", "first"): ("Er {is} {een} {word} _ deze dingen.", "{De} {word} _ deze persoon {is} bekend."),
    ("V-O", "first"): (
        "Je moet de _ {word}.",
        "Je moet het _ {word}.",
        "Je kunt een _ {word}.",
        "Ze wil haar _ {word}.",
    ),
    ("S-V", "last"): ("De _ zal {word}.", "Het _ zal {word}.", "De _ zullen {word}."),
    ("V-Adv", "first"): ("Je moet het _ {word}.", "Ze kan heel _ {word}.", "Dat zal _ {word}."),
    ("V-P", "first"): ("We willen _ deze dingen {word}.", "Wij {word} _ de anderen."),
    ("A-N", "first"): ("Dat is een {e} _.", "Dat is een {word} _.", "Er zijn veel {e} _."),
    ("A-Adv", "first"): ("Het is _ {word}.", "Dat is een _ {e} zaak.", "Hij werd _ {word}."),
    ("A-P", "first"): ("Hij is {word} _ deze dingen.", "Ze is {word} _ haar vrienden."),
    ("V-Adv", "last"): ("Je moet het {word} _.", "Ze heeft {word} _."),
    ("A-Adv", "last"): ("Het is {word} _.", "Dat is een {word} _ zaak."),
}
