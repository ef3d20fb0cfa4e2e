"""A RoBERTa's weights as two ONNX graphs in 8-bit integers: the encoder, and the head that scores the vocabulary."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

Floats = NDArray[np.float32]
Weights = Callable[[str], Floats]  # by their names in the checkpoint

_RUNTIME = "com.microsoft"  # the domain of ONNX Runtime's fused operators
_FUSED = ("BiasGelu", "MatMulIntegerToFloat", "MultiHeadAttention", "SkipLayerNormalization")
# Processors without VNNI add two products in 16 bits, which larger weights could overflow.
_LARGEST_WEIGHT = 64


class Graph:
    """Gathers nodes and constants. Methods give the name of their result.

    `peaks` has, for each product, the largest value seen in each column of its input. Without it the graph also
    puts those inputs out, so that they can be measured.
    """

    def __init__(self, weights: Weights, config: Mapping[str, Any], peaks: Mapping[str, Floats] | None) -> None:
        self._weights, self._config, self._peaks = weights, config, peaks
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[TensorProto] = []
        self._probes: list[str] = []

    def encoder(self) -> onnx.ModelProto:
        """From the embeddings of some sentences of one length to their hidden states."""
        states = self._normalised("input", "roberta.embeddings.LayerNorm")
        for number in range(self._config["num_hidden_layers"]):
            states = self._layer(states, f"roberta.encoder.layer.{number}")
        return self._model(states)

    def head(self, embeddings: Floats, bias: Floats) -> onnx.ModelProto:
        """From hidden states to the log probability of each token."""
        states = self._node("BiasGelu", *self._dense("input", "lm_head.dense"))
        states = self._normalised(states, "lm_head.layer_norm")
        # What all tokens' embeddings share adds the same to every score, and would only use up precision.
        scores = self._product(states, embeddings - embeddings.mean(axis=0), "lm_head.decoder")
        return self._model(self._node("LogSoftmax", self._node("Add", scores, bias)))

    def _layer(self, states: str, name: str) -> str:
        parts = [f"{name}.attention.self.{part}" for part in ("query", "key", "value")]
        matrix, bias = (np.concatenate([self._weights(f"{it}.{kind}") for it in parts]) for kind in ("weight", "bias"))
        projected = [f"{part}.output" for part in parts]
        joined = self._product(states, matrix, f"{name}.attention.self")
        self._nodes.append(helper.make_node("Split", [joined], projected, axis=-1, num_outputs=len(parts)))
        attended = self._node("MultiHeadAttention", *projected, bias, num_heads=self._config["num_attention_heads"])
        states = self._residual(attended, states, f"{name}.attention.output")
        widened = self._node("BiasGelu", *self._dense(states, f"{name}.intermediate.dense"))
        return self._residual(widened, states, f"{name}.output")

    def _residual(self, states: str, skipped: str, name: str) -> str:
        product, bias = self._dense(states, f"{name}.dense")
        gain, shift = self._weights(f"{name}.LayerNorm.weight"), self._weights(f"{name}.LayerNorm.bias")
        epsilon = self._config["layer_norm_eps"]
        return self._node("SkipLayerNormalization", product, skipped, gain, shift, bias, epsilon=epsilon)

    def _normalised(self, states: str, name: str) -> str:
        gain, shift = self._weights(f"{name}.weight"), self._weights(f"{name}.bias")
        return self._node("LayerNormalization", states, gain, shift, epsilon=self._config["layer_norm_eps"])

    def _dense(self, states: str, name: str) -> tuple[str, Floats]:
        """The product, and the bias that the next operator adds."""
        return self._product(states, self._weights(f"{name}.weight"), name), self._weights(f"{name}.bias")

    def _product(self, states: str, matrix: Floats, name: str) -> str:
        """Each token is rounded on a scale of its own, so no sentence affects the others in its batch."""
        if self._peaks is None:
            self._nodes.append(helper.make_node("Identity", [states], [name]))
            self._probes.append(name)
            return self._node("MatMul", states, matrix.T)
        # A few columns are many times larger than the rest. The weights take over half of that (SmoothQuant).
        balance = np.sqrt((self._peaks[name] + 1e-3) / (np.abs(matrix).max(axis=0) + 1e-3))
        states, matrix = self._node("Mul", states, 1 / balance), matrix * balance
        steps = np.abs(matrix).max(axis=1) / _LARGEST_WEIGHT + np.float32(1e-12)
        rounded = np.rint(matrix / steps[:, None]).astype(np.int8).T
        largest = self._node("ReduceMax", self._node("Abs", states), np.array([-1]))
        step, zero = np.array(1 / 127, np.float32), np.array(128, np.uint8)
        states = self._node("QuantizeLinear", self._node("Div", states, largest), step, zero)
        return self._node("Mul", self._node("MatMulIntegerToFloat", states, rounded, step, steps, zero), largest)

    def _node(self, operator: str, *inputs: str | NDArray[Any], **attributes: Any) -> str:
        names = [it if isinstance(it, str) else self._constant(it) for it in inputs]
        result, domain = f"{operator}{len(self._nodes)}", _RUNTIME if operator in _FUSED else ""
        self._nodes.append(helper.make_node(operator, names, [result], result, domain=domain, **attributes))
        return result

    def _constant(self, array: NDArray[Any]) -> str:
        self._constants.append(numpy_helper.from_array(array, f"constant{len(self._constants)}"))
        return self._constants[-1].name

    def _model(self, result: str) -> onnx.ModelProto:
        shape = ["sentences", "tokens", self._config["hidden_size"]]
        inputs = [helper.make_tensor_value_info("input", TensorProto.FLOAT, shape)]
        outputs = [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in (result, *self._probes)]
        graph = helper.make_graph(self._nodes, "roberta", inputs, outputs, self._constants)
        operators = [helper.make_opsetid("", 18), helper.make_opsetid(_RUNTIME, 1)]
        return helper.make_model(graph, opset_imports=operators, ir_version=9)
