"""What German terms are made of."""

LINKS = "für von gegen zu mit auf"  # the prepositions that may stand inside a term
CONJUNCTIONS = "und"
INDEFINITES = "einen eine ein"  # masculine, feminine and neuter, as in a verb's cited object
# A word that the lexicon lacks is an adjective only if it has one of these, before any inflection.
ADJECTIVE_ENDINGS = "isch lich ig bar iv al ell är ar ös iert end ent ant haft sam los frei weit fest"
# A verb with one of these may describe a noun.
PARTICIPLE_ENDINGS = "t te ten ter tes tem ene enen ener enes enem nde nden nder ndes ndem"
# These lemmas serve writing on any subject. The list is model-written.
GENERAL_WORDS = """
    abbildung abschnitt aktuell allgemein änderung angabe anzahl art aspekt beispiel bedeutung benötigen benutzen
    bereich besonder bestehend besser bestimmt betreffend detail ding eigen einfach einzeln ende enthalten entsprechend
    erforderlich ergebnis fall finden folge folgend form frage ganz geben geeignet gering gesamt gleich grund grundlage
    grundlegend groß gut hinweis hoch idee information interessant jahr jeweilig kapitel klar klein lang liste machen
    mangel menge monat möglich möglichkeit nehmen neu niedrig normal notwendig nötig nutzen nutzung nützlich obig
    problem punkt rahmen reihe rolle sache sagen schlecht schritt schwierig sehen seite situation speziell spezifisch
    stark stelle tabelle tag tatsache teil thema tipp typ typisch unterschied unterschiedlich verfügbar verfügung
    verschieden verwenden verwendung vorhanden vorherig weg weise weiter wert wesentlich wichtig wirkung woche zahl
    zeigen zeit ziel zusätzlich zweck ähnlich üblich
    januar februar märz april mai juni juli august september oktober november dezember"""
