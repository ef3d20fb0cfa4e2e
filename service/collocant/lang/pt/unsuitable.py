"""Portuguese words that make a sentence unfit for a classroom. The lists are model-written.

Their notation is described in `ranking/suitability.py`.
"""

SEXUAL = """
    sexo sexual* sexuais sexy porn* erótic* erotismo orgasm* orgia* masturb* ejacul* ereção ereções pénis pênis
    vagina* vulva* clitóris genital genitais testículo* púbic* ânus sémen sêmen esperma preservativo* camisinha*
    mamilo* seios mamas nádega* nu nua nus nuas nudez pelado pelada calcinha* prostitu* prostíbulo* bordel bordéis
    proxenet* incest* pedófil* pedofilia sodom* fornic* coito boquete* fetich* tesão luxúria transar transou
    transando fazer_amor fez_amor fizeram_amor fizemos_amor virgindade adultério*"""
VIOLENT = """
    matar* matam matei matou matado matando matava* matámos matamos mataste matá matança* assassin* homicíd*
    homicid* massacr* chacina* genocíd* holocausto estupr* violador* violada violadas tortur* mutil* decapit* degol*
    estrangul* apunhal* esfaque* facada* linch* enforc* fuzil* fuzis suicíd* suicid* cadáver* sangue sangrent*
    ensanguent* pistola* revólver* espingarda* metralh* balead* tiroteio* tiros bomba bombas bombarde* atentado
    atentados terroris* refém reféns sequestr* guerra guerras atrocidade* espanc* cocaína violência agredi*
    agressor* jihad*"""
SWEARING = """
    merda* porra porras caralh* foda* foder* fode fodeu fodid* fodas cu cus cuzão bosta* cagar* cagad* cagou mijar
    buceta* boceta* cona conas piroca* punhet* cacete cabrão cabrões bunda* babaca* arrombad* bastardo* maldito
    maldita"""
SLURS = """
    crioulo crioulos monhé* viado* paneleir* bicha bichas sapatão fufa* traveco* mongoloide* mongolóide* retardad*
    imbecil imbecis puta putas putaria vadia vadias vagabunda* rameira*"""
HARMLESS = "fuzileiro*"
