"""Text to `Sentence` arrays against stock spaCy on the same pipeline: one core, 100,000 words, nothing cached."""

import gzip
import statistics
import time
from collections import deque
from itertools import accumulate, chain, takewhile
from pathlib import Path

from benchmarks.harness import data_folder, medians, report, rows, samples
from collocant.languages import LANGUAGES
from collocant.parsing import loading, models
from collocant.parsing.segments import split_sentences
from collocant.settings import Settings

WORDS = 100_000
PARAGRAPH = 5  # sentences
BATCH_SIZES = (4, 16, 64, 256)
ROUNDS = 3
CLOCK = time.process_time


def sample(data: Path, lang: str) -> list[str]:
    """Paragraphs of news, then of treebank text, with no sentence twice. Some languages have only a treebank."""
    pair, side = ("en-fr", 0) if lang == "en" else (f"en-{lang}", 1)
    news, everyday = (
        [row[side] for path in data.glob(f"parallel/{pair}/{name}.tsv.gz") for row in rows(path)][1:]
        for name in ("ntrex", "tatoeba")
    )
    treebanks = [
        line.removeprefix("# text = ")
        for path in sorted(data.glob(f"ud/{lang}_*.conllu.gz"))
        for line in gzip.decompress(path.read_bytes()).decode().split("\n")
        if line.startswith("# text = ")
    ]
    sentences = list(dict.fromkeys(chain(news, treebanks, everyday)))
    count = len(list(takewhile(WORDS.__ge__, accumulate(len(sentence.split()) for sentence in sentences))))
    return [" ".join(sentences[start : start + PARAGRAPH]) for start in range(0, count, PARAGRAPH)]


def stock(nlp, texts: list[str], size: int):
    return lambda: deque(nlp.pipe(texts, batch_size=size), maxlen=0)


def best_batch_size(nlp, paragraphs: list[str]) -> int:
    trial = paragraphs[: max(BATCH_SIZES)]
    stock(nlp, trial, BATCH_SIZES[0])()
    seconds = medians({size: stock(nlp, trial, size) for size in BATCH_SIZES}, 1, CLOCK)
    return min(seconds, key=seconds.get)


def compare_speed(settings: Settings, lang: str, folder: Path, nlp, paragraphs: list[str]) -> None:
    best = best_batch_size(nlp, paragraphs)
    # Each of our rounds starts with a parser that has seen nothing. spaCy keeps its warm caches.
    text, ours, theirs = "\n\n".join(paragraphs), [], []
    for _ in range(ROUNDS):
        parser, engine = loading.load(settings, lang, folder)
        taken = samples({"ours": lambda p=parser: p.parse([text]), "stock": stock(nlp, paragraphs, best)}, 1, CLOCK)
        ours += taken["ours"]
        theirs += taken["stock"]
    case = f"{parser.signature}, {len(text.split()):,} words, {engine}"
    report(case, statistics.median(ours), f"nlp.pipe, batch {best}", statistics.median(theirs))

    sentence = text[slice(*split_sentences(paragraphs[0], lang)[0])]
    seconds = medians({"ours": lambda: parser.parse([sentence]), "stock": lambda: nlp(sentence)}, 200)
    report(f"{parser.signature}, one sentence", seconds["ours"], "nlp(sentence)", seconds["stock"])


def compare_results(settings: Settings, lang: str, folder: Path, paragraphs: list[str]) -> None:
    ours, theirs = (
        [
            (each.starts, each.ends, each.heads, each.labels, each.tags, each.pos, each.features, each.lemmas)
            for each in chain(
                *loading.load(settings.model_copy(update={"engine": engine}), lang, folder)[0].parse(paragraphs)
            )
        ]
        for engine in ("fast", "spacy")
    )
    names = enumerate(["tokens", "heads", "labels", "tags", "classes", "features", "lemmas"], start=1)
    print("  same as spaCy:", ", ".join(f"{name} {loading.agreement(ours, theirs, at):.2%}" for at, name in names))


def main() -> None:
    data, settings = data_folder(__doc__), Settings()
    for lang in LANGUAGES:
        if not (folder := models.locate(settings, lang)):
            print(f"{lang}: no pipeline; run `collocant models install {lang}`")
            continue
        paragraphs = sample(data, lang)
        compare_speed(settings, lang, folder, loading.load_spacy(folder), paragraphs)
        compare_results(settings, lang, folder, paragraphs)


if __name__ == "__main__":
    main()
