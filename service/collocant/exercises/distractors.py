"""Wrong options for a gap: common words that suit the rest of the sentence, but not the collocation's other word."""

from collections import Counter
from collections.abc import Iterator
from itertools import compress
from random import Random
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from collocant.budget import checkpoint
from collocant.corpora.reading.library import CorpusView
from collocant.exercises.gaps import Gap
from collocant.exercises.judge import Judge
from collocant.exercises.thresholds import DISTRACTOR_LIMITS, DistractorLimits
from collocant.grammar.language import grammar_of
from collocant.language_model.model import Place
from collocant.ranking.index import LemmaPair, Role, keys_of, roles_of
from collocant.ranking.pool import Pool
from collocant.substitution.slots import Slot
from collocant.words.thesaurus import Thesaurus

_COMMONEST = 150  # words of a role, such as the verbs that take an object
_PREPOSITIONS = 12  # the commonest; nobody is tempted by the others
_MOST_TOKENS = 2  # in a distractor, since each length costs passes of the model
_NEIGHBOURS, _NEIGHBOURS_SHARE = 15, 0.5
_STRAY_SHARE = 0.1  # of what chance would give; so few sightings of a pair are the parser's mistakes
_TRIES = 4  # for each distractor; a try costs a pass of the model, and some sentences allow any word


class Distractor(NamedTuple):
    lemma: str
    form: str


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
                    counts[index.side_lemma.at(side)] += index.margin_counts.item(side)
            self._of_role[role] = [lemma for lemma, _ in counts.most_common(_COMMONEST)]
        return self._of_role[role]


class Distractors:
    """Serves one set of exercises, and avoids the words that it has already given to that set."""

    def __init__(self, view: CorpusView, reference: CorpusView, random: Random) -> None:
        self._own_pool = view.pool
        self._reference, self._random = reference if reference.shard_indexes else view, random
        self._grammar = grammar_of(view.lang)
        self._given: Counter[str] = Counter()

    def of(self, gap: Gap, judge: Judge, blind: Judge, wanted: int) -> list[str] | None:
        """None unless all that are wanted are surely wrong. `blind` judges the gap without seeing the partner."""
        trial = Trial(judge, gap.partner_place, DISTRACTOR_LIMITS[gap.slot.word_class])
        unlikely = [it for it in self._inflected(gap, judge) if trial.is_unlikely(it.form)]
        if len(unlikely) < wanted:
            return None
        wrong: list[Distractor] = []
        for tried, word in enumerate(self._most_tempting_first(unlikely, gap, blind)):
            if tried >= _TRIES * (len(wrong) + 1):
                break
            if trial.repels_partner(word.form):
                wrong.append(word)
            if len(wrong) == wanted:
                self._given.update(it.lemma for it in wrong)
                return [it.form for it in wrong]
        return None

    def _inflected(self, gap: Gap, judge: Judge) -> Iterator[Distractor]:
        """A form that the lexicon gives to another lemma is a slip of the inflection, or reads as that other word."""
        forms, morphology = {gap.answer}, self._grammar.morphology
        for lemma in self._shunned_by_partner(gap.slot):
            checkpoint()
            form = gap.inflected(lemma, self._reference)
            if not form or form in forms or len(judge.tokens(form)) > _MOST_TOKENS:
                continue
            if gap.slot.word_class != "A" or lemma in (form.lower(), morphology.listed(form.lower())):
                forms.add(form)
                yield Distractor(lemma, form)

    def _shunned_by_partner(self, slot: Slot) -> list[str]:
        """The common words that the corpora have neither with the partner, nor much with the words most like it."""
        role = roles_of((slot.pair.type, slot.pair.preposition, slot.pair.reflexive))[slot.is_second]
        common = self._reference.derived(CommonWords).of(role)[: _PREPOSITIONS if slot.word_class == "P" else None]
        lemmas = [it for it in common if it not in slot.tree.lemmas and self._is_of_class(it, slot.word_class)]
        pairs = [slot.lemma_pair(lemma) for lemma in lemmas]
        is_shunned = _are_rare(pairs, self._own_pool, _STRAY_SHARE) & _are_rare(
            pairs, self._reference.pool, _STRAY_SHARE
        )
        if slot.word_class != "P":  # A word's preposition is its own affair.
            neighbours = self._reference.derived(Thesaurus).neighbours(slot.turned().word, _NEIGHBOURS)
            similar = [
                pair._replace(first=it.lemma) if slot.is_second else pair._replace(second=it.lemma)
                for pair in pairs
                for it in neighbours
            ]
            if similar:
                is_shunned &= _are_rare(similar, self._reference.pool, _NEIGHBOURS_SHARE, len(neighbours))
        return list(compress(lemmas, is_shunned))

    def _is_of_class(self, lemma: str, word_class: str) -> bool:
        """A parser's regular mistakes put a few other words into each role."""
        words = self._grammar.words
        if word_class == "V":
            return self._grammar.morphology.is_verb(lemma.split()[0]) and lemma not in words.modals | words.copulas
        if word_class == "P":
            return lemma in words.prepositions
        return lemma not in words.determiner_adjectives | words.determiners | words.grammatical_adverbs

    def _most_tempting_first(self, words: list[Distractor], gap: Gap, blind: Judge) -> list[Distractor]:
        """Learners reach for a word like the answer, or a support verb, that suits the rest of the sentence."""
        embeddings = np.array([blind.model.embedding(it) for it in (gap.answer, *(word.form for word in words))])
        embeddings /= np.linalg.norm(embeddings, axis=1, keepdims=True)
        merits = (
            _standardised(embeddings[1:] @ embeddings[0])
            + _standardised(np.array([blind.ceiling(it.form) for it in words])) / 2
            + [it.lemma in self._grammar.words.support_verbs and gap.slot.word_class == "V" for it in words]
            + [self._random.random() / 2 - self._given[it.lemma] for it in words]
        )
        return [words[row] for row in np.argsort(-merits, kind="stable")]


class Trial:
    """The model's tests of wrong words for one gap."""

    def __init__(self, judge: Judge, partner: Place, limits: DistractorLimits) -> None:
        self._judge, self._in_phrase, self._partner, self._limits = judge, judge.narrowed(partner), partner, limits

    def is_unlikely(self, word: str) -> bool:
        """A word that is likely in the bare phrase makes a good pair, even if this sentence is about something else."""
        limits = self._limits
        return self._judge.ceiling(word) <= limits.in_sentence and self._in_phrase.ceiling(word) <= limits.in_phrase

    def repels_partner(self, word: str) -> bool:
        """Many a right word is unlikely in a gap. But with a right word in it, the model still expects the partner."""
        likelihood = self._judge.likelihood_beside(word, self._partner)
        loss = self._judge.likelihood_at(self._partner) - likelihood
        return likelihood <= self._limits.partner_likelihood and loss >= self._limits.partner_loss


def _are_rare(pairs: list[LemmaPair], pool: Pool, share: float, together: int = 1) -> NDArray[np.bool_]:
    """For each run of `together` pairs, whether they have at most that share of the occurrences that chance gives."""
    table = pool.table(keys_of(pairs))
    with np.errstate(invalid="ignore"):  # An empty corpus expects 0/0.
        seen, expected = (
            np.nan_to_num(it).reshape(-1, together).sum(axis=1) for it in (table.together, table.expected)
        )
    return np.asarray(seen <= share * expected)


def _standardised(values: NDArray[Any]) -> NDArray[Any]:
    return np.asarray((values - values.mean()) / (values.std() or 1))
