"""Sentences with a gap, made for one word from the templates in `lang/xx/frames.py`.

In a template, `_` is the gap and `{word}` the word looked up; a noun is plural in about as many templates as it is in
real text. Other names in braces are `{lemma}`, a verb's `{present}`, and the keys of `FORMS` and `AGREEMENT`.

Each language's file has these constants:

- `MODEL`, and `MASKS`: 2 if many of the language's words take several of the model's tokens, otherwise 1.
- `AGREEMENT`: words that agree with the noun, as masculine, feminine, neuter, plural and, if it differs, feminine
  plural. A dash is no word. `MASS_ARTICLES` has what replaces them before an uncountable noun.
- `FORMS`: the endings by which an inflected form of the word is known.
- `NOUN_PROBES`: gaps for a determiner. `GENDER_CUES` and `MASS_CUES` are the answers that tell the noun's kind.
- `ARTICLES`: what the model may put before an object, and what a phrase then shows, or its key in `AGREEMENT`.
- `ORDINARY_WORDS`: unrelated words (the nouns masculine), which show what a frame calls up by itself.
- `CHOICE`: a question in which the model expects a word and its opposite.
- `WORD_CLASSES`: frames that only a word of that class fills.
- `CARRIERS`: for each type, a sentence around one of its phrases.
- `FRAMES`: the templates, by type and by the place of the word looked up.
"""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from collocant.grammar.language import grammar_of
from collocant.grammar.traits import FEMININE, MASCULINE, NEUTER, PLURAL
from collocant.lang import module_of
from collocant.language_model.model import Place
from collocant.words.classes import WordClass

GAP = "_"

GENDERS = (MASCULINE, FEMININE, NEUTER)
_FIELD = re.compile(r"\{(\w+)\}")
_BEFORE_WORD = re.compile(r"\{(\w+)\} (?=\{word\})")


class Headword(NamedTuple):
    """The word looked up, with what its frames need to know if it is a noun."""

    lemma: str
    word_class: WordClass
    lang: str
    gender: int = 0  # masculine, feminine or neuter, counted from 0
    is_mass: bool = False


class Frame(NamedTuple):
    gap: Place
    is_usual: bool  # false if it has the noun in its rarer number
    gap_leads: bool  # the gap stands right before the word


def templates_of(lang: str) -> Any:
    return module_of(lang, "frames")


def gap_in(text: str) -> Place:
    return Place(text, text.index(GAP), text.index(GAP) + 1)


def frames(templates: Sequence[str], headword: Headword) -> Iterator[Frame]:
    """A template that needs a form which the word lacks gives no frame."""
    lemma, word_class, lang = headword[:3]
    grammar, forms = grammar_of(lang), inflected_forms(headword)
    plural = forms.get("plural") if word_class == "noun" else None
    frequency = grammar.morphology.frequency
    share = frequency(plural) / (frequency(plural) + frequency(lemma)) if plural else 0.0
    forms |= {"lemma": lemma, "present": grammar.wording.present(lemma, False, False) if word_class == "verb" else ""}
    if (
        word_class == "adjective"
        and grammar.wording.adjectives_follow
        and lemma not in grammar.words.leading_adjectives
    ):
        templates = [it for it in templates if not it.endswith(f"}} {GAP}.")] or templates
    for number, template in enumerate(templates):
        is_plural = round(share * (number + 1)) > round(share * number)
        words = {**forms, **_agreeing(headword, is_plural), "word": plural if plural and is_plural else lemma}
        if all(name.lower() in words for name in _FIELD.findall(template)):
            traits = GENDERS[headword.gender] | PLURAL * is_plural
            yield Frame(
                _filled(template, words, traits, lang), is_plural == (share > 2 / 3), f"{GAP} {{word}}" in template
            )


def inflected_forms(headword: Headword) -> dict[str, str]:
    """For each name in `FORMS`, the commonest form of the word that ends so."""
    lemma, word_class, lang = headword[:3]
    morphology = grammar_of(lang).morphology
    pos, endings = {
        "noun": ("NOUN", morphology.noun_endings),
        "verb": ("VERB", morphology.verb_endings),
    }.get(word_class, ("ADJ", morphology.adjective_endings))
    irregular = [form for form, its_lemma in morphology.irregular.get(pos, {}).items() if its_lemma == lemma]
    known = [it for it in endings.restore(lemma) if morphology.knows(it) and morphology.lemma(it, pos, PLURAL) == lemma]
    forms = sorted({*irregular, *known} - {lemma}, key=lambda form: (morphology.frequency(form), form))
    found = {
        name: form for form in forms for name, ending in templates_of(lang).FORMS.items() if re.search(ending, form)
    }
    return {"feminine": lemma} | found


def with_article(article: str, form: str, noun: Headword) -> str:
    """A form of the noun after one of the `ARTICLES`, which is made to agree with it."""
    is_plural = form != noun.lemma
    agreeing, traits = _agreeing(noun, is_plural).get(article, article), GENDERS[noun.gender] | PLURAL * is_plural
    return grammar_of(noun.lang).wording.nominal("", agreeing, form, traits)


def _agreeing(headword: Headword, is_plural: bool) -> dict[str, str]:
    templates = templates_of(headword.lang)
    table = templates.AGREEMENT | (templates.MASS_ARTICLES if headword.is_mass and not is_plural else {})
    column = (-1 if headword.gender == 1 else 3) if is_plural else headword.gender
    return {name: row.split()[column].strip("-").replace("_", " ") for name, row in table.items()}


def _filled(template: str, words: dict[str, str], traits: int, lang: str) -> Place:
    """The wording joins a determiner to the word, since it may change: "an exam", "l'examen"."""

    def determiner(match: re.Match[str]) -> str:
        joined = grammar_of(lang).wording.nominal("", words[match[1].lower()], words["word"], traits)
        return joined.removesuffix(words["word"])

    def side(text: str) -> str:
        return re.sub(" +", " ", _FIELD.sub(lambda it: words[it[1].lower()], _BEFORE_WORD.sub(determiner, text)))

    before, after = map(side, template.split(GAP))
    return Place.between(before[:1].upper() + before[1:], GAP, after)
