"""Everyday German words and sentences, for aligning translations and for exercises. They are model-written."""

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

# Wrong options for exercises: words that a learner may put with the wrong partner, the most tempting first.
# Words that can be said of almost any thing, such as "lose", "throw" or "weak", would too often be right.
PLAIN_WORDS = {
    "V": """
        machen tun nehmen geben setzen stellen legen haben halten bringen tragen ziehen schlagen treffen gewinnen
        führen schließen brechen fangen treiben fassen erheben ergreifen bauen""",
    "A": """
        groß hoch stark kräftig schwer hart tief breit weit lang schnell klein niedrig leicht weich dünn kurz voll
        eng dick scharf steil laut bitter fett flach dicht schmal mild spitz mager rund hohl stumpf glatt straff
        schlank zäh rau""",
    "Adv": "hoch stark schwer hart tief breit weit voll eng fest",
    "P": "von zu an auf für mit über in nach aus um bei",
}
# More such verbs, which each take one kind of object only.
NARROW_VERBS = """
    sagen spielen sprechen leisten begehen lösen erfüllen wecken erzielen erteilen erleiden fällen vollziehen äußern
    ausüben erregen stillen heilen verüben"""
# Sentences that suit almost any infinitive with its object.
PATTERNS = (
    "Er möchte {}.",
    "Morgen wird er {}.",
    "Man kann auch {}.",
    "Er will jetzt {}.",
    "Bald wird er {}.",
    "Er könnte {}.",
)
