"""«Рыцари», put together from its secret and public sides."""

from voice_referee.games import company
from voice_referee.games.game import Game
from voice_referee.games.knights import chronicle
from voice_referee.games.knights.events import EVENTS, AnyEvent
from voice_referee.games.knights.options import Options
from voice_referee.games.knights.player import advisor, informant, narrator, screen, storyteller
from voice_referee.games.knights.player.answers import QUERIES
from voice_referee.games.knights.player.champions import spell_out
from voice_referee.games.knights.referee import host, rules
from voice_referee.games.knights.referee.state import State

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
    "refused": "D4:80 C#4:80",
    "out": "E4:120 C4:120 A3:200",
    "won": "C5:90 E5:90 G5:90 C6:260",
    "tie": "E5:120 rest:40 E5:200",
}

KNIGHTS: Game[Options, State, AnyEvent] = Game(
    name="knights",
    title="Рыцари",
    options_type=Options,
    state_type=State,
    events_type=EVENTS,
    actions=frozenset({"fight", "pair", "white_black", "fight_on", "peace"}),
    queries=QUERIES,
    sounds=_SOUNDS,
    rules=rules,
    rounds=rules.rounds,
    narrator=narrator,
    advisor=advisor,
    chronicler=chronicle,
    storyteller=storyteller,
    informant=informant,
    host=host,
    screen=screen,
    spell_out=spell_out,
    setup_help=("Можно сказать: «полная армия», «десять рыцарей», «с ранениями», «пять раундов».",),
)
