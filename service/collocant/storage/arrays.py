"""Named arrays and a JSON header in one file, which readers map into memory and share.

safetensors would not do, since its NumPy reader copies each array into the memory of each process.
"""

import ctypes
import math
import mmap
import os
import weakref
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import IO, Any

import numpy as np
import orjson
import zstandard
from numpy.typing import NDArray

from collocant.storage.files import write_durably

_ALIGNMENT = 8  # The header's length takes this many bytes, and each array starts at a multiple of it.
_MAP_FAILED = ctypes.c_void_p(-1).value

_loaded: dict[int, Path] = {}  # Each file that `load` has mapped is here for as long as it stays so.


def save(path: Path, header: Mapping[str, Any], arrays: Mapping[str, NDArray[Any]]) -> None:
    write_durably(path, packed(header, arrays))


def packed(header: Mapping[str, Any], arrays: Mapping[str, NDArray[Any]]) -> Iterator[bytes | memoryview]:
    """Gives a file's content, in pieces."""
    layout = [(name, array.dtype.str, array.shape) for name, array in arrays.items()]
    front = zstandard.compress(orjson.dumps([header, layout]), 9)
    chunks: list[bytes | memoryview] = [
        len(front).to_bytes(_ALIGNMENT, "little"),
        front,
        *(array.ravel().view(np.uint8).data for array in arrays.values()),
    ]
    return (piece for chunk in chunks for piece in (chunk, bytes(-len(chunk) % _ALIGNMENT)))


def load(path: Path) -> tuple[dict[str, Any], dict[str, NDArray[Any]]]:
    with path.open("rb") as file:
        content = mapped(file)
    _loaded[id(content.obj)] = path
    weakref.finalize(content.obj, _loaded.pop, id(content.obj))
    end = _ALIGNMENT + int.from_bytes(content[:_ALIGNMENT], "little")
    header, layout = orjson.loads(zstandard.decompress(content[_ALIGNMENT:end]))
    arrays = {}
    for name, kind, shape in layout:
        start = end + -end % _ALIGNMENT
        arrays[name] = np.frombuffer(content, kind, math.prod(shape), start).reshape(shape)
        end = start + arrays[name].nbytes
    return header, arrays


def holds_deleted_files() -> bool:
    """Tells whether this process still maps any. Their room on the disk is not freed until it lets go."""
    return not all(map(Path.exists, list(_loaded.values())))


def mapped(file: IO[bytes]) -> memoryview:
    """Maps a file for as long as anything refers to its content.

    Before Python 3.13, each `mmap.mmap` keeps a file descriptor open on Unix, and some hundreds of corpora would use
    them all up. The C library's own function keeps none.
    """
    if os.name != "posix":
        return memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
    if not (size := os.fstat(file.fileno()).st_size):
        raise ValueError(f"{file.name} is empty.")
    address = _libc().mmap(None, size, mmap.PROT_READ, mmap.MAP_SHARED, file.fileno(), 0)
    if address == _MAP_FAILED:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()), file.name)
    content = (ctypes.c_char * size).from_address(address)
    weakref.finalize(content, _libc().munmap, address, size).atexit = False  # Threads may read until the very end.
    return memoryview(content).cast("B").toreadonly()


@cache
def _libc() -> ctypes.CDLL:
    libc = ctypes.CDLL(None, use_errno=True)
    libc.mmap.restype = ctypes.c_void_p
    libc.mmap.argtypes = ctypes.c_void_p, ctypes.c_size_t, ctypes.c_int, ctypes.c_int, ctypes.c_int, ctypes.c_long
    libc.munmap.argtypes = ctypes.c_void_p, ctypes.c_size_t
    return libc
