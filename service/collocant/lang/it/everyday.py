"""Everyday Italian words and sentences, for aligning translations and for exercises. They are model-written."""

MEANINGS = """
    and:e,ed or:o but:ma,però not:non,no I:io,me,mi we:noi you:tu,te,ti,voi she:lei they:loro my:mio,mia
    our:nostro,nostra your:tuo,tua this:questo,questa,questi is:è are:sono were:era,erano can:può,posso,possono
    could:potrebbe must:deve,devono,dobbiamo should:dovrebbe want:voglio,vuole say:dire,dice,detto,disse
    see:visto,vedere think:penso,credo with:con without:senza for:per between:tra,fra against:contro after:dopo
    before:prima under:sotto during:durante until:fino because:perché when:quando where:dove
    all:tutto,tutti,tutta,tutte every:ogni many:molti,molte very:molto more:più less:meno only:solo,soltanto
    also:anche already:già still:ancora always:sempre nothing:niente,nulla nobody:nessuno now:adesso today:oggi
    tomorrow:domani,mattina year:anno,anni month:mese,mesi week:settimana day:giorno,giorni night:notte
    time:tempo,volta three:tre four:quattro five:cinque first:primo last:ultimo,scorso new:nuovo,nuova
    other:altro,altra,altri,altre good:buono,buona,bene big:grande,gran small:piccolo,piccola old:vecchio
    people:persone man:uomo,uomini woman:donna,donne child:bambino,bambini house:casa country:paese,paesi
    world:mondo life:vita work:lavoro,lavorare water:acqua thank:grazie"""
NEGATIONS = "non mai"

# Wrong options for exercises: words that a learner may put with the wrong partner, the most tempting first.
# Words that can be said of almost any thing, such as "lose", "throw" or "weak", would too often be right.
PLAIN_WORDS = {
    "V": """
        fare prendere dare mettere avere tenere portare porre vincere passare condurre aprire rendere battere
        riempire versare compiere trarre emettere svolgere""",
    "A": """
        grande grosso alto forte potente pesante duro profondo largo lungo veloce piccolo basso leggero morbido
        sottile corto pieno stretto elevato acuto grasso piatto denso amaro magro ripido""",
    "Adv": "altamente fortemente pesantemente profondamente duramente largamente pienamente strettamente",
    "P": "di a da in su con per contro verso tra",
}
# More such verbs, which each take one kind of object only.
NARROW_VERBS = """
    dire giocare commettere correre esercitare praticare risolvere spendere pronunciare contrarre spegnere seminare
    guarire infliggere"""
# Sentences that suit almost any infinitive with its object.
PATTERNS = ("Lei deve {}.", "Vorrebbe {}.", "Si può anche {}.", "Non vuole {}.", "Sta per {}.", "Lui potrebbe {}.")
