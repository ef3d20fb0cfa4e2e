"""Takes a parsed sentence through the steps that lead to its pairs.

Each word gets its reading (`reading.py`), the parser's tree is brought to one shape (`schemes/`) and its regular
mistakes are mended (`repairs/`). Then subjects, objects and the like are found (`relations/`) and made into pairs
(`rules.py`), which are worded last (`pair_wording.py`).
"""

from collections.abc import Iterable, Iterator

from collocant.budget import checkpoint
from collocant.grammar.function_words import bind_function_words
from collocant.grammar.hyphenated import join_hyphenated
from collocant.grammar.language import Grammar, grammar_of
from collocant.grammar.pair import BarePair, Pair
from collocant.grammar.pair_wording import worded
from collocant.grammar.reading import read
from collocant.grammar.relations import relate
from collocant.grammar.repairs import repair
from collocant.grammar.rules import Rules
from collocant.grammar.schemes import RESHAPE
from collocant.grammar.tree import Tree
from collocant.parsing.batching import batches
from collocant.parsing.sentence import Sentence

# Raise this with any change to what `analyse` finds, since stored counts and cached answers depend on it.
RULES_VERSION = "10"
_BATCH_TOKENS = 10_000

Analysis = tuple[Tree, list[Pair]]
BareAnalysis = tuple[Tree, list[BarePair]]


def analyse(sentence: Sentence, lang: str) -> Analysis:
    """Returns the sentence's tree and every occurrence of a pair in it."""
    return with_wording(_find([sentence], grammar_of(lang)), lang)[0]


def analyse_all(sentences: Iterable[Sentence], lang: str) -> Iterator[Analysis]:
    """Does what `analyse` does for each sentence, in order. It is faster for many sentences."""
    for batch in _batches(sentences):
        yield from with_wording(_find(batch, grammar_of(lang)), lang)


def find_pairs(sentences: Iterable[Sentence], lang: str) -> list[BareAnalysis]:
    """Does what `analyse_all` does, but leaves the pairs unworded, which is enough for counting them."""
    found = []
    for batch in _batches(sentences):
        checkpoint()
        found += _find(batch, grammar_of(lang))
    return found


def with_wording(analyses: Iterable[BareAnalysis], lang: str) -> list[Analysis]:
    grammar = grammar_of(lang)
    return [(tree, worded(tree, grammar, pairs)) for tree, pairs in analyses]


def _batches(sentences: Iterable[Sentence]) -> Iterator[list[Sentence]]:
    return batches(sentences, lambda sentence: len(sentence.words), _BATCH_TOKENS)


def _find(sentences: list[Sentence], grammar: Grammar) -> list[BareAnalysis]:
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
