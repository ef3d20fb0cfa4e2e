"""Spanish words that make a sentence unfit for a classroom. The lists are model-written.

Their notation is described in `ranking/suitability.py`.
"""

SEXUAL = """
    sexo sexual* sexy porn* erótic* erotismo orgasm* orgía* masturb* eyacul* erección erecciones pene penes vagina*
    vulva* clítoris genital* testículo* púbic* semen esperma condón condones preservativo* pezón pezones teta tetas
    senos nalga* desnud* bragas prostitu* prostíbulo* burdel* proxenet* incest* pedófil* pedofilia pederast* sodom*
    fornic* copular coito felación fetichis* cachond* lujuri* follar* folla follan follo folló follado follando
    hacer_el_amor hicieron_el_amor hicimos_el_amor acostarse_con acostó_con virginidad adulterio*"""
VIOLENT = """
    matar* mata matan maté mató matado matando mataba* matamos mataste matanza* mátal* asesin* homicid* masacr*
    genocid* holocausto violador* violada violadas violó_a violaron_a tortur* mutil* decapit* degoll* estrangul*
    apuñal* acuchill* puñalada* linch* ahorc* fusil* suicid* cadáver* sangre sangrient* ensangrent* pistola*
    revólver* escopeta* ametrall* balazo* tiroteo* disparos a_tiros bomba bombas bombarde* atentado atentados
    terroris* rehén rehenes secuestr* guerra guerras atrocidad* paliza* cocaína violencia agredi* agresor* yihad*"""
SWEARING = """
    mierda* joder jode* jodid* jódete coño coños cojon* cojón carajo* cabrón cabron* gilipoll* polla pollas verga
    vergas culo culos cagar* cago caga cagó cagad* hostia hostias ching* pendej* boludo* boluda* pelotud* hijoputa*
    hijueputa* capullo mamón mear puñeter* maldito maldita malditos malditas bastardo*"""
SLURS = """
    negrata* sudaca* panchito* moro moros gabacho* maricón maricon* marica maricas bollera* tortillera* travelo*
    subnormal* mongólic* retrasado_mental imbécil* puta putas puto putos ramera* zorra zorras furcia*"""
HARMLESS = ""
