"""A word's pairs split by relation: by type, and by the word's place in it."""

import numpy as np

from collocant.lookup.results import RelationHeading
from collocant.ranking.columns import Ints
from collocant.ranking.index import Keys, role_key
from collocant.ranking.pool import Candidates
from collocant.words.classes import RELATIONS, Relation

# What the collocates are when the word comes first in the type, and when it comes last.
_TITLES = {
    "V-O": ("objects of {}", "verbs with {} as object"),
    "S-V": ("verbs with {} as subject", "subjects of {}"),
    "A-N": ("nouns described as {}", "adjectives describing {}"),
    "N-N": ("nouns modified by {}", "nouns modifying {}"),
    "V-P-N": ("{} with a preposition and a noun", "verbs with a preposition and {}"),
    "N-P-N": ("{} with a preposition and another noun", "nouns with a preposition and {}"),
    "V-Adv": ("adverbs with the verb {}", "verbs modified by {}"),
    "A-Adv": ("adverbs with the adjective {}", "adjectives modified by {}"),
    "V-P": ("prepositions and particles after the verb {}", "verbs followed by {}"),
    "A-P": ("prepositions after the adjective {}", "adjectives followed by {}"),
    "N-P": ("prepositions after the noun {}", "nouns followed by {}"),
    "P-N": ("nouns after {}", "prepositions before {}"),
}


def heading(relation: Relation, word: str) -> RelationHeading:
    title = _TITLES[relation.type][relation.place == "last"]
    return {"type": relation.type, "place": relation.place, "title": title.format(word)}


def rows_by_relation(keys: Keys, lemma: str) -> dict[Relation, Ints]:
    """The rows of each relation that has pairs."""
    is_first, found = keys.begin_with(lemma), {}
    for relation in RELATIONS:
        in_place = is_first if relation.place == "first" else ~is_first
        if len(rows := np.flatnonzero((keys.type == np.uint64(role_key(relation.type))) & in_place)):
            found[relation] = rows
    return found


def by_relation(candidates: Candidates, lemma: str) -> dict[Relation, Candidates]:
    return {relation: candidates.take(rows) for relation, rows in rows_by_relation(candidates.keys, lemma).items()}
