"""The plain record of a parsed sentence, which is all that the rest of the service knows of a parser."""

from dataclasses import dataclass
from typing import Literal

# A "treebank" has Universal Dependencies that came with the text, so they lack the mistakes of our parsers.
Scheme = Literal["ud", "clearnlp", "tiger", "treebank"]


@dataclass(slots=True)
class Sentence:
    """The lists run in parallel, one item per token, white space left out. Caches share them: never change one."""

    text: str  # exactly as sent
    offset: int  # of `text` in its document, in code points
    scheme: Scheme  # what `labels` and `heads` mean
    starts: list[int]  # into `text`
    ends: list[int]
    words: list[str]  # cleaned: composed accents, straight apostrophes, a heading's capitals lowered
    lemmas: list[str]  # the pipeline's own; the grammar repairs them
    pos: list[str]  # Universal Dependencies classes
    tags: list[str]  # the treebank's finer tags
    features: list[str]  # "Number=Plur|Person=3"
    heads: list[int]  # index of the governing token; a root's is its own
    labels: list[str]  # a root's is "ROOT"
