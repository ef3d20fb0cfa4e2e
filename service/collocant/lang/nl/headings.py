"""The Dutch words that head a table's columns, and that mark a term's status."""

from collocant.formats.headings import HeadingWords

HEADINGS = HeadingWords(
    term="term termen begrip woord woorden uitdrukking collocatie trefwoord tekst zin segment taal",
    source="bron",
    original="origineel brontaal brontekst bronterm",
    translation="vertaling vertalingen vertaald equivalent doel doeltaal doeltekst doelterm",
    type="type",
    note="""
        opmerking opmerkingen notitie notities commentaar toelichting uitleg definitie omschrijving beschrijving
        betekenis""",
    example="voorbeeld voorbeelden voorbeeldzin context",
    reference="bronnen referentie",
    status="status",
    number="nr nummer volgnummer",
    filler="in het van",
    preferred="voorkeur voorkeursterm aanbevolen",
    admitted="toegestaan toegelaten goedgekeurd geaccepteerd gevalideerd geldig",
    forbidden="verboden verouderd afgekeurd afgeraden afgewezen vermijden niet_gebruiken niet_toegestaan",
    unsure="concept voorgesteld voorlopig te_controleren in_behandeling",
    yes="ja waar",
    no="nee niet onwaar",
)
