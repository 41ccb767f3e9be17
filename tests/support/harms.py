"""Damages one page of one file among the saves, and checks what the referee makes of it."""

import shutil

from tests.support.talk import FAMILY, Talk
from voice_referee.russian import MOVES, count

PAGE = 4096


def _zeroed(data, start, chance):
    return data[:start] + bytes(len(data[start : start + PAGE])) + data[start + PAGE :]


def _cut(data, start, chance):
    return data[: start + chance.choice((0, chance.randrange(len(data[start : start + PAGE]))))]


def _flipped(data, start, chance):
    place = chance.choice([n for n in range(len(data))[start : start + PAGE] if data[n]] or [start])
    return data[:place] + bytes([data[place] ^ 1 << chance.randrange(8)]) + data[place + 1 :]


HARMS = {"zero": _zeroed, "cut": _cut, "flip": _flipped}


class Harms:
    """Over a game that Папа has won, and one that is being played."""

    FILES = ("games/1.sqlite3", "games/2.sqlite3", "index.sqlite3", "people.json", "matches.json")

    def __init__(self, folder, moves=24):
        self._prepared, self._home = folder / "prepared", folder / "home"
        (talk := Talk(self._prepared)).open(FAMILY)
        talk.type("до трёх побед", "вниз", "вверх", "сдаюсь", "да")
        talk.open(FAMILY)
        talk.type(*(["вниз", "вверх", "вверх", "вниз"] * moves)[:moves])
        talk.open()
        self._whole = talk.match

    def pages_of(self, file):
        return -(-(self._prepared / file).stat().st_size // PAGE)

    def check(self, file, harm, page, chance):
        """Returns the moves lost, or None if the whole game is."""
        shutil.rmtree(self._home, ignore_errors=True)
        talk, case = Talk(shutil.copytree(self._prepared, self._home)), (file, harm, page)
        path = talk.home / file
        path.write_bytes(damaged := HARMS[harm](path.read_bytes(), page * PAGE, chance))
        said, lost = talk.open().reply.say, None
        if not talk.match or talk.match.over:
            assert file == "games/2.sqlite3" and "не открыть" in said, (case, said)
            talk.type("начать")
        elif lost := len(self._whole.states) - len(talk.match.states):
            assert f" {count(lost, MOVES)}. " in said, (case, said)
            assert all(state in self._whole.states for state in talk.match.states), case
        else:
            assert talk.match.states[1:] == self._whole.states[1:], (case, said)
        assert talk.type("пас").reply.events == ("passed",), case
        played = talk.match
        talk.open()
        assert (talk.match, talk.score.wins()) == (played, {"Папа": 1}), case
        if file != "index.sqlite3":  # it only copies what the games hold
            assert path.read_bytes() == damaged or self._is_harmless(said), case
        return lost

    def _is_harmless(self, said):
        """A byte that nothing reads, such as a counter in the file's header."""
        return "поврежд" not in said
