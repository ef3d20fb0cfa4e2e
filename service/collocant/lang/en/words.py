"""English closed classes."""

from collocant.grammar.language import Words, articles, table, words

WORDS = Words(
    articles=articles("the", "a an", "my your his her its our their one's 's"),
    prepositions=words("""
        aboard about above across after against along alongside amid among amongst around as at before behind below
        beneath beside between beyond by despite down during except for from in inside into like near of off on onto
        out outside over past per since through throughout till to toward towards under underneath unlike until up
        upon versus via with within without according_to ahead_of apart_from because_of due_to instead_of next_to
        out_of prior_to up_to along_with following"""),
    pronouns=words("""
        i you he she it we they me him us them oneself myself yourself himself herself itself ourselves themselves
        someone somebody something anyone anybody anything everyone everybody everything nobody nothing none sb sth
        one"""),
    relatives=words("that which who whom"),
    object_relatives=words("whom"),
    free_relatives=words("what"),
    oblique_relatives=words("where when why how whose whereby wherein whether if"),
    interrogatives=words("what which whose many much"),
    copulas=words("be"),
    auxiliaries=words("be have do"),
    passive_auxiliaries=words("be get"),
    modals=words("can cannot could may might must shall should will would ought"),
    agent_markers=words("by"),
    infinitive_markers=words("to"),
    citation_marker="to",
    partitive="of",
    linking_verbs=words("seem appear become remain stay look sound feel grow get prove turn taste smell"),
    intransitives=words("""
        appear arise arrive become belong come complain consist depend die differ disagree disappear emerge exist
        fall go happen laugh lie listen live look matter occur participate proceed rely remain respond rise seem sit
        sleep smile stay succeed talk tend thrive travel vanish wait work agree cope comply compete cooperate
        function intervene persist prevail react retire behave flourish deteriorate expire insist refer result
        resign abstain collapse deal hope waver hesitate pause stumble struggle strive suffice erupt elapse ensue
        prosper linger persevere interfere interact collaborate coincide correspond subside dwindle falter fluctuate
        plummet soar stagnate abound resort object refrain apologise apologize frown nod"""),
    transitive_homographs=table("lay:lay"),
    subject_control=words("promise threaten offer"),
    bridge_verbs=words("think believe say know hope feel claim suppose expect fear suggest assume consider agree"),
    quantity_nouns=words("number amount deal host range variety series kind sort type load ton"),
    clause_nouns=words("""
        fact idea belief view hope news evidence sign doubt impression feeling possibility notion assumption claim
        ability attempt chance opportunity right need way effort decision desire duty failure freedom willingness
        capacity power plan intention obligation reason permission courage commitment incentive proposal tendency
        responsibility authority determination refusal inability will wish place potential pressure motivation bid
        rumour rumor argument assurance conclusion conviction danger fear indication knowledge likelihood proof
        realisation realization sense suggestion suspicion theory thought understanding warning expectation
        guarantee order"""),
    time_nouns=words("""
        time day week month year morning afternoon evening night moment minute hour weekend today yesterday tomorrow
        tonight summer winter spring autumn season decade century way reason"""),
    direction_nouns=words("home north south east west"),
    existentials=words("have be"),
    tough_adjectives=words("easy hard difficult impossible tough simple"),
    quantifiers=words("""
        lot plenty couple dozen hundred thousand million billion bit handful majority half percent some many most
        all much several few none any each both more one"""),
    sure_particles=words("forward forth aside apart out up off"),
    object_control=words("""
        require want expect help let make cause lead teach get need suppose say think believe know report consider
        find keep leave render deem declare prove see hear intend mean set bind like accuse suspect convict"""),
    degree_words=words("too enough"),
    grammatical_adverbs=words("""
        not n't never also only just even then there here now so too as however therefore thus yet still when where
        why how else indeed moreover furthermore nevertheless nonetheless hence either neither both no more most
        less least perhaps maybe instead otherwise though anyway rather whenever wherever about all ago that this
        meanwhile first firstly secondly thirdly lastly already again unfortunately fortunately hopefully namely
        respectively once twice thereby accordingly consequently"""),
    personal_objects=words("myself yourself himself herself itself ourselves yourselves themselves"),
    support_verbs=words("""
        make take do give play pay meet reach solve answer face learn draw keep achieve overcome address fulfil
        perform"""),
    determiners=words("""
        this that these those some any no every each all both another such either neither which what not"""),
    directives=words("""
        ask tell allow permit enable encourage urge force invite persuade oblige order instruct advise compel prompt
        remind warn"""),
    judging_verbs=words("find consider deem seem become remain prove sound"),
    converse_verbs=words("face confront"),
    difficulties=words("""
        problem challenge issue threat difficulty task crisis risk danger dilemma question choice obstacle barrier
        pressure situation decision"""),
    fact_nouns=words("fact news rumour rumor"),
    titles=words("mr mrs ms dr madam sir"),
    determiner_adjectives=words("""
        many much more most few less least several such same other own first second third last next latter former"""),
    particles=words("""
        about across ahead along apart around aside away back behind by down forth forward in off on out over round
        through together up upon"""),
)
