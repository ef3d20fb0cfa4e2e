"""How Portuguese builds its clauses and phrases."""

from collocant.grammar.language import Grammar
from collocant.lang.pt.morphology import PortugueseMorphology
from collocant.lang.pt.wording import PortugueseWording
from collocant.lang.pt.words import WORDS

_MORPHOLOGY = PortugueseMorphology()
GRAMMAR = Grammar(
    WORDS,
    _MORPHOLOGY,
    PortugueseWording(WORDS, _MORPHOLOGY),
    subject_first=False,
    drops_subjects=True,
    middle_voice=True,
    reflexive_passive=True,
)
