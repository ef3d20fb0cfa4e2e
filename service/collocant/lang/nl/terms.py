"""What Dutch terms are made of."""

LINKS = "van voor tegen op in tot aan"  # the prepositions that may stand inside a term
CONJUNCTIONS = "en"
INDEFINITES = "een"  # as in a verb's cited object
# A word that the lexicon lacks is an adjective only if it has one of these, before any inflection.
ADJECTIVE_ENDINGS = "isch lijk ig baar bar ief iev aal al eel el air eus euz eerd end ent ant loos loz vrij vast"
# A verb with one of these may describe a noun.
PARTICIPLE_ENDINGS = "d de t te en end ende"
# These lemmas serve writing on any subject. The list is model-written.
GENERAL_WORDS = """
    aantal aard algemeen aspect basis belang belangrijk bepaald bepalen beschikbaar bestaan bestaand beter betreffend
    bijkomend bijzonder bovenstaand dag deel dergelijk detail ding divers doel doen duidelijk eenvoudig effect eigen
    einde element essentieel extra feit figuur gebied gebrek gebruik gebruiken geheel gelijk geschikt geval geven gevolg
    goed groot hoeveelheid hoofdstuk hoog huidig idee informatie interessant jaar kader klein laag lang laten lijst
    maand maken manier moeilijk mogelijk mogelijkheid moment nemen nieuw niveau nodig noodzakelijk normaal nuttig
    onderdeel onderstaand onderwerp onderzoek pagina paragraaf periode plaats probleem punt recent reden relevant
    resultaat rol situatie slecht soort speciaal specifiek stap sterk studie tabel tijd toename tonen totaal type
    typisch verder verschil verschillend vinden volgend volledig voorbeeld vorig vorm vraag waarde week werk wijze zaak
    zeggen zien
    januari februari maart april mei juni juli augustus september oktober november december"""
