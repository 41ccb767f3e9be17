"""The judge's one table. `python -m scripts.judge` fits it, by what each mistake costs."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files

from pydantic import BaseModel

from voice_referee.dialogue.handlers.commands import Stakes

FILE = "thresholds.json"


class Bars(BaseModel, frozen=True):
    """The least chances, for commands of the same stakes."""

    sentence_to_ask: float  # the recognizer's confidence in a sentence of the grammar
    sentence_to_act: float
    transcript_to_act: float  # its confidence in free words
    for_referee_to_ask: float  # the reader's chance that free words are no table talk
    for_referee_with_words_left: float  # the same, if the command leaves words unexplained
    share_to_ask: float  # and that, if so, they mean this command
    sureness_to_act: float  # the product of those two


class VoiceBars(BaseModel, frozen=True):
    """These are chosen, and not fitted: the chances that they apply to are."""

    other_player: float = 5.0  # times likelier than the one whose turn it is
    own: float = 1.5  # times likelier than a stranger, for a player to be taken at once
    stranger: float = 0.85  # the chance at which a voice needs the wake word, and not just a yes


class Thresholds(BaseModel, frozen=True):
    by_stakes: Mapping[Stakes, Bars]
    for_referee_to_guide: float  # for words that mean no command
    sureness_of_few_words: float  # any word or two, heard badly, are near some command
    faint_word_to_act: float = 0.9  # in loud noise, one word has many rhymes
    voices: VoiceBars = VoiceBars()


@cache
def thresholds() -> Thresholds:
    return Thresholds.model_validate_json((files("voice_referee.models") / FILE).read_bytes())
