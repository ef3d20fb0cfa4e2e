"""Spanish closed classes."""

from collocant.grammar.language import Words, articles, table, words

WORDS = Words(
    articles=articles(
        "el la los las",
        "un una unos unas",
        "mi mis tu tus su sus nuestro nuestra nuestros nuestras vuestro vuestra vuestros vuestras",
    ),
    contractions=table("al:a_el del:de_el"),
    prepositions=words("""
        a ante bajo con contra de desde durante en entre hacia hasta mediante para por según sin sobre tras
        a_través_de acerca_de alrededor_de dentro_de frente_a junto_a junto_con gracias_a respecto_a"""),
    pronouns=words("yo tú él ella nosotros vosotros ellos ellas usted ustedes me te nos os le les lo algo alguien"),
    subject_pronouns=words("yo tú él ella usted nosotros nosotras ellos ellas ustedes"),
    reflexives=words("se"),
    personal_objects=words("me te nos os le les"),
    relatives=words("que quien quienes cual cuales"),
    subject_relatives=words("quien quienes"),
    free_relatives=words("que"),
    oblique_relatives=words("donde cuando como cuyo cuya cuyos cuyas"),
    interrogatives=words("qué cuál cuáles cuánto cuánta cuántos cuántas"),
    copulas=words("ser estar"),
    state_copula="estar",
    auxiliaries=words("ser estar haber"),
    passive_auxiliaries=words("ser estar"),
    modals=words("poder deber soler haber"),
    agent_markers=words("por"),
    infinitive_markers=words("que por a"),
    negation="no",
    partitive="de",
    object_marker="a",
    receiver_marker="a",
    linking_verbs=words("""
        parecer resultar quedar permanecer seguir continuar volver mostrar sentir"""),
    intransitives=words("""
        ir venir llegar salir entrar nacer morir caer ocurrir suceder existir aparecer desaparecer surgir crecer
        quedar permanecer parecer resultar faltar sobrar gustar depender consistir participar fallecer acudir
        estallar figurar proceder pertenecer residir funcionar viajar regresar volver intervenir actuar luchar
        bastar reinar transcurrir trabajar hablar carecer constar insistir coincidir competir contribuir sonar
        abundar durar volar brillar dormir sonreír fracasar triunfar colaborar dimitir emerger persistir prevalecer
        provenir reaccionar"""),
    reflexive_verbs=words("""
        quejar atrever convertir encontrar hallar tratar referir negar dedicar acercar alejar dirigir enfrentar
        oponer sumar unir reunir mostrar sentir poner hacer quedar ir marchar levantar sentar casar llamar mantener
        situar basar centrar comprometer declarar preguntar acordar olvidar preocupar ocupar encargar limitar deber
        extender mover trasladar desplazar retirar incorporar manifestar pronunciar disponer preparar elevar
        remontar caracterizar ubicar ver imponer lanzar apoderar arrepentir despedir enamorar esforzar beneficiar
        adaptar hundir producir"""),
    bridge_verbs=words("""
        pensar creer decir saber esperar querer suponer considerar afirmar explicar declarar añadir indicar señalar
        asegurar agregar destacar subrayar apuntar precisar comentar manifestar informar anunciar concluir recordar
        reconocer advertir sostener confirmar opinar"""),
    quantity_nouns=words("número multitud serie cantidad par tipo clase especie conjunto infinidad puñado"),
    clause_nouns=words("hecho idea esperanza prueba señal impresión sensación posibilidad manera forma modo derecho"),
    time_nouns=words("""
        vez día semana mes año mañana tarde noche lunes martes miércoles jueves viernes sábado domingo verano invierno
        madrugada temporada"""),
    existentials=words("tener haber quedar"),
    tough_adjectives=words("fácil difícil imposible"),
    quantifiers=words("""
        mayoría montón decena docena centenar ciento millar mil millón mitad totalidad sinfín uno una alguno alguna
        algunos algunas muchos muchas varios varias ninguno ninguna"""),
    negatives=words("ningún ninguna"),
    prepositional_verbs=words("""
        responder contestar asistir acceder renunciar recurrir aspirar aludir referir dirigir acercar enfrentar
        oponer sumar unir someter dedicar limitar deber corresponder obedecer sobrevivir subir bajar pasar ascender
        equivaler apelar jugar ingresar incorporar adaptar negar parecer trasladar"""),
    subject_control=words("prometer amenazar"),
    support_verbs=words("""
        tomar hacer dar adoptar realizar obtener alcanzar lograr cometer causar presentar efectuar conseguir aprobar
        firmar plantear prestar recibir sufrir formular jugar desempeñar encontrar adquirir expresar"""),
    object_control=words("llevar empujar acusar considerar declarar mantener dejar ver encontrar hacer"),
    grammatical_adverbs=words("""
        no nunca jamás también tampoco sólo solo ya aún todavía así entonces luego además incluso aquí allí ahí allá
        más menos tan tanto como cómo donde dónde cuando cuándo sí quizá quizás asimismo ahora después antes hoy
        ayer mañana mientras acerca través dentro junto frente alrededor respecto obstante pese acaso"""),
    actors=words("""
        gobierno comisión parlamento consejo comité tribunal juez autoridad partido policía empresa banco escuela
        estado persona gente mujer hombre niño padre familia ciudadano político ministro presidente autor
        investigador experto médico profesor agricultor trabajador consumidor"""),
    ergatives=words("""
        subir bajar aumentar disminuir cambiar mejorar empeorar empezar comenzar terminar acabar continuar seguir
        pasar avanzar cerrar abrir variar descender parar hervir arder valer servir importar contar"""),
    determiners=words("""
        este esta estos estas ese esa esos esas aquel aquella aquellos aquellas algún alguna algunos algunas ningún
        ninguna cada todo toda todos todas varios varias mucho mucha muchos muchas cualquier otro otra otros otras
        no"""),
    leading_adjectives=words("""
        grande pequeño bueno malo joven viejo nuevo antiguo alto bajo largo corto fuerte mejor peor mayor menor
        simple doble principal actual futuro pasado presente presunto supuesto santo pobre"""),
    directives=words("""
        animar invitar obligar forzar instar ayudar autorizar impedir permitir exhortar convencer ordenar aconsejar
        prohibir"""),
    fact_nouns=words("hecho"),
    titles=words("señor señora señorita don doña sr sra señoría"),
    determiner_adjectives=words("otro mismo tal todo mucho poco primero último segundo tercero demás"),
)
