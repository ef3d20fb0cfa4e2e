"""Takes a parsed sentence through the steps that lead to its pairs.

Each word gets its reading (`reading.py`), the parser's tree is brought to one shape (`schemes/`) and its regular
mistakes are mended (`repairs/`). Then subjects, objects and the like are found (`relations/`) and made into pairs
(`rules.py`).
"""

from collections.abc import Iterable, Iterator

from collocant.grammar.function_words import bind_function_words
from collocant.grammar.hyphenated import join_hyphenated
from collocant.grammar.language import Grammar, grammar_of
from collocant.grammar.pair import Pair
from collocant.grammar.reading import read
from collocant.grammar.relations import relate
from collocant.grammar.repairs import repair
from collocant.grammar.rules import Rules
from collocant.grammar.schemes import RESHAPE
from collocant.grammar.tree import Tree
from collocant.parsing.batching import batches
from collocant.parsing.sentence import Sentence

# Raise this with any change to what `analyse` finds, since stored counts and cached answers depend on it.
RULES_VERSION = "9"
_BATCH_TOKENS = 10_000

Analysis = tuple[Tree, list[Pair]]


def analyse(sentence: Sentence, lang: str) -> Analysis:
    """Returns the sentence's tree and every occurrence of a pair in it."""
    return _analyse([sentence], grammar_of(lang))[0]


def analyse_all(sentences: Iterable[Sentence], lang: str) -> Iterator[Analysis]:
    """Does what `analyse` does for each sentence, in order. It is faster for many sentences."""
    for batch in batches(sentences, lambda sentence: len(sentence.words), _BATCH_TOKENS):
        yield from _analyse(batch, grammar_of(lang))


def _analyse(sentences: list[Sentence], grammar: Grammar) -> list[Analysis]:
    """Takes each step for all the sentences in turn, which keeps its code and tables in the processor's cache."""
    trees = [read(sentence, grammar) for sentence in sentences]
    for step in (_reshape, repair, bind_function_words, relate):
        for tree in trees:
            if tree.forms:
                step(tree, grammar)
    return [(tree, Rules(tree, grammar).pairs()) for tree in trees]


def _reshape(tree: Tree, grammar: Grammar) -> None:
    if "-" in tree.forms:
        join_hyphenated(tree, grammar)
    RESHAPE[tree.sentence.scheme](tree, grammar.words)
