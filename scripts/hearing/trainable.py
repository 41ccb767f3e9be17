"""Whisper in PyTorch, as `convert.py` lays it out, with a trainable change to each matrix.

A change is the product of two thin matrices (this is called LoRA). The silent tail is trained too.
"""

import torch
from safetensors.torch import load_file
from torch.nn import functional

from voice_referee.hearing.whisper.convert import decoder_graph, encoder_graph, russian_tokens
from voice_referee.hearing.whisper.onnx_builder import HEAD_WIDTH
from voice_referee.hearing.whisper.vocabulary import DECODER, ENCODER

RANK = 16
# How much of each change is kept. The encoder knows people's voices, and is shown synthetic ones.
SHARES = {ENCODER: 0.6, DECODER: 1.0}


class TrainableWhisper:
    def __init__(self, published, tail):
        weights = load_file(published / "model.safetensors")
        self.weights = {name.removeprefix("model."): each.float() for name, each in weights.items()}
        tokens = list(russian_tokens(published / "tokenizer.json"))
        arrays = {name: each.numpy() for name, each in self.weights.items()}
        self.layers = {
            ENCODER: encoder_graph(arrays).layers,
            DECODER: decoder_graph(arrays, tokens).layers,
        }
        self.depth = sum(layer.endswith("fc1") for layer in self.layers[ENCODER])
        self.embeddings = self.weights["decoder.embed_tokens.weight"][tokens]
        self.tail = {name: torch.tensor(each) for name, each in tail.items()}
        self.tail_change = {name: (0 * it).requires_grad_() for name, it in self.tail.items()}
        self.up, self.down = {}, {}
        for layer in (*self.layers[ENCODER], *self.layers[DECODER]):
            rows, columns = self.weights[f"{layer}.weight"].shape
            self.up[layer] = torch.zeros(rows, RANK, requires_grad=True)
            self.down[layer] = (torch.randn(RANK, columns) / columns**0.5).requires_grad_()
            self.weights[f"{layer}.weight"] = self.weights[f"{layer}.weight"].bfloat16()

    def adaptation(self):
        """What `adapting.py` takes."""
        tensors = self._tail()
        for graph, layers in self.layers.items():
            for place, layer in enumerate(layers):
                tensors[f"{graph}.{place}.up"] = self.up[layer] * SHARES[graph]
                tensors[f"{graph}.{place}.down"] = self.down[layer]
        return {name: each.detach().half().numpy() for name, each in tensors.items()}

    @torch.autocast("cpu", torch.bfloat16)
    def scores(self, mel, tokens):
        tail = self._tail()
        audio, size = self._encoded(mel, tail), tokens.shape[1]
        value = self.embeddings[tokens] + self.weights["decoder.embed_positions.weight"][:size]
        earlier = torch.ones(size, size, dtype=torch.bool).tril()
        for index in range(self.depth):
            block = f"decoder.layers.{index}"
            normed = self._norm(value, f"{block}.self_attn_layer_norm")
            value = value + self._attend(normed, normed, f"{block}.self_attn", None, None, earlier)
            normed = self._norm(value, f"{block}.encoder_attn_layer_norm")
            memory = _memory(tail, f"audio{index}", audio.shape[1])
            value = value + self._attend(normed, audio, f"{block}.encoder_attn", *memory)
            value = self._feed_forward(value, block)
        return (self._norm(value, "decoder.layer_norm") @ self.embeddings.T).float()

    def _tail(self):
        return {name: it + self.tail_change[name] * it.std() for name, it in self.tail.items()}

    def _encoded(self, value, tail):
        for layer, stride in (("encoder.conv1", 1), ("encoder.conv2", 2)):
            value = functional.gelu(functional.conv1d(value, *self._of(layer), stride, 1))
        value = value.mT + self.weights["encoder.embed_positions.weight"][: value.shape[2]]
        value = value.contiguous()
        for index in range(self.depth):
            block = f"encoder.layers.{index}"
            normed = self._norm(value, f"{block}.self_attn_layer_norm")
            memory = _memory(tail, f"self{index}", value.shape[1])
            value = value + self._attend(normed, normed, f"{block}.self_attn", *memory)
            value = self._feed_forward(value, block)
        return self._norm(value, "encoder.layer_norm")

    def _of(self, layer):
        return self.weights[f"{layer}.weight"], self.weights.get(f"{layer}.bias")

    def _linear(self, value, layer):
        change = functional.linear(functional.linear(value, self.down[layer]), self.up[layer])
        return functional.linear(value, *self._of(layer)) + change

    def _norm(self, value, layer):
        return functional.layer_norm(value, value.shape[-1:], *self._of(layer)).bfloat16()

    def _feed_forward(self, value, block):
        inner = self._linear(self._norm(value, f"{block}.final_layer_norm"), f"{block}.fc1")
        return value + self._linear(functional.gelu(inner), f"{block}.fc2")

    def _attend(self, value, source, layer, tail_keys, tail_values, mask):
        def heads(each, part, tail=None):
            split = self._linear(each, f"{layer}.{part}_proj").unflatten(2, (-1, HEAD_WIDTH))
            more = [] if tail is None else [tail.to(split.dtype).expand(len(each), -1, -1, -1)]
            return torch.cat([*more, split.transpose(1, 2)], 2)

        keys, values = heads(source, "k", tail_keys), heads(source, "v", tail_values)
        mixed = functional.scaled_dot_product_attention(heads(value, "q"), keys, values, mask)
        return self._linear(mixed.transpose(1, 2).flatten(2), f"{layer}.out_proj")


def _memory(tail, layer, frames):
    keys, values, bias = (tail[f"tail_{layer}_{part}"] for part in ("keys", "values", "bias"))
    # With a bias that needs no gradient, attention takes its fast path.
    return keys, values, functional.pad(bias.detach(), (0, frames))[None]
