"""The command line. docs/reference.md describes it."""

import argparse
import sys
from collections.abc import Sequence
from dataclasses import fields
from importlib.metadata import version
from pathlib import Path

from voice_referee.desktop.manner import Manner
from voice_referee.dialogue.rehearsal import CONTEXTS
from voice_referee.games.registry import GAMES

Flags = argparse.Namespace

_MANNER_NAMES = {"new": "start_at_once", "json": "as_json"}
_COMMANDS = {
    "play": "play by voice: resume the unfinished game or set a new one up (the default)",
    "demo": "play a short recorded game through the recognizer and the voice",
    "parse": "print a JSON line for each typed phrase",
    "hear": "print a JSON line for each recording",
    "check": "check the speaker, microphone, level and models, aloud",
    "devices": "list microphones and speakers",
    "models": "download what a trip without network needs, and list what is there",
    "replay": "tell the story of the last finished game",
    "mazes": "list the dictated mazes that were kept, or write one as a maze file",
    "saves": "carry games, the score and mazes to or from a phone or another computer",
}


def parse_flags(arguments: Sequence[str] | None) -> Flags:
    parser = argparse.ArgumentParser(
        prog="voice-referee", description="An offline voice referee for games played in Russian."
    )
    parser.add_argument("--version", action="version", version=version("voice-referee"))
    commands = parser.add_subparsers(dest="command", required=True)
    each = {
        name: commands.add_parser(name, help=text, description=text)
        for name, text in _COMMANDS.items()
    }
    _add_game_flags(each["play"])
    _add_input_flags(each["play"])
    for name in ("play", "demo"):
        each[name].add_argument(
            "--record", type=Path, metavar="FILE", help="write all sound to a WAV file"
        )
        each[name].add_argument("--json", action="store_true", help="print JSON lines only")
    for name in ("play", "demo", "hear", "check", "models"):
        each[name].add_argument("--engine", choices=("auto", "vosk", "whisper"), default="auto")
        each[name].add_argument("--model", metavar="NAME_OR_DIR", help="a model's name or folder")
    for name in ("play", "check"):
        for device in ("--microphone", "--speaker"):
            each[name].add_argument(
                device, type=_device, metavar="DEVICE", help="its number or part of its name"
            )
    for name in ("parse", "hear"):
        each[name].add_argument("--context", choices=CONTEXTS, default="play")
    for name in ("play", "parse", "hear"):
        each[name].add_argument(
            "--explain", action="store_true", help="say why each phrase was taken so"
        )
    for name in ("play", "hear"):
        each[name].add_argument(
            "--voice",
            type=_voice,
            action="append",
            default=[],
            metavar="NAME=FILE",
            help="learn that player's voice from a recording",
        )
    each["models"].add_argument(
        "--from",
        dest="carried",
        type=Path,
        metavar="FILE",
        help="install Vosk's model from its archive or unpacked folder, with no network",
    )
    each["hear"].add_argument("files", type=Path, nargs="+", metavar="FILE")
    each["replay"].add_argument("--out", type=Path, metavar="FILE", help="write an HTML page")
    each["mazes"].add_argument(
        "number", type=_natural, nargs="?", metavar="N", help="draw the maze with this number"
    )
    each["mazes"].add_argument(
        "--out", type=Path, metavar="FILE", help="write maze N, or the last one, for --maze"
    )
    add = each["saves"].add_mutually_exclusive_group(required=True).add_argument
    add("--out", type=Path, metavar="FILE", help="write them all to a new file")
    add("--from", dest="carried", type=Path, metavar="FILE", help="add those in the file")
    return parser.parse_args(_with_command(arguments))


def manner_from(flags: Flags) -> Manner:
    """A command that lacks some of these flags gets their defaults."""
    given = {_MANNER_NAMES.get(name, name): value for name, value in vars(flags).items()}
    return Manner(**{each.name: given[each.name] for each in fields(Manner) if each.name in given})


def asks_for_live_play(arguments: Sequence[str] | None) -> bool:
    """As far as can be told from arguments that may not parse."""
    command, *rest = _with_command(arguments)
    return command == "play" and not any(word.startswith(("--text", "--audio")) for word in rest)


def _with_command(arguments: Sequence[str] | None) -> list[str]:
    words = list(sys.argv[1:] if arguments is None else arguments)
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help", "--version")):
        words.insert(0, "play")
    return words


def _add_game_flags(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("what to play").add_argument
    add("--new", action="store_true", help="start at once; an unfinished game is kept")
    add("--game", choices=GAMES)
    add("--preset", metavar="NAME")
    add("--size", metavar="4x4")
    add("--seed", type=int, metavar="N")
    add("--players", metavar="Маша,Папа", help="names, in turn order")
    add("--bots", type=_natural, default=0, metavar="N", help="computer opponents")
    add("--level", choices=("easy", "normal", "hard"), default="normal", help="of the computer")
    add("--set", type=_assignment, action="append", default=[], metavar="OPTION=VALUE")
    add("--rules", metavar="FILE_OR_NAME", help="house rules: a TOML file, or a name kept earlier")
    add("--code", default="", metavar="WORDS", help="play the maze that these words stand for")
    add("--voyage", type=Path, metavar="FOLDER", help="your own islands, a TOML file each")
    add("--maze", type=Path, action="append", default=[], metavar="FILE", help="a drawn maze")


def _add_input_flags(parser: argparse.ArgumentParser) -> None:
    add = parser.add_mutually_exclusive_group().add_argument
    add("--text", action="store_true", help="typed input and printed replies")
    add("--audio", type=Path, action="append", metavar="FILE", help="hear a recording instead")
    add("--push-to-talk", action="store_true", help="listen only after Enter is pressed")
    parser.add_argument("--wake-word", action="store_true", help="obey only after «ведущий»")


def _natural(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"expected a number from 0 up, got {text!r}")
    return int(text)


def _assignment(text: str) -> tuple[str, str]:
    name, _, value = (part.strip() for part in text.partition("="))
    if not name or not value:
        raise argparse.ArgumentTypeError(f"expected OPTION=VALUE, got {text!r}")
    return name.lower(), value


def _voice(text: str) -> tuple[str, Path]:
    name, _, file = text.partition("=")
    if not name.strip() or not file:
        raise argparse.ArgumentTypeError(f"expected NAME=FILE, got {text!r}")
    return name.strip(), Path(file)


def _device(text: str) -> int | str:
    return int(text) if text.isdecimal() else text
