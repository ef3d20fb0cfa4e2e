"""What the language model is asked in English. `words/prediction/frames.py` explains the notation."""

from collocant.grammar.language import table

MODEL = "FacebookAI/roberta-base"
MASKS = 1
CHOICE = "{} or {}?"  # between a word and its opposite

AGREEMENT = {"a": "a a a -", "is": "is is is are", "was": "was was was were", "has": "has has has have"}
MASS_ARTICLES = {"a": "- - -"}
FORMS = {"plural": "(s|men|ren|eet|eeth|ice|a|i)$", "past": "ed$", "gerund": "ing$"}
NOUN_PROBES = ("They had _ {word}.", "This is _ {word}.")
GENDER_CUES = ("a an", "", "")
MASS_CUES = "some more much little enough"
ARTICLES = table("a:a an:a the:the their:one's some: more: much:")

ORDINARY_WORDS = {
    "noun": "plan table problem dog report shirt village doubt",
    "verb": "take open reduce speak explain build",
    "adjective": "large useful cold serious",
    "adverb": "quickly highly",
}
WORD_CLASSES = {
    "noun": ("They talked about the _ for a while.", "We have no _ here."),
    "verb": ("They decided to _ it.", "They began to _ again."),
    "adjective": ("It seems very _ to me.", "It is a rather _ thing."),
    "adverb": ("They did it quite _.", "It is _ true."),
}

CARRIERS = {
    "V-O": "They will {} today.",
    "S-V": "Then {}.",
    "A-N": "It was the {} that mattered.",
    "N-N": "It was the {}.",
    "V-P-N": "They will {}.",
    "N-P-N": "It was the {}.",
    "V-Adv": "They {} it.",
    "A-Adv": "It was {}.",
    "V-P": "They will {} it.",
    "A-P": "They are {} it.",
    "N-P": "It was the {} it.",
    "P-N": "It was {}.",
}

FRAMES = {
    ("V-O", "last"): (
        "They _ the {word}.",
        "You should _ {a} {word}.",
        "She _ her {word}.",
        "After _ the {word}, he left.",
        "How to _ your {word}",
        "He has _ {a} {word}.",
        "The {word} {has} been _ by them.",
        "It is hard to _ {a} {word}.",
    ),
    ("A-N", "last"): (
        "It was a _ {word}.",
        "They had {a} _ {word}.",
        "She told me about her _ {word}.",
        "This is an _ {word}.",
        "The {word} {was} very _.",
        "We need {a} more _ {word}.",
        "There is no _ {word}.",
        "With {a} _ {word}, things are different.",
    ),
    ("S-V", "first"): (
        "The {word} _.",
        "Then the {word} _ again.",
        "The {word} will _ soon.",
        "When the {word} _, we left.",
    ),
    ("N-N", "last"): ("They talked about the _ {word}.", "This is a _ {word}."),
    ("N-N", "first"): ("They talked about the {lemma} _.", "This is a new {lemma} _."),
    ("N-P", "first"): (
        "There {was} {a} {word} _ the two things.",
        "Their {word} _ it {was} known.",
        "They had {a} {word} _ him.",
    ),
    ("P-N", "last"): ("They did it _ the {word}.", "She was _ {a} {word}.", "It happened _ {a} {word}."),
    ("V-O", "first"): (
        "They will {word} the _.",
        "You can {word} a _.",
        "She had to {word} her _.",
        "They often {word} _ there.",
        "The _ was {past} by them.",
    ),
    ("S-V", "last"): ("The _ will {word}.", "Then the _ {present}.", "When the _ {word}, it is time."),
    ("V-Adv", "first"): (
        "They {word} it _.",
        "They _ {word} it.",
        "It was _ {past}.",
        "It began to {word} very _.",
        "She {past} _ and left.",
    ),
    ("V-P", "first"): ("They will {word} _ it.", "You should {word} _ the others.", "They {word} it _ the others."),
    ("A-N", "first"): (
        "It was a {word} _.",
        "They talked about the {word} _.",
        "We have seen some very {word} _.",
        "There is no {word} _ here.",
    ),
    ("A-Adv", "first"): ("It was _ {word}.", "They are _ {word}.", "It is a _ {word} one.", "He became _ {word}."),
    ("A-P", "first"): ("They are {word} _ it.", "It is {word} _ the others.", "She was {word} _ him."),
    ("V-Adv", "last"): ("They {word} _ it.", "She _ {word}.", "It was {word} _ by them."),
    ("A-Adv", "last"): ("It is {word} _.", "They are {word} _ people."),
}
