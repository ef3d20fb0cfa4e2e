"""Building a stored corpus, on all the English of Europarl and on a tenth of it."""

from benchmarks import europarl
from benchmarks.harness import data_folder, medians, report
from benchmarks.parsing import best_batch_size, stock
from benchmarks.running import command, scratch
from collocant.parsing import loading, models
from collocant.parsing.segments import split_sentences
from collocant.settings import MEGABYTE, Settings

STOCK_SAMPLE = 8000  # sentences; stock spaCy's time for the rest is reckoned from theirs


def stock_seconds_per_character(texts):
    sentences = [text[slice(*span)] for text in texts[:10] for span in split_sentences(text, "en")][:STOCK_SAMPLE]
    paragraphs = [" ".join(sentences[start : start + 5]) for start in range(0, len(sentences), 5)]
    nlp = loading.load_spacy(models.locate(Settings(), "en"))
    size = best_batch_size(nlp, paragraphs)
    seconds = medians({"stock": stock(nlp, paragraphs, size)}, 1)["stock"]
    return seconds / sum(map(len, paragraphs))


def size_of(folder):
    return sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())


def build(folder, documents):
    texts = [english for english, _ in documents.values()]
    files, data_dir = europarl.write_folder(folder / "texts", documents), folder / "data"
    peer = stock_seconds_per_character(texts) * sum(map(len, texts))
    cost = command("corpus", "add", "europarl", files, data_dir=data_dir)
    report(f"Build, {sum(len(it.split()) for it in texts):,} words", cost.seconds, "nlp.pipe, reckoned", peer)
    print(f"  peak memory {cost.peak_bytes / MEGABYTE:,.0f} MB; stored {size_of(data_dir) / size_of(files):.2f} x text")


def main():
    whole = europarl.sittings(data_folder(__doc__))
    for documents in (europarl.a_tenth(whole), whole):
        with scratch() as folder:
            build(folder, documents)


if __name__ == "__main__":
    main()
