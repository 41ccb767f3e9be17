"""Standard streams that are terminals, closed or full."""

import os
import select
import shlex
import subprocess

import pytest

from tests.support.product import COMMAND, json_lines

termios = pytest.importorskip("termios", reason="needs POSIX")

LEFT_ARROW = "\x1b[D"


@pytest.mark.parametrize(
    ("redirection", "cause"),
    [("<&-", "ввод закрыт"), ("</dev/null >/dev/full", "Не могу напечатать")],
)
@pytest.mark.parametrize("command", ["play --text", "play --text --json"])
def test_a_stream_that_cannot_be_used_gets_a_message(command, redirection, cause):
    line = f"{shlex.join(COMMAND)} {command} {redirection}"
    result = subprocess.run(line, shell=True, stderr=subprocess.PIPE, encoding="utf-8")
    assert (result.returncode, cause in result.stderr, "Traceback" in result.stderr) == (
        2,
        True,
        False,
    )


def test_arrow_keys_edit_a_typed_line():
    keyboard, terminal = os.openpty()
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), terminal)
    environment = os.environ | {"TERM": "xterm", "LC_ALL": "C.UTF-8"}
    with subprocess.Popen([*COMMAND, "--new", "--text"], env=environment, **streams) as game:
        try:
            shown = b""
            while termios.tcgetattr(terminal)[3] & termios.ICANON:  # until the editor takes over
                assert game.poll() is None
                select.select([], [], [], 0.05)
            os.write(keyboard, f"пс{LEFT_ARROW}а\n".encode())
            while "пропущен".encode() not in shown:
                assert select.select([keyboard], [], [], 30)[0], shown.decode()
                shown += os.read(keyboard, 4096)
        finally:
            game.kill()


def test_key_codes_that_reach_a_line_unedited_are_dropped():
    assert json_lines("parse", typed=[f"вле{LEFT_ARROW}во"])[0]["command"] == "move left"
