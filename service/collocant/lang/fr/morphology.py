"""French lemmas."""

import re
from typing import ClassVar

from collocant.grammar.endings import Endings
from collocant.grammar.language import table, words
from collocant.grammar.romance import RomanceMorphology

_PARTICIPLES = """
    pris:prendre mis:mettre quis:quérir fait:faire dit:dire crit:crire uit:uire ert:rir eint:eindre aint:aindre
    oint:oindre trait:traire mort:mourir né:ner,naître é:er clu:clure solu:soudre çu:cevoir vécu:vivre u:re,ir,oir,ire
    nnu:nnaître paru:paraître cru:croire,croître i:ir,re,ire"""
_FEMININES = """
    ère:er ve:f euse:eux,eur trice:teur lle:l nne:n sse:s,x tte:t ète:et che:c que:c gue:g ouse:oux ce:x elle:eau e:"""

_INVERTED = re.compile(r"([^\W\d_]+)-t-(il|elle|on)")  # the tokenizer often leaves "compte-t-il" whole
_IMPERFECTS = ("ais", "ait", "ions", "iez", "aient")
_EPICENE = ("ique", "able", "ible", "iste", "aire", "toire")
_IRREGULAR_FEMININES = table("""
    publique:public grecque:grec vieille:vieux folle:fou molle:mou fraîche:frais sèche:sec brève:bref basse:bas
    grasse:gras lasse:las maligne:malin bénigne:bénin favorite:favori aiguë:aigu ambiguë:ambigu andalouse:andalou
    tierce:tiers claire:clair paire:pair impaire:impair sale:sale""")
_COUNTING = words("certains certaines plusieurs quelques divers diverses différents différentes")
_UNCHANGING = words("""
    cas cours concours discours parcours recours secours fonds frais mois fois poids sens temps corps fils pays prix
    procès progrès succès accès excès décès avis bras repas héros os propos repos tiers taux choix voix paix""")


class FrenchMorphology(RomanceMorphology):
    lang = "fr"
    adverb_suffix = "ment"
    noun_endings = Endings("s: aux:al,ail x:")
    verb_endings = Endings("""
        e:er,ir es:er ent:er,re,ir ons:er ez:er ait:er aient:er ant:er,re,ir a:er it:ir,ire,re is:ir,ire,re t:tre,ir,re
        d:dre ie:yer lle:ler tte:ter ève:ever ène:ener ète:eter ère:érer ègle:égler èle:éler èse:eser ède:éder""")
    adjective_endings = Endings(f"aux:al eaux:eau {_FEMININES} s:", ("", "s"))
    participle_endings = Endings(_PARTICIPLES, ("", "e", "s", "es"))
    verb_signs = Endings("er:erait,ait,é,aient ir:irait,ait re:rait,sait,raient oir:ait,oyait être:était")
    present_singular = Endings("""
        avoir:a aller:va enir:ient cevoir:çoit savoir:sait valoir:vaut vouloir:veut ouvoir:eut mourir:meurt
        quérir:quiert vrir:vre ffrir:ffre cueillir:cueille yer:ie ler:lle ter:tte er:e tir:t mir:t vir:t ir:it,t ttre:t
        ivre:it indre:int soudre:sout dre:d tre:t cre:c re:t""")
    present_plural = Endings("""
        savoir:savent avoir:ont aller:vont croire:croient vaincre:vainquent faire:font enir:iennent cevoir:çoivent
        ouvoir:euvent voir:voient vouloir:veulent mourir:meurent quérir:quièrent vrir:vrent ffrir:ffrent
        cueillir:cueillent fuir:fuient dormir:dorment entir:entent partir:partent sortir:sortent servir:servent
        vêtir:vêtent prendre:prennent yer:ient ler:llent ter:ttent er:ent ir:issent,ent oir:ent aître:aissent
        oître:oissent indre:ignent soudre:solvent re:sent,vent,ent""")
    futures = ("ai", "as", "a", "ons", "ez", "ont", *_IMPERFECTS)
    stem_changes = Endings("e:è é:è")
    feminines = ("elle", "enne", "ive", "euse", "ère", "ale", "ée", "nte")
    adjective_suffixes = ("ique", "aire", "able", "ible", "iste", "al", "el", "if", "eux", "ien", "ais", "ois")
    adjective_signs = Endings("e:ement :ement er:èrement ant:amment,antes ent:emment é:ées teur:trices in:ines")
    feminine_plurals = Endings(":es n:nnes t:ttes er:ères")
    first_plurals = ("ons", "ez")
    participles = ("é", "és", "ée", "ées")
    gerunds = ("ant",)
    irregular: ClassVar = {
        "VERB": table("""
            sommes:être été:être faut:falloir vit:vivre né:naître née:naître nés:naître nées:naître eu:avoir
            sort:sortir part:partir recouvrent:recouvrir saurai:savoir saurais:savoir saurait:savoir
            saurions:savoir"""),
        "NOUN": table("yeux:œil vœux:vœu manœuvres:manœuvre cieux:ciel") | {noun: noun for noun in _UNCHANGING},
        "ADJ": table("""
            précis:précis plusieurs:plusieurs divers:divers certains:certain quelques:quelque tous:tout bel:beau
            nouvel:nouveau vieil:vieux"""),
    }

    def word_class(self, word: str, pos: str, traits: int) -> str:
        """Words that count are adjectives, as "several" and "certain" are in English."""
        if _INVERTED.fullmatch(word):
            return "VERB"
        return "ADJ" if pos == "DET" and word.lower() in _COUNTING else super().word_class(word, pos, traits)

    def without_clitics(self, form: str) -> tuple[str, tuple[str, ...]]:
        inverted = _INVERTED.fullmatch(form)
        return (inverted[1], (inverted[2],)) if inverted else (form, ())

    def telling_ending(self, form: str, lemma: str) -> str:
        """The endings of the imperfect show the tense too, unless they begin in the stem: "fait", "étudions"."""
        if future := super().telling_ending(form, lemma):
            return future
        ending = next(filter(form.endswith, _IMPERFECTS), "")
        cut = len(form) - len(ending)
        return ending if cut > 1 and form[: cut + 1] != lemma[: cut + 1] else ""

    def adjective(self, form: str, guess: str) -> str:
        singular = form.removesuffix("s")
        if not singular.endswith("e"):
            return super().adjective(form, guess)
        if masculine := _IRREGULAR_FEMININES.get(singular):
            return masculine
        if singular.endswith(_EPICENE):
            return singular
        stem = singular[:-1]
        if self.knows(stem) and self.knows(f"{stem}s") and 5 * self.frequency(stem) > self.frequency(singular):
            return stem  # the lexicon has "fine" and "dure" as words of their own
        return super().adjective(form, guess)

    def spelling(self, word: str, pos: str) -> str:
        """Restores the "œ" that keyboards lack, and takes the hyphen off an inverted pronoun."""
        form = super().spelling(word, pos).replace("oeu", "œu").replace("oeil", "œil")
        if word.startswith("E") and not self.knows(form) and self.knows(f"é{form[1:]}"):
            return f"é{form[1:]}"  # capitals often go without their accent
        return form.removeprefix("-t").lstrip("-") or form if form.startswith("-") else form
