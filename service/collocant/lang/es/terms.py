"""What Spanish terms are made of."""

LINKS = "de a en contra por para sin sobre"  # the prepositions that may stand inside a term
CONJUNCTIONS = "y e"
INDEFINITES = "un una"  # masculine and feminine, as in a verb's cited object
# A word that the lexicon lacks is an adjective only if it has one of these, before any inflection.
ADJECTIVE_ENDINGS = (
    "al ar ico ica ario aria orio oria ivo iva oso osa ble ado ada ido ida nte ano ana ino ina dor eo ista"
)
# A verb with one of these may describe a noun.
PARTICIPLE_ENDINGS = "ado ada ados adas ido ida idos idas nte ntes"
# These lemmas serve writing on any subject. The list is model-written.
GENERAL_WORDS = """
    actual adecuado adicional alto anterior apartado aspecto asunto aumento año bajo base bueno básico cambio cantidad
    capítulo caso cierto claro completo común considerar correspondiente cosa cuestión dar decir detalle diferencia
    diferente difícil disponible distinto diverso día efecto ejemplo elemento encontrar esencial especial específico
    estudio existente existir falta figura fin final forma fuerte fácil general gran grande hacer hecho idea importancia
    importante incluir información interesante largo lista lugar malo manera mayor mayoría mejor mes modo momento
    mostrar necesario necesidad nivel normal nota nuevo número objetivo papel parte particular paso pequeño periodo
    permitir poner posibilidad posible presente principal problema propio punto página párrafo razón reciente resultado
    sección semana sencillo siguiente similar simple situación tabla tema tener tiempo tipo tomar total trabajo típico
    usar uso utilizar valor vario ver vez vista útil
    enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre"""
