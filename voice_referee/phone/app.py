"""One evening in a browser. The page's requests come here one at a time."""

import random
import traceback
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import IO, Any

from voice_referee.audio.samples import silence
from voice_referee.dialogue.draft import check_names, typed_names
from voice_referee.dialogue.evening.game_list import GameList
from voice_referee.dialogue.evening.scenes import Stage
from voice_referee.dialogue.moving.receiving import receive
from voice_referee.dialogue.moving.sending import send
from voice_referee.dialogue.reply import Exchange
from voice_referee.dialogue.saving.saves import Saves
from voice_referee.dialogue.session import Session
from voice_referee.dialogue.situation import Situation
from voice_referee.errors import RefusalError
from voice_referee.games.pictures import Picture
from voice_referee.hearing.listener import Listener
from voice_referee.hearing.sound import Notice
from voice_referee.hearing.voiceprints.printing import voiceprint_of
from voice_referee.hearing.whisper.recognizer import WhisperRecognizer
from voice_referee.language.reader.guessing import reader
from voice_referee.phone import address as links
from voice_referee.phone import progress, setup
from voice_referee.phone.contact import Contact
from voice_referee.phone.devices import Networks, Page
from voice_referee.phone.editor import Editor, Workbench, maze_in_file
from voice_referee.phone.microphone import Microphone
from voice_referee.phone.networks import BrowserNetworks
from voice_referee.phone.outbox import Outbox
from voice_referee.phone.row_store import RowStore
from voice_referee.phone.seats import about
from voice_referee.phone.shelf import Shelf, saved_game, shelf_of
from voice_referee.phone.sitting import Sitting
from voice_referee.phone.steps import MishapError, Steps
from voice_referee.replay.render import Replay, replay_of
from voice_referee.russian import sentences

_LESSON_BY_TOUCH = "Можно и нажимать кнопки: нужная светится."


@dataclass(frozen=True)
class Tick:
    someone_speaking: bool
    again_at_once: bool  # people are waiting for the computers' moves


class Phone:
    def __init__(
        self,
        page: Page,
        networks: Networks,
        model_folder: Path,
        rows: Mapping[str, str],
        clock: Callable[[], float],
    ) -> None:
        self._page, self._store, self._clock = page, RowStore(rows), clock
        self._networks = BrowserNetworks(networks, model_folder)
        recognizer = WhisperRecognizer(self._networks)
        self.listener = Listener(recognizer, self._networks, self._networks, clock)
        self.microphone = Microphone(self.listener)
        self._outbox = Outbox(clock, self.listener.reply_words)
        self._contact, self._stage = Contact(self._outbox), Stage.SETUP
        self._sitting = Sitting(self._store, clock)
        self._steps = Steps(page, self._store, self._sitting, self._outbox)

    @property
    def _session(self) -> Session:
        return self._sitting.session

    @property
    def _saves(self) -> Saves:
        return self._sitting.saves

    async def request(self, name: str, *values: Any) -> Any:
        """Calls one of the methods below. Raises `RefusalError` with what is left to be shown."""
        try:
            async with self._steps.step():
                return getattr(self, name)(*values)
        except MishapError as mishap:
            if name in ("open", "open_with"):  # there is no table to tell it at yet
                raise
            self._steps.tell_of_refusal(sentences(mishap.say, self._session.recap()))
            raise RefusalError("") from mishap.__cause__

    async def prepare(self) -> None:
        """All that would make the first command slow."""
        reader()
        await self._networks.load()
        await self.listener.recognizer.recognize(silence(0.5), self._session.grammar(self._clock()))
        await voiceprint_of(silence(0.5), self._networks)

    async def listen(self) -> None:
        """For ever."""
        while True:
            try:
                await self._answer_phrases()
            except Exception:  # each try waits for a frame, so this cannot spin
                traceback.print_exc()

    async def _answer_phrases(self) -> None:
        async for heard in self.microphone.results(lambda: self._session.grammar(self._clock())):
            try:
                async with self._steps.step():
                    if self._contact.mute:
                        continue
                    if isinstance(heard, Notice):
                        self._outbox.notify(heard.say)
                    else:
                        self._tell(self._session.hear(heard, self.microphone.heard_until))
            except RefusalError as refusal:
                self._steps.tell_of_refusal(refusal.say)

    def open(self, address: Mapping[str, str]) -> None:
        self._tell(self._sitting.open(address))

    def open_with(self, command: str, label: str) -> None:
        """From the first screen."""
        self._tell(self._sitting.open_with(command, label))

    def overview(self) -> progress.Overview:
        return progress.overview(self._saves, datetime.now().date())

    def islands(self) -> list[progress.Landing]:
        return progress.islands(self._saves, self._session.situation().people)

    def picture(self, player: int) -> Picture | None:
        """Apart from the view, so that no reply waits for a large map."""
        board = self._session.situation().board
        if not (board and board.game.screen and player < len(board.table.seats)):
            return None
        return board.game.screen.picture(board.table, player)

    def read(self, line: str) -> None:
        self._tell(self._session.read(line, self._clock()))

    def press(self, command: str, label: str) -> None:
        self._tell(self._session.press(command, label, self._clock()))

    def rename(self, old: str, typed: str) -> None:
        [new, *_] = _names_in(typed)
        self.press(about(about("rename", old), new), new)

    def join(self, typed: str) -> None:
        names = _names_in(typed)
        situation = self._session.situation()
        # In set-up the first name is the asker's own, and `join` would make a second player.
        first = situation.board is None and not situation.draft.names
        for place, name in enumerate(names):
            self.press(about("names" if first and not place else "join", name), name)

    def take_up(self, game: int) -> None:
        self._saves.update(saved_game(self._saves, game, over=False))
        self._tell(self._sitting.greet())

    def forget_game(self, game: int) -> None:
        """The screen has asked whether to."""
        if game not in GameList.of(self._saves).games:
            raise RefusalError("Такой игры нет.")
        self._saves.forget(game)
        if game == self._session.situation().game_number:
            self._tell(self._sitting.greet())

    def play_maze(self, file: bytes | None) -> None:
        """With no file, the one in the editor."""
        maze = self._editor().finished() if file is None else maze_in_file(file)
        self._tell(self._sitting.greet(links.with_maze(self._session.situation().draft, maze)))

    def show_maze_to_computer(self) -> None:
        editor = self._editor()
        self._tell(self._session.show_to_computer(editor.finished(), editor.rules))

    def keep_going(self) -> Tick:
        now, someone_speaking = self._clock(), self.listener.someone_speaking
        may_move = not self._contact.mute
        if may_move:
            self._sitting.pace.keep_going(self._outbox, now, someone_speaking)
        if not self._outbox.speaking:
            self._session.speech_ended(now)
        if not someone_speaking and (self._outbox.page_is_speaking or not self._outbox.speaking):
            self._session.prepare(now, typed=True)  # never ahead of a reply's first sound
        mid_round = self._session.computers_to_move and not self._session.watching
        return Tick(someone_speaking, again_at_once=may_move and mid_round)

    def note_speaking(self, speaking: bool) -> None:
        self._outbox.page_is_speaking = speaking

    def note_cut(self, sentence: str) -> None:
        self.listener.reply_words.note_cut(sentence)

    def note_voice(self, speaks: bool) -> None:
        self.listener.reply_words.speaks = speaks
        self.listener.own_voice.note_other_voice()

    def note_talk_button(self, held: bool) -> None:
        self.listener.button.move(held, self._clock())

    def listen_only_when_called(self, only: bool) -> None:
        self.listener.button.needed = only

    def note_microphone(self, state: str) -> None:
        self._contact.note_microphone(state, self._session)

    def note_mute(self, mute: bool) -> None:
        self._contact.note_mute(mute, self._session)

    def note_screen_may_sleep(self) -> None:
        self._contact.note_screen_may_sleep()

    def shelf(self, most: int = 20) -> Shelf:
        return shelf_of(self._saves, self._session.situation(), most)

    def replay(self, game: int | None) -> Replay:
        saved = saved_game(self._saves, game, over=True)
        self._saves.uncover(saved.card.boards)
        return replay_of(saved.match)

    def export_saves(self) -> str:
        """The file goes to the page in parts. This says what was left out of it."""
        return send(self._saves, self._page.add_to_file)

    def import_saves(self, file: IO[bytes]) -> str:
        saves, number = self._saves, self._session.situation().game_number
        said = receive(saves, file)
        if self._store.changes:  # the game on the table may have gone further on the other device
            self._sitting.reopen(number)
            self._outbox.recap(self._session.recap())
        return said

    def edit_maze(self, tool: str, column: int, row: int) -> Workbench:
        return self._editor().use(tool, column, row)

    def open_maze(self, file: bytes) -> Workbench:
        return self._editor().open(maze_in_file(file))

    def share_maze(self) -> dict[str, str]:
        maze = self._editor().for_a_friend()
        return {"text": maze.text, "link": links.link_to(maze)}

    def _tell(self, exchange: Exchange) -> None:
        self._outbox.tell(exchange, interrupting=not exchange.waits)
        if exchange.decision != "ignore":
            self.listener.note_reply(exchange.decision, self._session.awaits_answer)
            self._follow(self._session.situation())

    def _follow(self, situation: Situation) -> None:
        setup.remember(self._saves, situation)
        if situation.stage is Stage.LESSON and self._stage is not Stage.LESSON:
            self._outbox.notify(_LESSON_BY_TOUCH)
        self._stage = situation.stage

    def _editor(self) -> Editor:
        rules = links.for_a_maze(self._session.situation().draft).choices
        return Editor(self._saves, rules, random.getrandbits(48))


def _names_in(typed: str) -> list[str]:
    check_names(names := [name[:1].upper() + name[1:] for name in typed_names(typed)])
    return names
