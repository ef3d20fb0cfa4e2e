"""How French builds its clauses and phrases."""

from collocant.grammar.language import Grammar
from collocant.lang.fr.morphology import FrenchMorphology
from collocant.lang.fr.wording import FrenchWording
from collocant.lang.fr.words import WORDS

_MORPHOLOGY = FrenchMorphology()
GRAMMAR = Grammar(WORDS, _MORPHOLOGY, FrenchWording(WORDS, _MORPHOLOGY), middle_voice=True)
