"""What may be asked of the teacher."""

from dataclasses import dataclass
from typing import Annotated, Literal

from collocant.declarations.annotations import About, CorpusName, Language, Term, WordLanguage
from collocant.ranking.requests import Types
from collocant.words.classes import WordClass

Level = Literal["easy", "medium", "hard"]
SentencePart = Annotated[str, About(high=2000)]


@dataclass(kw_only=True)
class ExercisesRequest:
    """One of `word`, `glossary` and `text` is the subject."""

    word: Annotated[Term | None, About("Practise this word's collocations.", "decision")] = None
    glossary: Annotated[Term | None, About("Practise this glossary instead of a word.")] = None
    text: Annotated[str | None, About("Or the collocations of this text, in its own sentences.")] = None
    lang: Annotated[
        Language | None, About("By default the glossary's or the corpus's own, or detected in the text.")
    ] = None
    corpus: CorpusName | None = None
    type: Types = ()
    pos: Annotated[WordClass | None, About("The reading of `word`; by default its commonest.")] = None
    kind: Annotated[Literal["gap", "choice"], About("Gap-fill, or multiple choice.")] = "gap"
    level: Annotated[Level | None, About("Keep this level only.")] = None
    choices: Annotated[int, About("The options to choose from, the answer included.", low=2, high=6)] = 4
    limit: Annotated[int, About("The most exercises to make.", low=1, high=200)] = 10
    seed: Annotated[int, About("The same seed gives the same exercises.")] = 0


@dataclass(kw_only=True)
class MarkRequest:
    before: Annotated[SentencePart, About("The exercise's sentence up to the gap.", "We have ")] = ""
    answer: Annotated[Term, About("What the sentence has in the gap.", "made")]
    after: Annotated[SentencePart, About("The rest of the sentence.", " a decision.")] = ""
    given: Annotated[Term, About("What the learner typed.", "reached")]
    lang: Annotated[WordLanguage | None, About("The set's language; by default detected in the sentence.")] = None
