"""Named arrays and a JSON header in one file, which readers map into memory and share."""

import mmap
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import orjson
import zstandard
from numpy.typing import NDArray

from collocant.storage.files import write_durably

_WORD = 8  # bytes in the header's length, and the alignment of each array


def save(path: Path, header: Mapping[str, Any], arrays: Mapping[str, NDArray[Any]]) -> None:
    layout = [(name, array.dtype.str, array.shape) for name, array in arrays.items()]
    packed = zstandard.compress(orjson.dumps([header, layout]), 9)
    chunks: list[bytes | memoryview] = [
        len(packed).to_bytes(_WORD, "little"),
        packed,
        *(array.ravel().view(np.uint8).data for array in arrays.values()),
    ]
    write_durably(path, (piece for chunk in chunks for piece in (chunk, bytes(-len(chunk) % _WORD))))


def load(path: Path) -> tuple[dict[str, Any], dict[str, NDArray[Any]]]:
    with path.open("rb") as file:
        content = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    end = _WORD + int.from_bytes(content[:_WORD], "little")
    header, layout = orjson.loads(zstandard.decompress(content[_WORD:end]))
    arrays = {}
    for name, kind, shape in layout:
        start = end + -end % _WORD
        arrays[name] = np.frombuffer(content, kind, int(np.prod(shape)), start).reshape(shape)
        end = start + arrays[name].nbytes
    return header, arrays
