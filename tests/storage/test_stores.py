"""One contract for every store."""

import json

import pytest

from voice_referee.dialogue.saving.memory import MemoryStore
from voice_referee.phone.row_store import RowStore
from voice_referee.storage.folder_store import FolderStore

GAME = {
    "name": "x",
    "choices": "{}",
    "options": "{}",
    "seats": '["\'; DROP TABLE game"]',
    "over": False,
}


def steps(*numbers, text="ход"):
    return [
        {"number": n, "player": n or None, "command": text, "events": "[]", "state": "{}"}
        for n in numbers
    ]


class Reloaded:
    """A phone's store that is read anew from its committed rows for every call."""

    def __init__(self):
        self._store, self._rows = RowStore({}), {}

    def __getattr__(self, name):
        self._rows |= self._store.changes
        self._store = RowStore({key: text for key, text in self._rows.items() if text is not None})
        return getattr(self._store, name)


@pytest.fixture(params=["memory", "sqlite", "rows", "committed rows"])
def store(request, tmp_path):
    return {
        "memory": MemoryStore,
        "sqlite": lambda: FolderStore(tmp_path),
        "rows": lambda: RowStore({}),
        "committed rows": Reloaded,
    }[request.param]()


def test_a_new_store_is_empty(store):
    assert (store.read_document("settings"), store.game_numbers()) == (None, [])


def test_a_document_comes_back(store):
    store.write_document("settings", '{"a": 1}')
    store.write_document("settings", '{"б": 2}')
    assert json.loads(store.read_document("settings")) == {"б": 2}
    assert store.read_document("score") is None


def test_a_game_comes_back_as_plain_data(store):
    number = store.add_game(GAME, steps(0, 1))
    read = store.read_game(number), store.read_steps(number)
    assert json.dumps(read) == json.dumps((GAME, steps(0, 1)))


def test_records_are_copied_in_and_out(store):
    game, given = dict(GAME), steps(0)
    number = store.add_game(game, given)
    game["name"] = given[0]["command"] = store.read_steps(number)[0]["state"] = "changed"
    assert (store.read_game(number), store.read_steps(number)) == (GAME, steps(0))


@pytest.mark.parametrize(("first", "new"), [(3, (3, 4)), (1, ()), (2, (2,))])
def test_steps_are_added_taken_back_and_replaced(store, first, new):
    number = store.add_game(GAME, steps(0, 1, 2))
    changed = GAME | {"seats": "[]", "over": True}
    store.write_game(number, changed, first, steps(*new, text="другой"))
    assert store.read_steps(number) == steps(*range(first)) + steps(*new, text="другой")
    assert store.read_game(number) == changed


def test_a_number_is_never_used_again(store):
    first, second = (store.add_game(GAME, steps(0)) for _ in range(2))
    store.write_game(second, GAME, 0, [])
    assert first < second < store.add_game(GAME, steps(0))


def test_a_replaced_game_is_unlisted_but_kept(store):
    original = store.add_game(GAME, steps(0, 1))
    copy = store.add_game(GAME, steps(0), instead_of=original)
    assert store.game_numbers() == [copy]
    assert store.read_steps(original) == steps(0, 1)
