"""How German builds its clauses and phrases."""

from collocant.grammar.language import Grammar
from collocant.lang.de.morphology import GermanMorphology
from collocant.lang.de.wording import GermanWording
from collocant.lang.de.words import WORDS

_MORPHOLOGY = GermanMorphology()
GRAMMAR = Grammar(
    WORDS,
    _MORPHOLOGY,
    GermanWording(WORDS, _MORPHOLOGY),
    subject_first=False,
    verb_final=True,
    separable_verbs=True,
    infinitive_passive=True,
    relatives_are_pronouns=True,
    adjectives_as_adverbs=True,
    adjectives_only_lead=True,
    bare_partitives=True,
    declines_nouns=True,
)
