"""Italian words that writers take for one another."""

from collocant.grammar.confusables import Confusables

CONFUSABLES = Confusables(
    light_verbs="""
        fare | prendere dare mettere | porre portare prestare tenere trarre correre svolgere compiere commettere""",
    speech_verbs="| dire parlare raccontare chiedere | esprimere porre pronunciare dare fare",
    getting_verbs="| vincere guadagnare ottenere ricevere | acquisire raggiungere conseguire",
    intensifiers="grosso | grande forte alto pesante duro | elevato grave profondo ampio stretto vivo notevole enorme",
    downtoners="| piccolo basso debole | lieve leggero",
    degree_adverbs="""
        | altamente fortemente pesantemente | molto profondamente gravemente ampiamente pienamente vivamente
        strettamente""",
    prepositions="| di a da in con su per |",
)
