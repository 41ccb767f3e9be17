"""Does one thing at a time, and tells nothing of it until it is on the disk."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace

from pydantic_core import to_json

from voice_referee.errors import RefusalError
from voice_referee.phone.devices import Page
from voice_referee.phone.outbox import Outbox
from voice_referee.phone.row_store import RowStore
from voice_referee.phone.sitting import Sitting
from voice_referee.phone.view import view_of
from voice_referee.russian import sentences

_NOT_SAVED = "Не могу сохранить, поэтому ничего не изменилось."
_FULL = "Освободите место на устройстве."
_REFUSED = "Браузер не даёт доступа к своему хранилищу. Закройте его и откройте снова."
_FAILED = "Произошла ошибка. Если она повторяется, начните новую игру."


class MishapError(RefusalError):
    """A step failed and was taken back. Unlike other refusals it holds no secret, so it is said."""


class Steps:
    def __init__(self, page: Page, store: RowStore, sitting: Sitting, outbox: Outbox) -> None:
        self._page, self._store, self._sitting, self._outbox = page, store, sitting, outbox
        self._one_at_a_time = asyncio.Lock()

    @asynccontextmanager
    async def step(self) -> AsyncIterator[None]:
        async with self._one_at_a_time:
            try:
                yield
                if self._store.changes:
                    await self._page.commit(self._store.changes)
            except RefusalError:
                if self._store.changes:
                    self._take_back()
                raise
            except OSError as error:
                self._take_back()
                cause = _FULL if "QuotaExceededError" in str(error) else _REFUSED
                raise MishapError(sentences(_NOT_SAVED, cause)) from error
            except Exception as error:  # a fault of ours must not cost the game, or the evening
                self._take_back()
                raise MishapError(_FAILED) from error
            self._store.note_committed()
            self._show()

    def tell_of_refusal(self, say: str) -> None:
        self._outbox.recap(say)
        self._show()

    def _take_back(self) -> None:
        self._outbox.drop()
        self._store.take_back()
        self._sitting.read_anew()
        self._sitting.session.hold_computers()

    def _show(self) -> None:
        session = self._sitting.session
        audible = session.settings.audible
        if told := [replace(it, tunes=audible(it.tunes, it.say)) for it in self._outbox.take()]:
            self._page.show(to_json({"told": told, "view": view_of(session)}).decode())
