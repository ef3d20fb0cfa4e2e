"""The ways in which a candidate is written, and the one that a glossary would cite."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from collocant.budget import checkpoint
from collocant.grammar.language import grammar_of
from collocant.grammar.traits import GENDER, SINGULAR, traits_of
from collocant.ranking.columns import Ints
from collocant.ranking.quality import Form
from collocant.terms.candidates import LONGEST, Places
from collocant.terms.text import Text, stem_of

_ALWAYS_PLURAL = 5  # A noun that is seen this often, and never in the singular, is cited in the plural.


class Variant(NamedTuple):
    written: str
    cased: str  # as it would be written in the middle of a sentence
    cited: str  # in the singular or the infinitive; empty if that would take more than this variant tells
    shape: str
    stems: str  # with a space between them


def genders_of(forms: Mapping[Form, int]) -> dict[str, int]:
    """Gives each noun's stem the gender that the tagger gives it most often."""
    votes: defaultdict[str, Counter[int]] = defaultdict(Counter)
    for (_, lemma, pos, features), count in forms.items():
        if pos == "NOUN" and "Gender" in features:
            votes[stem_of(lemma)][traits_of(features) & GENDER] += count
    return {stem: counts.most_common(1)[0][0] for stem, counts in votes.items()}


def find_variants(
    text: Text, places: Places, lang: str, genders: Mapping[str, int]
) -> tuple[Ints, list[Variant], Ints]:
    """Gives each distinct variant's candidate, the variant, and its count with that of its uses that tell case."""
    keys = places.keys[places.owners]
    for step in range(LONGEST):
        words = np.minimum(places.starts + step, places.stops - 1)
        for column in (text.written.codes, text.cased.codes, text.is_joined & True if step else text.letters):
            keys = keys * np.uint64(1_000_003) + column[words]
    _, firsts, of_place = np.unique(keys, return_index=True, return_inverse=True)
    counts = np.column_stack([np.bincount(of_place), np.bincount(of_place, text.tells_case[places.starts])])
    variants = [_variant(text, places, place, lang, genders) for place in firsts.tolist()]
    return places.owners[firsts], variants, counts.astype(np.uint32)


def _variant(text: Text, places: Places, place: int, lang: str, genders: Mapping[str, int]) -> Variant:
    checkpoint()
    words, head, shape = (
        range(places.starts.item(place), places.stops.item(place)),
        places.heads.item(place),
        places.shapes.at(place),
    )
    gaps = ["" if word == words.start or text.is_joined.item(word) else " " for word in words]
    cased = list(map(text.cased.at, words))

    def joined(parts: Iterable[str]) -> str:
        return "".join(map(str.__add__, gaps, parts))

    gender = genders.get(text.stems.at(head), 0)
    cited = _cited(
        cased, list(map(text.lemmas.at, words)), shape, head - words.start, bool(text.is_inflected[head]), gender, lang
    )
    stems = " ".join(map(text.stems.at, words))
    return Variant(joined(map(text.written.at, words)), joined(cased), joined(cited) if cited else "", shape, stems)


def _cited(
    words: list[str], lemmas: list[str], shape: str, head: int, is_inflected: bool, gender: int, lang: str
) -> list[str]:
    grammar, cited = grammar_of(lang), words.copy()
    if shape in ("V", "G"):
        return lemmas
    if shape == "A":
        return [grammar.wording.lone_adjective(words[0], _recased(lemmas[0], words[0]))]
    if is_inflected:
        cited[head] = _recased(lemmas[head], words[head])
        if cited[head] == words[head]:
            return []
    agreeing = [at for at, letter in enumerate(shape.partition("P")[0].partition("D")[0]) if letter in "AG"]
    if "C" in shape or (agreeing and grammar.wording.adjectives_follow):
        return [] if is_inflected else words
    if is_inflected or grammar.declines_nouns:
        for at in agreeing:
            lemma = grammar.morphology.lemma(words[at], "ADJ")
            cited[at] = grammar.wording.adjective(words[at], lemma, "", gender | SINGULAR, "citation")
    return cited


def _recased(lemma: str, word: str) -> str:
    """Gives the lemma the capitals that the word has."""
    shared = next((at for at, it in enumerate(lemma.lower()) if word[at : at + 1].lower() != it), len(lemma))
    return word[:shared] + lemma[shared:]


def citation(variants: Sequence[tuple[Variant, int, int]], lang: str) -> str:
    """Chooses a term's wording. Each variant comes with its count, and that of its uses that tell case."""
    is_plural = all(it.cited.lower() != it.cased.lower() for it, _, _ in variants) and "N" in variants[0][0].shape
    stays_plural = is_plural and sum(count for _, count, _ in variants) >= _ALWAYS_PLURAL
    is_citable = any(it.cited for it, _, _ in variants) and (grammar_of(lang).declines_nouns or not stays_plural)
    votes: Counter[str] = Counter()
    for variant, count, telling in variants:
        if wording := variant.cited if is_citable else variant.cased:
            votes[wording] += 100 * telling + count
    return votes.most_common(1)[0][0]
