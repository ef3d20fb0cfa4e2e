"""Portuguese phrases."""

import re

from collocant.grammar.language import Role, table
from collocant.grammar.romance import RomanceWording
from collocant.lang.pt.words import CONTRACTIONS

_NOT_FEMININE_SINGULAR = re.compile(r"(?:[^ã]o|s|[mrtv]or|^pé)$")
_CONTRACTED = {spelt_out: form for form, spelt_out in CONTRACTIONS.items()}
# A quote that is cited has these determiners in place of those that point, count or negate.
PLAIN_DETERMINERS = table("""
    este:o esse:o aquele:o esta:a essa:a aquela:a estes:os esses:os estas:as essas:as nenhum:um algum:um
    nenhuma:uma alguma:uma""")
# A possessive has an article before it, and is left out as an adjective is.
WITHOUT_POSSESSOR = table("")


class PortugueseWording(RomanceWording):
    indefinites = ("um", "uma", "", "")
    possessives = ("o seu", "a sua", "os seus", "as suas")
    possessives_need_article = True

    def verb(self, lemma: str, reflexive: bool) -> str:
        return f"{lemma}-se" if reflexive else lemma

    def suits(self, article: str, following: str) -> bool:
        """Before a masculine, a plural or a determiner, "a" is the preposition: "levar a cabo"."""
        is_determiner = following in self.words.determiners or self.words.articles.get(following) == "indefinite"
        return not (is_determiner or _NOT_FEMININE_SINGULAR.search(following))

    def determiner(self, form: str, noun_traits: int, role: Role) -> str:
        """The treebank has the article of "todas as" as a part of "todas"."""
        return f"{form} {form[-2:]}" if form in ("todos", "todas") else super().determiner(form, noun_traits, role)

    def nominal(self, preposition: str, determiner: str, rest: str, noun_traits: int) -> str:
        front, _, last = preposition.rpartition(" ")
        article, _, possessive = determiner.partition(" ")
        if contracted := _CONTRACTED.get(f"{last} {article}"):
            return " ".join(filter(None, (front, contracted, possessive, rest)))
        return super().nominal(preposition, determiner, rest, noun_traits)
