"""Questions and changes at 11 and at 100 million words, and with 400 small corpora, on a server with two workers."""

import argparse
import random
import statistics
import time
from contextlib import contextmanager
from itertools import count, cycle
from pathlib import Path

import psutil

from benchmarks import copies, europarl
from benchmarks.corpora import size_of
from benchmarks.running import Caller, command, scratch
from collocant import Collocant
from collocant.corpora.intake.tidying import Tidier
from collocant.settings import MEGABYTE, Settings
from tests.operation.support import prose, until
from tests.servers.gunicorn import gunicorn

CASES = {"11M": (1, 11_000_000), "100M": (1, 100_000_000), "400": (400, 1)}  # corpora, and the least words of each
LISTS = {"pairs": {}, "chains": {"length": 3}, "chunks": {"method": "chunks"}, "patterns": {"method": "patterns"}}
ROUNDS = 300
UPLOADS = 1000
AFTERMATH_SECONDS = 3  # Merging, and letting go of old files, come a little after a change.
TEXT = "On day {0} they made a strong decision after a long debate. In week {0} he did a mistake, and paid a price."


def parsed_seed(folder, data):
    documents = dict(list(europarl.sittings(data).items())[::3])
    command("corpus", "add", "seed", europarl.write_folder(folder / "texts", documents), data_dir=folder / "seed")
    return folder / "seed"


def build(data_dir, seed, corpora, words):
    service = Collocant(Settings(data_dir=data_dir))
    batches, start = copies.copies(copies.batches_of(Collocant(Settings(data_dir=seed)))), time.process_time()
    for number in range(corpora):
        copies.store(service, f"c{number}", batches, words)
    indexed, stored = time.process_time(), size_of(data_dir)
    tidy(data_dir)
    view = service.library.open(None, "en").view
    print(
        f"  {view.words:,} words, {sum(len(it.pair_code) for it in view.pool.indexes):,} distinct pairs;"
        f" indexing {indexed - start:.0f} and tidying {time.process_time() - indexed:.0f} CPU s;"
        f" shards {stored / MEGABYTE:,.0f} MB, tables {(size_of(data_dir) - stored) / MEGABYTE:,.0f} MB",
        flush=True,
    )


def tidy(data_dir):
    service = Collocant(Settings(data_dir=data_dir))
    Tidier(service.settings, service.parsers, service.corpora.catalogue, service.library, standing=True).run()


def bands(data_dir):
    """The lemmas that are in most pairs, and as many rare ones."""
    index = Collocant(Settings(data_dir=data_dir)).library.open(None, "en").view.pool.indexes[0]
    ranked = [index.side_lemma.values[code] for code in index.spellings.commonest("", 10_000)]
    words = [word for word in ranked if word.isalpha()]
    return {"common": words[:ROUNDS], "rare": words[5000 : 5000 + ROUNDS]}


class Trial:
    """With `cpu`, time is that of the processor in the caller and the server, which a busy machine does not stretch."""

    def __init__(self, server, data_dir, cpu):
        self.caller, self._data_dir, self._cpu = Caller(server.url), data_dir, cpu
        family = psutil.Process(server.process.pid).children
        until(lambda: len(family()) == 3)
        self.workers = [it for it in family() if "--attached" not in it.cmdline()]
        [self.runner] = set(family()).difference(self.workers)
        until(lambda: not any(it.cpu_percent(1) > 5 for it in family()))  # They load their models first.

    def timed(self, call, *, with_runner=False):
        def now():
            processes = [*self.workers, self.runner] if with_runner else self.workers
            return time.process_time() + sum(
                time.clock_gettime(~it.pid << 3 | 2) for it in processes
            )  # as Linux has it

        clock = now if self._cpu else time.perf_counter
        start = clock()
        call()
        return clock() - start

    def against_health(self, title, path, queries):
        health, ours = [], []
        for query in queries:
            health.append(self.timed(lambda: self.caller.get("/health")))
            ours.append(self.timed(lambda query=query: self.caller.get(path, **query)))
        unit, median, tail = statistics.median(health), statistics.median(ours), statistics.quantiles(ours, n=100)[-1]
        print(
            f"  {title:<34}{median * 1000:7.2f} ms,{median / unit:5.1f} x /health; 99th percentile{tail / unit:5.1f} x"
        )

    def questions(self, words):
        for _ in range(3):
            self.caller.post("/check", text=TEXT.format("one"), lang="en")
        for band, chosen in words.items():
            counted = [{"word": word, "measure": "log-likelihood", "source": "corpus"} for word in chosen]
            self.against_health(f"/collocates, {band} words", "/collocates", counted)
            self.against_health(f"/sketch, {band} words", "/sketch", [it | {"pos": "noun"} for it in counted[::3]])
            self.against_health(f"/concordance, {band} words", "/concordance", [{"word": it} for it in chosen[::3]])
        phrases = ["make a decision", "play a role", "of the", "in order to", "take place", "human rights"]
        self.against_health("/concordance, phrases", "/concordance", [{"collocation": it} for it in phrases * 3])
        self.against_health("/similar", "/similar", [{"word": it} for it in words["common"][::10]])
        private = sorted(private_megabytes(it) for it in self.workers)
        print(f"  private memory: workers {private[0]} and {private[1]} MB, runner {private_megabytes(self.runner)} MB")

    def changes(self, words):
        caller, queue, numbers = self.caller, cycle(words["rare"]), count()
        requests = {
            "/collocates": lambda: caller.get("/collocates", word=next(queue), measure="dice", source="corpus"),
            "/concordance": lambda: caller.get("/concordance", word=next(queue)),
            "/similar": lambda: caller.get("/similar", word=next(queue)),
            "/check": lambda: caller.post("/check", text=TEXT.format(next(numbers)), lang="en"),
        }
        usual = {name: statistics.median(self.timed(call) for _ in range(9)) for name, call in requests.items()}

        def change(title, send):
            start = time.perf_counter()
            caller.finish(send())
            seconds = time.perf_counter() - start
            after = ", ".join(f"{name} {self.timed(call) / usual[name]:.1f} x" for name, call in requests.items())
            later, end = [], time.monotonic() + AFTERMATH_SECONDS
            while time.monotonic() < end:
                later.append(self.timed(requests["/concordance"]) / usual["/concordance"])
            print(
                f"  {title}: {seconds:.2f} s by the clock; then {after}; slowest later {max(later):.1f} x", flush=True
            )

        def add(name, seed):
            return caller.post("/corpora/c0/documents", documents=[{"name": name, "text": prose(seed, 40)}])

        caller.finish(add("first", random.randrange(10**9)))  # The runner loads its parser.
        change("adding a page", lambda: add("page", 1))
        change("removing it", lambda: caller.send("DELETE", "/corpora/c0/documents/page"))
        with self.another_build():
            change("adding during another build", lambda: add("page", 2))
            change("removing during another build", lambda: caller.send("DELETE", "/corpora/c0/documents/page"))
        print(f"  {UPLOADS} one-sentence uploads: {self.timed(self.uploads, with_runner=True):.0f} s")
        [old] = caller.get("/corpora/c0/documents", limit=1).json()["documents"]
        title = f"removing {old['words']:,} old words"
        change(title, lambda: caller.send("DELETE", f"/corpora/c0/documents/{old['name']}"))
        catalogue = Collocant(Settings(data_dir=self._data_dir)).corpora.catalogue

        def purge():
            while any(shard.get("removed") for shard in catalogue.get("c0").shards):
                time.sleep(1)

        print(f"  until they are off the disk: {self.timed(purge, with_runner=True):.0f} s")

    @contextmanager
    def another_build(self):
        self.caller.post("/corpora", name="busy", lang="en")
        documents = [{"name": str(number), "text": prose(number, 5000)} for number in range(100)]
        job = self.caller.post("/corpora/busy/documents", documents=documents).headers["Location"]
        until(lambda: self.caller.get(job).json()["progress"] > 0.01)
        yield
        assert self.caller.get(job).json()["state"] == "running"
        self.caller.send("DELETE", "/corpora/busy")

    def uploads(self):
        for number in range(UPLOADS):
            document = {"name": f"unit{number}", "text": f"The committee reached decision {number} after a debate."}
            accepted = self.caller.post("/corpora/c0/documents", documents=[document])
        self.caller.finish(accepted, every=0.5)

    def ranked_list(self, query):
        peak = 0

        def ask():
            nonlocal peak
            while (reply := self.caller.session.get(url, params=query)).status_code == 503:
                peak = max(peak, private_megabytes(self.runner))
            assert reply.ok, reply.text

        url = f"{self.caller.url}/corpora/c0/collocations"
        first, again = self.timed(ask, with_runner=True), self.timed(ask)
        worker = max(map(private_megabytes, self.workers))
        runner = f"runner {peak} MB, " if peak else ""
        print(f"  list {query}: first {first:.1f} s, then {again:.2f} s; {runner}worker {worker} MB")


def private_megabytes(process):
    """Pages of mapped files count as shared."""
    memory = process.memory_info()
    return round((memory.rss - memory.shared) / MEGABYTE)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, help="folder with parallel/")
    parser.add_argument(
        "--seed", type=Path, help="a data folder whose English corpora are copied, in place of Europarl"
    )
    parser.add_argument("--keep", type=Path, help="a folder that keeps the built corpora for the next run")
    parser.add_argument("--cases", nargs="*", default=list(CASES), choices=CASES)
    parser.add_argument("--steps", nargs="*", default=["questions", *LISTS, "changes"])
    parser.add_argument("--cpu", action="store_true", help="count processor time, on a busy machine")
    options = parser.parse_args()
    with scratch() as folder:
        seed = options.seed or parsed_seed(folder, options.data)
        for case in options.cases:
            print(case, flush=True)
            if not (data_dir := (options.keep or folder) / case).exists():
                build(data_dir, seed, *CASES[case])
            words = bands(data_dir)
            for step in options.steps:
                with gunicorn(folder, data_dir=data_dir, workers=2, log_level="warning") as server:
                    trial = Trial(server, data_dir, options.cpu)
                    trial.ranked_list(LISTS[step]) if step in LISTS else getattr(trial, step)(words)


if __name__ == "__main__":
    main()
