"""What the language model is asked in Portuguese. `words/prediction/frames.py` explains the notation."""

from collocant.grammar.language import table

MODEL = "FacebookAI/xlm-roberta-base"
MASKS = 2
CHOICE = "{} ou {}?"  # between a word and its opposite

AGREEMENT = {
    "o": "o a o os as",
    "um": "um uma um -",
    "este": "este esta este estes estas",
    "é": "é é é são",
    "foi": "foi foi foi foram",
    "vai": "vai vai vai vão",
}
MASS_ARTICLES = {"um": "- - -"}
FORMS = {"plural": "s$", "feminine": "a$"}
NOUN_PROBES = ("Há _ {word}.", "É _ {word} como qualquer outra coisa.", "Falamos sobre _ {word} de sempre.")
GENDER_CUES = ("um o muito outro este", "uma a muita outra esta", "")
MASS_CUES = "muito muita mais pouco pouca"
ARTICLES = table("um:um uma:um o:o a:o os:o as:o mais: muita:")

ORDINARY_WORDS = {
    "noun": "plano livro problema cão relatório casaco bairro medo",
    "verb": "tomar abrir reduzir falar explicar construir",
    "adjective": "largo útil frio sério",
    "adverb": "rapidamente altamente",
}
WORD_CLASSES = {
    "noun": ("Esse tipo de _ é muito comum.", "O que significa _ para você?"),
    "verb": ("Decidiram _ o resto amanhã.", "Vai _ outra vez."),
    "adjective": ("Parece-me muito _.", "É um projeto bastante _."),
    "adverb": ("Fizeram isso muito _.", "É _ verdade."),
}

CARRIERS = {
    "V-O": "Decidiram {} antes do fim do dia.",
    "S-V": "Então {}.",
    "A-N": "Tema: {}.",
    "N-N": "Tema: {}.",
    "V-P-N": "É preciso {}.",
    "N-P-N": "Tema: {}.",
    "V-Adv": "É preciso {}.",
    "A-Adv": "É {}.",
    "V-P": "É preciso {} tudo.",
    "A-P": "É {} tudo.",
    "N-P": "Tema: {} tudo.",
    "P-N": "Está {}.",
}

FRAMES = {
    ("V-O", "last"): (
        "É preciso _ {o} {word}.",
        "A pessoa que _ {um} {word} deve saber disso.",
        "{O} {word} {foi} _ ontem.",
        "Depois de _ {o} {word}, ele saiu.",
        "Decidiram _ {o} {word} na semana seguinte.",
        "Vamos falar sobre {este} {word}. Pode-se _ {um} {word} de várias maneiras.",
        "Nós _ {um} {word}.",
        "{O} {word}: tudo o que é preciso saber antes de _ {um} {word}.",
    ),
    ("A-N", "last"): (
        "Trata-se de falar, após {um} {word} _, do que se segue.",
        "Ela tem {um} {word} muito _.",
        "Há vários tipos de {word}: {o} {word} _ e os outros.",
        "Houve {um} _ {word} este ano.",
        "O que {é} {um} {word} _?",
        "Etiquetas: {lemma}, {word} _, {lemma}.",
        "{O} {word} {é} demasiado _.",
        "Queremos {um} {word} mais _.",
        "Por exemplo, {um} {word} _ ou {um} {word} normal.",
        "Com {este} {word} _, tudo mudou.",
    ),
    ("S-V", "first"): ("{O} {word} _.", "{O} {word} {vai} _ em breve.", "Quando {o} {word} _, vamos embora."),
    ("N-P", "first"): ("Há {um} {word} _ certas coisas.", "{O} {word} _ uma pessoa {é} real."),
    ("V-O", "first"): (
        "É preciso {word} o _.",
        "É preciso {word} a _.",
        "Você pode {word} um _.",
        "Você pode {word} uma _.",
        "Ela vai {word} os seus _.",
    ),
    ("S-V", "last"): ("O _ vai {word}.", "A _ vai {word}.", "Os _ vão {word}."),
    ("V-Adv", "first"): ("É preciso {word} _.", "Ele {present} _ esta coisa.", "Ela {present} muito _."),
    ("V-P", "first"): ("É preciso {word} _ tudo isso.", "Ela {present} _ certas coisas."),
    ("A-N", "first"): ("É um _ {word}.", "É uma _ {feminine}.", "Há um {word} _.", "Há uma {feminine} _."),
    ("A-Adv", "first"): ("É _ {word}.", "É um caso _ {word}.", "Ela está _ {feminine}."),
    ("A-P", "first"): ("É {word} _ tudo isso.", "Ela está {feminine} _ seus amigos."),
    ("V-Adv", "last"): ("É preciso _ {word}.", "Isso foi {word} _ por eles."),
    ("A-Adv", "last"): ("É {word} _.", "É um projeto {word} _."),
}
