"""Checking 300 words of news, against `transformers` masking each of the same places in turn, on one core.

PyTorch is no dependency, so the peer runs from a folder of its own:
`pip install --target FOLDER torch transformers`, then set TRANSFORMERS_FOLDER=FOLDER.
"""

import json
import os
import statistics
import subprocess
import sys
import time
from itertools import islice

from benchmarks.harness import data_folder, report, rows

PARAGRAPHS, PARAGRAPH_WORDS = 5, 300
SITTINGS = 20  # of Europarl, as the reference: about as many words as the starters have


def peer() -> None:
    """Reads the model's name and each paragraph's masked sentences, and writes each paragraph's seconds."""
    import torch
    from transformers import AutoModelForMaskedLM, AutoTokenizer

    name, paragraphs = json.load(sys.stdin)
    torch.set_num_threads(1)
    torch.set_grad_enabled(False)
    tokenizer, model = AutoTokenizer.from_pretrained(name), AutoModelForMaskedLM.from_pretrained(name).eval()

    def predict(sentences):
        for sentence in sentences:
            tokens = tokenizer(sentence, return_tensors="pt").input_ids
            model(tokens).logits[tokens == tokenizer.mask_token_id].log_softmax(-1)

    predict(paragraphs[0][:1])
    print(json.dumps([seconds(predict, sentences) for sentences in paragraphs]))


def seconds(run, *arguments, **options) -> float:
    start = time.process_time()
    run(*arguments, **options)
    return time.process_time() - start


def paragraphs_of(sentences):
    paragraph = []
    for sentence in sentences:
        paragraph.append(sentence)
        if len(" ".join(paragraph).split()) >= PARAGRAPH_WORDS:
            yield paragraph
            paragraph = []


def masked_places(service, text: str) -> list[str]:
    from collocant.checking.places import places_of
    from collocant.grammar.analysis import analyse_all
    from collocant.grammar.language import grammar_of

    return [
        tree.sentence.text[: tree.sentence.starts[slot.token]]
        + "<mask>"
        + tree.sentence.text[tree.sentence.ends[slot.token] :]
        for tree, pairs in analyse_all(service.parsers.get("en").parse([text])[0], "en")
        for slot in places_of(tree, pairs, grammar_of("en"))
    ]


def compare(service, data) -> None:
    """The scorer was fitted on every other sentence of the news, so these are the ones between."""
    news = (row[0] for row in islice(rows(data / "parallel/en-fr/ntrex.tsv.gz"), 1, None, 2))
    warming, *paragraphs = islice(paragraphs_of(news), PARAGRAPHS + 1)
    service.check(" ".join(warming), lang="en")
    new, changed = [], []
    for sentences in paragraphs:
        new.append(seconds(service.check, "\n\n".join(sentences), lang="en"))
        versions = ([*sentences[:at], f"Now {it}", *sentences[at + 1 :]] for at, it in enumerate(sentences))
        changed.append(statistics.mean(seconds(service.check, "\n\n".join(it), lang="en") for it in versions))
    report("300 words, one sentence changed", statistics.mean(changed), "all of them new", statistics.mean(new))
    if not (folder := os.environ.get("TRANSFORMERS_FOLDER")):
        print("No peer: set TRANSFORMERS_FOLDER to a folder that holds torch and transformers.")
        return
    masked = [masked_places(service, "\n\n".join(sentences)) for sentences in paragraphs]
    done = subprocess.run(
        [sys.executable, "-c", "from benchmarks.checking import peer; peer()"],
        input=json.dumps([service.language_models.name("en"), masked]).encode(),
        env=os.environ | {"PYTHONPATH": folder},
        stdout=subprocess.PIPE,
        check=True,
    )
    case = f"300 new words, {statistics.mean(map(len, masked)):.0f} places"
    report(case, statistics.mean(new), "transformers", statistics.mean(json.loads(done.stdout)))


def main() -> None:
    from benchmarks import europarl
    from benchmarks.running import command, scratch
    from collocant.service import Collocant
    from collocant.settings import Settings

    data = data_folder(__doc__)
    with scratch() as folder:
        sittings = dict(islice(europarl.sittings(data).items(), SITTINGS))
        command("corpus", "add", "europarl", europarl.write_folder(folder / "texts", sittings))
        compare(Collocant(Settings(language_models=True)), data)


if __name__ == "__main__":
    main()
