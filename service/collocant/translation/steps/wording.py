"""The citation form of an expression, taken from its sentences.

Its verb is cited as a dictionary would cite it, and the rest is quoted. A quotation has flaws if its sentence bends it,
as a passive or a demonstrative does. The commonest of the least flawed quotations is the wording.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, product
from typing import NamedTuple

from collocant.alignment.sketches import (
    ADJECTIVE,
    AUXILIARY,
    CONJUNCTION,
    DETERMINER,
    NOUN,
    PIECE,
    PREPOSITION,
    VERB,
)
from collocant.grammar.language import Role
from collocant.grammar.traits import DATIVE, FEMININE, MASCULINE, NEUTER, PLURAL
from collocant.grammar.types import TYPES
from collocant.lang import module_of
from collocant.ranking.index import LemmaPair
from collocant.ranking.selection import base_of, lemmas_of
from collocant.results import Phrase
from collocant.translation.steps.lines import Line
from collocant.translation.steps.query import LETTERS

_MOST_QUOTED, _ENOUGH = 20, 3  # Quoting stops after that many sentences, or once this many agree without a flaw.
_SLIGHT, _GRAVE = 1, 3  # A slight flaw makes a wording less typical. A grave one may make it ungrammatical.
_ROLES: tuple[Role, ...] = ("subject", "object", "dative")
_LINKING = (PREPOSITION, DETERMINER, CONJUNCTION, PIECE, 0)


class Instance(NamedTuple):
    """Holds an expression in one sentence."""

    line: Line
    words: Sequence[int]  # These are the tokens of its content words. The first two are those of its core.
    type: str  # This is the type of the core, or the letter of a lone word.
    pairs: Sequence[tuple[int, int]]  # Each parsed pair that ties the words has its row and its occurrence.
    verb: int | None  # This is the token of the verb or the copula that heads it.
    reflexive: bool = False
    opens: bool = False  # The grammatical words before it are part of it.
    governed: int | None = None  # This is the token of the preposition that it governs.
    # These tell whether the query's noun was typed in the plural, and whether this sentence's original has it so.
    wants_plural: bool | None = None
    has_plural: bool = False


class _Quote(NamedTuple):
    text: str
    flaws: int


def phrase_of(instances: Iterable[Instance]) -> Phrase:
    """Words instances of the same lemmas. There must be at least one."""
    votes: Counter[_Quote] = Counter()
    quoted: dict[_Quote, Instance] = {}
    for instance in islice(instances, _MOST_QUOTED):
        quote = _quote(instance)
        votes[quote] += 1
        quoted.setdefault(quote, instance)
        if votes[quote] == _ENOUGH and not quote.flaws:
            break
    best = min(votes, key=lambda it: (it.flaws, -votes[it]))
    lemmas, kind = _lemmas_and_type(quoted[best])
    return {"lemmas": lemmas, "type": kind, "phrase": best.text, "base": base_of(kind, lemmas)}


def marks_of(instance: Instance) -> list[int]:
    """Gives the tokens to mark, in the order of the lemmas: every word but the articles."""
    line, marks = instance.line, list[int]()
    for token in _parts(instance):
        marks += [token, *line.particle(token)] if token == instance.verb else line.whole_word(token)
    if instance.verb is not None and instance.reflexive:
        marks += line.reflexive_pronoun(instance.verb)
    return list(dict.fromkeys([*marks, *[instance.governed] * (instance.governed is not None)]))


def _lemma_pairs(instance: Instance) -> list[LemmaPair]:
    return [instance.line.index.lemma_pair(row) for row, _ in instance.pairs]


def _lemmas_and_type(instance: Instance) -> tuple[list[str], str]:
    line, pairs = instance.line, _lemma_pairs(instance)
    is_plain = not instance.opens and instance.verb in (None, *instance.words)
    if len(instance.words) == 2 and pairs and pairs[0].type == instance.type and is_plain:
        return lemmas_of(pairs[0]), instance.type
    parts = _parts(instance)
    letters = [LETTERS.get(line.class_of(it), "N") if it in instance.words else "P" for it in parts]
    if instance.verb in parts:
        letters[parts.index(instance.verb)] = "V"
    kind = "-".join(letters)
    is_core = instance.type in TYPES and len(parts) == len(instance.words) == 2 and "P" not in instance.type
    return list(map(line.lemma, parts)), instance.type if is_core else "V-O" if kind == "V-N" else kind


def _parts(instance: Instance) -> list[int]:
    """Lists the content words, each after its preposition. The verb leads, and an adjective precedes its noun."""
    line, words, verb = instance.line, list(instance.words), instance.verb
    if len(words) > 2:
        words.sort()
        for at in range(1, len(words)):
            if (line.class_of(words[at - 1]), line.class_of(words[at])) == (NOUN, ADJECTIVE):
                words[at - 1 : at + 1] = words[at], words[at - 1]
    if verb is not None and instance.type != "S-V":
        words = [verb, *(it for it in words if it != verb)]
    prepositions = {}
    for chunk in _chunks(instance):
        waiting: list[int] = []
        for token in chunk.tokens:
            if token in words:
                first = token
                if words.index(token) and len(words) > 2 and words[words.index(token) - 1] == token + 1:
                    first = token + 1
                prepositions[first], waiting = waiting, []
            elif line.class_of(token) == PREPOSITION:
                waiting.append(token)
    if len(instance.words) == 2 and instance.type == "A-N" and instance.opens:
        return [*(it for word in words for it in prepositions.get(word, ())), *words]
    return [token for word in words for token in (*prepositions.get(word, ()), word)]


class _Chunk(NamedTuple):
    """Holds a run of an expression's words other than its verb, with the grammatical words that belong to them."""

    tokens: list[int]
    words: list[int]
    flaws: int


def _chunks(instance: Instance) -> list[_Chunk]:
    line, verb, chunks = instance.line, instance.verb, list[_Chunk]()
    taken = {*instance.words, *([verb, *line.particle(verb)] if verb is not None else ())}
    for word in sorted(set(instance.words) - {verb}):
        whole = line.whole_word(word)
        between = range(chunks[-1].tokens[-1] + 1, whole.start) if chunks else range(0)
        if chunks and all(line.class_of(it) in _LINKING and it not in taken for it in between):
            chunks[-1].tokens.extend((*between, *whole))
            chunks[-1].words.append(word)
        elif not chunks and verb is None:
            opening = line.opening(word) if instance.opens else []
            chunks.append(_Chunk([*opening, *whole], [word], _GRAVE * (instance.opens and not opening)))
        else:
            prepositions, determiners, is_interrupted = line.lead_in(word, taken)
            flaws = is_interrupted * (_GRAVE if determiners or not line.is_plural(word) else 2 * _SLIGHT) + _SLIGHT * (
                verb is None
            )
            if prepositions and (_is_object(instance, word) or line.class_of(word) not in (NOUN, ADJECTIVE, VERB)):
                prepositions, flaws = [], _GRAVE
            chunks.append(_Chunk([*prepositions, *determiners, *whole], [word], flaws))
    return chunks


def _is_object(instance: Instance, word: int) -> bool:
    """Tells whether a parsed pair has the noun as an object, whatever preposition stands before it: "a lot of time"."""
    return any(it.type == "V-O" and it.second == instance.line.lemma(word) for it in _lemma_pairs(instance))


def _quote(instance: Instance) -> _Quote:
    line, verb = instance.line, instance.verb
    if instance.type == "S-V" and len(instance.words) == 2 and instance.pairs:
        return _Quote(line.index.phrase(instance.pairs[0][0], _lemma_pairs(instance)[0]), 0)
    if verb is None:
        return _quote_nominal(instance)
    grammar, chunks = line.grammar, _chunks(instance)
    if grammar.wording.adjectives_follow:  # The object of "un comité est mis en place" goes last.
        chunks.sort(key=lambda it: it.words[0] < verb)
    quotes = [_quote_complement(instance, chunk, verb) for chunk in chunks]
    complements = " ".join(it.text for it in quotes)
    cite = grammar.wording.clause if complements else lambda *given: grammar.wording.verb(*given[:2])
    return _Quote(cite(line.lemma(verb), instance.reflexive, complements), sum(it.flaws for it in quotes))


def _quote_complement(instance: Instance, chunk: _Chunk, verb: int) -> _Quote:
    """Where the sentence bends a complement, the usual wording of its pair with the verb stands in."""
    line, grammar = instance.line, instance.line.grammar
    forms = {it: line.spelt(it) for it in chunk.tokens}
    if line.class_of(verb) == AUXILIARY or line.lemma(verb) in grammar.words.copulas:
        forms |= {it: line.lemma(it) for it in chunk.words[:1] if line.class_of(it) == ADJECTIVE and len(forms) == 1}
    text = _joined(line, forms)
    articles = grammar.words.articles.keys() | grammar.words.contractions.keys() | grammar.words.determiners
    is_odd = any(line.class_of(it) == DETERMINER and form not in articles for it, form in forms.items())
    flaws = chunk.flaws + max(_determiner_flaws(text, line), _GRAVE * is_odd)
    if (
        any(line.index.usage_at(it).passive for _, it in instance.pairs)
        and line.class_of(chunk.tokens[0]) != PREPOSITION
    ):
        flaws += _GRAVE if grammar.declines_nouns else _SLIGHT
    elif chunk.words[0] < verb and not grammar.verb_final:
        flaws += _SLIGHT
    quote = _Quote(text, flaws)
    if (plain := _with_plain_determiners(line, chunk, forms)) != text:
        quote = _Quote(plain, flaws - _determiner_flaws(text, line) + _determiner_flaws(plain, line) + _SLIGHT)
    for (row, _), pair in zip(instance.pairs, _lemma_pairs(instance), strict=True) if flaws else ():
        if (pair.first, [pair.second]) == (line.lemma(verb), list(map(line.lemma, chunk.words))):
            usual = line.index.phrase(row, pair).split()
            for word in grammar.wording.verb(pair.first, pair.reflexive).split():
                usual = [*usual[: usual.index(word)], *usual[usual.index(word) + 1 :]] if word in usual else usual
            text = " ".join(usual)
            quote = min(
                _Quote(text, _SLIGHT + _determiner_flaws(text, line) // _GRAVE * _GRAVE), quote, key=lambda it: it.flaws
            )
    return quote


def _with_plain_determiners(line: Line, chunk: _Chunk, forms: dict[int, str]) -> str:
    """Words a chunk with an article in place of any determiner that points, counts or negates."""
    plain: dict[str, str] = module_of(line.lang, "wording").PLAIN_DETERMINERS
    at = next((it for it in reversed(chunk.tokens) if line.class_of(it) == DETERMINER and forms[it] in plain), None)
    if at is None:
        return _joined(line, forms)
    *front, preposition = ["", *(forms[it] for it in chunk.tokens if it < at)]
    if line.class_of(at - 1) != PREPOSITION or at - 1 not in forms:
        front, preposition = [*front, preposition], ""
    rest = _joined(line, {it: form for it, form in forms.items() if it > at})
    traits = PLURAL * any(line.is_plural(it) for it in chunk.words if it > at)
    nominal = line.grammar.wording.nominal(line.lemma(at - 1) if preposition else "", plain[forms[at]], rest, traits)
    return " ".join(filter(None, (*front, nominal)))


def _determiner_flaws(text: str, line: Line) -> int:
    """A citation has a plain article or none. A possessive must be in the third person, which quoting does not tell."""
    words = line.grammar.words
    said = text.lower().replace("'", "' ").split()[:-1]
    odd = words.determiners | (words.negatives - words.prepositions)
    if any(it in odd and it not in words.contractions and it not in words.articles for it in said):
        return _GRAVE
    return 2 * _SLIGHT * any(words.articles.get(it) == "possessive" for it in said)


def _quote_nominal(instance: Instance) -> _Quote:
    line, chunks = instance.line, _chunks(instance)
    forms = {token: line.spelt(token) for chunk in chunks for token in chunk.tokens}
    first = next(iter(forms))
    flaws = sum(it.flaws for it in chunks) + _SLIGHT * line.opens_sentence(first)
    head = instance.words[0 if instance.type in ("N", "N-P-N") else -1 if len(instance.words) == 1 else 1]
    if line.class_of(head) == NOUN and not instance.opens:
        flaws += _cite_noun(instance, head, forms)
    elif len(forms) == 1 and line.class_of(head) == ADJECTIVE:
        forms[head] = _recased(line.lemma(head), forms[head])
    quote = _Quote(_joined(line, forms), flaws + _determiner_flaws(_joined(line, forms), line))
    if (
        (quote.flaws >= _GRAVE or len(chunks) > 1)
        and len(instance.words) == 2
        and instance.pairs
        and not instance.opens
    ):
        usual = line.index.phrase(instance.pairs[0][0], _lemma_pairs(instance)[0])
        written = {it.lower()[:-2]: it for it in forms.values()}
        usual = " ".join(_recased(it, written.get(it.lower()[:-2], it)) for it in usual.split())
        return _Quote(usual, 2 * _SLIGHT + _determiner_flaws(usual, line))
    return quote


def _cite_noun(instance: Instance, head: int, forms: dict[int, str]) -> int:
    """Puts a phrase's noun and the adjectives before it in their citation forms, and gives the flaws that remain."""
    line, wording = instance.line, instance.line.grammar.wording
    adjectives = [it for it in instance.words if line.class_of(it) == ADJECTIVE]
    is_plural = line.is_plural(head)
    flaws = 2 * _SLIGHT * (instance.wants_plural not in (None, is_plural))
    if is_plural and instance.has_plural and not instance.wants_plural:
        is_plural, flaws = False, _SLIGHT
        for adjective in adjectives if wording.adjectives_follow else ():  # Its plural is made as a noun's is.
            forms[adjective] = _recased(
                line.grammar.morphology.lemma(forms[adjective], "NOUN", PLURAL), forms[adjective]
            )
    if len(line.whole_word(head)) == 1:
        form = (
            wording.noun(forms[head], line.lemma(head), PLURAL | DATIVE, "citation") if is_plural else line.lemma(head)
        )
        forms[head] = _recased(form, forms[head])
    for adjective in (it for it in adjectives if it < head and line.grammar.declines_nouns):
        cited = {_recased(it, forms[adjective]) for it in _cited_adjectives(line, adjective, is_plural)}
        forms[adjective], flaws = min(cited, default=forms[adjective]), flaws + _GRAVE * (len(cited) != 1)
    return flaws


def _cited_adjectives(line: Line, adjective: int, is_plural: bool) -> Iterator[str]:
    """Gives an adjective's citation form for each gender that its ending and its determiner allow."""
    wording, form, lemma = line.grammar.wording, line.written(adjective).lower(), line.lemma(adjective).lower()
    before = line.written(adjective - 1).lower() if line.class_of(adjective - 1) in (DETERMINER, PREPOSITION) else ""
    determiner = line.grammar.words.contractions.get(before, "").partition(" ")[2]
    determiner = before if line.class_of(adjective - 1) == DETERMINER else determiner
    for traits, role in product((PLURAL,) if is_plural else (FEMININE, MASCULINE, NEUTER), _ROLES):
        declined = (
            wording.determiner(determiner, traits, role),
            wording.adjective(form, lemma, determiner, traits, role),
        )
        if is_plural or declined == (determiner, form):
            yield wording.adjective(form, lemma, "", traits, "citation")


def _recased(word: str, written: str) -> str:
    """Gives the word the capitals of another of its forms, as far as the two are alike."""
    alike = zip(word, written.ljust(len(word)), strict=False)
    return "".join(other if letter.lower() == other.lower() else letter for letter, other in alike)


def _joined(line: Line, forms: dict[int, str]) -> str:
    text, last = "", None
    for token, form in forms.items():
        is_elided = text.endswith("'") and last is not None and line.class_of(last) in (DETERMINER, PREPOSITION)
        text += form if last is None or is_elided or (last == token - 1 and line.is_attached(token)) else f" {form}"
        last = token
    return text
