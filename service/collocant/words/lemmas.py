"""From a word as it was typed to the lemma that was meant."""

import re
from collections.abc import Collection, Sequence

import numpy as np

from collocant.grammar.language import grammar_of
from collocant.grammar.lexicon import is_reflexive, possible_lemmas
from collocant.grammar.traits import PLURAL
from collocant.parsing.cleaning import folded, typed_form
from collocant.ranking.pool import Candidates, Pool
from collocant.words.classes import TAGS, WordClass

# A lemma this much rarer than another reading of the word is most likely the tagger's slip: "played" left as it is.
_SLIP_SHARE = 0.02
# How people type letters that their keyboard lacks.
_DIGRAPHS = {"ae": "ä", "oe": "ö", "ue": "ü", "ss": "ß"}
_DIGRAPH = re.compile("|".join(_DIGRAPHS))
_MOST_DIGRAPHS = 3
_COMMON_WORD, _COMMON_ADVERB = 1e-5, 1e-6  # rarer unlisted words are mostly names, slips or foreign


def lemma_candidates(word: str, lang: str) -> list[str]:
    """Every lemma that the word may stand for. The spellings at the end serve words that no lexicon has."""
    word = " ".join(word.split())
    return list(dict.fromkeys([*_lexicon_readings(word, lang), word.lower(), word.capitalize()]))


def _lexicon_readings(word: str, lang: str) -> list[str]:
    """The word as it is spelt comes before the words that it would be with accents, unless it is no word so."""
    morphology = grammar_of(lang).morphology
    as_typed = possible_lemmas(word, lang)
    respelt = [lemma for form in _respellings(typed_form(word), lang) for lemma in possible_lemmas(form, lang)]
    return [*as_typed, *respelt] if any(map(morphology.knows, as_typed)) else [*respelt, *as_typed]


def _respellings(form: str, lang: str) -> list[str]:
    """The known words that the form may be typed for: "Lösungen" for "Loesungen", "tâches" for "taches"."""
    morphology, spellings = grammar_of(lang).morphology, [form]
    for match in reversed(list(_DIGRAPH.finditer(form))[:_MOST_DIGRAPHS]):
        spellings += [it[: match.start()] + _DIGRAPHS[match[0]] + it[match.end() :] for it in spellings]
    spellings.append(morphology.accented.get(form, form))
    return [it for it in spellings if it != form and (morphology.knows(it) or morphology.knows(it.capitalize()))]


def readings(
    word: str, lang: str, pools: Sequence[Pool], types: Collection[str] = (), pos: WordClass | None = None
) -> list[str]:
    """The lemmas to offer for a word, with the one to look up first; none if neither lexicon nor text has it.

    A word that is a lemma is itself first. The others follow by their number of pairs, then by general frequency.
    """
    morphology, typed = grammar_of(lang).morphology, " ".join(word.split())
    lemmas, spelt_so = lemma_candidates(word, lang), possible_lemmas(typed, lang)
    weights = dict(zip(lemmas, _weights(lemmas, pools, types), strict=True))
    in_text = without_slips(lemmas, list(weights.values()))
    listed = [it for it in _lexicon_readings(typed, lang) if is_word(it.partition(" ")[0], lang)]
    listed = listed or [it for it in spelt_so if morphology.is_in_use(it)]

    def rank(lemma: str) -> tuple[object, ...]:
        is_itself = lemma.casefold() == typed.casefold() and (lemma in in_text or _is_headword(lemma, lang))
        is_respelt = lemma not in spelt_so and not _DIGRAPH.search(typed) and any(map(morphology.knows, spelt_so))
        # In a language that capitalises its nouns, a capital tells "Fragen" from "fragen".
        lacks_capital = typed.istitle() and lemma.islower() and morphology.spelling(lemma, "NOUN").istitle()
        adds_capital = typed.islower() and not lemma.islower()
        commonness = -weights[lemma], adds_capital, -morphology.frequency(lemma)
        # "gross" and "groß" have one entry in the frequency list, and the second is the dictionary's.
        return lacks_capital, not is_itself, is_itself and adds_capital, is_respelt, *commonness, lemma.isascii()

    ranked = sorted(dict.fromkeys([*in_text, *listed]), key=rank)
    return sorted(ranked, key=lambda lemma: not _is_form_of(typed, lemma, pos, lang)) if pos else ranked


def is_word(form: str, lang: str) -> bool:
    """The lexicon lacks some words that never inflect, such as "repas" and "rapidement"."""
    morphology = grammar_of(lang).morphology
    least = _COMMON_ADVERB if form.endswith(morphology.adverb_suffix) else _COMMON_WORD
    return morphology.knows(form) or morphology.frequency(form) > least


def possible_classes(lemma: str, lang: str) -> list[WordClass]:
    """The parts of speech that the lemma's spelling and the lexicon allow."""
    morphology = grammar_of(lang).morphology
    is_single = " " not in lemma
    allowed: dict[WordClass, bool] = {
        "noun": is_single and morphology.spelling(lemma, "NOUN") == lemma,
        "verb": morphology.is_verb(lemma.partition(" ")[0]),
        "adjective": is_single and morphology.spelling(lemma, "ADJ") == lemma,
        "adverb": is_single and lemma.endswith(morphology.adverb_suffix),
    }
    return [name for name, is_allowed in allowed.items() if is_allowed]


def _is_form_of(form: str, lemma: str, pos: WordClass, lang: str) -> bool:
    """As a noun, "leaves" is a form of "leaf" and not of "leave"."""
    own = grammar_of(lang).morphology.lemma(form, TAGS[pos], PLURAL)
    return pos in possible_classes(lemma, lang) and folded(lemma) in (folded(form), folded(own))


def _is_headword(lemma: str, lang: str) -> bool:
    """Whether the lexicon lists it for itself, or has its plural. That tells nothing of "das Fragen"."""
    morphology = grammar_of(lang).morphology
    has_plural = lemma.islower() and any(map(morphology.knows, morphology.noun_endings.restore(lemma)))
    return morphology.listed(lemma) == lemma or has_plural


def _weights(lemmas: Sequence[str], pools: Sequence[Pool], types: Collection[str]) -> list[float]:
    return [sum([pool.weight(lemma, types) for pool in pools]) for lemma in lemmas]


def attested(lemmas: Sequence[str], pools: Sequence[Pool], types: Collection[str] = ()) -> list[str]:
    """Those of the lemmas that have pairs of those types, in the order given."""
    return without_slips(lemmas, _weights(lemmas, pools, types))


def without_slips(lemmas: Sequence[str], weights: Sequence[float]) -> list[str]:
    return [lemma for lemma, weight in zip(lemmas, weights, strict=True) if weight > _SLIP_SHARE * max(weights)]


def intended_lemma(word: str, lang: str, pools: Sequence[Pool], types: Collection[str] = ()) -> str:
    return (readings(word, lang, pools, types) or lemma_candidates(word, lang))[0]


def asks_for_reflexive(word: str, lemma: str, lang: str) -> bool:
    """Whether the word is the lemma with a reflexive pronoun."""
    return word.strip().lower() != lemma.lower() and is_reflexive(word, lang)


def reflexive_uses(lemma: str, pool: Pool, candidates: Candidates) -> Candidates:
    return candidates.take(
        np.flatnonzero([hit.lemma_pair.is_reflexive_use_of(lemma) for hit in pool.hits(candidates.keys)])
    )


def pairs_of_word(word: str, lang: str, pool: Pool, types: Collection[str]) -> tuple[str, Candidates]:
    """The lemma that was meant, and its pairs."""
    lemma = intended_lemma(word, lang, [pool], types)
    candidates = pool.candidates(types, lemma)
    return lemma, reflexive_uses(lemma, pool, candidates) if asks_for_reflexive(word, lemma, lang) else candidates
