"""Italian closed classes."""

from collocant.grammar.language import Words, articles, words

_STEMS = {"a": "a", "de": "di", "da": "da", "ne": "in", "su": "su"}
_ENDINGS = {"l": "il", "llo": "lo", "lla": "la", "ll'": "l'", "i": "i", "gli": "gli", "lle": "le"}
CONTRACTIONS = {
    stem + ending: f"{preposition} {article}"
    for stem, preposition in _STEMS.items()
    for ending, article in _ENDINGS.items()
}

WORDS = Words(
    articles=articles(
        "il lo la l' i gli le",
        "un uno una un' dei degli delle",
        """
        mio mia miei mie tuo tua tuoi tue suo sua suoi sue nostro nostra nostri nostre vostro vostra vostri
        vostre loro""",
    ),
    contractions=CONTRACTIONS | {"col": "con il", "coi": "con i", "d'": "di", "ad": "a"},
    prepositions=words("""
        a attraverso con contro da dentro di dietro dopo durante entro fra in oltre per presso secondo senza sopra
        sotto su tra tramite verso fino_a insieme_a grazie_a rispetto_a"""),
    pronouns=words("io tu lui lei noi voi mi ti ci vi ne li qualcosa qualcuno"),
    subject_pronouns=words("io tu lui lei noi voi"),
    reflexives=words("si s'"),
    personal_objects=words("mi ti ci vi gli ne"),
    relatives=words("che quale quali"),
    subject_relatives=words("quale quali"),
    free_relatives=words("che"),
    oblique_relatives=words("cui dove quando come"),
    interrogatives=words("che quale quali quanto quanta quanti quante"),
    copulas=words("essere"),
    auxiliaries=words("essere avere"),
    passive_auxiliaries=words("essere venire andare"),
    modals=words("potere dovere"),
    agent_markers=words("da"),
    infinitive_markers=words("da"),
    negation="non",
    partitive="di",
    receiver_marker="a",
    linking_verbs=words("""
        sembrare parere diventare divenire restare rimanere risultare apparire rivelare dimostrare sentire mostrare"""),
    intransitives=words("""
        andare venire arrivare partire nascere morire cadere restare rimanere diventare divenire entrare uscire tornare
        ritornare accadere succedere avvenire esistere apparire scomparire sparire sembrare parere risultare emergere
        sorgere giungere crescere scoppiare durare piacere mancare bastare dipendere consistere partecipare appartenere
        stare riuscire intervenire funzionare lavorare viaggiare agire contribuire derivare provenire occorrere"""),
    unaccusatives=words("""
        andare venire arrivare partire nascere morire cadere restare rimanere diventare divenire entrare uscire tornare
        ritornare accadere succedere avvenire esistere apparire scomparire sparire sembrare parere risultare emergere
        sorgere giungere crescere scoppiare durare piacere mancare bastare riuscire intervenire salire scendere passare
        aumentare diminuire cambiare iniziare cominciare finire calare crollare fuggire migliorare peggiorare costare
        servire sopravvivere esplodere scadere fallire rientrare"""),
    reflexive_verbs=words("""
        trovare trattare rendere riferire rifiutare dedicare avvicinare allontanare dirigere opporre unire riunire
        mostrare sentire mettere alzare sedere sposare chiamare basare concentrare impegnare dichiarare chiedere
        ricordare preoccupare occupare limitare estendere muovere trasferire spostare ritirare rivolgere rivelare
        dimostrare trasformare presentare preparare svolgere verificare concludere fermare accorgere lamentare
        pentire recare dimettere diffondere sviluppare aprire chiudere esprimere fidare adattare"""),
    bridge_verbs=words("""
        pensare credere dire sapere sperare volere ritenere supporre affermare spiegare dichiarare aggiungere
        sottolineare precisare commentare annunciare concludere ricordare raccontare osservare sostenere"""),
    quantity_nouns=words("numero serie quantità tipo sorta genere specie insieme moltitudine"),
    clause_nouns=words("fatto idea speranza prova segno impressione sensazione possibilità modo certezza ipotesi"),
    time_nouns=words("""
        volta giorno settimana mese anno mattina sera notte pomeriggio lunedì martedì mercoledì giovedì venerdì sabato
        domenica estate inverno domani ieri oggi"""),
    existentials=words("avere essere restare rimanere"),
    tough_adjectives=words("facile difficile impossibile"),
    quantifiers=words("""
        maggioranza sacco decina dozzina centinaio migliaio milione miliardo metà paio mucchio uno una alcuni alcune
        molti molte nessuno nessuna po'"""),
    negatives=words("nessun nessuna nessuno alcun alcuna"),
    subject_control=words("promettere minacciare"),
    support_verbs=words("""
        prendere fare adottare compiere ottenere raggiungere commettere causare presentare effettuare svolgere
        approvare firmare porre subire assumere proporre ricevere condurre realizzare conseguire trovare acquisire
        esprimere aprire avviare"""),
    object_control=words("""
        accusare chiamare rendere ritenere considerare giudicare dichiarare mantenere lasciare vedere trovare"""),
    grammatical_adverbs=words("""
        non mai anche pure solo soltanto già ancora così allora poi quindi dunque però tuttavia inoltre invece
        infatti qui qua lì là più meno come dove quando perché sì no forse neanche nemmeno ora ci vi ne tanto quanto
        oggi ieri domani comunque purtroppo perfino persino neppure circa prima dopo insieme fino cioè ossia
        peraltro pertanto"""),
    actors=words("""
        governo commissione parlamento consiglio comitato tribunale giudice autorità partito polizia impresa azienda
        banca scuola persona gente donna uomo bambino genitore famiglia cittadino politico ministro presidente
        autore ricercatore esperto medico insegnante agricoltore lavoratore consumatore"""),
    prepositional_verbs=words("""
        parlare disporre discutere godere occupare trattare fidare dubitare soffrire approfittare usufruire
        beneficiare necessitare accorgere abusare vivere"""),
    ergatives=words("""
        aumentare diminuire cambiare migliorare peggiorare iniziare cominciare finire continuare passare salire
        scendere calare chiudere aprire variare bruciare valere servire contare"""),
    determiners=words("""
        questo questa questi queste quest' quel quello quella quei quegli quelle quell' qualche alcuni alcune ogni
        nessun nessuna tutto tutta tutti tutte molti molte tale tali qualsiasi proprio propria propri proprie non"""),
    leading_adjectives=words("""
        grande piccolo buono cattivo bello giovane vecchio nuovo antico alto basso lungo breve forte migliore
        peggiore maggiore minore semplice doppio principale attuale futuro presunto povero"""),
    directives=words("""
        chiedere permettere consentire ordinare consigliare impedire vietare incoraggiare invitare obbligare
        costringere spingere aiutare autorizzare indurre esortare convincere"""),
    fact_nouns=words("fatto"),
    titles=words("signor signore signora signorina sig dott"),
    determiner_adjectives=words("altro stesso tale tutto molto poco primo ultimo secondo terzo"),
)
