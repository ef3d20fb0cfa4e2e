"""French closed classes."""

from collocant.grammar.language import Words, articles, table, words

WORDS = Words(
    articles=articles(
        "le la l' les", "un une des du", "mon ma mes ton ta tes son sa ses notre nos votre vos leur leurs"
    ),
    contractions=table("au:à_le aux:à_les du:de_le des:de_les d':de jusqu':jusque"),
    prepositions=words("""
        à après avant avec chez contre dans de depuis derrière dès devant durant en entre envers hors jusque malgré
        par parmi pendant pour sans selon sous sur vers via auprès_de autour_de près_de lors_de hors_de à_travers
        grâce_à face_à jusqu'à"""),
    pronouns=words("je j' tu il elle on nous vous ils elles me m' te t' lui y ne n' qqn qqch plupart"),
    subject_pronouns=words("je j' tu il elle on ils elles"),
    reflexives=words("se s'"),
    personal_objects=words("me m' te t' nous vous lui leur y en"),
    relatives=words("qui que qu' lequel laquelle lesquels lesquelles dont auquel auxquels auxquelles"),
    fused_relatives=table("dont:de auquel:à auxquels:à auxquelles:à"),
    subject_relatives=words("qui lequel laquelle lesquels lesquelles"),
    object_relatives=words("que qu'"),
    free_relatives=words("que qu'"),
    oblique_relatives=words("où dont auquel auxquels auxquelles duquel desquels desquelles quoi"),
    interrogatives=words("quel quelle quels quelles combien"),
    copulas=words("être"),
    auxiliaries=words("être avoir"),
    passive_auxiliaries=words("être"),
    modals=words("pouvoir devoir falloir"),
    agent_markers=words("par"),
    infinitive_markers=words("à"),
    negation="non",
    partitive="de",
    receiver_marker="à",
    linking_verbs=words("""
        sembler paraître devenir rester demeurer apparaître avérer redevenir révéler montrer sentir annoncer"""),
    intransitives=words("""
        aller arriver venir partir naître mourir rester tomber devenir revenir parvenir survenir intervenir apparaître
        disparaître exister sembler paraître demeurer dormir agir participer dépendre consister résulter figurer régner
        durer appartenir bénéficier contribuer provenir résider subsister surgir éclater décéder fonctionner évoluer
        voyager marcher réagir suffire succéder procéder progresser parler rire sourire mentir plaire nuire obéir
        ressembler renoncer recourir insister hésiter lutter douter profiter jouir briller échouer coopérer
        collaborer persister émerger remédier adhérer aboutir accéder"""),
    unaccusatives=words("""
        aller arriver venir partir naître mourir rester tomber devenir revenir parvenir survenir intervenir apparaître
        entrer rentrer sortir monter descendre passer retourner décéder demeurer repartir redevenir advenir
        remonter"""),
    subject_control=words("promettre menacer"),
    bridge_verbs=words("""
        penser croire dire savoir espérer estimer vouloir souhaiter falloir supposer affirmer expliquer préciser
        déclarer ajouter indiquer souligner assurer annoncer conclure confier raconter écrire noter rappeler
        observer commenter reconnaître constater"""),
    quantity_nouns=words("nombre foule multitude série quantité sorte type genre infinité poignée partie"),
    clause_nouns=words("""
        fait idée espoir preuve signe impression sentiment certitude conviction hypothèse doute mal tendance
        intérêt difficulté capacité aptitude droit peine façon manière"""),
    time_nouns=words("""
        fois jour semaine mois an année matin soir nuit après-midi week-end lundi mardi mercredi jeudi vendredi samedi
        dimanche veille lendemain été hiver janvier février mars avril mai juin juillet août septembre octobre novembre
        décembre demain hier"""),
    existentials=words("avoir rester"),
    tough_adjectives=words("facile difficile impossible dur simple"),
    quantifiers=words("""
        plupart majorité dizaine douzaine vingtaine centaine millier million milliard moitié tas totalité ensemble
        beaucoup peu trop assez tant plus moins davantage autant combien un une certains certaines plusieurs chacun
        chacune aucun aucune"""),
    negatives=words("de d' aucun aucune"),
    prepositional_verbs=words("""
        parler disposer discuter profiter dépendre bénéficier souffrir manquer traiter changer jouir témoigner
        relever décider sortir rêver douter répondre jouer vivre hériter débattre convenir servir tenir user abuser
        découler émaner dater différer passer descendre"""),
    support_verbs=words("""
        prendre faire poser tirer mener commettre accomplir réaliser obtenir adopter conclure fournir déployer
        vendre appliquer utiliser payer résoudre effectuer construire jouer atteindre remplir signer lancer proposer
        envisager engager consentir subir causer recevoir rencontrer présenter acquérir exprimer"""),
    causatives=words("faire laisser"),
    object_control=words("""
        pousser amener conduire appeler charger accuser tenir censer rendre juger trouver considérer estimer
        déclarer laisser voir"""),
    grammatical_adverbs=words("""
        ne n' pas plus moins jamais guère non aussi ainsi alors donc puis ensuite enfin cependant toutefois pourtant
        néanmoins même ici là où quand comment pourquoi comme que qu' si y en lors afin quant également seulement
        encore peut-être voire d'abord ailleurs combien autant tant tout oui certes est-ce tandis après avant déjà
        notamment aujourd'hui hier demain maintenant désormais premièrement deuxièmement troisièmement sinon quoique
        parce depuis autour auprès près dès malheureusement surtout plutôt environ"""),
    actors=words("""
        gouvernement commission parlement conseil comité tribunal juge autorité parti police entreprise banque école
        personne gens femme homme enfant parent famille citoyen ministre président auteur chercheur expert médecin"""),
    determiners=words("""
        ce cet cette ces quelque quelques chaque plusieurs certains certaines aucun aucune tout toute tous toutes
        quel quelle quels quelles divers diverses pas non"""),
    leading_adjectives=words("""
        grand petit bon mauvais beau joli jeune vieux nouveau ancien gros haut bas long court faible fort vaste
        large vrai faux meilleur pire simple double propre rare futur actuel principal"""),
    directives=words("""
        demander permettre ordonner conseiller recommander interdire encourager inviter obliger forcer inciter aider
        autoriser contraindre empêcher exhorter prier convaincre"""),
    fact_nouns=words("fait"),
    titles=words("monsieur madame mademoiselle mme mlle mm"),
    determiner_adjectives=words("""
        autre même tel tout certain plusieurs quelque seul premier dernier deuxième second troisième divers
        différent"""),
)
