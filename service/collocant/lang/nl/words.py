"""Dutch closed classes."""

from collocant.grammar.language import Words, articles, words
from collocant.grammar.traits import FEMININE, MASCULINE, NEUTER, PLURAL

WORDS = Words(
    articles=articles("de het", "een", "mijn m'n je jouw uw zijn z'n haar ons onze jullie hun"),
    prepositions=words("""
        aan achter beneden bij binnen boven buiten dankzij door gedurende in inzake jegens langs met na naar naast om
        omtrent ondanks onder op over per rond rondom sinds tegen tegenover tijdens tot tussen uit van vanaf vanuit
        vanwege via volgens voor wegens zonder ten ter"""),
    pronouns=words("ik jij je u hij zij ze wij we jullie men me mij jou hem hen ons iets iemand er te"),
    reflexives=words("zich zichzelf"),
    personal_objects=words("me mij je ons"),
    expletives=words("er"),
    relatives=words("die dat"),
    relative_genders={"die": MASCULINE | FEMININE | PLURAL, "dat": NEUTER},
    free_relatives=words("wat"),
    oblique_relatives=words("""
        waar waarin waarop waaraan waarbij waardoor waarmee waarvan waarvoor waarover waaruit waarom wiens wier hoe"""),
    interrogatives=words("welk welke hoeveel"),
    copulas=words("zijn worden"),
    auxiliaries=words("zijn hebben worden"),
    passive_auxiliaries=words("worden zijn"),
    modals=words("kunnen moeten zullen willen mogen hoeven"),
    transitive_modals=words("willen"),
    agent_markers=words("door"),
    infinitive_markers=words("te"),
    infinitive_openers=words("om door zonder"),
    partitive="van",
    linking_verbs=words("worden blijven blijken lijken schijnen klinken heten"),
    intransitives=words("""
        gaan komen blijven stijgen dalen vallen groeien sterven overlijden gebeuren ontstaan bestaan liggen staan
        zitten lijken blijken schijnen verschijnen verdwijnen gelden leven wonen werken reizen duren plaatsvinden
        heersen functioneren mislukken slagen optreden aankomen uitbreken deelnemen reageren toenemen afnemen
        klimmen springen wandelen verlopen ontbreken uitblijven dateren meevallen tegenvallen samenvallen"""),
    unaccusatives=words("""
        gaan komen blijven stijgen dalen vallen groeien sterven overlijden gebeuren ontstaan verschijnen verdwijnen
        reizen vliegen vluchten treden mislukken slagen lukken landen uitbreken raken worden springen keren storten
        beginnen toenemen afnemen vertrekken arriveren blijken eindigen stoppen verhuizen belanden promoveren
        verdrinken doorslaan ontploffen ontsnappen schrikken zakken zinken starten"""),
    subject_control=words("beloven dreigen"),
    bridge_verbs=words("denken geloven zeggen weten hopen vinden menen verwachten vrezen"),
    quantity_nouns=words("aantal hoeveelheid reeks soort paar groep"),
    clause_nouns=words("""
        feit idee hoop bewijs teken indruk gevoel mening standpunt overtuiging kans mogelijkheid recht poging
        bedoeling manier gevaar voorwaarde conclusie verwachting vermoeden bericht"""),
    fact_nouns=words("feit"),
    time_nouns=words("""
        keer maal dag week maand jaar ochtend morgen middag avond nacht uur minuut maandag dinsdag woensdag donderdag
        vrijdag zaterdag zondag zomer winter weekend weekeinde seizoen januari februari maart april mei juni juli
        augustus september oktober november december"""),
    existentials=words("hebben"),
    tough_adjectives=words("makkelijk gemakkelijk moeilijk lastig eenvoudig onmogelijk"),
    quantifiers=words("""
        meerderheid helft tiental dozijn honderdtal miljoen miljard procent merendeel heleboel veel velen enkele
        sommige een één"""),
    support_verbs=words("""
        nemen treffen stellen leveren maken trekken bereiken boeken plegen ondernemen verrichten sluiten uitvoeren
        indienen spelen voeren lijden dragen vervullen opdoen bieden doen behalen"""),
    causatives=words("laten"),
    directives=words("vragen verzoeken dwingen helpen verplichten aanmoedigen uitnodigen oproepen aansporen toestaan"),
    object_control=words("maken vinden achten noemen houden laten zien horen"),
    grammatical_adverbs=words("""
        niet nooit ook alleen slechts nog al reeds zo dan toen daar er hier nu dus maar echter toch wel ja nee immers
        daarom daarbij daarmee daarvoor daartoe daarna daarop daarin daarover daarvan daardoor daaraan daarnaast
        hierbij hiermee hiervoor hierover hierin hiervan erop erin ervan ervoor erover eraan ermee erbij bovendien
        hoe waar wanneer waarom waarin waarop waarbij waardoor waarmee waarvan waarvoor waarover waaraan meer meest
        minder even eens zelfs zelf pas te als misschien wellicht vandaag gisteren morgen helaas weer anders
        namelijk trouwens overigens eveneens tevens evenwel bijvoorbeeld ongeveer vooral juist natuurlijk eerst
        inderdaad eigenlijk toe af heen mee"""),
    actors=words("""
        regering commissie parlement raad rechter rechtbank overheid partij politie bedrijf onderneming bank school
        staat land lidstaat gemeente unie mens vrouw man kind ouder gezin burger kiezer politicus minister president
        voorzitter auteur onderzoeker deskundige journalist arts leraar leerling student boer werknemer klant
        consument lid collega rapporteur"""),
    determiners=words("""
        deze dit die dat geen elk elke ieder iedere alle sommige enkele veel vele zo'n zulke welk welke niet"""),
    titles=words("heer mevrouw meneer mijnheer dhr dr"),
    determiner_adjectives=words("ander veel weinig zulk eerste tweede derde laatste zelfde"),
    particles=words("""
        aan achter achteruit af bekend bezig bij bijeen binnen bloot buiten deel dicht door gelijk goed heen in ineen
        kwijt langs lief los mee mis na neer om omhoog omlaag onder op open over overeen plaats rond samen schoon stand
        stil tegemoet tegen tekort teleur terecht terug teweeg thuis toe uit uiteen vast vol voor vooraf voorbij voorop
        voort vooruit vrij waar weer weg"""),
)
