"""Puts the networks into the form that takes the least memory in a browser."""

from collections.abc import Iterator
from pathlib import Path

import onnx
from onnx.numpy_helper import from_array, to_array


def silero_weights(graph: Path) -> Iterator[tuple[str, bytes]]:
    """As `src/referee/silero.ts` takes them."""
    network = onnx.load(graph).graph
    (lstm,) = (node for node in network.node if node.op_type == "LSTM")
    names = dict(zip(lstm.input[1:4], ("lstm.inward", "lstm.around", "lstm.biases"), strict=True))
    for tensor in network.initializer:
        array = to_array(tensor)
        if tensor.name.startswith("encoder") and array.ndim == 3:  # a matrix for each step in time
            array = array.transpose(2, 0, 1)
        elif tensor.name.endswith("basis_buffer"):  # each wave up to its middle
            array = array[..., : array.shape[-1] // 2 + 1]
        yield names.get(tensor.name, tensor.name), array.tobytes()


def save_for_browser(graph: Path, folder: Path) -> None:
    """With the weights apart: ONNX Runtime would copy a whole graph twice into its memory."""
    model, target = onnx.load(graph), folder / graph.name
    halve_tables(model.graph)
    onnx.save(model, target, save_as_external_data=True, location=f"{graph.stem}.weights")


def halve_tables(graph: onnx.GraphProto) -> None:
    """Whisper's tables of tokens and positions were trained in 16 bits, and lose nothing by it."""
    tensors = {each.name: each for each in graph.initializer}
    for place, node in reversed(list(enumerate(graph.node))):
        if node.op_type not in ("Gather", "Slice") or node.input[0] not in tensors:
            continue
        table = to_array(tensor := tensors[node.input[0]])
        if table.dtype == "float32" and (table.astype("float16") == table).all():
            tensor.CopyFrom(from_array(table.astype("float16"), tensor.name))
            rows, node.output[0] = node.output[0], f"{node.output[0]}_halved"
            cast = onnx.helper.make_node("Cast", node.output, [rows], to=onnx.TensorProto.FLOAT)
            graph.node.insert(place + 1, cast)
