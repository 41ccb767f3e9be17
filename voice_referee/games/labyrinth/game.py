"""The Labyrinth, put together from its secret and public sides."""

from typing import get_args

from voice_referee.games.contract import Aside
from voice_referee.games.game import Game
from voice_referee.games.labyrinth import chronicle
from voice_referee.games.labyrinth.chronicle.tour import tour
from voice_referee.games.labyrinth.dictation.workshop import MazeWorkshop
from voice_referee.games.labyrinth.events import EVENTS, AnyEvent
from voice_referee.games.labyrinth.lesson import LESSON, MINOTAUR_LESSON
from voice_referee.games.labyrinth.options import Options
from voice_referee.games.labyrinth.player import advisor, informant, screen, storyteller
from voice_referee.games.labyrinth.player.answers import stakes
from voice_referee.games.labyrinth.player.digest import DIGEST
from voice_referee.games.labyrinth.player.guide import SETUP_HELP
from voice_referee.games.labyrinth.player.heading import spell_out
from voice_referee.games.labyrinth.player.hunt import alarm, warning
from voice_referee.games.labyrinth.player.narration import likely_replies
from voice_referee.games.labyrinth.player.narrator import LabyrinthNarrator
from voice_referee.games.labyrinth.player.prospects import prospect, race
from voice_referee.games.labyrinth.player.records import solo_turns, variant
from voice_referee.games.labyrinth.referee import host, numbering
from voice_referee.games.labyrinth.referee.configuration import level_option
from voice_referee.games.labyrinth.referee.referee import Referee
from voice_referee.games.labyrinth.referee.rematch import generated_like
from voice_referee.games.labyrinth.referee.rules import RULEBOOK
from voice_referee.games.labyrinth.referee.state import State
from voice_referee.games.labyrinth.sounds import SOUNDS

_REFEREE = Referee(RULEBOOK)

LABYRINTH: Game[Options, State, AnyEvent] = Game(
    name="labyrinth",
    title="Лабиринт",
    options_type=Options,
    state_type=State,
    events_type=EVENTS,
    actions=_REFEREE.actions,
    queries=frozenset(
        {"where", "around", "been_here", "last_moves", "way_to", "torches", "where_minotaur"}
    ),
    sounds=SOUNDS,
    rules=_REFEREE,
    narrator=LabyrinthNarrator(),
    advisor=advisor,
    chronicler=chronicle,
    rounds=lambda table, state: state.rounds,
    lessons={None: LESSON, "minotaur": MINOTAUR_LESSON},
    asides=frozenset(get_args(Aside)),
    numbering=numbering,
    team_of=Options.team_of,
    level_option=level_option,
    stakes=stakes,
    warning=warning,
    alarm=alarm,
    workshop=MazeWorkshop(),
    setup_help=SETUP_HELP,
    generated_like=generated_like,
    variant=variant,
    solo_turns=solo_turns,
    storyteller=storyteller,
    digest=DIGEST,
    informant=informant,
    reveal=tour,
    board_fields=("mazes",),
    host=host,
    screen=screen,
    spell_out=spell_out,
    prospect=prospect,
    race=race,
    uneventful=frozenset({"moved", "again", "landmark", "warmer"}),
    likely_replies=likely_replies,
)
