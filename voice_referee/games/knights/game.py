"""«Рыцари», put together from its secret and public sides."""

from voice_referee.games import company
from voice_referee.games.game import Game
from voice_referee.games.knights.chronicle.either import EitherChronicler
from voice_referee.games.knights.events import EVENTS, AnyEvent
from voice_referee.games.knights.options import Options
from voice_referee.games.knights.player import either
from voice_referee.games.knights.player.answers import QUERIES
from voice_referee.games.knights.referee import configuration
from voice_referee.games.knights.referee.either import (
    AnyState,
    EitherHost,
    EitherRules,
    EitherState,
)
from voice_referee.games.knights.siege.orders import ORDERS

_SOUNDS = {
    **company.SOUNDS,
    "mustered": "G4:70 C5:70 G4:70 C5:130",
    "duel": "noise:30 A6:70",
    "melee": "noise:30 A6:50 noise:30 F6:50 noise:30 B6:70",
    "unpaired": "G4:40 rest:30 F4:40",
    "round_over": "G5:80 E5:80 G5:120",
    "peace_offered": "F5:90 A5:110",
    "peace": "F5:70 A5:70 C6:160",
    "pips_counted": "B5:25 rest:60 B5:25 rest:60 B5:25",
    "besieged": "C4:110 G4:110 C4:70 G4:160",
    "posted": "D4:45 rest:40 G4:45",
    "scouted": "E6:30 rest:40 G6:30 rest:40 E6:30",
    "breached": "noise:160 E4:70 C4:140",
    "repulsed": "noise:40 E6:50 A6:110",
    "siege_cut_short": "G5:80 E5:80 C5:140",
    "refused": "D4:80 C#4:80",
    "out": "E4:120 C4:120 A3:200",
    "won": "C5:90 E5:90 G5:90 C6:260",
    "tie": "E5:120 rest:40 E5:200",
}
_RULES = EitherRules()

KNIGHTS: Game[Options, AnyState, AnyEvent] = Game(
    name="knights",
    title="Рыцари",
    options_type=Options,
    state_type=EitherState(),
    events_type=EVENTS,
    actions=frozenset({"fight", "pair", "white_black", "fight_on", "peace", *ORDERS}),
    queries=QUERIES,
    sounds=_SOUNDS,
    rules=_RULES,
    rounds=_RULES.rounds,
    narrator=either.EitherNarrator(),
    advisor=either.EitherAdvisor(),
    chronicler=EitherChronicler(),
    storyteller=either.EitherStoryteller(),
    informant=either.EitherInformant(),
    host=EitherHost(),
    screen=either.EitherScreen(),
    spell_out=either.spell_out,
    warning=either.warning,
    stakes=either.stakes,
    team_of=Options.side_of,
    needs_rival=configuration.is_siege,
    as_dealt=configuration.as_dealt,
    setup_help=(
        "Есть два варианта: «осада» и «классические рыцари». "
        "Для осады можно назвать команды: «Маша и папа против мамы».",
        "В классической игре можно сказать: «полная армия», «десять рыцарей», «с ранениями», "
        "«пять раундов».",
    ),
)
