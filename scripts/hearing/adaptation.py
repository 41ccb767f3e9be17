"""Adapts Whisper to the game's language and to the cabin. This needs PyTorch."""

import time

import numpy as np
import torch
from torch.nn import functional

from scripts.hearing.examples import batches
from scripts.hearing.trainable import TrainableWhisper
from voice_referee.hearing.runtime import session
from voice_referee.hearing.whisper.silent_tail import summarize
from voice_referee.hearing.whisper.vocabulary import ENCODER, Vocabulary

HEADS = 8
TAIL_ENTRIES = 16  # trained ones go further than means of frames
# An encoder that learns faster hears people worse.
RATES = {"encoder": 7e-5, "decoder": 1e-3, "tail": 0.008}
NO_TOKEN = -1


def adapt(published, converted, spoken, steps):
    """The trained tensors, by name. `spoken` is pairs of a text and its clip."""
    torch.manual_seed(0)
    tail = summarize(session(converted / ENCODER), HEADS, TAIL_ENTRIES)
    vocabulary, model = Vocabulary(converted), TrainableWhisper(published, tail)
    trained = {
        half: [it[layer] for it in (model.up, model.down) for layer in it if layer.startswith(half)]
        for half in ("encoder", "decoder")
    } | {"tail": list(model.tail_change.values())}
    groups = [{"params": trained[name], "lr": rate} for name, rate in RATES.items()]
    optimizer = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.02, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: min((step + 1) / 40, 1.3 * (1 - step / steps), 1)
    )
    losses, began = [], time.monotonic()
    examples = batches(spoken, np.random.default_rng(0))
    for step, (texts, mels) in zip(range(1, steps + 1), examples, strict=False):
        loss = loss_on(model, vocabulary, texts, mels)
        optimizer.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_([it for each in trained.values() for it in each], 1.0)
        optimizer.step()
        schedule.step()
        losses.append(loss.item())
        if step % 100 == 0:
            seconds = time.monotonic() - began
            print(f"step {step}: loss {np.mean(losses[-100:]):.3f}, {seconds:.0f} s", flush=True)
    return model.adaptation()


def loss_on(model, vocabulary, texts, mels):
    opening = vocabulary.opening("")
    rows = [torch.tensor([*opening, *vocabulary.written(text), vocabulary.end]) for text in texts]
    tokens = torch.nn.utils.rnn.pad_sequence(rows, True, NO_TOKEN)
    scores = model.scores(torch.tensor(mels), tokens[:, :-1].clip(0))[:, len(opening) - 1 :]
    wanted = tokens[:, len(opening) :]
    each = functional.cross_entropy(scores.mT, wanted, ignore_index=NO_TOKEN, reduction="none")
    # Between a mean over tokens and one over phrases, so that one-word commands count.
    return (each.sum(1) / (wanted != NO_TOKEN).sum(1).sqrt()).mean()
