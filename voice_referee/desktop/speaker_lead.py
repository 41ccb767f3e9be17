"""A count that shows how late a sleeping speaker wakes. `check` asks which number came first."""

import numpy as np

from voice_referee.audio.samples import RATE, Samples
from voice_referee.dialogue.settings import LEAD_STEP_SECONDS, LONGEST_LEAD
from voice_referee.russian import cardinal
from voice_referee.speaking.voice import Voice, trimmed

NUMBERS = range(1, LONGEST_LEAD + 2)
WARNING = "Колонка может глотать начало ответа. Сейчас я помолчу и сосчитаю до четырёх."
QUESTION = "С какого числа вы услышали счёт?"
SLEEP_SECONDS = 5.0
LAG_SECONDS = 1.0  # or a late speaker's own «четыре» could pass for the answer


def count_aloud(voice: Voice, gain: float) -> Samples:
    """Each number takes one step of the lead."""
    size = round(LEAD_STEP_SECONDS * RATE)
    words = (trimmed(voice.render(cardinal(number), 1.2))[:size] for number in NUMBERS)
    sound = np.concatenate([np.pad(word, (0, size - len(word))) for word in words])
    return np.asarray(sound * gain / np.abs(sound).max())
