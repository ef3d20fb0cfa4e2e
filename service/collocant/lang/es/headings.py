"""The Spanish words that head a table's columns, and that mark a term's status."""

from collocant.formats.headings import HeadingWords

HEADINGS = HeadingWords(
    term="""
        término términos expresión expresiones palabra palabras frase colocación entrada vocabulario texto
        segmento idioma lengua""",
    source="fuente",
    original="original origen partida",
    translation="traducción traducciones traducido destino meta llegada equivalente equivalentes equivalencia",
    type="tipo",
    note="""
        nota notas comentario comentarios observación observaciones definición explicación aclaración descripción
        significado""",
    example="ejemplo ejemplos contexto",
    reference="referencia referencias fuentes",
    status="estado estatus",
    number="n núm número",
    filler="en de del al el la",
    preferred="preferido preferente recomendado",
    admitted="admitido aprobado aceptado permitido validado válido",
    forbidden="prohibido obsoleto desaconsejado rechazado evitar desuso no_usar no_utilizar no_recomendado",
    unsure="borrador propuesto pendiente provisional dudoso por_revisar en_revisión",
    yes="sí verdadero",
    no="no falso",
)
