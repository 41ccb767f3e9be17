"""Carries out commands that have been understood, and moves between scenes."""

from collections.abc import Iterator, Sequence
from itertools import islice

from voice_referee.dialogue import settings
from voice_referee.dialogue.archive import Archive, Saved
from voice_referee.dialogue.draft import Draft
from voice_referee.dialogue.play import Play
from voice_referee.dialogue.reply import QUESTION, Reply
from voice_referee.dialogue.scene import Scene
from voice_referee.dialogue.setup import Setup
from voice_referee.dialogue.tutorial import Tutorial
from voice_referee.errors import RefusalError
from voice_referee.games.contract import Command
from voice_referee.games.registry import GAMES
from voice_referee.russian import Noun, cardinal, count, listing, sentences

_MOST_LISTED = 10  # an answer is a number up to ten
_MOVES = Noun("ход", "хода", "ходов")
_FIRST_GREETING = (
    "Здравствуйте! Я ведущий. Скажите «начать», и будем играть. "
    "Слово «урок» научит правилам, а слово «помощь» — настройкам."
)
_GENERAL_HELP = (
    "Ещё я понимаю слова «пауза», «правила», «урок», «новая игра», «мои игры» "
    "и «закончить игру». Слово «стоп» прервёт мой рассказ.",
    "Голос меняют команды «говори быстрее» или «медленнее», «громче» или «тише», «кратко» или "
    "«подробно». Если вокруг много разговоров, скажите «слушай по имени».",
)


class Host:
    def __init__(self, archive: Archive, draft: Draft, seeds: Iterator[int]) -> None:
        self.archive = archive
        self.scene: Scene = Setup(draft, archive)
        self.paused = False
        self.leaving = False
        self._seeds = seeds
        self._wished = None if draft == Draft() else draft  # from flags, until it is played
        # The only `Play` that may write: an older one of the same game would be out of date.
        self._play: Play | None = None
        self._untold: Sequence[str] = ()
        self._listed: list[Saved] = []
        self._last_said = Reply("")

    @property
    def scopes(self) -> tuple[str, ...]:
        if self.paused:
            return ("common.paused",)
        return (
            *(("common.choosing",) if self._listed else ()),
            *(("common.telling",) if self._untold else ()),
            *self.scene.scopes,
            *(("common.afterwards",) if self._play and self._play.match.over else ()),
            "common.always",
        )

    @property
    def mid_game(self) -> bool:
        return isinstance(self.scene, Play) and not self.scene.match.over

    def is_out_of_turn(self, command: Command, speaker: str | None) -> bool:
        return isinstance(self.scene, Play) and self.scene.is_out_of_turn(command, speaker)

    def greet(self, start_at_once: bool) -> Reply:
        """Raises `RefusalError` if a game was to start at once and cannot."""
        if start_at_once:
            reply = self._start(self.scene.draft, described=False)
        elif saved := next(self.archive.games(over=False), None):
            reply = Reply(sentences("С возвращением!", self._take_up(saved).recap()))
        elif saved := next(self.archive.games(over=True), None):
            self._take_up(saved)
            reply = Reply(sentences("Здравствуйте! Прошлая игра окончена.", self._set_up().say))
        else:
            reply = Reply(_FIRST_GREETING)
        self._last_said = reply.saying(*self.archive.take_troubles(), reply.say)
        return self._last_said

    def obey(self, command: Command, speaker: str | None) -> Reply:
        if command == "repeat":
            return Reply(self._last_said.say, self._last_said.tunes)
        if command == "listen":
            return Reply("Слушаю.", (QUESTION,))
        if command == "hush":
            return Reply("")
        untold, listed, self._untold, self._listed = self._untold, self._listed, (), []
        try:
            if command == "more":
                reply = self._tell(untold)
            elif command.startswith("choose"):
                reply = self._reopen(listed, int(command.split()[1]))
            else:
                reply = self._dispatch(command, speaker)
        except RefusalError as refusal:
            reply = Reply(refusal.spoken)
        self._last_said = reply
        return reply

    def _dispatch(self, command: Command, speaker: str | None) -> Reply:
        handlers = {
            "pause": self._pause,
            "resume": self._resume,
            "quit": self._quit,
            "help": lambda: self._tell([*self.scene.help(), *_GENERAL_HELP]),
            "rules": lambda: self._tell(self.scene.rules()),
            "new_game": self._set_up,
            "start": lambda: self._start(self.scene.draft, described=True),
            "rematch": lambda: self._start(self.scene.draft, described=True),
            "cancel": self._go_back,
            "drop": lambda: Reply(sentences("Хорошо.", self.scene.reminder())),
            "saved_games": self._list_games,
            "lesson": self._teach,
        }
        if command in handlers:
            return handlers[command]()
        if command in settings.COMMANDS:
            changed, text = settings.adjusted(self.archive.settings, command)
            self.archive.keep_settings(changed)
            return Reply(text)
        if command in ("undo", "story") and isinstance(self.scene, Setup) and self._play:
            self.scene = self._play
        reply = self.scene.obey(command, speaker)
        if isinstance(self.scene, Tutorial) and self.scene.finished:
            return reply.saying(reply.say, self._go_back().say)
        return reply

    def _pause(self) -> Reply:
        self.paused = True
        return Reply("Жду. Скажите «продолжаем», когда будете готовы.")

    def _resume(self) -> Reply:
        self.paused = False
        return Reply(sentences("Играем.", self.scene.reminder()))

    def _quit(self) -> Reply:
        self.leaving = True
        return Reply("До встречи!")

    def _tell(self, parts: Sequence[str]) -> Reply:
        first, *self._untold = parts
        return Reply(sentences(first, "Скажите «дальше», и я продолжу." if self._untold else ""))

    def _set_up(self) -> Reply:
        self.scene = Setup(self._wished or self.scene.draft, self.archive)
        return Reply(self.scene.recap())

    def _start(self, draft: Draft, described: bool) -> Reply:
        play = self._take_up(self.archive.add(draft.start(next(self._seeds))))
        self._wished = None
        return play.opening(described)

    def _take_up(self, saved: Saved) -> Play:
        self.scene = self._play = Play(saved, self.archive)
        return self._play

    def _go_back(self) -> Reply:
        earlier = self.scene.interrupted if isinstance(self.scene, Tutorial) else self._play
        if earlier is None:
            raise RefusalError("Возвращаться некуда. Скажите «начать», и сыграем.")
        self.scene = earlier
        return Reply(earlier.recap())

    def _teach(self) -> Reply:
        interrupted = self.scene.interrupted if isinstance(self.scene, Tutorial) else self.scene
        self.scene = next(
            Tutorial(game, game.lesson, interrupted)
            for game in (self.scene.draft.game, *GAMES.values())
            if game.lesson
        )
        return Reply(self.scene.recap())

    def _list_games(self) -> Reply:
        begun = (saved for saved in self.archive.games(over=False) if len(saved.match.states) > 1)
        self._listed = list(islice(begun, _MOST_LISTED))
        entries = [_entry(place, saved) for place, saved in enumerate(self._listed, 1)]
        closing = "Какую продолжить? Назовите номер." if entries else "Незаконченных игр нет."
        return Reply(sentences(*self.archive.take_troubles(), *entries, closing), (QUESTION,))

    def _reopen(self, listed: list[Saved], place: int) -> Reply:
        if not 1 <= place <= len(listed):
            self._listed = listed
            raise RefusalError("В списке такой нет. Назовите другой номер.")
        self.archive.update(listed[place - 1])
        return Reply(self._take_up(listed[place - 1]).recap())


def _entry(place: int, saved: Saved) -> str:
    table = saved.match.table
    names = [seat.name for seat in table.seats]
    company = listing(names) if len(names) > 1 else "в одиночку"
    moves = count(len(table.steps) - 1, _MOVES)
    return f"Номер {cardinal(place)}: «{saved.match.game.title}», {company}, {moves}."
