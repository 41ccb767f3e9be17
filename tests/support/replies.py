"""Everything that the referee can say."""

import ast
import re
from functools import cache
from importlib import import_module
from pathlib import Path

import voice_referee
from voice_referee.language.files import grammar_file
from voice_referee.language.library import Context, common_names, every_scope, guidance_for
from voice_referee.language.reader.wordings import plain
from voice_referee.voyage.chart import bundled

_SPEAKING_PACKAGES = (
    "dialogue",
    "storage",
    "audio",
    "desktop",
    "cli",
    "games/labyrinth/referee",
    "games/labyrinth/dictation",
)
_GAMES = ("labyrinth", "labyrinth.knowledge", "chain", "knights")


@cache
def game_replies():
    """The games' replies of every form, with 0, 1, 2, 5 and 21 of each thing."""
    modules = [import_module(f"tests.games.{name}.replies") for name in _GAMES]
    modules.append(import_module("tests.games.open_answers"))
    return sorted({reply for module in modules for reply in module.every_reply() if reply})


def literals(*packages):
    """The Russian strings written in those packages' source."""
    root, found = Path(voice_referee.__file__).parent, set()
    for path in (path for package in packages for path in root.glob(f"{package}/**/*.py")):
        nodes = list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
        docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
        texts = [n.value for n in nodes if isinstance(n, ast.Constant) and n not in docstrings]
        found |= {text for text in texts if re.search("[а-я]", str(text))}
    return sorted(found)


def guidance():
    """What the referee suggests, and the plain wordings that it reads back."""
    lines = [guidance_for(Context((scope,))) for scope in every_scope()]
    wordings = (*plain().wordings.values(), *plain().examples.values(), *plain().slots.values())
    files = {scope.partition(".")[0] for scope in every_scope()}
    lines += [
        it
        for name in files
        for it in grammar_file("voice_referee.grammars", name).contents.questions.values()
    ]
    return [*lines, *(each for group in wordings for each in group)]


def every_word():
    texts = [*game_replies(), *literals(*_SPEAKING_PACKAGES), *common_names(), *guidance()]
    texts += [f"{it.name} {it.story} {it.ending}" for it in bundled().islands.values()]
    return sorted(set(re.findall("[а-яё]+", " ".join(texts).lower())))
