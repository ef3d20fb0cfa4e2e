"""German words that make a sentence unfit for a classroom. The lists are model-written.

Their notation is described in `ranking/suitability.py`.
"""

SEXUAL = """
    sex sexy *sexuell* sexual* sexszene* sexleben sexskandal* *porno* eroti* orgasm* orgie* masturb* onanier*
    ejakul* erektion* penis* vagina* vulva klitoris genital* hoden* schamhaar* sperma* kondom* brustwarze* brüste
    busen titten nackt* striptease* *prostitu* bordell* zuhälter* inzest* pädophil* kinderschänd* sodomie
    geschlechtsverkehr* beischlaf* geil* gevögelt bums* gebumst dildo* fetisch* wollust wollüstig* jungfräulichkeit
    ehebruch*"""
VIOLENT = """
    töten töte tötet tötete* getötet* tötung* *mord *morde *morden *mordes mord* ermord* *mörder* totschlag*
    umbring* umgebracht umzubringen massak* abschlacht* abgeschlachtet holocaust* *vergewaltig* *folter* verstümmel*
    enthaupt* geköpft erwürg* erdrossel* erstech* erstoch* erstach* niedergestochen erschieß* erschoss* erschlagen
    erschlug* lynch* gelyncht erhäng* hinricht* hingerichtet* suizid* leiche leichen* leichnam* blut blutig*
    blutbad* blutvergieß* pistole* revolver* gewehr gewehre* maschinengewehr* schusswaffe* schießerei* bombe bomben*
    bombard* attentat* attentäter* terror* geisel* krieg kriege krieges kriegs* *weltkrieg* bürgerkrieg* gräuel*
    greuel* verprügel* misshandl* misshandel* zu_tode heroin kokain* gewalt gewalttat* gewalttät* gewaltsam*
    dschihad*"""
SWEARING = """
    *scheiß* beschissen* *arschloch* *arschlöcher* arsch ärsche verarsch* fick* gefickt* verfickt* *fuck* kack*
    piss* verpiss* wichs* fotze* verdammt* mistkerl* miststück* drecksau* dreckskerl* bastard* schweinehund*"""
SLURS = """
    neger* nigger* kanake* kanacke* polacke* itaker* schlitzauge* zigeuner* judensau* schwuchtel* tunte tunten
    transe transen spast spasti* mongo mongos krüppel* missgeburt* schlampe schlampen hure huren* nutte nutten"""
HARMLESS = """
    nacktschnecke nacktschnecken kriegst homosexuell* heterosexuell* bisexuell* transsexuell*"""
