"""The tests' random walk through conversations, for as many steps as you like."""

import argparse
import sys
import traceback
from collections import Counter

from tests.support.walk import Walk
from voice_referee.dialogue.handlers.commands import COMMANDS

STEPS_IN_A_WALK = 500


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=1_000_000)
    parser.add_argument("--first-seed", type=int, default=1000)
    flags = parser.parse_args()
    seeds = range(flags.first_seed, flags.first_seed + flags.steps // STEPS_IN_A_WALK)
    seen: Counter[object] = Counter()
    broken = 0
    for seed in seeds:
        try:
            seen += Walk(seed).run(STEPS_IN_A_WALK)
        except Exception:  # the other walks may show other faults
            print(f"Seed {seed}:", traceback.format_exc(limit=-2), flush=True)
            broken += 1
    print(f"{len(seeds) * STEPS_IN_A_WALK} steps in {len(seeds)} walks, of which {broken} broke.")
    print({name: times for name, times in seen.items() if isinstance(name, str)})
    print("Commands never carried out:", [verb for verb in COMMANDS if not seen["act", verb]])
    sys.exit(bool(broken))


if __name__ == "__main__":
    main()
