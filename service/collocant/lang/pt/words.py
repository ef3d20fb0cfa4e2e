"""Portuguese closed classes."""

from collocant.grammar.language import Words, articles, table, words

_ARTICLES = "o a os as"
_POINTERS = "este esta estes estas esse essa esses essas aquele aquela aqueles aquelas"
_INDEFINITES = "um uma uns umas"
# These are always written as one word. "De um" may stay apart, and mostly does.
CONTRACTIONS = (
    table("ao:a_o à:a_a aos:a_os às:a_as àquele:a_aquele àquela:a_aquela àqueles:a_aqueles àquelas:a_aquelas")
    | {f"pel{word}": f"por {word}" for word in _ARTICLES.split()}
    | {f"d{word}": f"de {word}" for word in f"{_ARTICLES} {_POINTERS}".split()}
    | {f"n{word}": f"em {word}" for word in f"{_ARTICLES} {_POINTERS} {_INDEFINITES}".split()}
)

WORDS = Words(
    articles=articles(
        _ARTICLES,
        _INDEFINITES,
        "meu minha meus minhas teu tua teus tuas seu sua seus suas nosso nossa nossos nossas vosso vossa vossos vossas",
    ),
    contractions=CONTRACTIONS
    | {f"d{word}": f"de {word}" for word in _INDEFINITES.split()}
    | {f"n{word}": f"em {word}" for word in ("outro", "outra", "outros", "outras")},
    prepositions=words("""
        a ante após até com contra de desde durante em entre mediante para perante por segundo sem sob sobre
        através_de acerca_de dentro_de face_a frente_a junto_a junto_de graças_a"""),
    pronouns=words("eu tu ele ela nós vós eles elas você vocês me te vos lhe lhes algo alguém comigo connosco conosco"),
    subject_pronouns=words("eu tu ele ela você nós eles elas vocês"),
    reflexives=words("se"),
    personal_objects=words("me te nos vos lhe lhes"),
    relatives=words("que quem qual quais"),
    subject_relatives=words("quem"),
    free_relatives=words("que"),
    oblique_relatives=words("onde quando como cujo cuja cujos cujas"),
    interrogatives=words("que qual quais quanto quanta quantos quantas"),
    copulas=words("ser estar"),
    state_copula="estar",
    auxiliaries=words("ser estar ter haver ir"),
    passive_auxiliaries=words("ser estar"),
    modals=words("poder dever"),
    agent_markers=words("por"),
    infinitive_markers=words("a por"),
    negation="não",
    partitive="de",
    receiver_marker="a",
    linking_verbs=words("parecer ficar permanecer continuar andar virar"),
    intransitives=words("""
        ir vir chegar sair entrar nascer morrer cair ocorrer acontecer suceder existir aparecer desaparecer surgir
        crescer ficar permanecer parecer resultar faltar sobrar restar gostar depender consistir participar falecer
        figurar proceder pertencer residir funcionar viajar regressar voltar intervir atuar actuar lutar bastar
        reinar decorrer trabalhar carecer constar insistir coincidir competir contribuir durar voar brilhar dormir
        sorrir fracassar colaborar emergir persistir prevalecer provir reagir caber concordar morar agir"""),
    reflexive_verbs=words("""
        queixar atrever converter encontrar achar tratar referir negar recusar dedicar aproximar afastar dirigir opor
        juntar unir reunir mostrar sentir pôr tornar levantar sentar casar chamar manter situar basear centrar
        concentrar comprometer declarar perguntar lembrar esquecer preocupar ocupar encarregar limitar dever estender
        mover deslocar retirar manifestar pronunciar dispor preparar elevar caracterizar ver impor lançar apoderar
        arrepender despedir esforçar adaptar destinar transformar revelar congratular empenhar abster verificar
        realizar seguir deparar traduzir destacar prolongar desenvolver apresentar envolver tratar inserir"""),
    bridge_verbs=words("""
        pensar crer achar acreditar dizer saber esperar querer supor considerar afirmar explicar declarar acrescentar
        indicar assegurar garantir salientar sublinhar comentar informar anunciar concluir lembrar recordar
        reconhecer advertir confirmar contar adiantar"""),
    quantity_nouns=words("número multidão série quantidade par tipo espécie conjunto infinidade punhado"),
    clause_nouns=words("""
        facto fato ideia idéia esperança prova sinal impressão sensação certeza possibilidade maneira forma modo
        direito"""),
    time_nouns=words("""
        vez dia semana mês ano manhã tarde noite segunda-feira terça-feira quarta-feira quinta-feira sexta-feira
        sábado domingo verão inverno madrugada"""),
    existentials=words("ter haver ficar"),
    tough_adjectives=words("fácil difícil impossível"),
    quantifiers=words("""
        maioria monte dezena dúzia centena milhar milhão bilhão metade totalidade um uma algum alguma alguns algumas
        muitos muitas vários várias nenhum nenhuma"""),
    negatives=words("nenhum nenhuma"),
    prepositional_verbs=words("""
        responder assistir aceder renunciar recorrer aspirar aludir corresponder obedecer sobreviver equivaler apelar
        chegar ir vir voltar regressar pertencer proceder resistir aderir reagir"""),
    subject_control=words("prometer ameaçar"),
    support_verbs=words("""
        tomar fazer dar adotar adoptar realizar obter alcançar atingir cometer causar apresentar efetuar efectuar
        conseguir aprovar assinar colocar prestar receber sofrer formular desempenhar encontrar adquirir exprimir
        envidar"""),
    object_control=words("levar acusar considerar declarar manter deixar ver encontrar fazer tornar achar"),
    grammatical_adverbs=words("""
        não nunca jamais nem também tampouco só somente apenas já ainda assim então logo além inclusive aqui ali aí lá
        cá mais menos tão tanto quanto como onde quando porque sim talvez agora depois antes hoje ontem amanhã
        enquanto acerca através dentro junto apesar porém contudo todavia portanto aliás até mesmo cerca entretanto
        pois nomeadamente designadamente infelizmente sobretudo eis que"""),
    actors=words("""
        governo comissão parlamento conselho comité comitê tribunal juiz autoridade partido polícia empresa banco
        escola estado pessoa gente mulher homem criança pai família cidadão político ministro presidente autor
        investigador perito médico professor agricultor trabalhador consumidor"""),
    ergatives=words("""
        subir baixar descer aumentar diminuir mudar melhorar piorar começar terminar acabar continuar seguir passar
        avançar fechar abrir variar parar ferver arder valer servir importar contar"""),
    determiners=words(f"""
        {_POINTERS} algum alguma alguns algumas nenhum nenhuma cada todo toda todos todas vários várias muito muita
        muitos muitas qualquer quaisquer outro outra outros outras não"""),
    leading_adjectives=words("""
        grande pequeno bom mau jovem velho novo antigo alto baixo longo curto forte melhor pior maior menor simples
        duplo principal atual actual futuro presente suposto pobre belo"""),
    directives=words("""
        incentivar encorajar convidar obrigar forçar instar ajudar autorizar impedir permitir exortar convencer pedir
        ordenar aconselhar proibir"""),
    fact_nouns=words("facto fato"),
    titles=words("senhor senhora senhorita dom dona sr sra nº nºs"),
    determiner_adjectives=words("outro mesmo tal todo muito pouco primeiro último segundo terceiro demais"),
)
