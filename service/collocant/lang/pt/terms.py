"""What Portuguese terms are made of."""

LINKS = "de a em contra por para sem sobre"  # the prepositions that may stand inside a term
CONJUNCTIONS = "e"
INDEFINITES = "um uma"  # masculine and feminine, as in a verb's cited object
# A word that the lexicon lacks is an adjective only if it has one of these, before any inflection.
ADJECTIVE_ENDINGS = (
    "al ar ico ica ário ária ório ória ivo iva oso osa vel ado ada ido ida nte ano ana ino ina dor eo ista"
)
# A verb with one of these may describe a noun.
PARTICIPLE_ENDINGS = "ado ada ados adas ido ida idos idas nte ntes"
# These lemmas serve writing on any subject. The list is model-written.
GENERAL_WORDS = """
    adequado adicional alto ano anterior aspeto aspecto assunto atual aumento baixo base bom básico capítulo caso certo
    claro coisa completo comum considerar correspondente dar detalhe dia diferente diferença difícil disponível diverso
    dizer efeito elemento encontrar especial específico essencial estudo exemplo existente existir facto falta fato
    fazer figura fim final forma forte fácil geral grande ideia importante importância incluir informação interessante
    lista longo lugar maior maioria maneira mau melhor modo momento mostrar mudança mês necessidade necessário normal
    nota novo nível número objetivo papel parte particular parágrafo passo pequeno permitir período ponto possibilidade
    possível presente principal problema próprio página quantidade questão razão recente resultado secção seguinte
    semana semelhante seção simples situação tabela tema tempo ter tipo tomar total trabalho típico usar uso utilizar
    valor ver vez vista vário útil
    janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro"""
