"""Whether a typed answer is right in its sentence."""

import unicodedata

from collocant.exercises.judge import Judge
from collocant.exercises.results import Verdict
from collocant.grammar.language import grammar_of
from collocant.language_model.model import LanguageModel, Place

_MOST_WORDS = 3  # beyond the answer's own, since each costs passes of the model


def verdict_on(given: str, place: Place, lang: str, model: LanguageModel | None) -> Verdict:
    """`place` holds the sentence's own answer. Letter case and spacing do not count, but spelling and accents do."""
    answer, typed = place.text[place.start : place.end], _plain(given)
    if typed == _plain(answer):
        return "right"
    morphology, words = grammar_of(lang).morphology, typed.replace("-", " ").replace("'", " ").split()
    are_words = all(morphology.is_in_use(it) or morphology.knows(it) or morphology.knows(it.title()) for it in words)
    if not (words and are_words and len(words) <= len(answer.split()) + _MOST_WORDS):
        return "wrong"
    if not model:
        return "unsure"
    return Judge(model, place).verdict(typed[0].upper() + typed[1:] if answer[0].isupper() else typed)


def _plain(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).lower().replace("’", "'").split()).strip(".,!? ")
