"""Italian words that make a sentence unfit for a classroom. The lists are model-written.

Their notation is described in `ranking/suitability.py`.
"""

SEXUAL = """
    sesso sessual* sexy porn* erotic* erotismo orgasm* orgia orge masturb* eiacul* erezion* il_pene vagin* vulva
    clitorid* genital* testicol* pubic* sperma preservativ* capezzol* tette seni natiche nudo nuda nudi nude nudità
    spogliarell* mutandine prostitu* bordell* incest* pedofil* sodom* fornic* coito pompin* feticis* arrapat*
    lussuri* scopare scopato scopata scopate fare_l_amore fatto_l_amore a_letto_con verginità adulteri*"""
VIOLENT = """
    uccid* uccis* ammazz* assassin* omicid* massacr* strage stragi genocid* olocausto stupr* violentat* violentare
    tortur* mutil* decapit* sgozz* strangol* pugnal* accoltell* linciat* linciaggi* impicc* fucil* suicid* cadaver*
    sangue sanguinos* insanguin* pistol* rivoltell* mitragli* sparatori* sparato sparò sparare proiettil* bomba
    bombe bombard* attentat* terroris* ostaggi* rapiment* guerra guerre atrocità pestaggi* a_morte cocaina violenza
    violenze aggredit* aggressor* jihad*"""
SWEARING = """
    cazz* incazz* merd* stronz* vaffanculo fanculo affanculo culo culi incul* coglion* minchi* figa fighe fica fott*
    sfott* cagare cagat* pisci pisciare pisciat* bastard* porca porco_dio rompipalle dannazione"""
SLURS = """
    negro negra negri negre terron* crucco crucchi zingaracci* muso_giallo froci* ricchion* checca culatton*
    mongoloid* ritardato_mentale imbecill* cretin* puttan* troia troie mignott* zoccola baldracc*"""
HARMLESS = "cazzuola impiccio impicci"
