"""Multiplies by a fixed matrix, with ONNX Runtime on one thread. A row's result never depends on other rows."""

import contextlib
from typing import Any

import numpy as np
import onnxruntime
import xxhash
from numpy.typing import NDArray
from onnxruntime import OrtAllocatorType, OrtMemoryInfo, OrtMemType

from collocant.parsing.compiled import code_folder
from collocant.storage.files import atomic_write

Array = NDArray[Any]

FORMAT = 2  # the version of the ONNX files that are kept on disk
ZERO = 128  # what stands for zero in an unsigned byte

# All products share one pool of memory. Each would otherwise keep megabytes of its own.
_POOL = OrtMemoryInfo("Cpu", OrtAllocatorType.ORT_ARENA_ALLOCATOR, 0, OrtMemType.DEFAULT)
onnxruntime.create_and_register_allocator(_POOL, None)


class Product:
    """Computes `rows @ matrix`. The rows are floats or, if the matrix holds bytes, unsigned bytes centred on ZERO."""

    def __init__(self, matrix: Array) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.enable_mem_pattern = False  # it would keep a plan for every number of rows
        options.add_session_config_entry("session.use_env_allocators", "1")
        self._session = onnxruntime.InferenceSession(_kept_model(matrix), options, ["CPUExecutionProvider"])

    def __call__(self, rows: Array) -> Array:
        product: Array = self._session.run(["product"], {"rows": rows})[0]
        return product


def quantized(matrix: Array) -> tuple[Product, Array]:
    """Returns the product in 8-bit arithmetic, and the scales that turn its columns back into floats.

    An x86 processor without VNNI clips the sum of two neighbouring products to 16 bits. So each column is scaled until
    no two neighbouring weights add up to more than a byte holds, and every processor gives the exact result.
    """
    peaks = np.abs(np.concatenate([matrix, matrix[1:] + matrix[:-1]])).max(axis=0)
    scales = np.maximum(peaks, 1e-12) / 127
    return Product(np.rint(matrix / scales).astype(np.int8)), scales.astype(np.float32)


def _kept_model(matrix: Array) -> bytes:
    """Returns the matrix's ONNX model from disk, or makes it. The file is named by its content, so is never stale."""
    name = f"{FORMAT}-{matrix.dtype}-{len(matrix)}-{xxhash.xxh3_128_hexdigest(matrix.tobytes())}.onnx"
    path = code_folder() / name
    if path.exists():
        return path.read_bytes()
    model = _model(matrix)
    with contextlib.suppress(OSError), atomic_write(path) as draft:  # the models may be on a read-only disk
        draft.write_bytes(model)
    return model


def _model(matrix: Array) -> bytes:
    from onnx import TensorProto, helper, numpy_helper  # slower to import than all the rest is to convert

    constants = {"matrix": np.ascontiguousarray(matrix)}
    operator, given, made = "MatMul", TensorProto.FLOAT, TensorProto.FLOAT
    if matrix.dtype != np.float32:
        operator, given, made = "MatMulInteger", TensorProto.UINT8, TensorProto.INT32
        constants["rows_zero"] = np.array(ZERO, np.uint8)
    graph = helper.make_graph(
        [helper.make_node(operator, ["rows", *constants], ["product"])],
        "product",
        [helper.make_tensor_value_info("rows", given, [None, matrix.shape[0]])],
        [helper.make_tensor_value_info("product", made, [None, matrix.shape[1]])],
        [numpy_helper.from_array(value, name) for name, value in constants.items()],
    )
    model = helper.make_model(graph, ir_version=8, opset_imports=[helper.make_opsetid("", 17)])
    serialised: bytes = model.SerializeToString()
    return serialised
