"""What Italian terms are made of."""

LINKS = "di a da in contro per senza su"  # the prepositions that may stand inside a term
CONJUNCTIONS = "e ed"
INDEFINITES = "un una"  # masculine and feminine, as in a verb's cited object
# A word that the lexicon lacks is an adjective only if it has one of these, before any inflection.
ADJECTIVE_ENDINGS = (
    "ale are ico ica ario aria orio oria ivo iva oso osa bile ato ata ito ita nte ano ana ino ina eo ista"
)
# A verb with one of these may describe a noun.
PARTICIPLE_ENDINGS = "ato ata ati ate ito ita iti ite uto uta uti ute nte nti"
# These lemmas serve writing on any subject. The list is model-written.
GENERAL_WORDS = """
    adeguato aggiuntivo alto ambito anno argomento aspetto attuale aumento avere base basso bisogno buono capitolo caso
    cattivo certo chiaro completo comune considerare corrispondente cosa dare dettaglio differente differenza difficile
    dire disponibile diverso effetto elemento elenco esempio esistente esistere essenziale facile fare fatto figura
    finale fine forma forte generale giorno grande idea importante importanza includere informazione interessante lavoro
    livello lungo luogo maggiore mancanza maniera mese mettere migliore modo momento mostrare necessario necessità
    normale nota numero nuovo obiettivo pagina paragrafo parte particolare passo periodo permettere piccolo possibile
    possibilità precedente prendere presente principale problema proprio punto quantità questione ragione recente
    risultato ruolo scopo seguente semplice settimana sezione simile situazione speciale specifico studio tabella tempo
    tipico tipo totale trovare ulteriore usare uso utile utilizzare valore vario vedere vista volta
    gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre"""
