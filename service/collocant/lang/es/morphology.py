"""Spanish lemmas."""

from collections.abc import Iterator
from typing import ClassVar

from collocant.grammar.endings import Endings
from collocant.grammar.language import table, words
from collocant.grammar.romance import RomanceMorphology

_PARTICIPLES = "ad:ar id:ir,er íd:er,ír puest:poner hech:hacer fech:facer dich:decir vist:ver crit:cribir biert:brir"
_PARTICIPLES += " uelt:olver muert:morir rot:romper"

_BEFORE_ES = tuple("dijlnrsxyzíúch")  # letters after which a plural takes "-es"
_BEFORE_E = Endings("car:quar gar:guar guar:güar zar:car")
_EPICENE = words("suicida homicida genocida nómada maya rosa lila naranja malva")


class SpanishMorphology(RomanceMorphology):
    lang = "es"
    adverb_suffix = "mente"
    noun_endings = Endings("ces:z ones:ón anes:án enes:én ines:ín eses:és s: es:")
    verb_endings = Endings("""
        a:ar e:er,ir o:ar,er,ir an:ar en:er,ir as:ar es:er,ir ó:ar ió:ir,er aron:ar aba:ar ando:ar
        amos:ar emos:er imos:ir úa:uar ía:iar,er,ir ío:iar,eír""")
    adjective_endings = Endings("""
        ísima:ísimo ísimas:ísimo os:o uza:uz as:o,a a:o ora:or oras:or esa:és esas:és eses:és ola:ol olas:ol
        ana:án anas:án anes:án unes:ún ces:z ones:ón
        es:e,""")
    participle_endings = Endings(_PARTICIPLES, ("o", "a", "os", "as"))
    verb_signs = Endings("ar:aba,aron er:ía,ieron,ería,ido ir:ía,ieron,iría ír:ía ser:somos")
    present_singular = Endings("irir:iere decir:dice rever:revé ar:a uar:úa iar:ía uir:uye er:e ir:e,va oír:oye eír:íe")
    present_plural = Endings(" ".join(f"{infinitive}:{singular}n" for infinitive, singular in present_singular.pairs))
    futures = ("é", "ás", "á", "emos", "éis", "án", "ía", "ías", "íamos", "íais", "ían")
    stem_changes = Endings("e:ie,i o:ue u:ue,ú i:í")
    clitics = ("se", "me", "te", "nos", "os", "le", "les", "lo", "los", "la", "las")
    clitic_hosts = Endings("r:r ár:ar ér:er ír:ir ándo:ando éndo:endo")
    feminines = ("a", "as", "os")
    adjective_suffixes = ("ico", "ivo", "oso", "ble", "ista", "al", "ense", "eño", "ano", "ar", "ante", "ente")
    adjective_signs = Endings("o:amente :mente ado:adas ido:idas or:oras és:esas")
    feminine_plurals = Endings("o:as")
    first_plurals = ("mos", "áis", "éis")
    participles = ("do", "da", "dos", "das")
    gerunds = ("ando", "iendo", "yendo")
    irregular: ClassVar = {
        "VERB": table("""
            dió:dar vengo:venir hay:haber crea:crear crean:crear creo:creer cree:creer creen:creer fue:ser fueron:ser
            van:ir apuesta:apostar reviste:revestir revisten:revestir salga:salir salgan:salir"""),
        "ADJ": table("buen:bueno mal:malo primer:primero tercer:tercero"),
    }

    def adjective(self, form: str, guess: str) -> str:
        """Every adjective in "-ista" has one form for both genders, and none in "-ada" or "-ica" has."""
        singular = form.removesuffix("s")
        if singular in _EPICENE:
            return singular
        if singular.endswith(("ada", "ida", "ica", "iva", "osa")):
            return f"{singular[:-1]}o"
        return singular if singular.endswith("ista") and len(singular) > 8 else super().adjective(form, guess)

    def noun(self, form: str, traits: int, guess: str) -> str:
        listed = self.listed(form) if form.endswith("es") else ""
        if listed and len(listed) == len(form) - 2 and not listed.endswith("r"):
            return listed  # the accent may move: "jóvenes", "joven"
        lemma = super().noun(form, traits, guess)
        return form[:-1] if form == f"{lemma}es" and not lemma.endswith(_BEFORE_ES) else lemma

    def inflected(self, lemma: str, old_ending: str, new_ending: str) -> str:
        """A stem keeps its sound before "e": "crucé", "pagué". The lexicon lists misspellings such as "cruzé" too."""
        if old_ending == "ar" and new_ending.startswith(("e", "é")):
            lemma = next(iter(_BEFORE_E.replace(lemma)), lemma)
        return super().inflected(lemma, old_ending, new_ending)

    def _changed_stems(self, form: str, lemma: str) -> Iterator[str]:
        """Only verbs in "-ir" turn "e" into "i": "pide", but "teme"."""
        changed = super()._changed_stems(form, lemma)
        return (it for it in changed if lemma.endswith("ir") or it.count("e") >= form.count("e"))

    def verb(self, form: str, traits: int = 0, guess: str = "") -> str | None:
        """A form may be of two verbs, as "consumen" is. The parser's is taken if it is much the commoner."""
        verb = super().verb(form, traits, guess)
        if not verb or form in self.irregular["VERB"] or self.frequency(guess) < 3 * self.frequency(verb):
            return verb
        return guess if guess in self.verb_endings.replace(form) and self.is_verb(guess) else verb
