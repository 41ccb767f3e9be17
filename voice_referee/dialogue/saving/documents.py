"""Data that belongs to no one game, such as the settings."""

import itertools
import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Generic, NamedTuple, TypeVar, cast

from pydantic import BaseModel

from voice_referee.dialogue.saving.store import DamagedError, Store, checksum
from voice_referee.errors import RefusalError, cause_of

_ModelT = TypeVar("_ModelT", bound=BaseModel)
LEFT_ALONE = "Файл оставляю как есть."


class Document(NamedTuple, Generic[_ModelT]):
    name: str
    model: type[_ModelT]  # with a default for every field
    genitive: str  # follows «файл»
    unreadable: str  # what to say then
    sealed: bool = False  # with a checksum, since a change in it would not be heard


class Documents:
    """One that cannot be read is reported and never written to. It goes on in a copy."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._troubles: dict[str, None] = {}
        self._known: dict[str, tuple[str, BaseModel]] = {}  # the copy in use, and its content

    def document(self, kind: Document[_ModelT], anew: bool = False) -> _ModelT:
        """As last kept, or with its defaults. Read it `anew` if another command may write it."""
        if anew or kind.name not in self._known:
            self._known[kind.name] = self._read(kind)
        return cast(_ModelT, self._known[kind.name][1])

    def keep(self, kind: Document[_ModelT], value: _ModelT) -> None:
        """It is kept when this returns. Otherwise nothing changes, and it raises `RefusalError`."""
        self.document(kind)
        name = self._known[kind.name][0]
        content = sealed(value) if kind.sealed else value.model_dump(mode="json")
        with writing(f"Не могу записать файл {kind.genitive}"):
            self._store.write_document(name, json.dumps(content, ensure_ascii=False, indent=2))
        self._known[kind.name] = name, value

    def erase(self, kind: Document[_ModelT]) -> None:
        """Every copy of it, a damaged one too."""
        names = itertools.chain([kind.name], _copies_of(kind.name))
        with writing(f"Не могу записать файл {kind.genitive}"):
            for name in itertools.takewhile(lambda it: self.has(kind._replace(name=it)), names):
                self._store.write_document(name, kind.model().model_dump_json())
        self._known[kind.name] = kind.name, kind.model()

    def hold(self, kind: Document[_ModelT], value: _ModelT) -> None:
        """Takes it to be so, without writing it."""
        self.document(kind)
        self._known[kind.name] = self._known[kind.name][0], value

    def has(self, kind: Document[_ModelT]) -> bool:
        with suppress(DamagedError, OSError):
            return self._store.read_document(kind.name) is not None
        return True

    def report(self, trouble: str) -> None:
        self._troubles[trouble] = None

    def take_troubles(self) -> list[str]:
        """What has gone wrong since the last call, as sentences."""
        troubles, self._troubles = list(self._troubles), {}
        return troubles

    def _read(self, kind: Document[_ModelT]) -> tuple[str, _ModelT]:
        name, trouble, copies = kind.name, "", _copies_of(kind.name)
        while True:
            try:
                if (text := self._store.read_document(name)) is None:
                    break
                if kind.sealed:
                    return name, unsealed(kind.model, json.loads(text))
                return name, kind.model.model_validate_json(text)
            except (DamagedError, ValueError, RecursionError):
                name, trouble = next(copies), f"{kind.unreadable} {LEFT_ALONE}"
            except OSError as error:  # it may be whole, so nothing must take its place
                said = f"Не могу прочитать файл {kind.genitive}: {cause_of(error)}."
                raise RefusalError(said, str(error)) from error
        if trouble and kind.name not in self._known:
            self.report(trouble)
        return name, kind.model()


def _copies_of(name: str) -> Iterator[str]:
    return (f"{name}-{number}" for number in itertools.count(2))


def sealed(value: BaseModel) -> dict[str, object]:
    content = value.model_dump(mode="json")
    return {**content, "checksum": _checksum_of(content)}


def unsealed(model: type[_ModelT], content: object) -> _ModelT:
    """Raises `ValueError` if it is not as it was sealed."""
    if not isinstance(content, dict) or content.pop("checksum", None) != _checksum_of(content):
        raise ValueError("the checksum does not match")
    return model.model_validate(content)


def _checksum_of(content: object) -> str:
    return checksum(json.dumps(content, sort_keys=True))


@contextmanager
def writing(failure: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise RefusalError(f"{failure}: {cause_of(error)}.", str(error)) from error
