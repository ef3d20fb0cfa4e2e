"""How Spanish builds its clauses and phrases."""

from collocant.grammar.language import Grammar
from collocant.lang.es.morphology import SpanishMorphology
from collocant.lang.es.wording import SpanishWording
from collocant.lang.es.words import WORDS

_MORPHOLOGY = SpanishMorphology()
GRAMMAR = Grammar(
    WORDS,
    _MORPHOLOGY,
    SpanishWording(WORDS, _MORPHOLOGY),
    subject_first=False,
    drops_subjects=True,
    middle_voice=True,
    reflexive_passive=True,
)
