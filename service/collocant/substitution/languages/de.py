"""German, where a new word asks for a place for its particle, an ending, or another case."""

import re
from collections import Counter
from itertools import islice

from collocant.grammar.traits import FEMININE, FINITE, NEUTER, PLURAL
from collocant.grammar.tree import Tree
from collocant.ranking.pool import Hit
from collocant.substitution.confusables import Confusables
from collocant.substitution.draft import Draft
from collocant.substitution.fitting import EXAMPLES, Fitter, put_adjective
from collocant.substitution.forms import PAST_PARTICIPLE
from collocant.substitution.slots import Slot

CONFUSABLES = Confusables(
    light_verbs="""
        machen tun | nehmen geben setzen | treffen stellen leisten führen halten ziehen spielen tragen ergreifen
        übernehmen begehen erzielen""",
    speech_verbs="| sagen sprechen reden erzählen fragen | äußern ausdrücken stellen halten geben",
    getting_verbs="| bekommen gewinnen verdienen | erwerben erreichen erzielen sammeln",
    intensifiers="| groß stark hoch schwer hart | tief eng breit heftig erheblich enorm scharf",
    downtoners="| klein niedrig schwach | gering leicht",
    degree_adverbs="| stark schwer hoch | sehr tief zutiefst fest voll eng",
    prepositions="| an auf für von zu mit in über nach um vor |",
)

_ENDING = re.compile(r"(?:e[mnrs]?)?$")
# Masculine, feminine, neuter, plural: in the accusative, then in the dative.
_DEFINITE = (("den", "die", "das", "die"), ("dem", "der", "dem", "den"))
_STRONG = (("en", "e", "es", "e"), ("em", "er", "em", "en"))
_IS_DATIVE = dict.fromkeys(("von", "zu", "mit", "nach"), True) | dict.fromkeys(("für", "um"), False)
_SHOWS_DATIVE = dict.fromkeys(("der", "dem", "einer", "einem", "dieser", "diesem", "am", "im"), True)
_SHOWS_DATIVE |= dict.fromkeys(("die", "das", "ein", "eine", "einen", "diese", "dieses", "ans", "ins"), False)
_APART = ("punct", "conj", "cc", "ccomp", "xcomp", "advcl", "acl", "acl:relcl", "parataxis")


class GermanFitter(Fitter):
    def _put_verb(self, draft: Draft, token: int, form: str, particle: str) -> str:
        """It is shown as "durchgeführt", "durchzuführen", or "führt … durch"."""
        tree = draft.tree
        if not particle:
            word = f"zu {form}" if tree.sentence.tags[token] == "VVIZU" else form
        elif tree.traits[token] & FINITE and (last := _clause_end(tree, token)) is not None:
            draft.put(token, form)
            draft.append(last, particle)
            return f"{form} … {particle}"
        elif token > 1 and tree.forms[token - 1] == "zu":
            draft.remove(token - 1)
            word = f"{particle}zu{form}"
        else:
            word = particle + "zu" * (tree.sentence.tags[token] == "VVIZU") + form
        draft.put(token, word)
        return word

    def _is_bare(self, slot: Slot) -> bool:
        return super()._is_bare(slot) or slot.tree.sentence.tags[slot.token] == "VVIZU"

    def _split(self, lemma: str) -> tuple[str, str]:
        _, _, particle = self._grammar.wording.present(lemma, False, True).partition(" ")
        if not particle:  # "durch" comes off only some verbs, as "durchgeführt" shows
            front, _, rest = (self._forms.form(lemma, "VERB", PAST_PARTICIPLE) or "").partition("ge")
            is_particle = rest and front in self._grammar.words.particles and not lemma.startswith(f"{front}ge")
            particle = front if is_particle else ""
        return lemma.removeprefix(particle), particle

    def _plain_adjective(self, draft: Draft, slot: Slot, lemma: str, hit: Hit) -> str | None:
        """The ending hangs on the article as much as on the features, so it is taken over as it is."""
        written = slot.tree.forms[slot.token]
        if written == slot.lemma and slot.tree.labels[slot.token] != "amod":
            return put_adjective(draft, slot, lemma)
        stem = self._grammar.wording.adjective(lemma, lemma, "", FEMININE, "citation").removesuffix("e")
        return put_adjective(draft, slot, stem + written[len(_ENDING.sub("", written, count=1)) :])

    def _preposition(self, draft: Draft, slot: Slot, lemma: str, hit: Hit) -> str | None:
        _put_preposition(draft, slot, lemma, _IS_DATIVE[lemma] if lemma in _IS_DATIVE else _takes_dative(hit))
        return lemma


FITTER = GermanFitter


def _clause_end(tree: Tree, verb: int) -> int | None:
    """The last word of a main clause; None where the verb itself ends a subordinate one."""
    if tree.labels[verb] == "acl:relcl" or tree.child(verb, "mark") is not None:
        return None
    last = verb
    while last + 1 < len(tree.forms) and _is_in_clause(tree, last + 1, verb):
        last += 1
    return last


def _is_in_clause(tree: Tree, token: int, verb: int) -> bool:
    if tree.pos[token] == "PUNCT" or not tree.dominates(verb, token):
        return False
    while tree.heads[token] != verb:
        token = tree.heads[token]
    return tree.labels[token] not in (*_APART, "compound:prt")


def _put_preposition(draft: Draft, slot: Slot, preposition: str, is_dative: bool) -> None:
    """Puts its noun, with any determiner and adjectives, into the case that it takes."""
    tree, wording = slot.tree, draft.grammar.wording
    noun = tree.heads[slot.token]
    traits = tree.traits[noun]
    column = 3 if traits & PLURAL else 1 if traits & FEMININE else 2 if traits & NEUTER else 0
    determiner = _determiner(draft, slot.token, is_dative, column)
    draft.introduce(slot.token, preposition, traits, determiner)
    changed = {}
    for token in tree.below(noun, "amod"):
        if is_dative:
            changed[token] = _ENDING.sub("en" if determiner else _STRONG[True][column], tree.forms[token], count=1)
        else:
            changed[token] = wording.adjective(tree.forms[token], tree.lemmas[token], determiner, traits, "object")
    if traits & PLURAL and tree.pos[noun] == "NOUN":
        plural = wording.noun(tree.forms[noun], tree.lemmas[noun], traits, "object")
        changed[noun] = plural + "n" * (is_dative and not plural.endswith(("n", "s")))
    for token, form in changed.items():
        if token > slot.token and form != tree.forms[token]:
            draft.put(token, form)


def _determiner(draft: Draft, preposition: int, is_dative: bool, column: int) -> str:
    tree, words = draft.tree, draft.grammar.words
    form = tree.forms[preposition + 1] if tree.pos[preposition + 1 : preposition + 2] == ["DET"] else ""
    if tree.forms[preposition] in words.contractions or words.articles.get(form) == "definite":
        return _DEFINITE[is_dative][column]
    if not form:
        return ""
    stem = form if form in ("unser", "euer") else _ENDING.sub("", form, count=1)
    ending = _STRONG[is_dative][column]
    is_bare = ending == "es" and (stem in words.articles or stem == "kein")
    return stem if is_bare else stem.replace("euer", "eur") + ending


def _takes_dative(hit: Hit) -> bool:
    """A preposition of two cases takes the one that the corpus shows with this governor."""
    votes: Counter[bool | None] = Counter()
    for example in islice(hit.examples(), EXAMPLES):
        start, _ = example["spans"][-1]
        votes.update(_SHOWS_DATIVE.get(word) for word in example["text"][start:].lower().split()[:2])
    return votes[True] > votes[False]
