"""The files of a converted model, and its tokens."""

import json
import re
from itertools import pairwise
from pathlib import Path

ENCODER, DECODER, TAIL, VOCABULARY = "encoder.onnx", "decoder.onnx", "tail.npz", "tokens.json"
ADAPTED = "adapted.npz"  # a second tail, in a copy that was adapted to the game

END = "<|endoftext|>"
_EARLIER = "<|startofprev|>"
_TASK = ("<|startoftranscript|>", "<|ru|>", "<|transcribe|>", "<|notimestamps|>")
SPECIAL = (END, _EARLIER, *_TASK)


class Vocabulary:
    def __init__(self, folder: Path) -> None:
        self.texts: list[str] = json.loads((folder / VOCABULARY).read_text(encoding="utf-8"))
        self._numbers = {text: number for number, text in enumerate(self.texts)}
        self.end = self._numbers[END]
        self._prompts: dict[str, list[int]] = {}  # the grammar files hold only so many

    def opening(self, prompt: str) -> list[int]:
        """The tokens that ask for a Russian transcript, as if `prompt` had just been said."""
        if prompt not in self._prompts:
            earlier = [_EARLIER, *self._split(f" {prompt}")] if prompt else []
            self._prompts[prompt] = [self._numbers[text] for text in (*earlier, *_TASK)]
        return list(self._prompts[prompt])

    def written(self, text: str) -> tuple[int, ...]:
        """A whole phrase as the adapted model writes it: in small letters, with no punctuation."""
        return self.spelled(f" {text}") if text else ()

    def spelled(self, text: str) -> tuple[int, ...]:
        """It may begin in the middle of a word."""
        return tuple(token for word in re.findall(r" ?\w+|\S", text) for token in self._word(word))

    def _word(self, text: str) -> tuple[int, ...]:
        """As Whisper would most likely write it: the earlier a token, the sooner it joins."""
        pieces, numbers = list(text), self._numbers
        while joins := [
            (numbers[left + right], place)
            for place, (left, right) in enumerate(pairwise(pieces))
            if left + right in numbers
        ]:
            number, place = min(joins)
            pieces[place : place + 2] = [self.texts[number]]
        return tuple(numbers[piece] for piece in pieces if piece in numbers)

    def _split(self, text: str) -> list[str]:
        """Longest match first. The full tokenizer would add a quarter of a second to each start."""
        pieces = []
        while text:
            size = next((n for n in range(20, 1, -1) if text[:n] in self._numbers), 1)
            pieces.append(text[:size])
            text = text[size:]
        return [piece for piece in pieces if piece in self._numbers]
