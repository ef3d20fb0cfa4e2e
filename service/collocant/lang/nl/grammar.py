"""How Dutch builds its clauses and phrases."""

from collocant.grammar.language import Grammar
from collocant.lang.nl.morphology import DutchMorphology
from collocant.lang.nl.wording import DutchWording
from collocant.lang.nl.words import WORDS

_MORPHOLOGY = DutchMorphology()
GRAMMAR = Grammar(
    WORDS,
    _MORPHOLOGY,
    DutchWording(WORDS, _MORPHOLOGY),
    subject_first=False,
    verb_final=True,
    subject_is_first_noun=True,
    separable_verbs=True,
    split_infinitives=True,
    infinitive_passive=True,
    adjectives_as_adverbs=True,
    adjectives_only_lead=True,
    bare_partitives=True,
)
