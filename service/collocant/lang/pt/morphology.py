"""Portuguese lemmas."""

import re
from typing import ClassVar

from collocant.grammar.endings import Endings
from collocant.grammar.language import table, words
from collocant.grammar.romance import RomanceMorphology
from collocant.grammar.traits import FINITE, NUMBER, PLURAL

_PARTICIPLES = """
    ad:ar id:ir,er íd:ir,er post:por,pôr feit:fazer dit:dizer vist:ver crit:crever bert:brir mort:matar,morrer
    eleit:eleger pres:prender suspens:suspender"""
_PRONOUN = "(?:se|me|te|n?os|vos|lhes?|(?:lh|[lnmt])?[oa]s?)"
# A pronoun follows its verb after a hyphen, or stands before the ending of a future: "far-se-á".
_WITH_PRONOUNS = re.compile(rf"([^\W\d_]{{2,}})((?:-{_PRONOUN}){{1,2}}?)(?:-(ei|ás?|emos|ão|ia[sm]?|íamos))?")
_BEFORE_L = Endings("á:ar ê:er pô:pôr ô:or í:ir i:ir mo:mos")  # "-lo" takes the place of a last "r" or "s"
_PLURAL_ONLY = words("férias óculos arredores parabéns núpcias pêsames")
_UNCHANGING = words("país mês gás cais lápis vírus ônibus atlas oásis ónus ônus bónus bônus deus adeus")
_EPICENE = words("agrícola vinícola indígena belga hipócrita suicida homicida nómada rosa laranja persa croata")


class PortugueseMorphology(RomanceMorphology):
    lang = "pt"
    adverb_suffix = "mente"
    noun_endings = Endings(
        "ões:ão ães:ão ais:al éis:el veis:vel óis:ol uis:ul ns:m eses:ês ízes:iz s: es: is:il eis:il"
    )
    verb_endings = Endings("""
        a:ar e:er,ir,ar o:ar,er,ir am:ar em:er,ir,ar ou:ar eu:er iu:ir aram:ar ava:ar avam:ar ando:ar endo:er indo:ir
        amos:ar ámos:ar emos:er imos:ir ia:er,ir eia:ear eiam:ear rem:r rmos:r rá:r rão:r ria:r riam:r""")
    adjective_endings = Endings("""
        ões:ão ães:ão ãs:ão ã:ão ais:al veis:vel óis:ol uis:ul éis:el eis:il is:il ns:m eses:ês esa:ês esas:ês
        eia:eu,eio eias:eu,eio ora:or oras:or ola:ol olas:ol a:o as:o,a s: es:""")
    participle_endings = Endings(_PARTICIPLES, ("o", "a", "os", "as"))
    verb_signs = Endings("ar:ava,aram,ou er:ia,eram,eria,endo ir:ia,iram,iria,indo por:pondo pôr:pondo")
    present_singular = Endings("""
        haver:há ter:tém vir:vém ver:vê ler:lê crer:crê dar:dá azer:az dizer:diz uzir:uz
        querer:quer por:põe pôr:põe air:ai struir:strói guir:gue uir:ui oer:ói ear:eia ar:a er:e ir:e,vai""")
    present_plural = Endings("""
        haver:há ter:têm vir:vêm ver:veem ler:leem crer:creem dar:dão por:põem pôr:põem
        struir:stroem ear:eiam ar:am er:em ir:em,vão""")
    futures = ("ei", "ás", "á", "emos", "ão", "ia", "ias", "íamos", "iam")
    stem_changes = Endings("u:o e:i")
    clitics = ("-se", "-me", "-te", "-nos", "-vos", "-lhe", "-lhes", "-lo", "-la", "-los", "-las")
    feminines = ("a", "as", "os")
    adjective_suffixes = ("ico", "ivo", "oso", "vel", "ista", "al", "ense", "ano", "ar", "ante", "ente", "ário")
    adjective_signs = Endings("o:amente :mente ado:adas ido:idas or:oras ês:esas")
    feminine_plurals = Endings("o:as")
    first_plurals = ("amos", "ámos", "emos", "ímos")
    participles = ("ado", "ada", "ados", "adas", "idos")
    gerunds = ("ando", "endo", "indo", "ondo")
    irregular: ClassVar = {
        "VERB": table("""
            há:haver vão:ir vai:ir vem:vir vêm:vir vê:ver dá:dar dão:dar tem:ter têm:ter põe:pôr põem:pôr pôr:pôr
            são:ser era:ser viu:ver viram:ver vindo:vir pode:poder podem:poder possa:poder vendo:ver ponha:pôr
            ponham:pôr fosse:ser
            pago:pagar pagos:pagar pagas:pagar gasto:gastar gastos:gastar ganho:ganhar entregue:entregar
            entregues:entregar aceite:aceitar aceites:aceitar aceito:aceitar aceitos:aceitar"""),
        "NOUN": {noun: noun for noun in _PLURAL_ONLY | _UNCHANGING} | table("pais:pai doses:dose gases:gás"),
        "ADJ": table("boa:bom boas:bom má:mau más:mau simples:simples"),
    }

    def without_clitics(self, form: str) -> tuple[str, tuple[str, ...]]:
        """A pronoun of the verb's own person is given as "se": "congratulo-me" is reflexive, "parece-me" is not."""
        if "-" not in form or not (found := _WITH_PRONOUNS.fullmatch(form)):
            return form, ()
        verb, pronouns, future = found[1], found[2].split("-")[1:], found[3] or ""
        is_we = verb.endswith("mo") and pronouns[0] == "nos"
        if is_we or pronouns[0] in ("lo", "la", "los", "las"):
            verb = next(iter(_BEFORE_L.replace(verb)), verb)
        if is_we or (pronouns[0] == "me" and verb.endswith(("o", "ei")) and not verb.endswith(self.gerunds)):
            pronouns[0] = "se"
        return verb + future, tuple(pronouns)

    def inflection(self, form: str, pos: str, traits: int) -> int:
        """The tagger gives a verb the number of the pronoun that is written onto it."""
        if pos in ("VERB", "AUX") and traits & FINITE and form.endswith(("am", "rem", "ão")):
            traits = traits & ~NUMBER | PLURAL
        return super().inflection(form, pos, traits)

    def present(self, lemma: str, plural: bool) -> str:
        """Unlike their compounds, "ter" and "vir" have no accent in the singular."""
        return f"{lemma[0]}em" if lemma in ("ter", "vir") and not plural else super().present(lemma, plural)

    def noun(self, form: str, traits: int, guess: str) -> str:
        """Only a word in "-s" is a plural. The first part of a compound inflects too: "Estados-Membros"."""
        if not form.endswith("s") or form in _UNCHANGING:
            return form
        if "-" in form:
            return "-".join(self.noun(part, traits, part) if len(part) > 3 else part for part in form.split("-"))
        lemma = super().noun(form, traits, guess)
        is_unlisted_plural = lemma == form and traits & PLURAL and not self.knows(form)
        return self.noun_endings.replace(form)[0] if is_unlisted_plural else lemma

    def adjective(self, form: str, guess: str) -> str:
        """Every adjective in "-ista" has one form for both genders, and none in "-ada" or "-ica" has."""
        singular = form.removesuffix("s")
        if singular in _EPICENE or (singular.endswith("ista") and len(singular) > 7 and not self.participle(form)):
            return singular
        if singular.endswith(("ada", "ida", "ída", "ica", "iva", "osa", "ária", "eira")):
            return f"{singular[:-1]}o"
        if form.endswith(("veis", "ais")) and not self.knows(form):
            return self.adjective_endings.replace(form)[0]
        return super().adjective(form, guess)
