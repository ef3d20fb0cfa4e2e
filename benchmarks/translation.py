"""The time of a stored translation from English into French, on all of Europarl, beside that of `/health`."""

from itertools import cycle

from benchmarks.europarl import sittings, write_folder
from benchmarks.harness import data_folder, medians
from benchmarks.running import command, scratch, service
from evaluation.data import CASES, read_rows

FREQUENT = ("play a role", "take place", "make progress", "climate change", "human rights", "take into account")


def time_calls(translate, health) -> None:
    labelled = [case["collocation"] for case in read_rows(CASES / "translations-hard.tsv")]
    for name, phrases in (("frequent", FREQUENT), ("labelled", labelled)):
        turns = cycle(phrases)
        times = medians({"ours": lambda turns=turns: translate(next(turns)), "health": health}, rounds=300)
        print(
            f"{name} collocations: {times['ours'] * 1000:.2f} ms, {times['ours'] / times['health']:.1f} times /health"
        )


def main() -> None:
    documents = sittings(data_folder(__doc__))
    with scratch() as folder:
        command("corpus", "add", "europarl", write_folder(folder / "texts", documents, ("en", "fr")), "--to", "fr")
        with service(folder) as caller:
            time_calls(lambda it: caller.get("/translate", collocation=it, to="fr"), lambda: caller.get("/health"))


if __name__ == "__main__":
    main()
