"""The tiers on phrases that the reader was not trained on, and its speed.

Run it as `uv run --group training python -m benchmarks.reader`. A reader is trained without a fifth
of `models/phrases/`, which is then typed in a fitting scene. Table talk is typed in three scenes.
"""

import io
import time
import zlib
from collections import Counter, defaultdict
from functools import cache
from statistics import median, quantiles
from unittest.mock import patch

from scripts import phrase_data
from scripts.train_reader import intent_of, train
from voice_referee.dialogue.evening.scenes import ALWAYS, COMPANY, MATCH, Stage, setup_scopes
from voice_referee.dialogue.handlers.commands import COMMANDS, Stakes
from voice_referee.dialogue.heard import Heard
from voice_referee.dialogue.verdict import verdict
from voice_referee.games.registry import GAMES
from voice_referee.language.library import Context, grammar_for
from voice_referee.language.reader import reading
from voice_referee.language.reader.model import TALK, Model

PLAYERS = ("Маша", "Папа", "Бабушка")
SCENES = {name: (f"{name}.play", *MATCH, COMPANY, *ALWAYS, "dictation.entry") for name in GAMES}
SCENES["setup"] = (*setup_scopes(GAMES["labyrinth"]), *ALWAYS, "dictation.entry")
OUTCOMES = ("right", "asked", "other", "silent", "wrong")


def is_held_out(phrase):
    return zlib.crc32(phrase.said.lower().encode()) % 5 == 0


@cache
def scene_for(verb):
    if verb == "number":
        return "chain"
    own = (name for name, game in GAMES.items() if verb in game.actions | game.queries)
    return next(own, "labyrinth" if Stage.PLAYING in COMMANDS[verb].where else "setup")


def trials(phrase):
    """The scenes to say it in. Whoever it names is at the table, unless he is to join."""
    verb, *arguments = phrase.command.split()
    if verb == TALK:
        return [Context(SCENES[name], PLAYERS) for name in ("labyrinth", "chain", "setup")]
    if verb not in COMMANDS or verb in ("yes", "no"):
        return []
    named = [each.replace("_", " ") for each in arguments if each.istitle()]
    players = PLAYERS if verb in ("join", "names") else dict.fromkeys((*named, *PLAYERS))
    return [Context(SCENES[scene_for(verb)], tuple(players))]


def outcome(phrase, result):
    """By the intent, and for a move by its side too."""
    if result.decision == "ignore":
        return "right" if phrase.command == TALK else "silent"
    done = result.commands[0] if result.commands else ""
    if done and intent_of(done) == intent_of(phrase.command):
        has_side = phrase.command.endswith(("up", "down", "left", "right"))
        if done == phrase.command or not has_side:
            return "right" if result.decision == "act" else "asked"
    policy = COMMANDS.get(done.partition(" ")[0])
    changes_game = policy and policy.stakes is Stakes.GAME and result.decision == "act"
    return "wrong" if changes_game else "other"


def measure(phrases):
    counts, times = defaultdict(Counter), []
    for phrase in phrases:
        for context in trials(phrase):
            heard = Heard(phrase.text, grammar_for(context).parse(phrase.text))
            began = time.perf_counter()
            result = verdict(heard, context)
            times += [] if heard.meaning else [1000 * (time.perf_counter() - began)]
            kind = "Table talk" if phrase.command == TALK else "For the referee"
            counts[kind][outcome(phrase, result)] += 1
    return counts, times


def main():
    model = Model.read(
        io.BytesIO(train([p for p in phrase_data.every_phrase() if not is_held_out(p)]))
    )
    reading.reader.cache_clear()
    with patch.object(reading, "trained_model", lambda: model):
        counts, times = measure(filter(is_held_out, phrase_data.written()))
    print(f"| Phrases | Tried | {' | '.join(map(str.capitalize, OUTCOMES))} |\n{'|---' * 7}|")
    for kind, count in counts.items():
        shares = (f"{count[name] / count.total():.1%}" for name in OUTCOMES)
        print(f"| {kind} | {count.total()} | {' | '.join(shares)} |")
    print(f"Median {median(times):.1f} ms, 99th percentile {quantiles(times, n=100)[-1]:.1f} ms")


if __name__ == "__main__":
    main()
