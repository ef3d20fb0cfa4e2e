"""Italian lemmas."""

from typing import ClassVar

from collocant.grammar.endings import Endings
from collocant.grammar.language import table
from collocant.grammar.romance import RomanceMorphology
from collocant.grammar.traits import FINITE, PLURAL, SINGULAR

_PARTICIPLES = """
    at:are it:ire ut:ere,ire iut:ere post:porre dott:durre fatt:fare tratt:trarre dett:dire ritt:rivere ett:eggere,igere
    mess:mettere press:primere cess:cedere cuss:cutere moss:muovere chiest:chiedere spost:spondere vist:vedere
    es:endere is:idere us:udere,ondere rs:rrere,rdere,rgere olt:olgere,ogliere,olvere elt:egliere nt:ngere,ncere,mere
    ert:rire rott:rompere rutt:ruggere mast:manere mort:morire nat:nascere rt:rgere stint:stinguere"""


class ItalianMorphology(RomanceMorphology):
    lang = "it"
    adverb_suffix = "mente"
    noun_endings = Endings("chi:co ghi:go che:ca ghe:ga i:o,e,io,a e:a ce:cia ge:gia")
    verb_endings = Endings("""
        a:are e:ere,ire o:are,ere,ire i:are,ere,ire,iare chiamo:care ghiamo:gare rà:re ranno:re ano:are
        ono:ere,ire isce:ire iamo:are,ere,ire ando:are
        endo:ere,ire ava:are ò:are r:re n:rre""")
    adjective_endings = Endings("chi:co ghi:go che:co ghe:go a:o i:o,e,io,a ie:io e:o,a trice:tore trici:tore")
    participle_endings = Endings(_PARTICIPLES, "oaie")
    verb_signs = Endings("re:vano,va,vamo porre:poneva durre:duceva arre:aeva fare:faceva dire:diceva essere:erano")
    present_singular = Endings("""
        avere:ha andare:va dare:dà sapere:sa dire:dice uscire:esce porre:pone durre:duce arre:ae empire:empie
        are:a ere:e ire:isce,e""")
    present_plural = Endings("""
        avere:hanno andare:vanno dare:danno fare:fanno stare:stanno sapere:sanno dire:dicono uscire:escono porre:pongono
        durre:ducono arre:aggono gnere:ngono nere:ngono nire:ngono gliere:lgono lire:lgono valere:valgono
        volere:vogliono acere:acciono parere:paiono apparire:appaiono comparire:compaiono morire:muoiono
        are:ano ere:ono ire:iscono,ono""")
    futures = ("ò", "ai", "à", "emo", "ete", "anno", "ei", "esti", "ebbe", "emmo", "este", "ebbero")
    stem_changes = Endings("e:ie o:uo")
    clitics = ("si", "se", "mi", "me", "ti", "te", "ci", "ce", "vi", "lo", "la", "li", "le", "gli", "glie", "ne")
    clitic_hosts = Endings("r:re,rre ndo:ndo")
    feminines = ("a", "i")
    adjective_suffixes = ("ico", "ivo", "oso", "bile", "ista", "ale", "ese", "ano", "are", "ante", "ente", "ario")
    adjective_signs = Endings("o:amente :mente e:mente ato:ate ito:ite")
    feminine_plurals = Endings("o:e,he")
    first_plurals = ("iamo", "remo", "vamo", "remmo")
    participles = tuple(stem + ending for stem in ("at", "ut", "it", "ott") for ending in "oai")
    gerunds = ("ando", "endo")
    irregular: ClassVar = {
        "VERB": table("""
            dà:dare danno:dare stato:essere stata:essere stati:essere state:essere sono:essere sei:essere era:essere
            possegga:possedere posseggano:possedere possieda:possedere possiedano:possedere"""),
        "NOUN": table("""
            serie:serie specie:specie crisi:crisi analisi:analisi tesi:tesi ipotesi:ipotesi uomini:uomo
            mani:mano braccia:braccio uova:uovo migliaia:migliaio centinaia:centinaio"""),
        "ADJ": table("""
            maggiore:maggiore gran:grande buon:buono bel:bello bei:bello maggior:maggiore miglior:migliore
            minor:minore"""),
    }

    def inflection(self, form: str, pos: str, traits: int) -> int:
        if form == "sono":  # "I am", far more often "they are"
            return FINITE
        return super().inflection(form, pos, traits)

    def noun(self, form: str, traits: int, guess: str) -> str:
        """A final "i" nearly always marks a plural. So does an "e", unless the word has a plural in "i" of its own."""
        if form.endswith("e"):
            has_plural = self.is_in_use(f"{form[:-1]}i") or self.listed(f"{form[:-1]}i") == form
            if has_plural and not traits & PLURAL:
                return super().noun(form, SINGULAR, guess)
            if self.listed(form) == form and self.frequency(f"{form[:-1]}a") > self.frequency(form):
                return f"{form[:-1]}a"
        return super().noun(form, PLURAL if form.endswith(("e", "i")) else traits, guess)

    def adjective(self, form: str, guess: str) -> str:
        """An adjective in "e" is a feminine plural only if it has a masculine in "o"."""
        if form.endswith("e") and self.frequency(f"{form[:-1]}o") * 3 < self.frequency(form) and self.knows(form):
            return form if not form.endswith(("che", "ghe", "ste")) else super().adjective(form, guess)
        return super().adjective(form, guess)
