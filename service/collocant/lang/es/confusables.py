"""Spanish words that writers take for one another."""

from collocant.grammar.confusables import Confusables

CONFUSABLES = Confusables(
    light_verbs="hacer | tomar dar poner | llevar prestar echar sacar jugar correr cometer realizar adoptar desempeñar",
    speech_verbs="| decir hablar contar preguntar | expresar plantear pronunciar dar hacer",
    getting_verbs="| ganar obtener recibir | adquirir alcanzar lograr conseguir",
    intensifiers="""
        | grande fuerte alto pesado duro | elevado grave profundo amplio estrecho intenso considerable enorme""",
    downtoners="| pequeño bajo débil | leve ligero",
    degree_adverbs="""
        | altamente fuertemente | muy profundamente gravemente ampliamente plenamente firmemente estrechamente""",
    prepositions="| de a en con por para sobre |",
)
