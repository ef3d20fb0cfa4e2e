"""The German words that head a table's columns, and that mark a term's status."""

from collocant.formats.headings import HeadingWords

HEADINGS = HeadingWords(
    term="""
        Begriff Begriffe Benennung Benennungen Terminus Termini Fachbegriff Ausdruck Wort Wendung Kollokation
        Stichwort Eintrag Bezeichnung Vokabel Text Satz Segment Sprache""",
    source="Quelle",
    original="""
        Original Ausgangssprache Ausgangstext Ausgangsbegriff Ausgangsterm Ausgangsbenennung Quellsprache
        Quelltext Quellbegriff Quellterm""",
    translation="""
        Übersetzung Übersetzungen Uebersetzung Entsprechung Äquivalent Ziel Zielsprache Zieltext Zielbegriff
        Zielterm Zielbenennung""",
    type="Typ",
    note="""
        Anmerkung Anmerkungen Bemerkung Bemerkungen Kommentar Kommentare Hinweis Hinweise Notiz Notizen Definition
        Erklärung Erläuterung Beschreibung Bedeutung""",
    example="Beispiel Beispiele Beispielsatz Kontext Kontextbeispiel",
    reference="Quellen Referenz Beleg",
    status="Status Verwendungsstatus Freigabestatus",
    number="Nr Nummer lfd",
    filler="auf im ins der zur",
    preferred="bevorzugt empfohlen Vorzugsbenennung",
    admitted="zugelassen erlaubt zulässig freigegeben genehmigt geprüft gültig",
    forbidden="verboten veraltet abgelehnt gesperrt unzulässig vermeiden nicht_verwenden nicht_erlaubt nicht_empfohlen",
    unsure="Entwurf Vorschlag vorgeschlagen vorläufig ungeprüft unklar zu_prüfen in_Prüfung in_Bearbeitung",
    yes="ja wahr",
    no="nein nicht falsch",
)
