"""Our language model against `transformers` in fp32: the time of a pass on one core, and what 8-bit integers cost.

PyTorch is no dependency, so the peer runs from a folder of its own:
`pip install --target FOLDER torch transformers`, then set TRANSFORMERS_FOLDER=FOLDER.
"""

import json
import os
import random
import re
import subprocess
import sys
import time
from collections import defaultdict
from itertools import islice

from benchmarks.harness import data_folder, report, rows

SENTENCES = 200


def peer() -> None:
    """Reads the model's name and the masked sentences; writes its times, best words and log probabilities."""
    import torch
    from transformers import AutoModelForMaskedLM, AutoTokenizer

    name, cases = json.load(sys.stdin)
    torch.set_num_threads(1)
    torch.set_grad_enabled(False)
    tokenizer, model = AutoTokenizer.from_pretrained(name), AutoModelForMaskedLM.from_pretrained(name).eval()

    def encode(text):
        return tokenizer(text, add_special_tokens=False).input_ids

    def predict(batch):
        tokens = torch.tensor(batch)
        return model(tokens).logits[tokens == tokenizer.mask_token_id].log_softmax(-1)

    inputs, written, by_length = [], [], defaultdict(list)
    for text, start, end in cases:
        tokens, at = tokenizer(text).input_ids, len(encode(text[:start].rstrip())) + 1
        inputs.append([*tokens[:at], tokenizer.mask_token_id, *tokens[at + 1 :]])
        written.append(encode(f" {text[start:end]}")[0])
        by_length[len(tokens)].append(inputs[-1])
    predict(inputs[:1])
    single, found = timed(lambda: [predict([it])[0] for it in inputs])
    batched, _ = timed(lambda: [predict(it) for it in by_length.values()])
    best = [tokenizer.decode(it.argmax()).strip() for it in found]
    print(json.dumps([single, batched, best, [it[token].item() for it, token in zip(found, written, strict=True)]]))


def timed(run):
    start = time.process_time()
    result = run()
    return time.process_time() - start, result


def compare(data, lang: str, folder: str) -> None:
    import numpy as np
    import psutil

    from collocant.language_model.model import Place
    from collocant.language_model.registry import LanguageModels
    from collocant.settings import Settings

    def private_megabytes():
        memory = psutil.Process().memory_info()
        return (memory.rss - memory.shared) / 1e6

    models = LanguageModels(Settings(language_models=True))
    models.install(lang)
    before, model, places, choose = private_megabytes(), models.get(lang), [], random.Random(0).choice
    for row in islice(rows(data / "parallel/en-fr/ntrex.tsv.gz"), 1, SENTENCES + 1):
        text = row[lang != "en"]
        words = [Place(text, *it.span()) for it in re.finditer(r"(?<=\w )[a-z]{3,}(?= )", text)]
        if words := [it for it in words if len(model.written(it)) == 1]:
            places.append(choose(words))
    single, best = timed(lambda: [model.spelling([next(model.predict([it])).argmax()]) for it in places])
    batched, ours = timed(lambda: model.log_probabilities(places))
    memory = private_megabytes() - before
    done = subprocess.run(
        [sys.executable, "-c", "from benchmarks.language_model import peer; peer()"],
        input=json.dumps([models.name(lang), places]).encode(),
        env=os.environ | {"PYTHONPATH": folder},
        stdout=subprocess.PIPE,
        check=True,
    )
    their_single, their_batched, their_best, theirs = json.loads(done.stdout)
    count, written = len(places), np.array([text[start:end] for text, start, end in places])
    report(f"{models.name(lang)}, a sentence", single / count, "transformers", their_single / count)
    report(f"{models.name(lang)}, in batches", batched / count, "transformers", their_batched / count)
    print(f"  same best word as fp32: {np.mean(np.array(best) == their_best):.1%} of {count} places")
    print(f"  best word is the written one: {np.mean(written == best):.1%} (fp32 {np.mean(written == their_best):.1%})")
    print(f"  mean log probability of the written word: {ours.mean():.3f} (fp32 {np.mean(theirs):.3f})")
    print(f"  private memory: {memory:.0f} MB")


def main() -> None:
    data = data_folder(__doc__)
    if not (folder := os.environ.get("TRANSFORMERS_FOLDER")):
        print("No peer: set TRANSFORMERS_FOLDER to a folder that holds torch and transformers.")
        return
    for lang in ("en", "fr"):
        compare(data, lang, folder)


if __name__ == "__main__":
    main()
