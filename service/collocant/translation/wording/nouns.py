"""Quoting an expression that has no verb: a noun phrase in its citation form, and anything else as it stands."""

from collections.abc import Iterator
from itertools import product, takewhile

from collocant.alignment.sketches import ADJECTIVE, DETERMINER, NOUN, PREPOSITION
from collocant.grammar.language import Role
from collocant.grammar.traits import DATIVE, FEMININE, MASCULINE, NEUTER, PLURAL
from collocant.translation.wording.instances import Instance
from collocant.translation.wording.lines import Line, recased
from collocant.translation.wording.quotes import GRAVE, SLIGHT, Cue, Quote, determiner_flaws, determiners_in, joined

_ROLES: tuple[Role, ...] = ("subject", "object", "dative")


def quote_noun_phrase(instance: Instance, cue: Cue) -> Quote:
    line, chunks, head = instance.line, instance.chunks, instance.head
    forms = {token: line.spelt(token) for chunk in chunks for token in chunk.tokens}
    first, determiners = min(forms), [form for it, form in forms.items() if line.class_of(it) == DETERMINER]
    flaws = SLIGHT * (len(chunks) - 1 + line.opens_sentence(first)) + sum(it.flaws for it in chunks)
    if instance.opens:  # An adverbial is fixed, down to its determiner: "in any case".
        return Quote(flaws + 2 * SLIGHT * cue.departs, joined(line, forms))
    flaws += determiner_flaws(line, determiners, cue)
    if line.class_of(head) == NOUN:
        flaws += (_decline if line.grammar.declines_nouns else _set_number)(instance, forms, cue)
    elif line.class_of(head) == ADJECTIVE and line.has_known_lemma(head):
        forms[head] = recased(line.lemma(head), forms[head])
    if cue.has_capital and line.lemma(first).islower() and not line.is_name(first):  # It stood in a heading.
        forms[first] = forms[first].lower()
    if (flaws >= GRAVE or len(chunks) > 1) and len(instance.words) == 2 and instance.pairs:
        usual = line.index.phrase(instance.pairs[0][0], instance.lemma_pairs[0])
        written = {line.lemma(it).lower(): form for it, form in forms.items()}
        usual = " ".join(recased(it, written.get(it.lower(), it)) for it in usual.split())
        return Quote(3 * SLIGHT + determiner_flaws(line, determiners_in(usual, line), cue), usual)
    return Quote(flaws, joined(line, forms))


def _number_flaws(is_plural: bool, cue: Cue) -> int:
    """A plural answers a singular only where the translation has little else: "locale", "paramètres linguistiques"."""
    return SLIGHT * (cue.singular and is_plural) + SLIGHT * (1 if cue.has_plural else 2 * cue.departs)


def _set_number(instance: Instance, forms: dict[int, str], cue: Cue) -> int:
    """Puts the noun in the singular if only its original made it a plural, and gives the flaws that remain."""
    line, head = instance.line, instance.head
    if not cue.has_plural:
        return _number_flaws(line.is_plural(head), cue)
    forms[head] = line.singular(head)
    if line.grammar.wording.adjectives_follow:  # They agree with it, up to the next preposition.
        for token in takewhile(lambda it: it < head or line.class_of(it) != PREPOSITION, list(forms)):
            if token in instance.words and (line.class_of(token) != NOUN or line.is_plural(token)):
                forms[token] = line.singular(token)
    return _number_flaws(False, cue)


def _decline(instance: Instance, forms: dict[int, str], cue: Cue) -> int:
    """Does so in a language with cases. An adjective keeps its noun in the plural, which shows no gender."""
    line, head, wording = instance.line, instance.head, instance.line.grammar.wording
    adjectives = [it for it in instance.words if it < head and line.is_adjective(it)]
    is_plural = bool(adjectives) if cue.has_plural else line.is_plural(head)
    if is_plural and adjectives and not line.is_plural(head):  # The article may show that it is a singular after all.
        is_plural = line.written(head) != line.lemma(head) or not any(_cited_adjectives(line, adjectives[0], False))
    if is_plural:
        forms[head] = recased(wording.noun(forms[head], line.lemma(head), PLURAL | DATIVE, "citation"), forms[head])
    elif cue.has_plural:
        forms[head] = line.singular(head)
    elif len(line.whole_word(head)) == 1:
        forms[head] = recased(line.lemma(head), forms[head])
    flaws = _number_flaws(is_plural, cue)
    for adjective in adjectives:
        cited = {recased(it, forms[adjective]) for it in _cited_adjectives(line, adjective, is_plural)}
        forms[adjective] = min(cited, default=forms[adjective])
        is_genitive = not is_plural and forms[head] != line.spelt(head)  # Its adjective shows no gender.
        if (
            len(cited) != 1 or is_genitive
        ):  # The usual wording of a pair knows the gender, and takes the place of a grave flaw.
            flaws += GRAVE if len(instance.words) == 2 and instance.pairs else 3 * SLIGHT
    return flaws


def _cited_adjectives(line: Line, adjective: int, is_plural: bool) -> Iterator[str]:
    """Gives an adjective's citation form for each gender that its ending and its determiner allow."""
    grammar, form, determiner = line.grammar, line.written(adjective).lower(), ""
    wording, lemma = grammar.wording, grammar.morphology.lemma(form, "ADJ", 0, line.lemma(adjective))
    if line.class_of(adjective - 1) == DETERMINER:
        determiner = line.written(adjective - 1).lower()
    elif line.class_of(adjective - 1) == PREPOSITION:
        determiner = grammar.words.contractions.get(line.written(adjective - 1).lower(), "").partition(" ")[2]
    for traits, role in product((PLURAL,) if is_plural else (FEMININE, MASCULINE, NEUTER), _ROLES):
        fits = wording.adjective(form, lemma, determiner, traits, role) == form
        if is_plural or (fits and wording.determiner(determiner, traits, role) == determiner):
            yield wording.adjective(form, lemma, "", traits, "citation")
