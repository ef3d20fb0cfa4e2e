"""Whether the user's own corpora or glossaries vouch for a pair, whatever the scorer says of it."""

from collocant.approvals.queries import Approvals
from collocant.corpora.intake.ready.table import STARTERS
from collocant.corpora.reading.library import CorpusView
from collocant.grammar.lexicon import typed_lemmas
from collocant.ranking.index import LemmaPair, keys_of
from collocant.substitution.slots import Slot

_LEAST_USES = 2  # a single one may be the very text that is being checked
_OUTNUMBERED = 6  # times; a corpus holds the commonest slips too


def is_own_usage(written: LemmaPair, suggested: LemmaPair, view: CorpusView) -> bool:
    """Whether the user's own corpora have the pair, and not far more often what would replace it."""
    is_own = [not (corpus.starter or corpus.name in STARTERS) for corpus in view.corpora]
    if not any(is_own):
        return False
    ours, rival = view.frequencies_by_corpus(keys_of([written, suggested]))[:, is_own].sum(axis=1).tolist()
    return bool(ours >= _LEAST_USES and ours * _OUTNUMBERED >= rival)


def is_approved(slot: Slot, lang: str, glossaries: Approvals) -> bool:
    """Whether a glossary has the pair, or a longer phrase of this sentence that holds it: "suffer with depression"."""
    if glossaries.approves(slot.pair.phrase, lang):
        return True
    pair = f"{slot.lemma} {slot.partner}".split()
    present = {*" ".join(slot.tree.lemmas).split(), *slot.tree.forms}
    for phrase in glossaries.phrases_among(present, lang):
        words = typed_lemmas(phrase, lang)
        if all(any(it in lemmas for lemmas in words) for it in pair) and not any(map(present.isdisjoint, words)):
            return True
    return False
