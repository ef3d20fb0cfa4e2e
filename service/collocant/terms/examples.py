"""The occurrences that show a candidate best. A sentence that says what it is comes first."""

import numpy as np

from collocant.grammar.language import grammar_of
from collocant.ranking.columns import Ints
from collocant.ranking.index import Index
from collocant.terms.candidates import Places
from collocant.terms.groups import leading, tested
from collocant.terms.requests import MOST_EXAMPLES
from collocant.terms.text import ADJECTIVE, NOUN, Text

_UNDEFINED_FLAW, _NESTED_FLAW, _NOT_PROSE_FLAW = 15, 10, 100  # on the scale of `quality.sentence_flaws`
_ASIDE = 3  # the words of such as "(LVM)"


def best_examples(text: Text, places: Places, index: Index, lang: str) -> tuple[Ints, Ints]:
    """Gives the candidate of each example, and a row with its flaws, a 0 for the shard, and its range of tokens."""
    starts, stops, describes = places.starts, places.stops, np.append(text.are(NOUN, ADJECTIVE), False)
    is_nested = describes[starts - 1] & ~text.opens_sentence[starts] | describes[stops]
    flaws = (
        index.flaws[text.sentences[starts]].astype(np.int32)
        + _UNDEFINED_FLAW * ~_is_defined(text, places, lang)
        + _NESTED_FLAW * is_nested
        + _NOT_PROSE_FLAW * ~text.is_prose[starts]
    )
    best = leading(places.owners, flaws, MOST_EXAMPLES)
    examples = np.column_stack([flaws, np.zeros_like(flaws), text.tokens[starts], text.tokens[stops]])
    return places.owners[best], examples[best].astype(np.int32)


def _is_defined(text: Text, places: Places, lang: str) -> Ints:
    """Finds the occurrences that open such a sentence as "A daemon is a program that ..."."""
    words = grammar_of(lang).words
    is_article = tested(text.written, lambda it: words.articles.get(it.lower()) in ("definite", "indefinite"))
    opens = text.opens_sentence | np.roll(text.opens_sentence & is_article, 1)
    defines = tested(text.lemmas, words.copulas.__contains__) & np.roll(is_article, -1)
    defines |= text.match(r"\(") & np.roll(defines, -_ASIDE)
    is_defined: Ints = opens[places.starts] & np.append(defines, False)[places.stops]
    return is_defined
