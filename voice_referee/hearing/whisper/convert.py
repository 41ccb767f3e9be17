"""Turns Whisper's published weights into two ONNX graphs, once, without PyTorch.

Unlike the usual exports, the encoder takes a window of any length, and the decoder takes a tree
of tokens with its attention mask and predicts only tokens that Russian text can contain.
"""

import json
import re
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from onnx import TensorProto
from safetensors import safe_open
from tokenizers import Tokenizer

from voice_referee.hearing.runtime import session
from voice_referee.hearing.whisper.onnx_builder import HEAD_WIDTH, GraphBuilder, Weights
from voice_referee.hearing.whisper.silent_tail import summarize
from voice_referee.hearing.whisper.vocabulary import (
    DECODER,
    ENCODER,
    END,
    SPECIAL,
    TAIL,
    VOCABULARY,
)

_MEMORY = ("keys", "values", "bias")
_RUSSIAN_TOKEN = re.compile(r" ?([а-яёА-ЯЁ]+|\d{1,2}|[.,!?:\-—]{1,3})| ")


class _PublishedWeights(Weights):
    """Read one at a time: whisper-small's together would take a gigabyte."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def __getitem__(self, name: str) -> NDArray[np.float32]:
        with safe_open(self._path, "numpy") as file:
            if f"model.{name}" not in file.keys():  # noqa: SIM118 (it is no dict)
                raise KeyError(name)
            return np.asarray(file.get_tensor(f"model.{name}"), np.float32)

    def __iter__(self) -> Iterator[str]:
        with safe_open(self._path, "numpy") as file:
            return iter([name.removeprefix("model.") for name in file.keys()])  # noqa: SIM118

    def __len__(self) -> int:
        return sum(1 for _ in self)


def convert(published: Path, target: Path) -> None:
    """Reads `model.safetensors` and `tokenizer.json`, and fills the folder `target`."""
    weights = _PublishedWeights(published / "model.safetensors")
    tokens = russian_tokens(published / "tokenizer.json")
    encoder_graph(weights).save(target / ENCODER)
    heads = len(weights["encoder.layer_norm.weight"]) // HEAD_WIDTH
    np.savez(target / TAIL, allow_pickle=False, **summarize(session(target / ENCODER), heads))
    decoder_graph(weights, list(tokens)).save(target / DECODER)
    (target / VOCABULARY).write_text(json.dumps(list(tokens.values())), encoding="utf-8")


def russian_tokens(path: Path) -> dict[int, str]:
    tokenizer = Tokenizer.from_file(str(path)).compile()
    numbers = tokenizer.get_vocab()
    texts = {number: tokenizer.decode([number]) for number in range(numbers[END])}
    russian = {number: text for number, text in texts.items() if _RUSSIAN_TOKEN.fullmatch(text)}
    return russian | {numbers[text]: text for text in SPECIAL}


def _blocks(weights: Weights, half: str) -> list[str]:
    depth = sum(name.startswith(half) and name.endswith("fc1.weight") for name in weights)
    return [f"{half}.layers.{index}" for index in range(depth)]


def encoder_graph(weights: Weights) -> GraphBuilder:
    graph = GraphBuilder(weights)
    value = graph.input("mel", [1, weights["encoder.conv1.weight"].shape[1], "frames"])
    for layer, stride in (("encoder.conv1", 1), ("encoder.conv2", 2)):
        kernel = graph.weight(f"{layer}.weight"), graph.weight(f"{layer}.bias")
        value = graph.gelu(graph.op("Conv", value, *kernel, pads=[1, 1], strides=[stride]))
    value = graph.op("Transpose", graph.op("Squeeze", value, graph.integers(0)), perm=[1, 0])
    table = graph.weight("encoder.embed_positions.weight")
    positions = graph.op("Slice", table, graph.integers(0), graph.op("Shape", value, end=1))
    value = graph.op("Add", value, positions)
    for index, block in enumerate(_blocks(weights, "encoder")):
        layer = f"{block}.self_attn"
        normed = graph.norm(value, f"{layer}_layer_norm")
        memory = _with_tail(graph, normed, layer, f"self{index}")
        value = graph.op("Add", value, graph.attend(normed, layer, *memory))
        value = graph.feed_forward(value, block)
    value = graph.norm(value, "encoder.layer_norm")
    for index, block in enumerate(_blocks(weights, "decoder")):
        _with_tail(graph, value, f"{block}.encoder_attn", f"audio{index}")
    return graph


def _with_tail(graph: GraphBuilder, value: str, layer: str, name: str) -> list[str]:
    """The keys, values and bias that a layer attends to: the window's, then the silent tail's."""
    memory = []
    for part in ("keys", "values"):
        tail = graph.input(f"tail_{name}_{part}", ["heads", "tail", HEAD_WIDTH])
        memory.append(
            graph.op("Concat", graph.heads(value, f"{layer}.{part[0]}_proj"), tail, axis=1)
        )
    frames = graph.op("Shape", value, end=1)
    padding = graph.op("Concat", frames, graph.integers(0), axis=0)
    bias = graph.input(f"tail_{name}_bias", ["heads", 1, "tail"])
    memory.append(graph.op("Pad", bias, padding, "", graph.integers(2)))
    for part, result in zip(_MEMORY, memory, strict=True):
        graph.output(f"{name}_{part}", result)
    return memory


def decoder_graph(weights: Weights, token_numbers: list[int]) -> GraphBuilder:
    graph = GraphBuilder(weights)
    embeddings = weights["decoder.embed_tokens.weight"][token_numbers]
    heads = embeddings.shape[1] // HEAD_WIDTH
    tokens = graph.input("tokens", ["new"], TensorProto.INT64)
    positions = graph.input("positions", ["new"], TensorProto.INT64)
    mask = graph.input("mask", ["new", "all"])
    value = graph.op(
        "Add",
        graph.op("Gather", graph.constant(embeddings), tokens),
        graph.op("Gather", graph.weight("decoder.embed_positions.weight"), positions),
    )
    for index, block in enumerate(_blocks(weights, "decoder")):
        layer = f"{block}.self_attn"
        normed = graph.norm(value, f"{layer}_layer_norm")
        text = []
        for part in "kv":
            past = graph.input(f"past_{part}{index}", [heads, "old", HEAD_WIDTH])
            text.append(
                graph.op("Concat", past, graph.heads(normed, f"{layer}.{part}_proj"), axis=1)
            )
            graph.output(f"present_{part}{index}", text[-1])
        value = graph.op("Add", value, graph.attend(normed, layer, text[0], text[1], mask))
        layer = f"{block}.encoder_attn"
        normed = graph.norm(value, f"{layer}_layer_norm")
        audio = [graph.input(f"audio{index}_{part}", [heads, None, None]) for part in _MEMORY]
        value = graph.op("Add", value, graph.attend(normed, layer, *audio))
        value = graph.feed_forward(value, block)
    logits = graph.multiply(graph.norm(value, "decoder.layer_norm"), embeddings)
    graph.output("scores", graph.op("LogSoftmax", logits))
    return graph
