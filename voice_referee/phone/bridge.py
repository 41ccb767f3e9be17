"""The only module that knows Pyodide. It turns the worker's values into Python's, and back."""

import asyncio
import io
import json
import time
import traceback
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from pydantic_core import to_json
from pyodide.ffi import JsException, jsnull, to_js

from voice_referee.audio.earcons import earcon
from voice_referee.audio.samples import Samples
from voice_referee.errors import RefusalError
from voice_referee.hearing.sound import Sound
from voice_referee.hearing.whisper.tree import Feed, Scores
from voice_referee.phone.app import Phone


class _Browser:
    """Meets `Page` and `Networks`."""

    def __init__(self, devices: Any) -> None:
        self._devices = devices

    def show(self, update: str) -> None:
        self._devices.show(update)

    async def commit(self, changes: Mapping[str, str | None]) -> None:
        try:
            await self._devices.commit(json.dumps(changes))
        except JsException as error:
            raise OSError(str(error)) from None

    def add_to_file(self, part: bytes) -> None:
        self._devices.add_to_file(to_js(part))

    async def speech_probabilities(self, frames: Samples) -> list[float]:
        return [float(self._devices.speech_probability(_sent(frame))) for frame in frames]

    async def describe_voice(self, inputs: Mapping[str, Samples]) -> Samples:
        parts = (_sent(inputs[name]) for name in ("fine", "coarse", "weights"))
        return _received(await self._devices.describe_voice(*parts))

    async def define_start(self, start: Mapping[str, Samples], adapted: bool) -> None:
        for name, tensor in start.items():
            await self._devices.define(adapted, name, _sent(tensor), to_js(tensor.shape))

    async def listen(self, mel: Samples, adapted: bool) -> None:
        await self._devices.listen(_sent(mel), adapted)

    async def score(self, feed: Feed) -> Scores:
        tokens, positions = to_js(list(feed.tokens)), to_js(list(feed.positions))
        array = await self._devices.score(tokens, positions, _sent(feed.mask))
        scores = _received(array).reshape(len(feed.tokens), -1)
        self._devices.release(array)
        return scores


class Bridge:
    def __init__(self, devices: Any, rows: str, model_folder: str) -> None:
        browser = _Browser(devices)
        self._phone = Phone(browser, browser, Path(model_folder), json.loads(rows), time.time)
        self._listening: asyncio.Task[None] | None = None
        self._starting = asyncio.Lock()

    async def request(self, name: str, *values: Any) -> str:
        try:
            answer = {"result": await self._phone.request(name, *map(_plain, values))}
        except RefusalError as refusal:
            if refusal.__cause__:
                traceback.print_exception(refusal.__cause__)
            answer = {"refusal": str(refusal)}
        return to_json(answer).decode()

    async def start_hearing(self) -> None:
        async with self._starting:
            if self._listening is None:
                await self._phone.prepare()
                self._listening = asyncio.create_task(self._phone.listen())

    def hear(self, samples: Any, ended_at: float, over_reply: bool) -> None:
        frame = Sound(_received(samples), ended_at, over_reply=over_reply)
        self._phone.microphone.frames.put_nowait(frame)

    def earcon(self, tune: str) -> Any:
        return _sent(earcon(tune))


class _File(io.RawIOBase):
    """One that is too large to be handed over whole."""

    def __init__(self, read: Any) -> None:
        self._read = read

    def read(self, size: int = -1) -> bytes:
        return bytes(self._read(size).to_bytes())


def _plain(value: Any) -> Any:
    if callable(value):
        return _File(value)
    value = value.to_py() if hasattr(value, "to_py") else value
    return None if value is jsnull else bytes(value) if isinstance(value, memoryview) else value


def _sent(array: Samples) -> Any:
    return to_js(np.ascontiguousarray(array, np.float32).ravel())


def _received(array: Any) -> Samples:
    return np.frombuffer(array.to_bytes(), np.float32)
