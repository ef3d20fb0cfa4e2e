"""How Italian builds its clauses and phrases."""

from collocant.grammar.language import Grammar
from collocant.lang.it.morphology import ItalianMorphology
from collocant.lang.it.wording import ItalianWording
from collocant.lang.it.words import WORDS

_MORPHOLOGY = ItalianMorphology()
GRAMMAR = Grammar(
    WORDS,
    _MORPHOLOGY,
    ItalianWording(WORDS, _MORPHOLOGY),
    subject_first=False,
    drops_subjects=True,
    middle_voice=True,
    reflexive_passive=True,
)
