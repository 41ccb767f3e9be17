"""Plays the referee's replies back into its microphone, in a simulated cabin."""

import argparse
from collections import Counter

from tests.support.cabin import Cabin, aloud, echo_of, replies_with_every_word
from tests.support.hearing import grammar_in
from voice_referee.desktop.engines import load_voice, ready_recognizer
from voice_referee.desktop.telling import print_only
from voice_referee.speaking.announcer import Announcer


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--engine", default="auto")
    parser.add_argument("--model")
    parser.add_argument("--delays", type=float, nargs="+", default=[0, 0.25, 0.8], help="seconds")
    flags = parser.parse_args()
    recognizer = ready_recognizer(flags.engine, flags.model, grammar_in("yes_no"), print_only)
    announcer = Announcer(load_voice(print_only))
    replies = replies_with_every_word()
    for delay in flags.delays:
        cabin, decisions = Cabin(recognizer), Counter()
        for reply in replies:
            played = aloud(announcer, reply)
            for decision, command in cabin.hear(echo_of(played, delay), played):
                decisions[decision] += 1
                if decision != "ignore":
                    print(decision, command, reply)
        print(
            f"{len(replies)} replies, {delay:g} s late; utterances let through: {dict(decisions)}"
        )


if __name__ == "__main__":
    main()
