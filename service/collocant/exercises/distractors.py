"""Wrong options for a gap: the words that would tempt a learner most, among those that are surely wrong."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from itertools import compress, islice
from random import Random

import numpy as np

from collocant.budget import checkpoint
from collocant.corpora.reading.library import CorpusView
from collocant.exercises.gaps import Gap
from collocant.exercises.judge import Judge
from collocant.exercises.thresholds import MOST_FIRST_RISK, MOST_RISK, MOST_RISK_IF_NARROW, MOST_RISK_IF_SHUNNED
from collocant.exercises.trial import Option, Trial, likeness
from collocant.grammar.language import grammar_of
from collocant.grammar.traits import PARTICIPLE, PLURAL
from collocant.lang import module_of
from collocant.language_model.model import LanguageModel
from collocant.ranking.index import LemmaPair, Role, keys_of, roles_of
from collocant.ranking.measures import Contingency, Floats
from collocant.ranking.suitability import is_fit_for_class
from collocant.substitution.slots import Slot
from collocant.words.thesaurus import Thesaurus

_COMMONEST = 300  # words of a role, such as the nouns that are objects
_MOST_TOKENS = 2  # in a distractor, since each length costs passes of the model
_NEIGHBOURS = 30  # of the answer, in the thesaurus
_STRAY_SHARE = 0.1  # of what chance would give; so few sightings of a pair are the parser's mistakes
_RIVALS, _LIGHT_VERBS = 2, 5  # the plainest verbs, such as "make" and "do"; and those that they are mistaken for
_SHUNNED = 2  # times as many sightings would come by chance, even after one more
_TEMPTING = 40  # words for a gap; any further down the list would fool nobody
_TRIES = 3  # for each distractor, since a try costs a pass of the model


class CommonWords:
    """The commonest lemmas in each role of a corpus's pairs."""

    def __init__(self, view: CorpusView) -> None:
        self._pool = view.pool
        self._of_role: dict[Role, list[str]] = {}

    def of(self, role: Role) -> list[str]:
        if role not in self._of_role:
            counts: Counter[str] = Counter()
            for index in (index for index in self._pool.indexes if role in index.side_role.values):
                sides = np.flatnonzero(index.side_role.codes == index.side_role.values.index(role))
                for side in sides[np.argsort(-index.margin_counts[sides], kind="stable")[:_COMMONEST]].tolist():
                    counts[index.side_lemma.at(side)] += index.margins_at(np.array([side])).item()
            self._of_role[role] = [lemma for lemma, _ in (+counts).most_common(_COMMONEST)]
        return self._of_role[role]


class Distractors:
    """Serves one set of exercises, and avoids the words that it has already given to that set."""

    def __init__(self, view: CorpusView, reference: CorpusView, listed: Collection[LemmaPair], random: Random) -> None:
        """`listed` holds pairs that are known to be right, though no corpus may have them."""
        self._own_pool, self._listed = view.pool, frozenset(listed)
        self._reference, self._random = reference if reference.shard_indexes else view, random
        self._grammar = grammar_of(view.lang)
        everyday = module_of(view.lang, "everyday")
        self._plain_words: dict[str, list[str]] = {kind: words.split() for kind, words in everyday.PLAIN_WORDS.items()}
        self._narrow_verbs: list[str] = everyday.NARROW_VERBS.split()
        self._plain_words["V"] += self._narrow_verbs
        self._given: Counter[str] = Counter()

    def of(self, gap: Gap, judge: Judge, blind: Judge, wanted: int) -> list[str] | None:
        """None unless all that are wanted are surely wrong. `blind` judges the gap without seeing the partner."""
        trial = Trial(gap, judge, blind, self._reference)
        rivals = self._inflected(self._shunned_rivals(gap.slot), gap, judge)
        wrong = list(islice((it for it in rivals if trial.risk(it) <= MOST_RISK_IF_SHUNNED), wanted))
        tempting = islice(self.tempting(gap, judge), _TEMPTING)
        promising = (it for it in tempting if it not in wrong and trial.first_risk(it) <= MOST_FIRST_RISK)
        most_risk = MOST_RISK_IF_NARROW if gap.is_pattern else MOST_RISK
        safe = (it for it in islice(promising, _TRIES * wanted) if trial.risk(it) <= most_risk)
        wrong += islice(safe, wanted - len(wrong))
        if len(wrong) < wanted:
            return None
        self._given.update(it.lemma for it in wrong)
        return [it.form for it in wrong]

    def tempting(self, gap: Gap, judge: Judge) -> Iterator[Option]:
        """Words that the corpora lack with the partner, in the answer's form, the most tempting first.

        A pattern has no context to rule out a pair that is only rare, and the model takes rare for wrong.
        """
        stock = self._narrow_verbs if gap.is_pattern else self._stock(gap.slot)
        return self._inflected(self._unattested(self._ranked(stock, gap.slot, judge.model), gap.slot), gap, judge)

    def _shunned_rivals(self, slot: Slot) -> list[str]:
        """Learners most often mistake a support verb or a preposition: "do a decision", "depend of".

        The model is mild about such slips, but with a common partner the counts expose them.
        """
        if slot.is_governed:
            candidates = list(self._unattested(self._stock(slot), slot))
        elif slot.pair.type == "V-O" and slot.lemma in self._plain_words["V"][:_LIGHT_VERBS]:
            candidates = self._stock(slot)[:_RIVALS]
        else:
            return []
        rivals = [it for it in candidates if self._may_stand_in(slot, it) and not self._given[it]]
        keys = keys_of([slot.lemma_pair(lemma) for lemma in rivals])
        table = self._reference.pool.table(keys)
        together = np.maximum(table.together, self._own_pool.frequencies(keys))
        return list(compress(rivals, _expected(table) >= _SHUNNED * (together + 1)))

    def _inflected(self, lemmas: Iterable[str], gap: Gap, judge: Judge) -> Iterator[Option]:
        forms = {gap.answer}
        for lemma in lemmas:
            checkpoint()
            form = gap.inflected(lemma, self._reference)
            if not form or form in forms or len(judge.tokens(form)) > _MOST_TOKENS:
                continue
            if self._is_well_formed(form.lower(), lemma, gap) and is_fit_for_class(form, self._reference.lang):
                forms.add(form)
                yield Option(lemma, form)

    def _is_well_formed(self, form: str, lemma: str, gap: Gap) -> bool:
        """A slip of the inflection would give the option away, and teach a form that does not exist."""
        morphology, word_class = self._grammar.morphology, gap.slot.word_class
        if word_class == "A":
            is_plural = gap.slot.tree.traits[gap.slot.token] & PLURAL
            agrees = not is_plural or (form == lemma) == (gap.answer.lower() == gap.slot.lemma)
            return agrees and lemma in (form, morphology.listed(form))
        if word_class != "V":
            return True
        needs_participle = gap.slot.tree.traits[gap.slot.token] & PARTICIPLE
        is_its_form = lemma in (form, morphology.listed(form)) or form == morphology.present(lemma, plural=False)
        return is_its_form and not (needs_participle and morphology.participle(form) is None)

    def _ranked(self, stock: list[str], slot: Slot, model: LanguageModel) -> list[str]:
        """Learners reach for the plainest word, or for one that means much the same as the answer."""
        lemmas = [it for it in stock if self._may_stand_in(slot, it)]
        similar = {it.lemma for it in self._reference.derived(Thesaurus).neighbours(slot.word, _NEIGHBOURS)}
        alike = np.array([likeness(it, slot.lemma, model) for it in lemmas])
        merits = {
            lemma: (alike[rank] - alike.mean()) / (alike.std() or 1) / 2
            + 6 / (rank + 3)
            + (lemma in similar) * 0.75
            + self._random.random()
            - self._given[lemma]
            for rank, lemma in enumerate(lemmas)
        }
        return sorted(lemmas, key=lambda it: -merits[it])

    def _stock(self, slot: Slot) -> list[str]:
        """A corpus's commonest verbs and adjectives will not do: many, such as "explain", go with any noun."""
        pair = slot.pair
        needs_own_verbs = slot.word_class == "V" and (pair.reflexive or pair.type == "S-V")
        if slot.word_class in self._plain_words and not needs_own_verbs:
            return self._plain_words[slot.word_class]
        role = roles_of((pair.type, pair.preposition, pair.reflexive))[slot.is_second]
        return self._reference.derived(CommonWords).of(role)

    def _unattested(self, lemmas: list[str], slot: Slot) -> Iterator[str]:
        keys = keys_of([slot.lemma_pair(lemma) for lemma in lemmas])
        tables = [pool.table(keys) for pool in (self._own_pool, self._reference.pool)]
        is_attested = np.any([it.together > _STRAY_SHARE * _expected(it) for it in tables], axis=0)
        return compress(lemmas, ~is_attested)

    def _may_stand_in(self, slot: Slot, lemma: str) -> bool:
        """A parser's regular mistakes put a few words of other classes into each role."""
        words = self._grammar.words
        if lemma in slot.tree.lemmas or not lemma.isalpha() or slot.lemma_pair(lemma) in self._listed:
            return False
        if slot.word_class == "V":
            return self._grammar.morphology.is_verb(lemma) and lemma not in words.modals | words.copulas
        if slot.word_class == "P":
            return lemma in words.prepositions
        return lemma not in words.determiner_adjectives | words.determiners | words.grammatical_adverbs


def _expected(table: Contingency) -> Floats:
    """An empty corpus expects nothing."""
    return table._replace(total=np.maximum(table.total, 1)).expected
