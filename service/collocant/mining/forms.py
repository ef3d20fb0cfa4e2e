"""Which lemmas and forms of a word are searched for."""

import threading
from collections import defaultdict
from collections.abc import Mapping, Sequence

from cachetools import cached

from collocant.grammar.lexicon import possible_lemmas

VOCABULARY_SIZE = 30_000  # Inflected forms are sought among this many of a language's commonest words.


def lemmas_to_search(lemmas: Sequence[str], lang: str) -> list[str]:
    """Picks the readings of a word that need a search. They come in lower case, in the order to search them.

    A reading that is a form of a likelier one ("arguments") needs no search. One that is a form of any other ("saw",
    "took") may well be no word of its own, so it must not use up the deadline before its base is searched.
    """
    readings = list(dict.fromkeys(map(str.lower, lemmas)))
    if len(readings) < 2:
        return readings
    bases = {it: {base.lower() for base in possible_lemmas(it, lang)} - {it} for it in readings}
    kept = [it for rank, it in enumerate(readings) if bases[it].isdisjoint(readings[:rank])]
    return sorted(kept, key=lambda it: not bases[it].isdisjoint(kept))


def other_forms(lemma: str, lang: str) -> list[str]:
    """Lists a lemma's inflected forms, the commonest first. In "carry out", only the verb changes."""
    head, space, rest = lemma.partition(" ")
    return [form + space + rest for form in _forms_by_lemma(lang).get(head, ())]


@cached({}, condition=threading.Condition())
def _forms_by_lemma(lang: str) -> Mapping[str, list[str]]:
    from wordfreq import top_n_list  # It is slow to import.

    forms = defaultdict(list)
    for word in filter(str.isalpha, top_n_list(lang, VOCABULARY_SIZE)):
        for lemma in {lemma.lower() for lemma in possible_lemmas(word, lang)} - {word}:
            forms[lemma].append(word)
    return dict(forms)
