"""What may be asked of the checker."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Annotated

from collocant.declarations.annotations import About, CorpusName, Language

_MOST_ALTERNATIVES = 100

Text = Annotated[str, About("Up to 2 million characters.", "We did a decision.")]


@dataclass
class CheckRequest:
    text: Text | None = None
    _: KW_ONLY
    texts: Annotated[Sequence[str] | None, About("Several texts of one language, in place of `text`.")] = None
    lang: Language | None = None
    corpus: CorpusName | None = None
    min_confidence: Annotated[
        float | None, About("The floor for matches. The default suits the language model.", low=0, high=1)
    ] = None
    seconds: Annotated[float | None, About("Answer after this long with the matches that are ready.", low=0)] = None


@dataclass
class AlternativesRequest:
    text: Text
    offset: Annotated[int, About("Of the cursor, in code points: in a word or at either end.", 4)]
    _: KW_ONLY
    lang: Language | None = None
    corpus: CorpusName | None = None
    limit: Annotated[int, About("The most to give.", low=1, high=_MOST_ALTERNATIVES)] = 10
