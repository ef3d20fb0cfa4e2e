"""French words that make a sentence unfit for a classroom. The lists are model-written.

Their notation is described in `ranking/suitability.py`.
"""

SEXUAL = """
    sexe sexuel* sexualité sexy porn* éroti* orgasme* orgie* masturb* éjacul* érection* pénis phall* vagin* vulve*
    clitoris génital* génitaux testicule* pubis pubien* anus sperme préservatif* capote capotes téton* seins nichon*
    fesse fesses nue nues tout_nu nudité strip_tease prostitu* proxén* bordel* incest* pédophil* sodom* forniqu*
    copul* fellation* godemiché* fétichis* lubrique* baiser baise baises baisent baisé baisée baisait faire_l_amour
    fait_l_amour font_l_amour coucher_avec couché_avec couche_avec virginité adultère* partouze* déshabill* amant
    amants"""
VIOLENT = """
    tuer tue tues tuent tué tuée tués tuées tuait tuaient tuant tua tuez tuons tuera* tuerie* tueur* tueuse* meurtr*
    assassin* homicide* massacr* génocid* holocauste viol viols violeur* violée violées tortur* mutil* décapit*
    égorg* étrangl* poignard* lynch* pendaison* fusill* suicid* cadavre* sang sanglant* ensanglant* fusil fusils
    pistolet* revolver* mitraill* coups_de_feu coup_de_feu bombe bombes bombard* attentat* terroris* otage* kidnapp*
    guerre guerres atrocité* tabass* à_mort cocaïne violence violences agressé* agresseur* djihad* par_balle
    par_balles"""
SWEARING = """
    merd* emmerd* démerd* putain* con cons conne connes connard* connasse* connerie* déconn* cul culs encul* bite
    bites couill* chier chie chié chiant* chiotte* foutre foutu* fous_le fout foutent foutaise* nique niquer niqué*
    salaud* salop* enfoiré* bâtard* branl* pisse pisser ta_gueule"""
SLURS = """
    nègre* négresse* négro* bougnoul* bicot bicots youpin* chinetoque* niakoué* bamboula* boche boches rital ritals
    romanichel* pédé pédés tarlouze* tafiole* gouine* travelo* mongolien* débile débiles crétin* pute putes pétasse*
    pouffiasse* garce garces"""
HARMLESS = "salopette salopettes meurtri meurtrie meurtris meurtries couillard"
