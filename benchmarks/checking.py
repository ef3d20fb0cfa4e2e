"""The time that checking 300 words of news takes, beside that of extracting from them.

The reference is the English of Europarl.
"""

import statistics
import time

from benchmarks import europarl
from benchmarks.harness import data_folder, rows
from benchmarks.running import command, scratch
from collocant.service import Collocant

PARAGRAPH_WORDS = 300


def speed(service: Collocant, sentences: list[str]) -> None:
    """Each paragraph is new to the checker. Its parse is cached for both, which is the harder case for the ratio."""
    paragraphs, words = [], []
    for sentence in sentences:
        words += sentence.split()
        if len(words) >= PARAGRAPH_WORDS:
            paragraphs.append(" ".join(words))
            words = []
    seconds = {service.check: [], service.extract: []}
    for paragraph in paragraphs:
        service.extract(paragraph, lang="en")
        for run, times in seconds.items():
            start = time.perf_counter()
            run(paragraph, lang="en")
            times.append(time.perf_counter() - start)
    check, extract = (1000 * statistics.median(times) for times in seconds.values())
    print(f"300 words: check {check:.1f} ms, extract {extract:.1f} ms, ratio {check / extract:.2f}")


def main() -> None:
    data = data_folder(__doc__)
    with scratch() as folder:
        command("corpus", "add", "europarl", europarl.write_folder(folder / "texts", europarl.sittings(data)))
        speed(Collocant(), [row[0] for row in rows(data / "parallel/en-fr/ntrex.tsv.gz")])


if __name__ == "__main__":
    main()
