"""What the language model is asked in French. `words/prediction/frames.py` explains the notation."""

from collocant.grammar.language import table

MODEL = "FacebookAI/xlm-roberta-base"
MASKS = 2
CHOICE = "{} ou {}?"  # between a word and its opposite

AGREEMENT = {
    "le": "le la le les",
    "un": "un une un des",
    "son": "son sa son ses",
    "ce": "ce cette ce ces",
    "votre": "votre votre votre vos",
    "est": "est est est sont",
    "a": "a a a ont",
    "va": "va va va vont",
    "doit": "doit doit doit doivent",
}
MASS_ARTICLES = {"un": "du de_la du"}
FORMS = {"plural": "[sx]$", "feminine": "e$"}
NOUN_PROBES = ("Il y a _ {word}.", "C'est _ {word} comme les autres.", "Il s'agit de _ {word} dont on parle.")
GENDER_CUES = ("un le du ce cet aucun", "une la cette aucune", "")
MASS_CUES = "du"
ARTICLES = table("un:un une:un des:un du:un le:le la:le les:le son:son sa:son ses:son")

ORDINARY_WORDS = {
    "noun": "plan livre problème chien rapport manteau village doute",
    "verb": "prendre ouvrir réduire parler expliquer construire",
    "adjective": "large utile froid sérieux",
    "adverb": "rapidement hautement",
}
WORD_CLASSES = {
    "noun": ("Il parle de son _ avec nous.", "Il n'y a pas de _ ici."),
    "verb": ("Ils ont décidé de le _ demain.", "Il va _ encore."),
    "adjective": ("Cela me semble très _.", "C'est un projet assez _."),
    "adverb": ("Ils l'ont fait très _.", "C'est _ vrai."),
}

CARRIERS = {
    "V-O": "Ils ont décidé de {} avant la fin de la journée.",
    "S-V": "Alors {}.",
    "A-N": "Sujet : {}.",
    "N-N": "Sujet : {}.",
    "V-P-N": "Il faut {}.",
    "N-P-N": "Sujet : {}.",
    "V-Adv": "Il faut {}.",
    "A-Adv": "Il est {}.",
    "V-P": "Il faut {} cela.",
    "A-P": "Il est {} cela.",
    "N-P": "Sujet : {} cela.",
    "P-N": "Il est {}.",
}

FRAMES = {
    ("V-O", "last"): (
        "Il faut _ {le} {word}.",
        "Celui qui _ {un} {word} doit le savoir.",
        "{Le} {word} {a} été _ hier.",
        "Après avoir _ {le} {word}, il est parti.",
        "Ils ont décidé de _ {le} {word} la semaine prochaine.",
        "Parlons de {ce} {word}. On peut _ {un} {word} de plusieurs façons.",
        "Nous avons _ {un} {word}.",
        "{Le} {word} : tout ce qu'il faut savoir avant de _ {un} {word}.",
    ),
    ("A-N", "last"): (
        "Il s'agit ici de parler, après {un} {word} _, de la suite.",
        "Elle a {un} {word} très _.",
        "Il existe plusieurs types de {word} : {le} {word} _ et les autres.",
        "Il y a eu {un} très _ {word} cette année.",
        "C'est quoi, {un} {word} _ ?",
        "Mots-clés : {lemma}, {word} _, {lemma}.",
        "{Le} {word} {est} trop _.",
        "Nous voulons {un} {word} plus _.",
        "Par exemple, {un} {word} _ ou {un} {word} ordinaire.",
        "Grâce à {son} {word} _, tout a changé.",
    ),
    ("S-V", "first"): ("{Le} {word} _.", "{Le} {word} {va} _ bientôt.", "Quand {le} {word} _, on part."),
    ("N-P", "first"): ("Il y a {un} {word} _ ces choses.", "{Son} {word} _ cette personne {est} là."),
    ("V-O", "first"): (
        "Il faut {word} le _.",
        "Il faut {word} la _.",
        "On peut {word} un _.",
        "On peut {word} une _.",
        "Elle va {word} ses _.",
    ),
    ("S-V", "last"): ("Le _ va {word}.", "La _ va {word}.", "Les _ vont {word}."),
    ("V-Adv", "first"): (
        "Il faut {word} plus _ à l'avenir.",
        "Il a su {word} très _ hier.",
        "Elle {present} assez _, dit-on.",
    ),
    ("V-P", "first"): ("Il faut {word} _ cela.", "Elle {present} _ ses amis."),
    ("A-N", "first"): (
        "C'est un _ {word}.",
        "C'est une _ {feminine}.",
        "C'est un {word} _.",
        "C'est une {feminine} _.",
    ),
    ("A-Adv", "first"): ("Il est _ {word}.", "C'est un cas _ {word}.", "Elle est devenue _ {feminine}."),
    ("A-P", "first"): ("Il est {word} _ cela.", "Elle est {feminine} _ ses amis."),
    ("V-Adv", "last"): ("Il faut _ {word}.", "Il a {word} _ cela."),
    ("A-Adv", "last"): ("Il est {word} _.", "C'est un projet {word} _."),
}
