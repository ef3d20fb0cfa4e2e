"""English words that make a sentence unfit for a classroom. The lists are model-written.

Their notation is described in `ranking/suitability.py`.
"""

SEXUAL = """
    sex sexual* sexy sexier sexiest porn* erotic* orgasm* orgy orgies masturbat* ejaculat* erection erections penis*
    phall* vagina* vulva* clitor* genital* testic* scrot* pubic anus anal semen sperm condom condoms nipple* breasts
    bosom* boob boobs tits titties buttock* crotch groin naked nude nudes nudity topless striptease stripper*
    panties knickers bra lingerie prostitut* brothel* pimp* hooker hookers harlot* incest* paedophil* pedophil*
    molest* sodom* fornicat* copulat* intercourse foreplay fellatio blowjob* dildo* vibrator* fetish* kinky horny
    randy lust lusted lusting lustful* lecher* lewd* lascivious* seduce seduced seduces seducing seduction
    seductive* fondl* caress* virginity adulter* pervert perverts lovemaking make_love makes_love made_love
    making_love slept_with sleep_with sleeping_with aroused arousal shag shagged shagging snog* thighs undress*
    voyeur* nympho* sensuous* sensual* cleavage groped lover mistresses"""
VIOLENT = """
    kill kills killed killing killings killer killers murder* manslaughter homicid* assassin* massacr* slaughter*
    slay slays slaying slain genocid* holocaust rape raped rapes raping rapist* tortur* mutilat* maim* dismember*
    disembowel* decapitat* behead* castrat* strangl* throttled stab stabs stabbed stabbing* lynch lynched lynching*
    hanged gallows executioner* crucified suicid* corpse* dead_body dead_bodies blood bloodied bloodstain* bloodshed
    bloodbath gory gun guns gunned gunman gunmen gunfire gunshot* gunpoint shotgun* handgun* pistol* revolver* rifle
    rifles bullet bullets shot_dead shot_him shot_her shot_himself shoot_him shoot_her shoot_you shootings sniper*
    grenade* bomb bombs bombed bomber* bombing* terroris* hostage* kidnap* war wars warfare atrocit* assault
    assaulted assaults assaulting bludgeon* butchered flogg* knifed machete* dagger* to_death beat_him beat_her
    beaten_up beat_up punched slapped_her child_abuse heroin cocaine junkie* violence violent attacked attacker*
    wounded hijack* jihad* thug thugs thuggish horsewhip* whipped_me whipped_him whipped_her was_shot were_shot
    been_shot being_shot and_shot was_beaten were_beaten cut_his_throat cut_her_throat cut_your_throat"""
SWEARING = """
    *fuck* *shit shit* *shitting crap crappy piss* cunt* twat* wank* bollock* bugger* bastard* bitch* arse arses
    arsehole* ass asses asshole* *dickhead* cock cocks cocksucker* pussy pussies prick pricks tosser* damn damned
    dammit damnit goddam* bloody hell sod sodding turd turds fart farts farted farting frigging effing douche* wtf
    screw_you jackass* dumbass*"""
SLURS = """
    nigger* nigga* negro negroes negress* coon coons darkie* darky wog wogs paki pakis gook gooks chinks chinaman
    jap japs kike* yid yids spic spics wop wops dago* wetback* kraut krauts redskin* squaw squaws raghead*
    towelhead* pikey* gyppo* half_breed half_caste mulatto* fag fags faggot* dyke dykes poof poofs poofter* queers
    tranny trannies retard retards retarded spastic* mongoloid* cripple cripples midget* moron* imbecile* cretin*
    slut* whore* skank*"""
HARMLESS = "adulterate adulterated adulterating adulteration pissarro shitake"
