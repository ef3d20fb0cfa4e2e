"""What may be asked of the aligner and the translator."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from collocant.declarations.annotations import About, Language, TargetLanguage

Passage = str | Sequence[str]  # running text, or its sentences


@dataclass
class AlignRequest:
    source: Annotated[
        Passage, About("A text, or a list of its sentences.", "Schools play a vital role. We reached an agreement.")
    ]
    target: Annotated[
        Passage, About("Its translation.", "Les écoles jouent un rôle vital. Nous sommes parvenus à un accord.")
    ]
    lang: Annotated[Language | None, About("Of the source; detected when left out.")] = None
    to: Annotated[TargetLanguage | None, About("Of the target; detected when left out.")] = None
