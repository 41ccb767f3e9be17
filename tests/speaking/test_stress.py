"""espeak-ng must stress every word that the referee says as Russian does."""

import re
import subprocess
from pathlib import Path

from tests.support.outside import needs
from tests.support.replies import every_word, game_replies
from voice_referee.speaking.espeak_spelling import for_espeak

# Every word of two syllables or more, with a capital for the stressed vowel. Model-labelled.
MARKED = Path(__file__).with_name("stress.txt").read_text(encoding="utf-8").split()
# In messages that are only printed, where espeak's stress does not matter.
PRINTED_ONLY = {"уже", "см"}
VOWEL, VOWEL_SOUND = "[аеёиоуыэюя]", "[aɑʌəeɛiɪoɵuyʉ]"


def phonemes(words):
    needs("espeak-ng")
    text = "".join(f"{for_espeak(word)}.\n\n" for word in words)
    command = ["espeak-ng", "-v", "ru", "-q", "--ipa"]
    output = subprocess.check_output(command, input=text, encoding="utf-8")
    return [line.replace("ɪ^", "ʲ") for line in output.splitlines() if line.strip()]


def stressed_syllables(sounds):
    marks = [mark.start() for mark in re.finditer("ˈ", sounds)]
    return [len(re.findall(VOWEL_SOUND, sounds[:mark])) for mark in marks]


def test_every_word_in_use_has_had_its_stress_checked():
    long_words = {word for word in every_word() if len(re.findall(VOWEL, word)) > 1}
    assert sorted(long_words - PRINTED_ONLY - {word.lower() for word in MARKED}) == []


def test_espeak_stresses_each_word_where_it_is_marked():
    wrong = []
    for word, sounds in zip(MARKED, phonemes(word.lower() for word in MARKED), strict=True):
        syllable = len(re.findall(VOWEL, re.split(VOWEL.upper(), word)[0]))
        if syllable not in stressed_syllables(sounds):
            wrong.append((word, sounds))
    assert wrong == []


def test_a_preposition_is_not_read_as_a_letter():
    assert "kˈɑ " not in phonemes(["путь к яме"])[0]


def test_no_reply_has_a_digit_or_a_latin_letter():
    assert [reply for reply in game_replies() if re.search(r"[\da-zA-Z]", reply)] == []
