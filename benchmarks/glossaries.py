"""What a large glossary adds to a call, in CPU time over HTTP's code, and how a review grows with its file.

Entries are random runs of one to three words of the news, so far more of them fit a sentence than in a real glossary.
The peer for recognition is the Translate Toolkit's matcher. It is under the GPL, so it runs from a folder of its own:
`pip install --target FOLDER translate-toolkit`, then set TOOLKIT_FOLDER=FOLDER.
"""

import io
import os
import random
import re
import statistics
import sys
import time
from functools import partial
from itertools import count, islice
from xml.sax.saxutils import escape

from benchmarks.harness import data_folder, report, rows

SIZES = (10_000, 100_000)
ROUNDS = 31
STORED, UNITS = 300, 100  # sentences of the news: in the corpus, and in the smaller file to review
SLIP = "We did a decision."


def entries_of(news, size: int) -> list[tuple[str, str]]:
    chance = random.Random(size)
    sides = [sorted({word for row in news for word in re.findall(r"\b[a-zé]{4,}\b", row[side])}) for side in (0, 1)]
    lengths = chance.choices((1, 2, 3), (1, 12, 7), k=size)
    return [tuple(" ".join(chance.sample(words, length)) for words in sides) for length in lengths]


def seconds(run) -> float:
    start = time.process_time()
    run()
    return time.process_time() - start


def calls(client, fresh) -> dict:
    """Each gives its seconds. A check has a slip, since the glossaries are asked only about those."""
    numbers = count()

    def post(path, **body):
        assert (reply := client.post(path, json=body)).status_code < 300, reply.text

    def translate():
        assert client.get("/translate?collocation=play+a+role&lang=en&to=fr").status_code == 200

    def after_edit(call):
        def timed():
            post("/glossaries/terms/entries", phrase=f"new term {next(numbers)}")
            return seconds(call)

        return timed

    def check():
        post("/check", text=f"{SLIP} {next(fresh)[0]}", lang="en")

    def segment():
        text, target = next(fresh)[:2]
        post("/translate/segment", text=text, target=target, lang="en", to="fr")

    return {
        "/check": lambda: seconds(check),
        "/check after an edit": after_edit(check),
        "/translate": lambda: seconds(translate),
        "/translate after an edit": after_edit(translate),
        "/translate/segment with a target": lambda: seconds(segment),
    }


def time_review(service, units) -> float:
    body = "".join(
        f'<tu><tuv xml:lang="en"><seg>{escape(en)}</seg></tuv><tuv xml:lang="fr"><seg>{escape(fr)}</seg></tuv></tu>'
        for en, fr, *_ in units
    )
    file = io.BytesIO(f"<tmx><body>{body}</body></tmx>".encode())
    return seconds(lambda: service.reviewer.file("job.tmx", file, wording=False))


def compare_recognition(service, entries, texts) -> None:
    if not (folder := os.environ.get("TOOLKIT_FOLDER")):
        print("No peer: set TOOLKIT_FOLDER to a folder that holds translate-toolkit.")
        return
    sys.path.append(folder)
    from translate.search.match import terminologymatcher
    from translate.storage.base import TranslationStore

    from collocant.approvals.recognition import recognise
    from collocant.approvals.words import read

    store = TranslationStore()
    for phrase, translation in entries:
        store.addsourceunit(phrase).target = translation
    matcher = terminologymatcher(store)

    def ours(text):
        return seconds(lambda: recognise(read([text], "en", service.parsers)[0], "fr", service.glossaries, None))

    theirs = statistics.median(seconds(partial(matcher.matches, text)) for text in texts)
    report(
        f"A segment's terms, {len(entries):,} entries", statistics.median(map(ours, texts)), "translate-toolkit", theirs
    )


def stocked(folder, news):
    from tests.checking.reference import stocked_app, store

    app = stocked_app(folder, "en")
    service = app.extensions["collocant"]
    english, french = ("\n\n".join(row[side] for row in news[:STORED]) for side in (0, 1))
    store(service, "news", "en", english, fr=french)
    service.glossaries.create("terms", "en", "fr")
    assert service.check(SLIP, lang="en")["matches"]
    return app.test_client(), service


def main() -> None:
    from benchmarks.running import scratch

    news = list(rows(data_folder(__doc__) / "parallel/en-fr/ntrex.tsv.gz"))
    unseen = random.Random(1).sample(news[STORED:], len(news) - STORED)
    with scratch() as folder:
        os.environ["COLLOCANT_LANGUAGE_MODELS"] = "off"  # Its time would hide the glossary's.
        (client, service), (other, _) = stocked(folder / "large", news), stocked(folder / "empty", news)
        fresh = iter(unseen)
        large, empty = calls(client, fresh), calls(other, iter(unseen))
        for size in SIZES:
            service.glossaries.delete("terms")
            service.glossaries.create("terms", "en", "fr")
            entries = entries_of(news, size)
            table = io.BytesIO("\n".join(map(",".join, [("en", "fr"), *entries])).encode())
            imported = seconds(partial(service.glossaries.import_file, "terms", "terms.csv", table))
            print(f"{size:,} entries: {imported:.2f} s to import, {large['/check']():.2f} s for a worker's first use")
            for name in large:
                turns = [(large[name](), empty[name]()) for _ in range(ROUNDS)]
                ours, theirs = map(statistics.median, zip(*turns, strict=True))
                report(name, ours, "an empty glossary", theirs)
            compare_recognition(service, entries, [row[0] for row in islice(fresh, ROUNDS)])
        short, long = (time_review(service, list(islice(fresh, units))) for units in (UNITS, 10 * UNITS))
        report(f"Reviewing {10 * UNITS:,} segments", long, f"ten times {UNITS:,}", 10 * short)


if __name__ == "__main__":
    main()
