"""A game's lesson: a real match that takes only the move just asked for. It is not saved."""

from collections.abc import Sequence

from voice_referee.dialogue import play
from voice_referee.dialogue.draft import Draft
from voice_referee.dialogue.reply import Reply
from voice_referee.dialogue.scene import Scene
from voice_referee.games.contract import Command, Lesson
from voice_referee.games.match import AnyGame
from voice_referee.russian import sentences, split_sentences


class Tutorial:
    def __init__(self, game: AnyGame, lesson: Lesson, interrupted: Scene) -> None:
        self.match = Draft(game, lesson.choices).start(seed=0)
        self.interrupted = interrupted
        self._tasks = list(lesson.tasks)
        self._farewell = lesson.farewell

    @property
    def finished(self) -> bool:
        return not self._tasks

    @property
    def scopes(self) -> tuple[str, ...]:
        return ("common.lesson", *play.scopes_of(self.match))

    @property
    def draft(self) -> Draft:
        return self.interrupted.draft

    def recap(self) -> str:
        return self._tasks[0][0] if self._tasks else self._farewell

    def reminder(self) -> str:
        """A task ends with what to say; what comes before is about the move just made."""
        return split_sentences(self.recap())[-1]

    def help(self) -> Sequence[str]:
        return (sentences("Идёт урок. Слова «закончить урок» прервут его.", self.reminder()),)

    def rules(self) -> Sequence[str]:
        return self.match.game.narrator.rules(self.match.table.options)

    def obey(self, command: Command, speaker: str | None) -> Reply:
        awaited = self._tasks[0][1]
        if command == "hint":
            return Reply(self.reminder(), suggest=awaited)
        if command == "undo" or (command != awaited and play.is_action(self.match, command)):
            return Reply(sentences("Сейчас нужен другой ход.", self.reminder()))
        if play.is_action(self.match, command):
            since, self.match = len(self.match.states), self.match.play(command)
            reply = play.told(self.match, since, brief=False)
        else:
            reply = play.answer(self.match, command, player=0)
        if command != awaited:
            return reply
        del self._tasks[0]
        return reply.saying(reply.say, self.recap())
