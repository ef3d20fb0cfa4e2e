"""Everyday French words by their meaning, which help to align a text with its translation."""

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
