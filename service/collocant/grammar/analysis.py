"""From a parsed sentence to its pairs."""

from collections.abc import Iterable, Iterator

from collocant.grammar.language import Grammar, grammar_of
from collocant.grammar.pair import Pair
from collocant.grammar.reading import bind_function_words, join_hyphenated, read
from collocant.grammar.relations import relate
from collocant.grammar.repairs import repair
from collocant.grammar.rules import Rules
from collocant.grammar.schemes import RESHAPE
from collocant.grammar.tree import Tree
from collocant.parsing.batching import batches
from collocant.parsing.sentence import Sentence

RULES_VERSION = "9"  # raise it with any change to what `analyse` finds: stored counts and cached answers depend on it
_BATCH = 10_000  # tokens

Analysis = tuple[Tree, list[Pair]]


def analyse(sentence: Sentence, lang: str) -> Analysis:
    """The sentence's tree, and each occurrence of a pair in it, once."""
    return _analyse([sentence], grammar_of(lang))[0]


def analyse_all(sentences: Iterable[Sentence], lang: str) -> Iterator[Analysis]:
    for batch in batches(sentences, lambda sentence: len(sentence.words), _BATCH):
        yield from _analyse(batch, grammar_of(lang))


def _analyse(sentences: list[Sentence], grammar: Grammar) -> list[Analysis]:
    """A step is quicker when taken for many sentences in a row, as its code and tables stay in the processor."""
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
