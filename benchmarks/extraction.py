"""Extraction through HTTP, the command line and Python, beside stock spaCy, NLTK and gensim."""

import statistics
import sys
import time
from functools import partial

from gensim.models.phrases import Phrases
from nltk.collocations import BigramCollocationFinder
from nltk.metrics import BigramAssocMeasures

from benchmarks import europarl
from benchmarks.harness import data_folder, medians, report, samples
from benchmarks.parsing import best_batch_size, sample, stock
from benchmarks.running import Caller, command, scratch, service
from collocant import Collocant
from collocant.extraction.posted_pairs import PostedPairs
from collocant.extraction.query import Query
from collocant.grammar.analysis import find_pairs
from collocant.languages import LANGUAGES
from collocant.parsing import loading, models
from collocant.parsing.collector import collector_paused
from collocant.parsing.segments import split_sentences
from collocant.ranking.passages import PostedPassages
from collocant.ranking.selection import Selection, describe, select
from collocant.settings import Settings
from tests.servers.process import free_port, listening

ROUNDS = 7  # with three, a ratio moves by a tenth from one run to the next
SENTENCES = 300


def long_text(folder, lang, nlp, paragraphs):
    """Each round has a new server, which has loaded the language and seen nothing else."""
    text, size, ours, theirs = "\n\n".join(paragraphs), best_batch_size(nlp, paragraphs), [], []
    for _ in range(ROUNDS):
        with service(folder) as caller:
            caller.post("/extract", text=paragraphs[-1], lang=lang)
            contenders = {
                "ours": partial(caller.post, "/extract", text=text, lang=lang),
                "stock": stock(nlp, paragraphs, size),
            }
            taken = samples(contenders, 1)
        ours += taken["ours"]
        theirs += taken["stock"]
    case = f"POST /extract, {lang}, {len(text.split()):,} words"
    report(case, statistics.median(ours), f"nlp.pipe, batch {size}", statistics.median(theirs))


def one_sentence(folder, lang, pipeline, paragraphs):
    """No sentence is sent twice, so none comes from a cache."""
    sentences = [it[slice(*span)] for it in paragraphs for span in split_sentences(it, lang)][: 2 * SENTENCES]
    port = free_port()
    peer = [sys.executable, "-m", "gunicorn", "-b", f"127.0.0.1:{port}", "--threads", "16", "--no-control-socket"]
    peer.append(f"benchmarks.stock_service:create_app({str(pipeline)!r})")
    with service(folder) as ours, listening(peer, port, folder / "stock.log"):
        callers = {"ours": ours, "stock": Caller(f"http://127.0.0.1:{port}")}
        queues = {name: iter(sentences) for name in callers}
        contenders = {
            name: lambda name=name: callers[name].post("/extract", text=next(queues[name]), lang=lang)
            for name in callers
        }
        samples(contenders, SENTENCES)
        seconds = medians(contenders, SENTENCES)
    report(f"POST /extract, {lang}, one sentence", seconds["ours"], "nlp(sentence), served", seconds["stock"])


def counting(texts):
    """Each contender starts from what it counts: pairs as the rules found them, or lower-case words."""
    passages = PostedPassages(("text", 0, parsed) for parsed in Collocant().parsers.get("en").parse(texts))
    analyses = find_pairs(passages.sentences, "en")
    by_sentence = [[word.lower() for word in it.words if word.isalnum()] for it in passages.sentences]
    words = [word for sentence in by_sentence for word in sentence]

    def rank_all():
        return select(PostedPairs(analyses, passages, "en").candidates(()), Selection(limit=len(words)))

    def first_page():
        pairs, query = PostedPairs(analyses, passages, "en"), Query()
        page = select(pairs.candidates(()), query)
        return describe(page, pairs.pool_of(page.candidates.keys), query.examples)

    contenders = {
        "all": rank_all,
        "page": first_page,
        "NLTK, window 5": lambda: BigramCollocationFinder.from_words(words, 5).score_ngrams(
            BigramAssocMeasures.likelihood_ratio
        ),
        "gensim Phrases": lambda: Phrases(by_sentence, min_count=1).export_phrases(),
    }
    with collector_paused():
        seconds = medians(contenders, ROUNDS)
    for peer in ("NLTK, window 5", "gensim Phrases"):
        report(f"Count and rank, {len(words):,} words", seconds["all"], peer, seconds[peer])
        report("  with a page's offsets, wording and examples", seconds["page"], peer, seconds[peer])


def many_files(files):
    seconds = medians({n: partial(command, "extract", files, build_processes=n) for n in (2, 1)}, ROUNDS)
    report(f"collocant extract, {len(list(files.iterdir()))} files, 2 processes", seconds[2], "1 process", seconds[1])


def second_start(folder):
    start = time.perf_counter()
    with service(folder):
        print(f"From `collocant serve` to the first English answer: {time.perf_counter() - start:.1f} s")


def main():
    data = data_folder(__doc__)
    with scratch() as folder:
        for lang in LANGUAGES:
            if pipeline := models.locate(Settings(), lang):
                paragraphs = sample(data, lang)
                long_text(folder, lang, loading.load_spacy(pipeline), paragraphs)
                one_sentence(folder, lang, pipeline, paragraphs)
        sittings = europarl.sittings(data)
        counting([english for english, _ in europarl.a_tenth(sittings).values()])
        many_files(europarl.write_folder(folder / "files", dict(list(sittings.items())[::4])))
        second_start(folder)


if __name__ == "__main__":
    main()
