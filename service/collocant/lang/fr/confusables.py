"""French words that writers take for one another."""

from collocant.grammar.confusables import Confusables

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
