"""Which part of speech a word is looked up as: "train" the noun, or "train" the verb."""

from collections import defaultdict
from collections.abc import Collection

from collocant.grammar.language import grammar_of
from collocant.lookup.relations import by_relation
from collocant.ranking.pool import Pool
from collocant.words.classes import RELATIONS, Relation, WordClass
from collocant.words.lemmas import possible_classes
from collocant.words.prediction.predictor import Predictor

_MODEL_VOTES = 30  # the model's opinion weighs as much as so many counted pairs
_LEAST_SHARE = 0.12  # a rarer reading is more often the tagger's slip than a real one
_LEAST_SHARE_IF_ASKED = 0.005


def classes_of(
    lemma: str, pool: Pool, lang: str, predictor: Predictor | None, asked: WordClass | None
) -> list[WordClass]:
    """The word's parts of speech, the commonest first."""
    votes: dict[WordClass, float] = defaultdict(float)
    for relation, pairs in by_relation(pool.candidates((), lemma), lemma).items():
        votes[relation.own_class] += pairs.frequency.sum()
    for name, share in predictor.class_shares(lemma, possible_classes(lemma, lang)).items() if predictor else ():
        votes[name] += _MODEL_VOTES * share
    total, ranked = sum(votes.values()), sorted(votes, key=lambda name: -votes[name])
    return [it for it in ranked if votes[it] > total * (_LEAST_SHARE_IF_ASKED if it == asked else _LEAST_SHARE)]


def is_function_word(lemma: str, lang: str) -> bool:
    words = grammar_of(lang).words
    return any(lemma in it for it in (words.prepositions, words.articles, words.determiners, words.pronouns))


def likeliest_class(classes: list[WordClass], types: Collection[str]) -> WordClass | None:
    """A dictionary lists a pair under its base, so "damage" with V-O is the noun, even if the verb is commoner."""
    usable = [name for name in classes if relations_of(name, types)]
    bases = [name for name in usable if types and any(it.is_from_base for it in relations_of(name, types))]
    return next(iter(bases or usable), None)


def relations_of(word_class: WordClass | None, types: Collection[str]) -> list[Relation]:
    return [it for it in RELATIONS if it.own_class == word_class and (not types or it.type in types)]
