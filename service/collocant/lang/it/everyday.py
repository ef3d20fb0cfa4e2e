"""Everyday Italian words by their meaning, which help to align a text with its translation."""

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
