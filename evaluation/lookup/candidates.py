"""Writes every pair that a look-up weighs for the tuning words, with its features, to `candidates-LANG.tsv`.

Run it on a data folder that holds the conda-forge starters: python -m evaluation.lookup.candidates en fr es de
"""

import csv
import sys
from collections.abc import Iterator
from pathlib import Path

from collocant.lookup.blending import Features, rows_of
from collocant.lookup.parts_of_speech import relations_of
from collocant.lookup.relations import by_relation
from collocant.lookup.sources import ModelSources
from collocant.service import Collocant
from collocant.settings import Settings
from collocant.words.classes import Relation
from evaluation.data import CASES, read_rows

HERE = Path(__file__).parent
# Every relation of these words is labelled in `labels.tsv`.
SKETCHED = {
    "en": {
        "noun": "rain advice meeting pain price window shower holiday mistake fear dog evidence job smile bill",
        "verb": "solve whisper rely grow train borrow apologize improve cook avoid",
        "adjective": "bitter aware narrow heavy proud sharp tired fresh",
        "adverb": "deeply strongly",
    },
    "fr": {"noun": "pluie conseil", "verb": "résoudre manger", "adjective": "fier lourd"},
    "es": {"noun": "dolor", "verb": "crecer abrir", "adjective": "amargo fuerte"},
    "de": {"noun": "Preis", "verb": "warten lösen", "adjective": "eng scharf"},
}


def tuning_lists(lang: str) -> list[dict[str, str]]:
    """Every other noun of the scored cases, and nouns that are only for tuning. The other half stays unseen."""
    scored = [it for it in read_rows(CASES / "collocates.tsv") if it["lang"] == lang]
    seen = list(dict.fromkeys(it["word"] for it in scored))[::2]
    own = [it for it in read_rows(HERE / "tuning.tsv") if it["lang"] == lang]
    return [it for it in scored if it["word"] in seen] + own


def questions(lang: str) -> Iterator[tuple[str, Relation]]:
    for word_class, words in SKETCHED[lang].items():
        yield from ((word, relation) for word in words.split() for relation in relations_of(word_class, ()))
    yield from ((it["word"], Relation(it["type"], "last")) for it in tuning_lists(lang))


def write_candidates(service: Collocant, lang: str) -> None:
    predictor = (
        ModelSources(service.settings, service.parsers, service.language_models, service.cache).get(lang).predictor
    )
    pool = service.library.open(None, lang).view.pool
    with (HERE / f"candidates-{lang}.tsv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file, delimiter="\t", lineterminator="\n", quoting=csv.QUOTE_NONE, quotechar=None)
        writer.writerow(["word", "relation", "collocate", "phrase", *Features._fields])
        for word, relation in questions(lang):
            counted = by_relation(pool.candidates([relation.type], word), word).get(relation)
            for row in rows_of(word, relation, pool, counted, predictor):
                collocate = " ".join(filter(None, (row.pair.preposition, row.pair.other_than(word))))
                writer.writerow(
                    [word, " ".join(relation), collocate, row.phrase, *(f"{it:.3g}" for it in row.features)]
                )
            file.flush()


if __name__ == "__main__":
    for code in sys.argv[1:]:
        write_candidates(Collocant(Settings(language_models=True, providers=())), code)
