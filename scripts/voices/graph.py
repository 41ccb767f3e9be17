"""The voiceprint's network: Whisper's two convolutions beside Resemblyzer's speaker encoder."""

import io
import subprocess
import sys
import zipfile

import numpy as np
import torch
from huggingface_hub import hf_hub_download
from onnx import TensorProto
from safetensors.numpy import load_file

from voice_referee.hearing.voiceprints.features import COARSE_BANDS
from voice_referee.hearing.whisper.features import BANDS
from voice_referee.hearing.whisper.onnx_builder import GraphBuilder

WHISPER, RESEMBLYZER = "openai/whisper-base", "Resemblyzer==0.1.4"  # both Apache-2.0
_CELLS, _LAYERS = 256, 3


def published_weights(work):
    subprocess.run(
        [sys.executable, "-m", "pip", "download", "-q", "--no-deps", RESEMBLYZER],
        cwd=work,
        check=True,
    )
    packed = zipfile.ZipFile(next(work.glob("Resemblyzer*.whl"))).read("resemblyzer/pretrained.pt")
    encoder = torch.load(io.BytesIO(packed), "cpu", weights_only=True)["model_state"]
    whisper = load_file(hf_hub_download(WHISPER, "model.safetensors"))
    convolutions = {name: each for name, each in whisper.items() if ".conv" in name}
    return convolutions | {name: each.numpy() for name, each in encoder.items()}


def write(weights, path, projection=None):
    """With no `projection`, a mean and a matrix, it gives the statistics to fit one on."""
    graph = GraphBuilder(weights)
    shares = graph.input("weights", ["frames"])
    described = graph.op("Concat", *_of_whisper(graph, shares), *_of_encoder(graph, shares), axis=0)
    if projection:
        mean, matrix = projection
        centred = graph.op("Sub", described, graph.constant(mean.astype(np.float32)))
        described = graph.op("MatMul", centred, _halved(graph, matrix))
    graph.output("voice", described)
    graph.save(path)


def _halved(graph, array):
    return graph.op("Cast", graph.constant(array.astype(np.float16)), to=TensorProto.FLOAT)


def _of_whisper(graph, shares):
    """The mean and the spread of each feature over the speech."""
    value = graph.input("fine", [1, BANDS, "frames"])
    for layer, stride in (("model.encoder.conv1", 1), ("model.encoder.conv2", 2)):
        kernel = _halved(graph, graph.weights[f"{layer}.weight"]), graph.weight(f"{layer}.bias")
        value = graph.gelu(graph.op("Conv", value, *kernel, pads=[1, 1], strides=[stride]))
    value = graph.op("Squeeze", value, graph.integers(0))
    shares = graph.op("Slice", shares, *(graph.integers(each) for each in (0, 2**30, 0, 2)))
    shares = graph.op("Div", shares, graph.op("ReduceSum", shares))
    mean = graph.op("MatMul", value, shares)
    gaps = graph.op("Sub", value, graph.op("Unsqueeze", mean, graph.integers(1)))
    return mean, graph.op("Sqrt", graph.op("MatMul", graph.op("Mul", gaps, gaps), shares))


def _of_encoder(graph, shares):
    """The mean of each layer over the speech, and the last layer's over its later part."""
    value, means = graph.input("coarse", ["frames", 1, COARSE_BANDS]), []
    for layer in range(_LAYERS):
        inward, around, *biases = (
            _in_onnx_order(graph.weights[f"lstm.{part}_l{layer}"])[None]
            for part in ("weight_ih", "weight_hh", "bias_ih", "bias_hh")
        )
        operands = (
            *(_halved(graph, it) for it in (inward, around)),
            graph.constant(np.hstack(biases)),
        )
        value = graph.op("LSTM", value, *operands, hidden_size=_CELLS)
        value = graph.op("Squeeze", value, graph.integers(1))
        by_frame = graph.op("Squeeze", value, graph.integers(1))
        means.append(graph.op("MatMul", shares, by_frame))
    so_far = graph.op("CumSum", shares, graph.constant(np.array(0)))
    later = graph.op("Mul", so_far, so_far)
    later = graph.op("Div", later, graph.op("ReduceSum", later))
    return *means, graph.op("MatMul", later, by_frame)


def _in_onnx_order(gates):
    inward, forget, cell, outward = np.split(gates, 4)
    return np.concatenate([inward, outward, forget, cell])
