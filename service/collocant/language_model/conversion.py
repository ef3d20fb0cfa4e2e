"""Turning a published checkpoint into the files that `LanguageModel` maps into memory."""

import unicodedata
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import onnxruntime
import orjson
from safetensors import safe_open

from collocant.errors import UnavailableError
from collocant.language_model.graph import Floats, Graph
from collocant.language_model.model import open_session, open_tokenizer
from collocant.storage import arrays

_ARCHITECTURES = ("roberta", "xlm-roberta", "camembert")
# Any ordinary text shows which columns of the hidden states run large.
_SAMPLE = (
    "The committee will <mask> a final decision on Friday, after it has heard all of the arguments.",
    "She had a <mask> breakfast and went to school.",
    "Why don't you <mask> me? It cost $25 in 1998!",
    "Le gouvernement a <mask> des mesures pour protéger l'environnement.",
    "Wir müssen heute eine wichtige Entscheidung <mask>.",
    "Los niños tienen que <mask> mucha atención en clase.",
)


def convert(checkpoint: Path, target: Path) -> None:
    """`checkpoint` is a folder as the hub has it, and `target` an empty one."""
    config = orjson.loads((checkpoint / "config.json").read_bytes())
    if config.get("model_type") not in _ARCHITECTURES:
        raise UnavailableError(f"Its type is {config.get('model_type')}. Accepted: {', '.join(_ARCHITECTURES)}.")
    tokenizer = orjson.loads((checkpoint / "tokenizer.json").read_bytes())
    kept = _drop_other_scripts(tokenizer)
    (target / "tokenizer.json").write_bytes(orjson.dumps(tokenizer))
    with safe_open(checkpoint / "model.safetensors", "np") as file:

        def weights(name: str) -> Floats:
            return np.asarray(file.get_tensor(name), np.float32)

        embeddings = weights("roberta.embeddings.word_embeddings.weight")[kept]
        positions = weights("roberta.embeddings.position_embeddings.weight")[config["pad_token_id"] + 1 :]
        positions = positions + weights("roberta.embeddings.token_type_embeddings.weight")[0]
        bias = weights("lm_head.bias")[kept]
        arrays.save(target / "embeddings", {}, {"tokens": embeddings.astype(np.float16), "positions": positions})

        encode = open_tokenizer(target).encode
        sample = [encode(text).ids[: len(positions)] for text in _SAMPLE]
        inputs = [(embeddings[tokens] + positions[: len(tokens)])[None] for tokens in sample]
        states, peaks = _measured(Graph(weights, config, None).encoder(), inputs)
        _save(Graph(weights, config, peaks).encoder(), target / "encoder.onnx")
        _, peaks = _measured(Graph(weights, config, None).head(embeddings[:1], bias[:1]), states)
        _save(Graph(weights, config, peaks).head(embeddings, bias), target / "head.onnx")


def _drop_other_scripts(tokenizer: dict[str, Any]) -> list[int] | slice:
    """Over half of a multilingual vocabulary is in scripts that no language here uses. Gives the tokens that stay."""
    if tokenizer["model"].get("type", "Unigram") != "Unigram" or "merges" in tokenizer["model"]:
        return slice(None)
    vocabulary = tokenizer["model"]["vocab"]
    foreign = {it for piece, _ in vocabulary for it in piece if it.isalpha()}
    foreign = {it for it in foreign if not unicodedata.name(it, "").startswith("LATIN")}
    kept = [number for number, (piece, _) in enumerate(vocabulary) if foreign.isdisjoint(piece)]
    tokenizer["model"]["vocab"] = [vocabulary[number] for number in kept]
    for token in tokenizer["added_tokens"]:
        token["id"] = kept.index(token["id"])
    return kept


def _measured(graph: onnx.ModelProto, inputs: list[Floats]) -> tuple[list[Floats], dict[str, Floats]]:
    """The graph's result for each input, and the largest value in each column of its other outputs."""
    options = onnxruntime.SessionOptions()
    options.add_session_config_entry("session.disable_prepacking", "1")
    session = open_session(graph.SerializeToString(), options)
    results, *probes = zip(*(session.run(None, {"input": it}) for it in inputs), strict=True)
    peaks = [np.abs(np.concatenate(values, axis=1)).max(axis=(0, 1)) for values in probes]
    return list(results), {output.name: peak for output, peak in zip(graph.graph.output[1:], peaks, strict=True)}


def _save(graph: onnx.ModelProto, path: Path) -> None:
    """The weights are saved in the order in which the processor reads them, so no process needs a copy of its own."""
    options = onnxruntime.SessionOptions()
    options.optimized_model_filepath = str(path)
    options.add_session_config_entry("session.optimized_model_external_initializers_file_name", f"{path.stem}.weights")
    options.add_session_config_entry("session.save_external_prepacked_constant_initializers", "1")
    open_session(graph.SerializeToString(), options)
