"""One term, as it is kept."""

from dataclasses import dataclass, field

from collocant.ranking.index import LemmaPair
from collocant.terms.requests import Kind
from collocant.terms.results import UsualWord


@dataclass
class Found:
    term: str
    kind: Kind
    forms: list[str]
    frequency: int
    score: float
    key: int = 0  # of its best candidate
    acronym: str = ""
    long_form: str = ""
    verbs: list[UsualWord] = field(default_factory=list)
    adjectives: list[UsualWord] = field(default_factory=list)
    places: list[list[int]] = field(default_factory=list)  # each a shard's number, a first token and the one after
    pair: LemmaPair | None = None  # A verb with its object has this in place of `places`.

    @property
    def other_name(self) -> str:
        """It is empty unless the term is an acronym or a long form."""
        return self.long_form if self.term == self.acronym else self.acronym
