"""Collects Whisper's misspellings of the training phrases: `python -m scripts.mishear_phrases`.

Festival's synthetic voice says a sample of them, and each model transcribes it. It takes about half
an hour.
"""

from itertools import islice
from random import Random

import numpy as np

from scripts import phrase_data
from tests.support import festival
from tests.support.hearing import grammar_in, recognized
from voice_referee.audio.samples import RATE
from voice_referee.desktop import models
from voice_referee.hearing.whisper.network import Network
from voice_referee.hearing.whisper.recognizer import WhisperRecognizer
from voice_referee.language.words import fold, split_words

COMMANDS, TALK, BATCH = 700, 300, 50


def sample():
    random, phrases = Random(1), phrase_data.written()
    chosen = random.sample([each for each in phrases if each.command != "none"], COMMANDS)
    chosen += random.sample([each for each in phrases if each.command == "none"], TALK)
    random.shuffle(chosen)
    return chosen


def spelled(text):
    return " ".join(map(fold, split_words(text)))


def main():
    names, grammar = (models.WHISPER, models.SECOND_OPINION), grammar_in("play")
    recognizers = [WhisperRecognizer(Network(models.fetch_adapted(name, print))) for name in names]
    phrases = iter(sample())
    with phrase_data.MISHEARD.open("w", encoding="utf-8") as out:
        print("command", "text", "said", sep="\t", file=out)
        while batch := list(islice(phrases, BATCH)):
            for phrase, clip in zip(batch, festival.clips(*(p.text for p in batch)), strict=True):
                heard = [recognized(each, np.pad(clip, RATE // 8), grammar) for each in recognizers]
                for text in dict.fromkeys(spelled(each.text) for each in heard if not each.meaning):
                    if text not in ("", spelled(phrase.text)):
                        print(phrase.command, text, phrase.text, sep="\t", file=out, flush=True)


if __name__ == "__main__":
    main()
