"""The Italian words that head a table's columns, and that mark a term's status."""

from collocant.formats.headings import HeadingWords

HEADINGS = HeadingWords(
    term="""
        termine termini espressione espressioni parola parole frase collocazione voce lemma vocabolo testo
        segmento lingua""",
    source="fonte",
    original="originale origine sorgente partenza",
    translation="traduzione traduzioni tradotto traducente arrivo destinazione equivalente equivalenti",
    type="tipo",
    note="""
        nota note commento commenti osservazione osservazioni definizione spiegazione descrizione annotazioni
        significato""",
    example="esempio esempi contesto",
    reference="riferimento riferimenti fonti",
    status="stato",
    number="n numero",
    filler="in di d del della",
    preferred="preferito consigliato raccomandato",
    admitted="ammesso approvato accettato consentito convalidato valido",
    forbidden="vietato proibito obsoleto deprecato sconsigliato rifiutato evitare non_usare non_utilizzare",
    unsure="bozza proposto provvisorio da_verificare da_rivedere in_attesa",
    yes="sì vero",
    no="no non falso",
)
