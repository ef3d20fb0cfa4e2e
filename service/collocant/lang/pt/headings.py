"""The Portuguese words that head a table's columns, and that mark a term's status."""

from collocant.formats.headings import HeadingWords

HEADINGS = HeadingWords(
    term="""
        termo termos expressão expressões palavra palavras frase colocação entrada verbete vocabulário texto
        segmento idioma língua""",
    source="fonte",
    original="original origem partida",
    translation="tradução traduções traduzido destino alvo chegada equivalente equivalentes equivalência",
    type="tipo",
    note="nota notas comentário comentários observação observações obs definição explicação descrição significado",
    example="exemplo exemplos contexto",
    reference="referência referências fontes",
    status="estado situação",
    number="n número",
    filler="em de do da para",
    preferred="preferido preferencial recomendado",
    admitted="admitido aprovado aceite aceito permitido validado válido",
    forbidden="proibido obsoleto desaconselhado rejeitado preterido evitar não_usar não_utilizar não_recomendado",
    unsure="rascunho proposto pendente provisório a_rever em_revisão",
    yes="sim verdadeiro",
    no="não falso",
)
