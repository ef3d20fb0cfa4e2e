"""Everyday Dutch words and sentences, for aligning translations and for exercises. They are model-written."""

MEANINGS = """
    but:maar not:niet,geen I:ik,mij we:we,wij,ons you:jij,jullie they:hun,hen my:mijn your:uw,jouw this:deze is:is
    were:waren can:kan,kunnen must:moet,moeten want:wil,willen know:weet,weten say:zegt,zei,zeggen,gezegd
    see:zien,gezien,zag think:denk,geloof without:zonder for:voor between:tussen against:tegen after:nadat
    before:voordat under:onder during:tijdens until:totdat because:omdat,doordat if:indien when:wanneer where:waar
    why:waarom how:hoe here:hier all:alle,alles every:elk,elke,ieder,iedere many:veel,vele very:zeer,erg more:meer
    less:minder only:alleen,slechts also:ook already:reeds still:nog always:altijd never:nooit nothing:niets
    nobody:niemand now:nu today:vandaag tomorrow:morgen year:jaar,jaren month:maand,maanden week:week day:dag,dagen
    night:nacht time:tijd,keer two:twee three:drie four:vier five:vijf first:eerste last:laatste new:nieuw,nieuwe
    other:ander,andere good:goed,goede big:groot,grote small:klein,kleine old:oud,oude people:mensen man:man,mannen
    woman:vrouw,vrouwen child:kinderen house:huis country:land,landen world:wereld life:leven work:werk,werken
    water:water thank:dank,bedankt,danken"""
NEGATIONS = "niet geen nooit"

# Wrong options for exercises: words that a learner may put with the wrong partner, the most tempting first.
# Words that can be said of almost any thing, such as "lose", "throw" or "weak", would too often be right.
PLAIN_WORDS = {
    "V": """
        maken doen nemen geven zetten stellen leggen hebben houden brengen dragen trekken slaan treffen winnen
        leiden voeren sluiten breken vangen bouwen""",
    "A": """
        groot hoog sterk krachtig zwaar hard diep breed ver lang snel klein laag licht zacht dun kort vol nauw dik
        scherp steil luid bitter vet plat dicht smal mager rond""",
    "Adv": "hoog sterk zwaar hard diep breed ver vol nauw vast",
    "P": "van aan op in voor met over naar uit bij om",
}
# More such verbs, which each take one kind of object only.
NARROW_VERBS = """
    zeggen spelen spreken plegen begaan drijven vellen wekken vervullen verlenen stichten lijden uiten genezen"""
# Sentences that suit almost any infinitive with its object.
PATTERNS = (
    "Hij wil graag {}.",
    "Morgen gaat hij {}.",
    "Hij kan ook {}.",
    "Hij wil nu {}.",
    "Straks zal hij {}.",
    "Misschien moet hij {}.",
)
