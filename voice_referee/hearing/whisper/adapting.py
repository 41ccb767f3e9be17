"""Makes a copy of a converted model that can also listen as one that knows the game.

An adaptation holds a silent tail, and for each matrix a change: the product of two thin ones.
`python -m scripts.hearing` trains it. The changes stand beside the matrices and are multiplied by
an input, so one set of weights in memory serves as both models.
"""

import shutil
from collections.abc import Iterator, Mapping
from importlib.resources.abc import Traversable
from pathlib import Path

import numpy as np
import onnx
from onnx import helper, numpy_helper

from voice_referee.audio.samples import Samples
from voice_referee.hearing.whisper.onnx_builder import MULTIPLICATION
from voice_referee.hearing.whisper.vocabulary import ADAPTED, DECODER, ENCODER, TAIL, VOCABULARY

# The encoder takes the gain with its tail, and hands it on to the decoder with the audio.
_GAINS = {ENCODER: "gain", DECODER: "audio_gain"}


def adapt(converted: Path, adaptation: Traversable, target: Path) -> None:
    with adaptation.open("rb") as file, np.load(file) as packed:
        tensors = {name: each.astype(np.float32) for name, each in packed.items()}
    for name, gain in _GAINS.items():
        model = onnx.load(converted / name)
        _add_changes(model.graph, name, tensors)
        model.graph.input.append(_number(gain))
        if name == ENCODER:
            model.graph.node.append(helper.make_node("Identity", [gain], [_GAINS[DECODER]]))
            model.graph.output.append(_number(_GAINS[DECODER]))
        onnx.save(model, target / name)
    with np.load(converted / TAIL) as published:
        for name, source, value in ((TAIL, published, 0), (ADAPTED, tensors, 1)):
            tail = {each: source[each] for each in published}
            np.savez(target / name, allow_pickle=False, gain=np.full(1, value, "f"), **tail)
    shutil.copy(converted / VOCABULARY, target)


def _number(name: str) -> onnx.ValueInfoProto:
    return helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, [1])


def _add_changes(graph: onnx.GraphProto, name: str, tensors: Mapping[str, Samples]) -> None:
    nodes, matrices = [], 0
    for node in graph.node:
        nodes.append(node)
        if node.op_type == MULTIPLICATION:
            change, matrices = f"{name}.{matrices}", matrices + 1
            parts = [each for each in (f"{change}.down", f"{change}.up") if each in tensors]
            graph.initializer.extend(numpy_helper.from_array(tensors[it], it) for it in parts)
            nodes += _beside(node, change, _GAINS[name]) if parts else ()
    del graph.node[:]
    graph.node.extend(nodes)


def _beside(node: onnx.NodeProto, change: str, gain: str) -> Iterator[onnx.NodeProto]:
    """Takes over the node's output, and adds the change to it."""
    thin, scaled, published = (f"{change}.{each}" for each in ("thin", "scaled", "published"))
    result, node.output[0] = node.output[0], published
    yield helper.make_node("Gemm", [node.input[0], f"{change}.down"], [thin], transB=1)
    yield helper.make_node("Mul", [thin, gain], [scaled])
    yield helper.make_node("Gemm", [scaled, f"{change}.up", published], [result], transB=1)
