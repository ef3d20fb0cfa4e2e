"""Step 1 for any phrase: its typed words as slots, and the query that they make once their classes are known."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from collocant.alignment.sketches import ADVERB, AUXILIARY, IS_CONTENT, NOUN, OTHER, PIECE, VERB
from collocant.grammar.language import Grammar, grammar_of
from collocant.parsing.cleaning import typed_form
from collocant.translation.steps.query import LETTERS, Query
from collocant.words.lemmas import lemma_candidates

_TOKEN = re.compile(r"one's|'s\b|\w+(?:[-./]\w+)*(?:'(?!s\b))?|[^\s\w]")
_STRAY_MARKS = '.,;:!?¿¡…"“”„«»()[] '
_MOST_WORDS = 12


class Slot(NamedTuple):
    """Holds one typed word."""

    form: str
    lemmas: list[str]  # They are in lower case, the likeliest first.
    is_grammatical: bool = False
    has_article: bool = False


def readings_of(typed: str, lang: str) -> Iterator[list[Slot]]:
    """Gives each way to cut the typed words into the words of a parsed sentence."""
    grammar, phrase = grammar_of(lang), typed_form(typed).strip(_STRAY_MARKS)
    tokens = _TOKEN.findall(phrase)
    if len(tokens) > 1 and tokens[0] == grammar.words.citation_marker and grammar.morphology.is_verb(tokens[1]):
        yield from readings_of(phrase.partition(" ")[2], lang)
    for cut in dict.fromkeys((tuple(tokens), tuple(phrase.split()))):
        slots = _slots(cut, lang) if len(cut) <= _MOST_WORDS else []
        if not all(it.is_grammatical for it in slots):
            yield slots
        for at, slot in enumerate(slots):
            if at and (particle := slot.lemmas[0]) in grammar.words.particles:
                verbs = [grammar.wording.phrasal_verb(it, particle) for it in slots[0].lemmas]
                yield [Slot(slots[0].form, verbs), *slots[1:at], *slots[at + 1 :]]


def _slots(tokens: Sequence[str], lang: str) -> list[Slot]:
    grammar, slots, has_article = grammar_of(lang), list[Slot](), False
    words = grammar.words
    for at, token in enumerate(tokens):
        is_followed = at + 1 < len(tokens)
        if token in words.contractions:
            slots.append(Slot(token, [words.contractions[token].partition(" ")[0]], True, has_article))
            has_article = " " in words.contractions[token]
        elif token in words.prepositions and (is_followed or not has_article):
            # The first word of "en faveur de" may have the whole as its lemma.
            wholes = [
                " ".join([*tokens[at:end], last]).replace("' ", "'")
                for end in range(at + 1, len(tokens))
                for last in dict.fromkeys([tokens[end], *lemma_candidates(tokens[end], lang)])
            ]
            slots.append(Slot(token, [token, *wholes], True, has_article))
            has_article = False
        elif token in words.articles and (is_followed or not slots):
            has_article = True
        elif token not in words.reflexives:
            lemmas = [token, *grammar.morphology.noun_endings.restore(token)[:1]]  # A name's plural is its own lemma.
            lemmas = list(dict.fromkeys(map(str.lower, [*lemma_candidates(token, lang), *lemmas])))
            slots.append(Slot(token, lemmas, token in words.pronouns or token in words.relatives, has_article))
            has_article = False
    return slots


def query_of_slots(
    slots: list[Slot], lemmas: list[str], classes: list[int], grammar: Grammar
) -> tuple[Query, list[int]] | None:
    """Gives the query, and the slot of each of its words. `lemmas` and `classes` are the slots' in the text."""
    is_phrase = len(slots) > 1
    opens = is_phrase and (slots[0].is_grammatical or not (_may_be_content(classes[0]) or classes[0] == AUXILIARY))
    opens &= not (grammar.verb_final and classes[-1] in (VERB, AUXILIARY))
    copulas = [at for at, lemma in enumerate(lemmas) if lemma in grammar.words.copulas and is_phrase]
    free = [at for at, it in enumerate(slots) if not it.is_grammatical and at not in copulas]
    if not free:
        return None
    # The words of "en ce qui concerne" may all have the class of the whole.
    places = [at for at in free if _may_be_content(classes[at])] or free[-1:]
    content = {at: classes[at] if IS_CONTENT[classes[at]] else NOUN for at in places}
    kind, core = _core(content, slots, grammar)
    order = [*core, *(at for at in content if at not in core)]
    return Query([lemmas[at] for at in order], kind, has_copula=bool(copulas) and not opens, opens=opens), order


def _may_be_content(word_class: int) -> bool:
    """Taggers give a technical word any class."""
    return bool(IS_CONTENT[word_class]) or word_class in (OTHER, PIECE)


def _core(content: dict[int, int], slots: list[Slot], grammar: Grammar) -> tuple[str, list[int]]:
    """Gives the type and the slots of the pair that a phrase is built on. `content` has its content words' classes."""
    places = list(content)
    if len(places) == 1:
        return LETTERS[content[places[0]]], places
    verbs = [at for at in (places[-1], places[0])[not grammar.verb_final :] if content[at] == VERB]
    nouns = [at for at in places if content[at] == NOUN]
    prepositions = [at for at, slot in enumerate(slots) if slot.lemmas[0] in grammar.words.prepositions]
    if verbs and not (prepositions[:1] == [0] and not grammar.verb_final):
        if not nouns:
            other = next(at for at in places if at != verbs[0])
            return "V-Adv" if content[other] == ADVERB else "V-A", [verbs[0], other]
        return "V-P-N" if any(at < nouns[-1] for at in prepositions) else "V-O", [verbs[0], nouns[-1]]
    if not nouns:
        return "A-Adv", [places[-1], places[-2]]
    # A noun phrase's head is its first noun, or else the last of those that stand together at its start.
    head = nouns[0]
    while not grammar.wording.adjectives_follow and head + 1 in nouns and not slots[head + 1].has_article:
        head += 1
    is_beside = head - 1 in content or head + 1 in content
    other = min(
        (at for at in (places if is_beside or not nouns[1:] else nouns) if at != head), key=lambda at: abs(at - head)
    )
    if content[other] != NOUN:
        return "A-N", [other, head]
    return ("N-P-N", [head, other]) if any(head < at < other for at in prepositions) else ("N-N", [other, head])
