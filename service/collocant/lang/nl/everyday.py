"""Everyday Dutch words by their meaning, which help to align a text with its translation."""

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
