"""Finds lemmas for words that people type into a query, where there is no sentence to show their class."""

import re
from functools import lru_cache

from collocant.grammar.language import Grammar, grammar_of
from collocant.parsing.cleaning import typed_form

_TYPED_WORD = re.compile(r"one's|'s\b|[^\W_]+(?:-[^\W_]+)*(?:'(?!s\b))?")
_LONGEST_WORD = 80
_STRAY_MARKS = '.,;:!?¿¡…"“”„«»()[] '


def possible_lemmas(word: str, lang: str) -> list[str]:
    """Returns the lemmas that a word may stand for, likeliest first. A verb may come with its particle or pronoun."""
    grammar, typed = grammar_of(lang), typed_form(word)
    if not grammar.morphology.knows(typed):
        typed = typed.strip(_STRAY_MARKS) or typed
    if " " not in typed and (grammar.morphology.knows(typed) or "'" not in typed):
        return list(_lemmas(typed, lang)) if typed else []
    match typed_lemmas(typed, lang):
        case [only]:
            return only
        case [[marker], verb] if marker == grammar.words.citation_marker:
            return [lemma for lemma in verb if grammar.morphology.is_verb(lemma)] or [typed]
        case [first, _] if (particle := typed.split()[-1]) in grammar.words.particles:
            verbs = [lemma for lemma in first if grammar.morphology.is_verb(lemma)] or first
            return [grammar.wording.phrasal_verb(verb, particle) for verb in verbs]
        case _:
            return [typed]


def typed_lemmas(phrase: str, lang: str) -> list[list[str]]:
    """Returns the possible lemmas of each content word and preposition in a phrase such as "s'est rendu compte"."""
    grammar = grammar_of(lang)
    words = grammar.words
    typed = _TYPED_WORD.findall(typed_form(phrase))
    found: list[list[str]] = []
    for position, word in enumerate(typed):
        is_last = position == len(typed) - 1
        if word in words.contractions:
            if not (word in words.articles and _is_article(found, grammar)):
                found.append([words.contractions[word].partition(" ")[0]])
        elif word in words.prepositions:
            may_be_article = word in words.articles and not is_last and grammar.wording.suits(word, typed[position + 1])
            if not (may_be_article and _is_article(found, grammar)):
                found.append([word])
        elif word in words.pronouns or word in words.reflexives:
            continue
        elif is_last or not (word in words.articles or word in words.determiners):
            lemmas = list(_lemmas(word, lang))
            negated = typed[position - 1 : position] == [words.negation] and not grammar.morphology.is_verb(lemmas[0])
            found.append([f"{words.negation} {lemma}" for lemma in lemmas] if negated else lemmas)
    return _without_auxiliaries(found, grammar)


def is_reflexive(phrase: str, lang: str) -> bool:
    """Whether a reflexive pronoun stands in the phrase, or is written onto a verb: "se rendre", "darse"."""
    grammar = grammar_of(lang)
    words = _TYPED_WORD.findall(typed_form(phrase))
    clitics = [clitic for word in words for clitic in grammar.morphology.without_clitics(word)[1]]
    return not grammar.words.reflexives.isdisjoint([*words, *clitics])


def _is_article(before: list[list[str]], grammar: Grammar) -> bool:
    """Whether a word such as "des" is an article after these words: "prendre des mesures", not "parler des prix"."""
    if not before or before[-1][0] in grammar.words.prepositions:
        return True
    verbs = [lemma for lemma in before[-1][:1] if grammar.morphology.is_verb(lemma)]
    return bool(verbs) and grammar.words.prepositional_verbs.isdisjoint(verbs)


def _without_auxiliaries(found: list[list[str]], grammar: Grammar) -> list[list[str]]:
    """Drops the "has" of "has played a role", but keeps that of "has an effect" and the noun in "political will"."""
    words = grammar.words
    cited_with_to = (
        len(found) > 2
        and found[0][0] == grammar.words.citation_marker
        and any(map(grammar.morphology.is_verb, found[1]))
    )
    kept = found = found[1:] if cited_with_to else found
    for helping in (words.copulas, words.modals, words.auxiliaries):
        for lemmas in found:
            others = sum(other[0] not in words.prepositions for other in kept if other is not lemmas)
            is_copula = lemmas[0] in words.copulas and len(kept) > 1
            if not helping.isdisjoint(lemmas) and (others > 1 or is_copula):
                kept = [other for other in kept if other is not lemmas]
    return kept


def _lemmas(form: str, lang: str) -> tuple[str, ...]:
    return _remembered_lemmas(form, lang) if len(form) <= _LONGEST_WORD else (form,)


@lru_cache(10_000)
def _remembered_lemmas(form: str, lang: str) -> tuple[str, ...]:
    """A word typed without its accents also stands for the accented word, unless it is a likelier word itself."""
    morphology = grammar_of(lang).morphology
    readings = morphology.readings(form)
    is_known = morphology.knows(form) or morphology.knows(form.capitalize())
    accented = morphology.accented.get(form)
    if accented and (not is_known or morphology.likeliest((form, accented)) == accented):
        readings = morphology.readings(accented) + readings
    return tuple(dict.fromkeys(readings))
