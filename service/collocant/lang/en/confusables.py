"""English words that writers take for one another."""

from collocant.grammar.confusables import Confusables

CONFUSABLES = Confusables(
    light_verbs="""
        do make | take give put | hold keep set pay play draw run raise reach cause commit conduct perform carry_out""",
    speech_verbs="| say tell speak talk | ask answer express voice state give make",
    getting_verbs="| get win earn gain obtain | acquire achieve reach",
    intensifiers="""
        big strong | large great high heavy hard deep tall thick powerful weighty | huge wide broad serious severe close
        vast intense extreme top major significant substantial considerable enormous massive sharp fierce harsh grave
        profound""",
    downtoners="| little small low weak short thin cheap feeble | light slight slim",
    degree_adverbs="""
        | highly strongly deeply heavily greatly | very extremely completely fully widely largely firmly sincerely
        badly seriously severely closely sharply""",
    prepositions="| of in to for on with at from about |",
)
