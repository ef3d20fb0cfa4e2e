"""How English builds its clauses and phrases."""

from collocant.grammar.language import Grammar
from collocant.lang.en.morphology import EnglishMorphology
from collocant.lang.en.wording import EnglishWording
from collocant.lang.en.words import WORDS

_MORPHOLOGY = EnglishMorphology()
GRAMMAR = Grammar(
    WORDS,
    _MORPHOLOGY,
    EnglishWording(WORDS, _MORPHOLOGY),
    inverts_subjects=False,
    drops_relatives=True,
    passive_receivers=True,
    open_compounds=True,
)
