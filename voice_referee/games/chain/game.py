"""«Цепочка», put together from its secret and public sides."""

from voice_referee.games import company
from voice_referee.games.chain import chronicle
from voice_referee.games.chain.events import EVENTS, AnyEvent
from voice_referee.games.chain.options import Options
from voice_referee.games.chain.player import (
    advisor,
    informant,
    narrator,
    offer,
    screen,
    storyteller,
)
from voice_referee.games.chain.player.answers import QUERIES
from voice_referee.games.chain.player.narration import DIGEST
from voice_referee.games.chain.referee import configuration, host, rules
from voice_referee.games.chain.referee.state import State
from voice_referee.games.game import Game

_SOUNDS = {
    **company.SOUNDS,
    "handed": "noise:25 rest:40 noise:25",
    "dealt": "noise:25 rest:40 noise:25 rest:40 noise:25",
    "set_aside": "G4:40 rest:30 F4:40",
    "offered": "noise:15",
    "passed": "C4:60 rest:40 C4:60",
    "blocked": "noise:60 G3:160",
    "joined": "noise:20 E5:50 A5:80",
    "rejected": "E4:60 C4:80",
    "fits_both": "E5:60 A5:60 E5:60 A5:60",
    "obstacle": "A3:70 rest:30 A3:70",
    "got_round": "A4:50 C5:50 B4:50 E5:80",
    "finished": "G5:60 rest:20 G5:60 C6:140",
    "second_lap": "noise:160 G4:70 G5:70",
    "round_over": "G5:80 E5:80 G5:120",
    "tie_broken": "E5:60 G5:60 E5:60",
    "shared": "C5:90 E5:90 G5:130 rest:30 G5:200",
    "refused": "D4:80 C#4:80",
    "out": "E4:120 C4:120 A3:200",
    "won": "C5:90 E5:90 G5:90 C6:260",
    "tie": "E5:120 rest:40 E5:200",
}

CHAIN: Game[Options, State, AnyEvent] = Game(
    name="chain",
    title="Цепочка",
    options_type=Options,
    state_type=State,
    events_type=EVENTS,
    actions=frozenset({"draw", "take", "pick", "number"}),
    queries=QUERIES,
    sounds=_SOUNDS,
    rules=rules,
    rounds=rules.rounds,
    narrator=narrator,
    advisor=advisor,
    chronicler=chronicle,
    storyteller=storyteller,
    digest=DIGEST,
    informant=informant,
    host=host,
    screen=screen,
    warning=offer.for_the_turn,
    as_dealt=configuration.as_dealt,
    setup_help=(
        "Можно сказать: «три раунда», «счёт по очкам», «без сказки» или «классическая цепочка».",
        "Для гонки скажите «кто быстрее» или, например, «гонка до семи», "
        "а для змейки ещё и «два препятствия».",
    ),
)
