"""Every game that the referee knows. The first is the default."""

from voice_referee.games.chain.game import CHAIN
from voice_referee.games.knights.game import KNIGHTS
from voice_referee.games.labyrinth.game import LABYRINTH
from voice_referee.games.match import AnyGame

_ALL: tuple[AnyGame, ...] = (LABYRINTH, CHAIN, KNIGHTS)
GAMES = {game.name: game for game in _ALL}
DEFAULT_GAME = _ALL[0]
