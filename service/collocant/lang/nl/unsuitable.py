"""Dutch words that make a sentence unfit for a classroom. The lists are model-written.

Their notation is described in `ranking/suitability.py`.
"""

SEXUAL = """
    seks* sex sexy *seksue* *porno* eroti* orgasme* orgie* masturb* ejacul* erectie* penis* vagina* vulva clitoris
    genita* geslachtsde* geslachtsgemeenschap teelbal* schaamha* anus sperma* condoom* tepel* borsten tieten billen
    naakt* striptease* *prostitu* bordeel* bordelen pooier* incest* pedofi* sodomie neuk* geneukt vrijen vrijde*
    gevreeën geil* dildo* fetisj* wellust* maagdelijkheid overspel* naar_bed_met"""
VIOLENT = """
    doden doodde* doodt gedood doodgeschoten doodschiet* doodgestoken doodgeslagen doodslag *moord *moorden moord*
    vermoord* *moordenaar* afslacht* afgeslacht bloedbad* genocide* holocaust *verkracht* *martel* gefolterd folter*
    vermink* onthoofd* wurg* gewurgd neergestoken neergeschoten steekpartij* schietpartij* lynch* gelyncht
    geëxecuteerd zelfmoord* suïcid* lijkschouw* het_lijk een_lijk bloed bloedig* bebloed* pistool* pistolen
    revolver* geweer geweren vuurwapen* kogel kogels bom bommen bomaanslag* bombard* terreur* terroris* gijzel*
    ontvoer* *oorlog* gruwelda* mishandel* heroïne cocaïne geweld gewelddadig* jihad*"""
SWEARING = """
    kut* klote* klootzak* kloten lul lullen godver* verdomme verdomd* *fuck* shit stront* schijt* reet kont zeik*
    gezeik tering* tyfus* kankerlij* oprotten rot_op flikker_op opgesodemieterd sodemieter* hufter* smeerlap*"""
SLURS = """
    neger* nikker* roetmop* spleetoog spleetogen zandneger* geitenneuker* mof moffen flikker flikkers mietje*
    mongool mongolen debiel* imbeciel* hoer hoeren* slet sletten teef"""
HARMLESS = """
    negeren negerend negerende seksisme seksistisch seksistische sekse seksen naaktslak naaktslakken homoseksue*
    heteroseksue* biseksue* transseksue*"""
