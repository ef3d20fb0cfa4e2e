"""The edited public text that the checker learns to leave alone. `python -m evaluation slips` reads none of it."""

from pathlib import Path

from evaluation.data import find, read_lines

_TEXT_COMMENT = "# text = "

# For each language: a file of the data folder, and which of its sentences.
SOURCES = {
    "en": [
        ("parallel/en-fr/ntrex", slice(0, None, 2)),
        ("parallel/en-de/tatoeba", slice(700)),
        ("ud/en_gum", slice(0, 900, 3)),
    ],
    "fr": [("ud/fr_gsd", slice(350)), ("parallel/en-fr/tatoeba", slice(600))],
    "es": [
        ("ud/es_gsd", slice(150)),
        ("parallel/en-es/ntrex", slice(1, None, 12)),
        ("parallel/en-es/tatoeba", slice(600)),
    ],
    "de": [("parallel/en-de/ntrex", slice(1, None, 5)), ("parallel/en-de/tatoeba", slice(600))],
    "it": [("parallel/en-it/ntrex", slice(3, None, 7)), ("parallel/en-it/tatoeba", slice(500))],
    "pt": [("ud/pt_bosque", slice(500, 650))],
    "nl": [("ud/nl_alpino", slice(500, 700))],
}


def edited_sentences(data: Path, lang: str) -> list[str]:
    sentences = []
    for name, part in SOURCES[lang]:
        lines = read_lines(find(data, f"{name}*")[0])
        if name.startswith("ud/"):
            sentences += [line.removeprefix(_TEXT_COMMENT) for line in lines if line.startswith(_TEXT_COMMENT)][part]
        else:
            sentences += [line.split("\t")[lang != "en"] for line in lines][part]
    return sentences
