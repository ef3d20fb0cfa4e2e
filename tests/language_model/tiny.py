"""A RoBERTa with random weights, small enough to make in a test, and the same arithmetic in plain NumPy."""

import json

import numpy as np
from safetensors.numpy import load_file, save_file
from scipy.special import erf, log_softmax, softmax

WIDTH, HEADS, LAYERS, POSITIONS = 32, 2, 2, 40
WORDS = ["they", "pass", "fail", "take", "the", "exam", "it", "was", "a", "hard", "decision", "moment", "l"]
PIECES = ["<s>", "<pad>", "</s>", "<unk>", "▁дом", *(f"▁{it}" for it in WORDS), "ous", "exam"]
PIECES += [*"▁abcdefghijklmnopqrstuvwxyz.,'<>", "<mask>"]


def make_checkpoint(folder, favourites=()):
    """The model puts its favourite words into every gap."""
    folder.mkdir(parents=True)
    config = {"model_type": "xlm-roberta", "hidden_size": WIDTH, "num_attention_heads": HEADS}
    config |= {"num_hidden_layers": LAYERS, "layer_norm_eps": 1e-5, "pad_token_id": 1}
    (folder / "config.json").write_text(json.dumps(config))
    (folder / "tokenizer.json").write_text(json.dumps(_tokenizer()))
    random = np.random.default_rng(0)
    weights = {"lm_head.bias": random.normal(size=len(PIECES)) + [20 * (it[1:] in favourites) for it in PIECES]}
    for name, rows in (("word", len(PIECES)), ("position", POSITIONS + 2), ("token_type", 1)):
        weights[f"roberta.embeddings.{name}_embeddings.weight"] = random.normal(0, 0.3, (rows, WIDTH))
    layers = [f"roberta.encoder.layer.{number}" for number in range(LAYERS)]
    dense = ("attention.self.query", "attention.self.key", "attention.self.value", "attention.output.dense")
    dense += ("intermediate.dense", "output.dense")
    for name in ["lm_head.dense", *(f"{layer}.{part}" for layer in layers for part in dense)]:
        weights[f"{name}.weight"], weights[f"{name}.bias"] = random.normal(0, 0.2, (2, WIDTH, WIDTH))
        weights[f"{name}.bias"] = weights[f"{name}.bias"][0]
    norms = [f"{layer}.{part}.LayerNorm" for layer in layers for part in ("attention.output", "output")]
    for name in ["roberta.embeddings.LayerNorm", "lm_head.layer_norm", *norms]:
        weights[f"{name}.weight"], weights[f"{name}.bias"] = random.normal([[1], [0]], 0.1, (2, WIDTH))
    save_file({name: it.astype(np.float32) for name, it in weights.items()}, folder / "model.safetensors")
    return folder


def _tokenizer():
    flags = {"single_word": False, "lstrip": False, "rstrip": False, "normalized": False, "special": True}
    spaces = {"type": "Metaspace", "replacement": "▁", "prepend_scheme": "always", "split": True}
    ends = {"type": "RobertaProcessing", "cls": ["<s>", 0], "sep": ["</s>", 2]}
    return {
        "version": "1.0",
        "added_tokens": [{"id": PIECES.index(it), "content": it, **flags} for it in (*PIECES[:4], "<mask>")],
        "normalizer": {"type": "Lowercase"},
        "pre_tokenizer": spaces,
        "post_processor": ends | {"trim_offsets": True, "add_prefix_space": True},
        "decoder": spaces,
        "model": {"type": "Unigram", "unk_id": 3, "vocab": [[it, -1.0] for it in PIECES]},
    }


def exact_log_probabilities(folder, pieces):
    """At each of the pieces, over the tokens in Latin script."""
    weights = load_file(folder / "model.safetensors")

    def dense(x, name):
        return x @ weights[f"{name}.weight"].T + weights[f"{name}.bias"]

    def norm(x, name):
        x = (x - x.mean(-1, keepdims=True)) / np.sqrt(x.var(-1, keepdims=True) + 1e-5)
        return x * weights[f"{name}.weight"] + weights[f"{name}.bias"]

    def gelu(x):
        return x * (1 + erf(x / 2**0.5)) / 2

    words, positions, kinds = (
        weights[f"roberta.embeddings.{it}_embeddings.weight"] for it in ("word", "position", "token_type")
    )
    tokens = [PIECES.index(it) for it in ("<s>", *pieces, "</s>")]
    x = norm(words[tokens] + positions[2 : len(tokens) + 2] + kinds, "roberta.embeddings.LayerNorm")
    for layer in (f"roberta.encoder.layer.{number}" for number in range(LAYERS)):
        query, key, value = (
            dense(x, f"{layer}.attention.self.{it}").reshape(len(x), HEADS, -1).swapaxes(0, 1)
            for it in ("query", "key", "value")
        )
        attended = softmax(query @ key.swapaxes(1, 2) / (WIDTH / HEADS) ** 0.5, -1) @ value
        attended = dense(attended.swapaxes(0, 1).reshape(x.shape), f"{layer}.attention.output.dense")
        x = norm(x + attended, f"{layer}.attention.output.LayerNorm")
        widened = gelu(dense(x, f"{layer}.intermediate.dense"))
        x = norm(x + dense(widened, f"{layer}.output.dense"), f"{layer}.output.LayerNorm")
    scores = norm(gelu(dense(x, "lm_head.dense")), "lm_head.layer_norm") @ words.T + weights["lm_head.bias"]
    return log_softmax(np.delete(scores, PIECES.index("▁дом"), axis=1), -1)[1:-1]
