"""Everyday German words by their meaning, which help to align a text with its translation."""

MEANINGS = """
    and:und or:oder but:aber,sondern not:nicht,kein,keine,keinen I:ich,mich,mir we:wir,uns you:dich,dir they:ihnen
    my:mein,meine,meinen,meiner our:unser,unsere,unserer,unseren your:dein,deine
    this:dies,diese,dieser,dieses,diesem,diesen is:ist are:sind were:war,waren can:kann,können could:könnte,konnte
    must:muss,müssen should:sollte,sollten want:möchte,wollen know:weiß,wissen say:sagt,sagte,sagen
    see:sehen,gesehen,sah think:denke,glaube with:mit without:ohne for:für between:zwischen against:gegen after:nach
    before:bevor under:unter during:während until:bis because:weil if:wenn when:wann where:wo why:warum how:wie
    here:hier all:alle,alles,allen every:jeder,jede,jeden,jedes many:viel,viele very:sehr more:mehr less:weniger
    only:nur also:auch already:schon,bereits still:noch always:immer never:nie,niemals nothing:nichts nobody:niemand
    now:jetzt,nun today:heute tomorrow:morgen year:jahr,jahre,jahren month:monat,monate,monaten week:woche
    day:tag,tage,tagen night:nacht time:zeit two:zwei three:drei four:vier five:fünf first:erste,ersten
    last:letzte,letzten new:neu,neue,neuen other:andere,anderen good:gut,gute,guten big:groß,große,großen
    small:klein,kleine,kleinen old:alt,alte,alten people:leute,menschen man:mann,männer woman:frau,frauen
    child:kinder house:haus,hause country:land,länder,ländern world:welt life:leben work:arbeit,arbeiten
    water:wasser thank:danke,danken"""
NEGATIONS = "nicht kein nie niemals"
