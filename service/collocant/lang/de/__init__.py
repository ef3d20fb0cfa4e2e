"""German."""

from collocant.grammar.language import Grammar
from collocant.lang.de.morphology import GermanMorphology
from collocant.lang.de.wording import GermanWording
from collocant.lang.de.words import WORDS

_MORPHOLOGY = GermanMorphology()
GRAMMAR = Grammar(WORDS, _MORPHOLOGY, GermanWording(WORDS, _MORPHOLOGY), subject_first=False, marks_case=True)
