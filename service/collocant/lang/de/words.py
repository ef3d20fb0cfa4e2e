"""German closed classes."""

from collocant.grammar.language import Words, articles, table, words
from collocant.grammar.traits import FEMININE, MASCULINE, NEUTER, PLURAL

POSSESSIVES = ("mein", "dein", "sein", "ihr", "unser", "euer", "eur")
_DETERMINERS = ("kein", "dies", "jen", "jed", "all", "solch", "welch", "manch", "viel")
_ENDINGS = ("", "e", "en", "em", "er", "es")

WORDS = Words(
    articles=articles(
        "der die das den dem des",
        "ein eine einen einem einer eines",
        " ".join(stem + ending for stem in POSSESSIVES for ending in _ENDINGS),
    ),
    contractions=table("""
        am:an_dem ans:an_das aufs:auf_das beim:bei_dem durchs:durch_das fürs:für_das im:in_dem ins:in_das ums:um_das
        vom:von_dem zum:zu_dem zur:zu_der übers:über_das"""),
    prepositions=words("""
        ab an angesichts auf aufgrund aus außer außerhalb bei bis durch entlang für gegen gegenüber gemäß hinter in
        innerhalb laut mit nach neben ohne seit statt trotz über um unter von vor während wegen zu zwischen"""),
    pronouns=words("ich du er sie es wir man mich dich uns euch mir dir ihm ihn ihnen etwas jemand jemandem jemanden"),
    reflexives=words("sich"),
    personal_objects=words("mich dich uns euch mir dir"),
    expletives=words("es"),
    nominatives=words("der ein kein dieser jeder"),
    relatives=words("der die das den dem denen welcher welche welches welchen welchem"),
    subject_relatives=words("der welcher"),
    object_relatives=words("den dem denen welchen welchem"),
    relative_genders={"der": MASCULINE, "den": MASCULINE, "das": NEUTER, "die": FEMININE | PLURAL, "denen": PLURAL},
    free_relatives=words("was"),
    oblique_relatives=words("wo dessen deren wobei wodurch womit worauf worin wie was"),
    interrogatives=words("welcher welche welches welchen welchem"),
    copulas=words("sein"),
    auxiliaries=words("sein haben werden"),
    passive_auxiliaries=words("werden sein"),
    modals=words("können müssen sollen wollen dürfen mögen möchten werden"),
    agent_markers=words("von durch"),
    infinitive_markers=words("zu"),
    gerundive_ending="nd",
    partitive="von",
    linking_verbs=words("werden bleiben scheinen erscheinen wirken aussehen klingen"),
    intransitives=words("""
        gehen kommen bleiben steigen sinken fallen wachsen sterben geschehen passieren entstehen bestehen existieren
        liegen stehen sitzen scheinen erscheinen verschwinden gelten leben wohnen arbeiten reisen dauern stattfinden
        herrschen stammen funktionieren scheitern erfolgen auftreten ankommen ausbrechen teilnehmen reagieren
        eintreten aufkommen vorliegen zunehmen eintreffen auftauchen ausfallen gefallen gehören helfen danken dienen
        fehlen genügen schaden ähneln gehorchen widersprechen entsprechen zustimmen zuhören begegnen verzichten zweifeln
        warten schlafen lachen lächeln schweigen klingen"""),
    unaccusatives=words("""
        gehen kommen bleiben steigen sinken fallen wachsen sterben geschehen passieren entstehen erscheinen verschwinden
        reisen fahren laufen fliegen fliehen treten scheitern erfolgen gelingen folgen landen ausbrechen geraten werden
        springen begegnen gelangen kehren rücken wandern stürzen tauchen explodieren schrumpfen einziehen umziehen
        zusammenbrechen weichen rennen schwimmen aufstehen einschlafen aufwachen eintreffen"""),
    transitive_homographs=table("fällt:fällen"),
    subject_control=words("versprechen drohen"),
    quantity_nouns=words("Menge Reihe Anzahl Art"),
    time_nouns=words("""
        Mal Tag Woche Monat Jahr Morgen Abend Nacht Stunde Minute Montag Dienstag Mittwoch Donnerstag Freitag
        Samstag Sonntag Sommer Winter Anfang Mitte Wochenende Januar Februar März April Mai Juni Juli August
        September Oktober November Dezember"""),
    existentials=words("haben geben"),
    tough_adjectives=words("leicht schwer schwierig einfach unmöglich"),
    quantifiers=words("""
        Vielzahl Mehrheit Hälfte Dutzend Million Milliarde Prozent Großteil viele einige einer eine eines Hundert
        Hunderte Tausend Tausende"""),
    support_verbs=words("""
        treffen ergreifen erzielen stellen leisten machen ziehen fassen erreichen begehen unternehmen erbringen
        schließen durchführen vorlegen spielen verfolgen erleiden tragen führen übernehmen erfüllen eingehen sammeln
        bieten äußern"""),
    causatives=words("lassen"),
    object_control=words("""
        auffordern bitten zwingen erlauben ermöglichen helfen empfehlen raten verpflichten ermutigen einladen
        überreden drängen veranlassen verbieten aufrufen machen finden"""),
    grammatical_adverbs=words("""
        nicht nie auch nur noch schon so dann da dort hier jetzt nun also aber jedoch doch ja denn wohl zwar daher
        deshalb dabei damit dazu dafür dagegen daran darauf darin darüber davon dadurch darum danach zudem außerdem
        wie wo wann warum mehr eben etwa sogar selbst allerdings bereits erst zu als mal vielleicht somit trotzdem
        dennoch heute gestern morgen deswegen daraufhin davor dahinter darunter dahin hierzu hierfür sodass niemals
        keinesfalls leider eher insofern anderenfalls ebenfalls zunächst bisher wieder sonst indem"""),
    actors=words("""
        Regierung Kommission Parlament Rat Ausschuss Gericht Behörde Partei Polizei Unternehmen Firma Bank Schule
        Staat Land Stadt Union Mensch Leute Frau Mann Kind Eltern Familie Bürger Wähler Politiker Minister
        Ministerin Präsident Präsidentin Autor Autorin Forscher Experte Journalist Arzt Lehrer Schüler Student Bauer
        Landwirt Arbeiter Mitarbeiter Kunde Verbraucher Bewerber Mitglied Kollege"""),
    determiners=frozenset(stem + ending for stem in _DETERMINERS for ending in _ENDINGS)
    | words("nicht einige einigen einiger mehrere mehreren"),
    titles=words("Herr Dr"),
    determiner_adjectives=words("ander viel wenig solch erst zweit dritt letzt selb"),
    particles=words("""
        ab an auf aus bei bereit dar durch ein empor entgegen fern fest fort frei gegenüber heim her herab heran
        herauf heraus herbei herein herum herunter hervor hin hinauf hinaus hinein hinweg hinzu hoch los mit nach
        nahe nieder offen sicher stand statt teil über überein um unter vor voran voraus vorbei wahr weg weiter
        wider wieder zu zurecht zurück zusammen zuvor bekannt kennen preis fehl inne aufrecht einher umher voll klar
        auseinander verloren übrig"""),
)
