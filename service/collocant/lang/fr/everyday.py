"""Everyday French words and sentences, for aligning translations and for exercises. They are model-written."""

MEANINGS = """
    and:et or:ou but:mais not:pas,non I:je,j,me,moi we:nous you:vous,tu,te,toi she:elle
    they:ils,elles,eux,leur,leurs my:mon,mes our:notre,nos your:votre,vos this:ce,cet,cette,ces is:est are:sont
    were:était,étaient can:peut,peux,peuvent,pouvons could:pourrait,pouvait must:doit,doivent,devons,faut
    should:devrait,devraient want:veux,veut,voulons know:sais,sait,savons say:dit,dire,déclaré see:voir,vu
    think:pense,crois with:avec without:sans for:pour between:entre against:contre after:après before:avant
    under:sous during:pendant until:jusqu because:parce if:si when:quand,lorsque,lorsqu where:où why:pourquoi
    how:comment,comme here:ici all:tout,tous,toute,toutes every:chaque many:beaucoup,nombreux very:très more:plus
    less:moins only:seulement,seul also:aussi,également already:déjà still:encore always:toujours never:jamais
    nothing:rien now:maintenant today:aujourd tomorrow:demain,matin year:ans,année,années month:mois week:semaine
    day:jour,jours night:nuit time:temps,fois two:deux three:trois four:quatre five:cinq first:premier,première
    last:dernier,dernière new:nouveau,nouvelle,nouveaux other:autre,autres good:bon,bonne,bien big:grand,grande
    small:petit,petite old:vieux,vieille people:gens,personnes man:homme,hommes woman:femme,femmes
    child:enfant,enfants house:maison country:pays world:monde life:vie work:travail,travailler water:eau
    thank:merci,remercie"""
NEGATIONS = "ne pas jamais non"

# Wrong options for exercises: words that a learner may put with the wrong partner, the most tempting first.
# Words that can be said of almost any thing, such as "lose", "throw" or "weak", would too often be right.
PLAIN_WORDS = {
    "V": """
        faire prendre donner mettre avoir tenir porter poser tirer gagner passer mener conduire ouvrir lever rendre
        dresser battre remplir verser franchir remporter semer émettre atteindre""",
    "A": """
        grand gros haut fort puissant lourd dur profond large long rapide petit bas léger doux mince court plein
        droit étroit épais élevé vif aigu serré maigre gras plat dense amer raide mou""",
    "Adv": "hautement fortement lourdement profondément durement grandement largement pleinement étroitement",
    "P": "de à sur en pour avec dans par contre vers",
}
# More such verbs, which each take one kind of object only.
NARROW_VERBS = """
    dire jouer commettre exercer prononcer courir pratiquer résoudre dépenser contracter éteindre nouer
    combler guérir infliger"""
# Sentences that suit almost any infinitive with its object.
PATTERNS = (
    "Il va {}.",
    "Elle voudrait {}.",
    "On peut aussi {}.",
    "Elle ne veut pas {}.",
    "Il va bientôt {}.",
    "Elle pourrait {}.",
)
