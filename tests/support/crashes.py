"""Kills the program, or fills its disk, at any one of its writes, by means of strace."""

import ctypes
import multiprocessing
import os
import shutil
import subprocess
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from tests.support.moving import contents
from tests.support.talk import FAMILY, Talk, saves_in
from voice_referee import Session
from voice_referee.desktop.moving import export_saves, import_saves
from voice_referee.dialogue.saving.saves import Saves
from voice_referee.errors import RefusalError
from voice_referee.storage.folder_store import FolderStore

FIXTURES = Path(__file__).parents[1] / "storage"
KILL, FULL_DISK = "signal=KILL", "error=ENOSPC"
_CALLS = {
    KILL: "/^(write|pwrite64|f.*sync|ftruncate|rename.*|unlink.*|mkdir.*|rmdir)$",
    FULL_DISK: "/^(write|pwrite64|mkdir.*)$",
}
_NO_ROOM = "на диске нет места"
_LET_ANYONE_TRACE = (0x59616D61, ctypes.c_ulong(-1))  # prctl: strace is a sibling, not a parent
_EVENING = (
    *("играем до двух побед", "вниз", "вверх", "отмени ход", "пас", "сдаюсь", "да"),
    *("реванш", "пас", "переименуй Машу в Дашу", "сдаюсь", "да", "отмени ход", "удали игру", "да"),
)


class Scene(NamedTuple):
    prepare: Callable[[Path], object]
    play: Callable[[Path], Iterator[str]]  # yields each thing as it is announced


def _prepare_a_game(home):
    Talk(home).open(FAMILY)


def _play_an_evening(home):
    with FolderStore(home).exclusively() as store:
        session = Session(Saves(store), seeds=iter(range(9)))
        session.open()
        yield from (session.read(line).reply.say for line in _EVENING)


def _prepare_an_import(home):
    """One game has gone on elsewhere and been won. The others, a maze and the rules are new."""
    _prepare_a_game(home)
    talk = Talk(shutil.copytree(home, home.with_name("elsewhere")))
    talk.open()
    talk.type("играем до двух побед", "вниз", "сдаюсь", "да")
    import_saves(talk.home, FIXTURES / "bundle-1.json")
    export_saves(talk.home, home / "moved")


def _import(home):
    yield import_saves(home, home / "moved")


def _migrate(home):
    with FolderStore(home).exclusively() as store:
        yield Session(Saves(store)).open().reply.say


def _fixture(name):
    return lambda home: shutil.copytree(FIXTURES / name, home)


SCENES = {
    "evening": Scene(_prepare_a_game, _play_an_evening),
    "import": Scene(_prepare_an_import, _import),
    "format 1": Scene(_fixture("format-1"), _migrate),
    "format 2": Scene(_fixture("format-2"), _migrate),
}


class Trials:
    def __init__(self, scene, fault, folder):
        self._scene, self._fault, self._folder = scene, fault, folder
        SCENES[scene].prepare(folder / "prepared")
        # What the saves hold before each announcement, and after the last.
        self._stages = [self._contents_of(self._fresh_home())]
        for _ in SCENES[scene].play(home := self._fresh_home()):
            self._stages.append(self._contents_of(home))
        self._run(self._fresh_home())
        calls = Counter(line.partition("(")[0] for line in self._trace() if "(" in line)
        self.writes = [(call, n + 1) for call in sorted(calls) for n in range(calls[call])]

    def check(self, call, number):
        """Nothing announced is lost, nothing is half done, and a second try does the rest."""
        home, fault = self._fresh_home(), self._fault
        when = f"{number}+" if fault == FULL_DISK else number
        announced, status = self._run(home, "-e", f"inject={call}:{fault}:when={when}")
        assert status == (0 if fault == FULL_DISK else -9), (call, number, status)
        allowed = self._stages[announced : announced + (2 if fault == KILL else 1)]
        assert self._contents_of(home) in allowed, (call, number, announced)
        if self._scene != "evening":
            list(SCENES[self._scene].play(home))
            assert contents(saves_in(home)) == self._stages[-1], (call, number)

    def _run(self, home, *injection):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload([__name__, "tests.support.warmed_up"])
        # Shared memory, since telling through a pipe would be one more write.
        announced, go = context.RawValue("i"), context.Event()
        process = context.Process(target=_play, args=(self._scene, home, announced, go))
        process.start()
        command = ["strace", "-p", str(process.pid), "-o", self._folder / "trace"]
        command += ["-e", f"trace={_CALLS[self._fault]}", *injection]
        with subprocess.Popen(command, stderr=subprocess.PIPE) as strace:
            assert b"attached" in strace.stderr.readline()
            go.set()
            process.join()
        return announced.value, process.exitcode

    def _trace(self):
        return (self._folder / "trace").read_text().splitlines()

    def _fresh_home(self):
        shutil.rmtree(self._folder / "home", ignore_errors=True)
        return shutil.copytree(self._folder / "prepared", self._folder / "home")

    def _contents_of(self, home):
        """Of a copy, since opening may migrate."""
        shutil.rmtree(self._folder / "copy", ignore_errors=True)
        return contents(saves_in(shutil.copytree(home, self._folder / "copy")))


def _play(scene, home, announced, go):
    ctypes.CDLL(None).prctl(*_LET_ANYONE_TRACE)
    go.wait()
    try:
        for said in SCENES[scene].play(home):
            if _NO_ROOM in said:
                break
            announced.value += 1
    except RefusalError as refusal:
        os._exit(_NO_ROOM not in refusal.say)
    os._exit(0)
