"""Whether a glossary vouches for a pair."""

from collocant.approvals.queries import Approvals
from collocant.grammar.lexicon import typed_lemmas
from collocant.substitution.slots import Slot

_STEM = 3  # letters of the base that an entry must hold to be worth reading


def is_approved(slot: Slot, lang: str, glossaries: Approvals) -> bool:
    """As an entry, or as part of a longer one that the sentence has: "suffer with" in "suffer with depression"."""
    if glossaries.approves(slot.pair.phrase, lang):
        return True
    stem, pair = slot.partner[:_STEM].lower(), f"{slot.lemma} {slot.partner}".split()
    present = {*" ".join(slot.tree.lemmas).split(), *slot.tree.forms}
    for phrase in glossaries.phrases(lang):
        words = typed_lemmas(phrase, lang) if stem in phrase.lower() else []
        if all(any(it in lemmas for lemmas in words) for it in pair) and not any(map(present.isdisjoint, words)):
            return True
    return False
