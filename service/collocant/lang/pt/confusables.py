"""Portuguese words that writers take for one another."""

from collocant.grammar.confusables import Confusables

CONFUSABLES = Confusables(
    light_verbs="fazer | tomar dar pôr | levar prestar tirar jogar correr cometer realizar adotar desempenhar colocar",
    speech_verbs="| dizer falar contar perguntar | exprimir expressar colocar proferir dar fazer",
    getting_verbs="| ganhar obter receber | adquirir alcançar atingir conseguir",
    intensifiers="""
        | grande forte alto pesado duro | elevado grave profundo amplo estreito intenso considerável enorme""",
    downtoners="| pequeno baixo fraco | leve ligeiro",
    degree_adverbs="""
        | altamente fortemente | muito profundamente gravemente amplamente plenamente firmemente estreitamente""",
    prepositions="| de a em com por para sobre |",
)
