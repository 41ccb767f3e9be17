import re
from pathlib import Path

import pytest

from voice_referee.games.registry import GAMES
from voice_referee.language.library import Context, grammar_for

GUIDES = [
    Path(__file__).parents[2] / f"docs/ru/{name}.md"
    for name in ("README", "labyrinth", "minotaur", "voyage", "dominoes", "dictation")
]
SCOPES = (
    *(f"dictation.{scope}" for scope in ("entry", "sketch", "cell", "giving", "shelf")),
    *(
        f"{game}.{scope}"
        for game in GAMES
        for scope in ("play", "setup", "menu", "teams", "friends")
    ),
    *(f"common.{scope}" for scope in ("always", "match", "setup", "telling", "yes_no", "number")),
    *(f"questions.{scope}" for scope in ("always", "match", "seated")),
    "table.company",
    *(f"voyage.{scope}" for scope in ("always", "landed", "seated")),
)


@pytest.mark.parametrize("guide", GUIDES, ids=lambda path: path.name)
def test_every_phrase_in_the_guides_tables_is_understood(guide):
    rows = [line for line in guide.read_text(encoding="utf-8").splitlines() if line.startswith("|")]
    phrases = re.findall("«(.*?)»", "\n".join(rows))
    grammar = grammar_for(Context(SCOPES, players=("Маша", "Папа", "Вера", "Гриша")))
    assert len(phrases) > 10
    assert [phrase for phrase in phrases if not grammar.parse(phrase)] == []
