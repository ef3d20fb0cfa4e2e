"""Everyday Spanish words and sentences, for aligning translations and for exercises. They are model-written."""

MEANINGS = """
    and:y or:o but:pero,sino not:no I:yo,me,mi we:nosotros you:tu,usted,te,ti she:ella they:ellos my:mis
    our:nuestro,nuestra this:este,esta,esto,estos are:están were:era,estaba can:puede,puedo,pueden could:podría
    must:debe,deben,debemos should:debería want:quiero,quiere know:sé,sabe say:dijo,dice,decir see:ver
    think:creo,pienso with:con without:sin for:para between:entre against:contra after:después,tras before:antes
    under:bajo during:durante until:hasta because:porque if:si when:cuando where:donde,dónde how:cómo,como here:aquí
    all:todo,todos,toda,todas every:cada many:mucho,muchos,muchas very:muy more:más less:menos only:solo,sólo
    also:también already:ya still:todavía,aún always:siempre never:nunca nothing:nada nobody:nadie now:ahora
    today:hoy tomorrow:mañana year:año,años month:meses week:semana day:día,días night:noche time:tiempo,vez two:dos
    three:tres four:cuatro five:cinco first:primer,primera,primero last:último,última new:nuevo,nueva
    other:otro,otra,otros,otras good:bueno,buena,buen big:grande,gran small:pequeño,pequeña old:viejo
    people:gente,personas man:hombre,hombres woman:mujer,mujeres child:niño,niños house:casa country:país,países
    world:mundo life:vida work:trabajo,trabajar water:agua thank:gracias"""
NEGATIONS = "no nunca"

# Wrong options for exercises: words that a learner may put with the wrong partner, the most tempting first.
# Words that can be said of almost any thing, such as "lose", "throw" or "weak", would too often be right.
PLAIN_WORDS = {
    "V": """
        hacer tomar dar poner tener llevar sacar echar ganar pasar abrir levantar cumplir llenar rendir gastar
        trazar cruzar emitir""",
    "A": """
        grande alto fuerte poderoso pesado duro profundo ancho largo rápido pequeño bajo ligero blando delgado corto
        lleno derecho estrecho grueso elevado agudo gordo plano denso amargo espeso flaco hondo apretado suave""",
    "Adv": """
        altamente fuertemente pesadamente profundamente duramente ampliamente largamente plenamente estrechamente""",
    "P": "de a en con por para sobre contra hacia entre",
}
# More such verbs, which each take one kind of object only.
NARROW_VERBS = """
    decir jugar cometer hablar correr ejercer causar vencer practicar resolver pronunciar contraer apagar sembrar
    jurar librar curar padecer desempeñar entablar"""
# Sentences that suit almost any infinitive with its object.
PATTERNS = (
    "Ella va a {}.",
    "Le gustaría {}.",
    "También se puede {}.",
    "No quiere {}.",
    "Pronto va a {}.",
    "Él podría {}.",
)
