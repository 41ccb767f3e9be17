"""Writes the layers of a transformer as ONNX nodes, with int8 weights."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

Weights = Mapping[str, NDArray[np.float32]]
HEAD_WIDTH = 64
MULTIPLICATION, _RUNTIME_OPS = "DynamicQuantizeMatMul", "com.microsoft"


class GraphBuilder:
    """Values are named by strings. Activations are [position, width]."""

    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self.layers: list[str] = []  # whose matrices it has, in the order of its nodes
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[TensorProto] = []
        self._inputs: list[onnx.ValueInfoProto] = []
        self._outputs: list[onnx.ValueInfoProto] = []

    def input(
        self, name: str, shape: Sequence[int | str | None], kind: int = TensorProto.FLOAT
    ) -> str:
        self._inputs.append(helper.make_tensor_value_info(name, kind, shape))
        return name

    def output(self, name: str, value: str) -> None:
        self._nodes.append(helper.make_node("Identity", [value], [name]))
        self._outputs.append(helper.make_tensor_value_info(name, TensorProto.FLOAT, None))

    def constant(self, array: NDArray[Any]) -> str:
        name = f"constant{len(self._constants)}"
        self._constants.append(numpy_helper.from_array(np.ascontiguousarray(array), name))
        return name

    def integers(self, *values: int) -> str:
        return self.constant(np.array(values, np.int64))

    def weight(self, name: str) -> str:
        return self.constant(self.weights[name])

    def op(self, kind: str, *inputs: str, **attributes: Any) -> str:
        name = f"value{len(self._nodes)}"
        self._nodes.append(helper.make_node(kind, inputs, [name], **attributes))
        return name

    def multiply(self, value: str, matrix: NDArray[np.float32], bias: str = "") -> str:
        """`value @ matrix.T + bias`."""
        # Seven bits: on processors without VNNI, products of full bytes overflow.
        scales = np.abs(matrix).max(axis=1).clip(min=1e-9) / 63
        rounded = np.round(matrix.T / scales).astype(np.int8)
        operands = value, self.constant(rounded), self.constant(scales), "", bias
        return self.op(MULTIPLICATION, *operands, domain=_RUNTIME_OPS)

    def linear(self, value: str, layer: str) -> str:
        self.layers.append(layer)
        bias = self.weight(f"{layer}.bias") if f"{layer}.bias" in self.weights else ""
        return self.multiply(value, self.weights[f"{layer}.weight"], bias)

    def norm(self, value: str, layer: str) -> str:
        scale, bias = self.weight(f"{layer}.weight"), self.weight(f"{layer}.bias")
        return self.op("LayerNormalization", value, scale, bias)

    def gelu(self, value: str) -> str:
        return self.op("Gelu", value, domain=_RUNTIME_OPS)

    def heads(self, value: str, layer: str) -> str:
        """A projection split into [head, position, HEAD_WIDTH]."""
        split = self.op("Reshape", self.linear(value, layer), self.integers(0, -1, HEAD_WIDTH))
        return self.op("Transpose", split, perm=[1, 0, 2])

    def attend(self, value: str, layer: str, keys: str, values: str, mask: str = "") -> str:
        queries = self.heads(value, f"{layer}.q_proj")
        scores = self.op(
            "FusedMatMul", queries, keys, transB=1, alpha=HEAD_WIDTH**-0.5, domain=_RUNTIME_OPS
        )
        shares = self.op("Softmax", self.op("Add", scores, mask) if mask else scores)
        mixed = self.op("Transpose", self.op("MatMul", shares, values), perm=[1, 0, 2])
        return self.linear(self.op("Reshape", mixed, self.integers(0, -1)), f"{layer}.out_proj")

    def feed_forward(self, value: str, block: str) -> str:
        inner = self.linear(self.norm(value, f"{block}.final_layer_norm"), f"{block}.fc1")
        return self.op("Add", value, self.linear(self.gelu(inner), f"{block}.fc2"))

    def save(self, path: Path) -> None:
        graph = helper.make_graph(
            self._nodes, path.stem, self._inputs, self._outputs, self._constants
        )
        opsets = [helper.make_opsetid("", 18), helper.make_opsetid(_RUNTIME_OPS, 1)]
        onnx.save(helper.make_model(graph, opset_imports=opsets, ir_version=9), path)
