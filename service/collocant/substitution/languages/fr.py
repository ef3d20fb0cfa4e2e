"""French."""

from collocant.grammar.language import words
from collocant.substitution.confusables import Confusables
from collocant.substitution.languages.romance import RomanceFitter

CONFUSABLES = Confusables(
    light_verbs="faire | prendre donner mettre | porter poser prêter tenir tirer jouer mener courir commettre accorder",
    speech_verbs="| dire parler raconter demander | exprimer poser prononcer donner faire",
    getting_verbs="| gagner obtenir recevoir | acquérir atteindre remporter réaliser",
    intensifiers="""
        gros | grand fort haut lourd dur | élevé grave profond vif large étroit vaste majeur considérable énorme""",
    downtoners="| petit bas faible | léger",
    degree_adverbs="""
        | hautement fortement lourdement grandement | très profondément vivement gravement largement pleinement
        étroitement""",
    prepositions="| de à en dans sur pour avec |",
)


class FrenchFitter(RomanceFitter):
    participle_endings = ("", "e", "s", "es")
    elided = words("de je me ne que se te")


FITTER = FrenchFitter
