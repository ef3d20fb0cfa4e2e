"""The baseline for `pairs`: stock spaCy on the same pipelines, with one dependency arc for each pair."""

from collections.abc import Iterator
from functools import cache

import spacy
from spacy.tokens import Token

from collocant.parsing.models import obtain
from collocant.settings import Settings
from evaluation.measures.pairs import score_extractor
from evaluation.run import Run
from evaluation.scores import Figures
from evaluation.treebank import COPULAS

# The English and German pipelines have labels of their own, beside those of Universal Dependencies.
OBJECTS = ("obj", "dobj", "oa", "nsubj:pass", "nsubjpass")
SUBJECTS = ("nsubj", "sb")
ATTRIBUTES = ("amod", "nk")
PARTICLES = ("compound:prt", "prt", "svp")


def score(run: Run) -> Figures:
    return score_extractor(run, _extract)


@cache
def _pipeline(lang: str) -> spacy.language.Language:
    return spacy.load(obtain(Settings(download_from="conda-forge"), lang), exclude=["ner"])


def _extract(text: str, lang: str) -> Iterator[tuple[str, ...]]:
    for word in _pipeline(lang)(text):
        head, lemma = word.head, word.lemma_.lower()
        if word.pos_ == "NOUN" and head.pos_ == "VERB" and head.lemma_ not in COPULAS:
            if word.dep_ in OBJECTS:
                yield "V-O", _with_particle(head), lemma
            elif word.dep_ in SUBJECTS:
                yield "S-V", lemma, _with_particle(head)
        elif word.pos_ == "ADJ" and head.pos_ == "NOUN" and word.dep_ in ATTRIBUTES:
            yield "A-N", lemma, head.lemma_.lower()


def _with_particle(verb: Token) -> str:
    particles = [child.lower_ for child in verb.children if child.dep_ in PARTICLES]
    return " ".join([verb.lemma_.lower(), *particles[:1]])
