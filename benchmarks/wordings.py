"""How phrases in people's own words are taken, typed or in Festival's synthetic voice.

The file has the columns `scene`, `text` and `meaning`. A meaning is `none` for table talk, or the
right readings parted by `|`. A reading is commands joined by `;`, with `*` for any argument, or `?`
for any question, or `none` for silence.
"""

import argparse
import csv
from collections import Counter, defaultdict
from dataclasses import replace
from fnmatch import fnmatchcase
from pathlib import Path

import numpy as np

from tests.support.festival import clips
from tests.support.hearing import exchanges
from tests.support.talk import FAMILY
from voice_referee import Session
from voice_referee.audio.samples import silence
from voice_referee.desktop.engines import load_recognizer
from voice_referee.desktop.telling import print_only
from voice_referee.dialogue.draft import Draft
from voice_referee.dialogue.handlers.commands import COMMANDS, Stakes
from voice_referee.dialogue.reply import Exchange
from voice_referee.games.registry import GAMES
from voice_referee.hearing.recognizer import Recognizer

OUTCOMES = ("right", "asked", "other", "silent", "wrong")
NAMES = ("Ксюша", "Тимоха", "Бабуля")
SOLO = replace(FAMILY, names=()).with_choices(preset="solo")
# The game, and what has been said in it.
SCENES = {
    "setup": (Draft(), []),
    "family_setup": (Draft(names=NAMES), []),
    "solo": (SOLO, ["начать", "вправо"]),
    "walked": (SOLO, ["начать", "вправо", "вниз", "вправо"]),
    "undone": (SOLO, ["начать", "вправо", "вниз", "отмени ход"]),
    "paused": (SOLO, ["начать", "пауза"]),
    "after": (SOLO, ["начать", "сдаюсь", "да"]),
    "party": (Draft(names=NAMES).with_choices(preset="pirate"), ["начать"]),
    "crew": (Draft(names=NAMES).with_choices(preset="minotaur"), ["начать"]),
    "duel": (Draft(bots=1).with_choices(preset="duel"), ["начать"]),
    "chain": (Draft(GAMES["chain"], bots=1), ["начать"]),
    "knights": (Draft(GAMES["knights"], bots=1).with_choices(preset="classic"), ["начать"]),
}


def session_in(scene: str) -> Session:
    draft, lines = SCENES[scene]
    session = Session.in_memory(1, draft)
    session.open()
    exchanges = [session.read(line) for line in lines]
    assert not exchanges or exchanges[0].turn, f"the game did not start in {scene}"
    return session


def answer_to_speech(session: Session, text: str, recognizer: Recognizer) -> Exchange | None:
    """The last that was not ignored, if the phrase is heard in pieces."""
    answers = exchanges(recognizer, np.concatenate([silence(0.5), *clips(text)]), session)
    return next((each for each in reversed(answers) if each.decision != "ignore"), None)


def judge(meaning: str, exchange: Exchange | None) -> str:
    readings = meaning.split("|")
    if exchange is None or exchange.decision == "ignore":
        return "right" if "none" in readings else "silent"
    asks = exchange.decision == "ask"
    policies = [COMMANDS[command.split()[0]] for command in exchange.commands]
    if asks and "?" in readings:
        return "right"
    if any(fnmatchcase(";".join(exchange.commands), reading) for reading in readings):
        return "asked" if asks and not policies[0].confirmation else "right"
    changes = any(policy.stakes is not Stakes.NONE for policy in policies)
    return "wrong" if changes and not asks else "other"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--phrases", type=Path, default=Path(__file__).parent / "blind-wordings.tsv"
    )
    parser.add_argument("--engine", help="speak the phrases to this recognizer instead of typing")
    parser.add_argument("--errors", action="store_true", help="list what was not right")
    flags = parser.parse_args()
    with flags.phrases.open(encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    recognizer = flags.engine and load_recognizer(flags.engine, None, print_only)
    if recognizer:
        clips(*(row["text"] for row in rows))

    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for row in rows:
        session, text = session_in(row["scene"]), row["text"]
        exchange = answer_to_speech(session, text, recognizer) if recognizer else session.read(text)
        outcome = judge(row["meaning"], exchange)
        is_plain = row.get("kind", "plain") == "plain"
        kind = (
            "Table talk"
            if row["meaning"] == "none"
            else "Plain wordings"
            if is_plain
            else "Other kinds"
        )
        counts[kind][outcome] += 1
        if flags.errors and outcome != "right":
            print(outcome, *row.values(), exchange and exchange.to_dict(explain=True), sep="\t")
    print(f"| Phrases | Tried | {' | '.join(map(str.capitalize, OUTCOMES))} |\n{'|---' * 7}|")
    for kind, count in counts.items():
        print(f"| {kind} | {count.total()} | {' | '.join(str(count[name]) for name in OUTCOMES)} |")


if __name__ == "__main__":
    main()
