"""Keeps the language model's passes on disk, since they take most of the time that fitting takes."""

import sqlite3
import threading
from pathlib import Path
from typing import Any

import numpy as np
from xxhash import xxh3_128_digest

from collocant.language_model.model import Floats, LanguageModel


class KeptEncoder:
    """Stands in for a model's encoder, and runs it only on sentences that it has not read before."""

    def __init__(self, encoder: Any, path: Path) -> None:
        self._encoder, self._lock = encoder, threading.Lock()
        self._kept = sqlite3.connect(path, check_same_thread=False)
        self._kept.executescript(
            "pragma journal_mode=wal; pragma synchronous=off;"
            "create table if not exists passes (input blob primary key, states blob)"
        )

    def run(self, outputs: None, inputs: dict[str, Floats]) -> list[Floats]:
        sentences = inputs["input"]
        keys = [xxh3_128_digest(sentence.tobytes()) for sentence in sentences]
        if new := [row for row, key in enumerate(keys) if not self._read(key)]:
            [states] = self._encoder.run(outputs, {"input": sentences[new]})
            rows = [(keys[row], it.astype(np.float16).tobytes()) for row, it in zip(new, states, strict=True)]
            with self._lock, self._kept:
                self._kept.executemany("insert or ignore into passes values (?, ?)", rows)
        found = np.frombuffer(b"".join(map(self._read, keys)), np.float16)
        return [found.reshape(sentences.shape).astype(np.float32)]

    def _read(self, key: bytes) -> bytes:
        with self._lock:
            row = self._kept.execute("select states from passes where input = ?", [key]).fetchone()
        return bytes(row[0]) if row else b""


def keep_passes(model: LanguageModel, folder: Path) -> None:
    if not isinstance(model._encoder, KeptEncoder):
        folder.mkdir(parents=True, exist_ok=True)
        model._encoder = KeptEncoder(model._encoder, folder / f"{model.signature}.sqlite")
