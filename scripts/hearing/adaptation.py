"""Adapts Whisper to the game and the cabin by prefix tuning. This module alone needs PyTorch.

No weight changes. What is trained is what the converted graphs take as inputs anyway: the keys and
values of the silent tail, and those of the text that comes before the transcript.
"""

import time

import numpy as np
import torch
from safetensors.torch import load_file
from torch.nn import functional

from scripts.hearing import cabin
from voice_referee.audio.samples import RATE, silence
from voice_referee.hearing.whisper.convert import russian_tokens
from voice_referee.hearing.whisper.features import log_mel, padded
from voice_referee.hearing.whisper.network import Network
from voice_referee.hearing.whisper.onnx_builder import HEAD_WIDTH
from voice_referee.hearing.whisper.tree import Tree

FIRST_PREFIX = "взрываю стену слева сколько у меня мин иду вверх налево вправо повтори"
BATCH, BATCHES_SORTED_TOGETHER = 12, 16
LEARNING_RATE = 0.03  # in standard deviations of each tensor
WORDLESS = 0.025  # the share of examples that hold no speech


class AdaptedWhisper(torch.nn.Module):
    """The two graphs of `convert.py`, for a batch."""

    def __init__(self, published, network):
        super().__init__()
        weights = load_file(published / "model.safetensors")
        self.weights = {name.removeprefix("model."): each.float() for name, each in weights.items()}
        tokens = list(russian_tokens(published / "tokenizer.json"))
        self.embeddings = self.weights["decoder.embed_tokens.weight"][tokens]
        prefix = network.vocabulary.opening(FIRST_PREFIX)[:-1]
        audio = network.encode(log_mel(silence(0.5)), network.published)
        past = network.decode(Tree().opened(prefix), audio, {})[1]
        start = network.published.tail | past
        self.start = {name: torch.tensor(each) for name, each in start.items()}
        self.change = torch.nn.ParameterDict(
            {name: torch.zeros_like(each) for name, each in self.start.items()}
        )
        self.depth, self.prefix_size = len(past) // 2, len(prefix)

    def inputs(self):
        return {name: each + self.change[name] * each.std() for name, each in self.start.items()}

    def forward(self, mel, tokens):
        inputs = self.inputs()
        audio, size = self._encoded(mel, inputs), tokens.shape[1]
        positions = self.weights["decoder.embed_positions.weight"][self.prefix_size :][:size]
        value = self.embeddings[tokens] + positions
        seen = torch.ones(size, self.prefix_size + size, dtype=torch.bool).tril(self.prefix_size)
        for index in range(self.depth):
            block = f"decoder.layers.{index}"
            layer = f"{block}.self_attn"
            normed = self._norm(value, f"{layer}_layer_norm")
            past = (inputs[f"past_{part}{index}"] for part in "kv")
            value = value + self._attend(normed, normed, layer, *past, seen)
            layer = f"{block}.encoder_attn"
            normed = self._norm(value, f"{layer}_layer_norm")
            tail = _tail(inputs, f"audio{index}", audio.shape[1])
            value = self._feed_forward(value + self._attend(normed, audio, layer, *tail), block)
        return self._norm(value, "decoder.layer_norm") @ self.embeddings.T

    def _encoded(self, value, inputs):
        for layer, stride in (("encoder.conv1", 1), ("encoder.conv2", 2)):
            value = functional.gelu(functional.conv1d(value, *self._of(layer), stride, 1))
        value = value.mT + self.weights["encoder.embed_positions.weight"][: value.shape[2]]
        for index in range(self.depth):
            block = f"encoder.layers.{index}"
            normed = self._norm(value, f"{block}.self_attn_layer_norm")
            tail = _tail(inputs, f"self{index}", value.shape[1])
            value = value + self._attend(normed, normed, f"{block}.self_attn", *tail)
            value = self._feed_forward(value, block)
        return self._norm(value, "encoder.layer_norm")

    def _of(self, layer):
        return self.weights[f"{layer}.weight"], self.weights.get(f"{layer}.bias")

    def _linear(self, value, layer):
        return functional.linear(value, *self._of(layer))

    def _norm(self, value, layer):
        return functional.layer_norm(value, value.shape[-1:], *self._of(layer))

    def _feed_forward(self, value, block):
        inner = self._linear(self._norm(value, f"{block}.final_layer_norm"), f"{block}.fc1")
        return value + self._linear(functional.gelu(inner), f"{block}.fc2")

    def _attend(self, value, source, layer, first_keys, first_values, mask):
        def heads(each, part, first=None):
            split = self._linear(each, f"{layer}.{part}_proj").unflatten(2, (-1, HEAD_WIDTH))
            earlier = [] if first is None else [first.expand(len(each), -1, -1, -1)]
            return torch.cat([*earlier, split.transpose(1, 2)], 2)

        keys, values = heads(source, "k", first_keys), heads(source, "v", first_values)
        mixed = functional.scaled_dot_product_attention(heads(value, "q"), keys, values, mask)
        return self._linear(mixed.transpose(1, 2).flatten(2), f"{layer}.out_proj")


def _tail(inputs, layer, frames):
    keys, values, bias = (inputs[f"tail_{layer}_{part}"] for part in ("keys", "values", "bias"))
    return keys, values, functional.pad(bias, (0, frames))[None]


def _example(spoken, talk, chance):
    text, clip = spoken[chance.integers(len(spoken))]
    if chance.random() < WORDLESS:
        text, sound = "", cabin.made_up_noise(round(RATE * chance.uniform(0.6, 1.6)), chance)
    else:
        sound = cabin.in_a_cabin(clip, talk, chance)
    return text, _drawled(log_mel(padded(sound.astype("f"))), chance)


def _drawled(mel, chance):
    """People stretch some sounds and swallow others, and a synthesizer never does."""
    frames = mel.shape[1]
    knots = np.exp(chance.normal(0, 0.25, 2 + frames // 15))
    pace = np.interp(np.linspace(0, len(knots) - 1, 2 * frames), np.arange(len(knots)), knots)
    places = np.cumsum(pace).astype(int)
    return mel[:, places[places < frames]]


def _batches(spoken, vocabulary, chance):
    """For ever. Examples of like length go together."""
    talk = [clip for text, clip in spoken if text.count(" ") > 2]
    while True:
        pool = [_example(spoken, talk, chance) for _ in range(BATCH * BATCHES_SORTED_TOGETHER)]
        pool.sort(key=lambda each: each[1].shape[1])
        for start in chance.permutation(BATCHES_SORTED_TOGETHER) * BATCH:
            texts, mels = zip(*pool[start : start + BATCH], strict=True)
            mels = [
                np.pad(m, ((0, 0), (0, mels[-1].shape[1] - m.shape[1])), "minimum") for m in mels
            ]
            rows = [[vocabulary.first, *vocabulary.written(text), vocabulary.end] for text in texts]
            tokens = torch.nn.utils.rnn.pad_sequence(list(map(torch.tensor, rows)), True, -1)
            yield torch.tensor(np.array(mels)), tokens


def adapt(published, converted, spoken, steps):
    """The trained inputs, by name. `spoken` is pairs of a text and its clip."""
    network = Network(converted)
    model = AdaptedWhisper(published, network)
    optimizer = torch.optim.AdamW(model.parameters(), LEARNING_RATE, (0.9, 0.98), weight_decay=0.02)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: min((step + 1) / 20, 1.5 * (1 - step / steps), 1)
    )
    batches = _batches(spoken, network.vocabulary, np.random.default_rng(0))
    losses, began = [], time.monotonic()

    for step, (mel, tokens) in zip(range(1, steps + 1), batches, strict=False):
        scores = model(mel, tokens[:, :-1].clip(0))
        each = functional.cross_entropy(scores.mT, tokens[:, 1:], ignore_index=-1, reduction="none")
        # Between a mean over tokens and one over phrases, so that one-word commands count.
        loss = (each.sum(1) / (tokens[:, 1:] >= 0).sum(1).sqrt()).mean()
        optimizer.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimizer.step()
        schedule.step()
        losses.append(loss.item())
        if step % 50 == 0:
            seconds = time.monotonic() - began
            print(f"step {step}: loss {np.mean(losses[-50:]):.3f}, {seconds:.0f} s", flush=True)
    return {name: each.detach().numpy() for name, each in model.inputs().items()}
