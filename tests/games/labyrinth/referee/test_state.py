"""Saved games must load for ever."""

from tests.games.labyrinth.play import Game, drawn
from voice_referee.games.labyrinth.game import LABYRINTH

SAVED = (
    '{"mazes":[{"openings":["a42","103","841"],"treasures":[[[1,1],"real"]],'
    '"pits":[[[2,0],[0,2]]],"arsenals":[],"hospitals":[],"dens":[],"river":[]}],'
    '"walkers":[{"start":[1,0],"cell":[0,0],"mines":3,"bullets":0,"carrying":null,"visited":[],'
    '"turns":1,"skips":0,"passes":0,"shielded":false,"illness":null,"immune":false,"out":false}],'
    '"turn":0,"winner":null}'
)


def test_the_first_saved_format_still_means_the_same_position():
    assert LABYRINTH.state_type.model_validate_json(SAVED) == Game(drawn("sample")).play(
        "move left"
    ).state.model_copy(update={"rounds": 0})
