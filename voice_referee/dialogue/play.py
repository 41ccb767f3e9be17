"""A game being played: actions, questions about it, and undo."""

from collections.abc import Sequence

from voice_referee.dialogue.archive import Archive, Saved
from voice_referee.dialogue.draft import UNNAMED, Draft
from voice_referee.dialogue.reply import NOTICE, UNDONE, Reply
from voice_referee.errors import RefusalError
from voice_referee.games.contract import Command, Player
from voice_referee.games.match import Match
from voice_referee.russian import listing, sentences

_ACTIONS_OF_ANY_GAME = frozenset({"give_up", "yes", "no", "number"})
_AFTERWARDS = "Скажите «реванш», чтобы сыграть ещё."
_OFFER = "Скажите «реванш», чтобы сыграть ещё, или «расскажи про игру», чтобы узнать всё."
_MOST_TUNES = 2


def scopes_of(match: Match) -> tuple[str, ...]:
    question = match.game.narrator.question(match.table)
    answers = (f"common.{question.answers}",) if question else ()
    return (*answers, f"{match.game.name}.play", "common.match")


def told(match: Match, since: int, brief: bool) -> Reply:
    """The steps from `since` on, led by the sounds of the first of them."""
    steps = match.table.steps[since:]
    tunes = dict.fromkeys(match.game.sounds[event.kind] for event in steps[0].events)
    return Reply(
        match.game.narrator.narrate(match.table, since, brief),
        tuple(tunes)[:_MOST_TUNES] or (NOTICE,),
        tuple(event.kind for step in steps for event in step.events),
    )


def is_action(match: Match, command: Command) -> bool:
    return command.split()[0] in match.game.actions | _ACTIONS_OF_ANY_GAME


def answer(match: Match, query: Command, player: Player) -> Reply:
    """Answers a command that changes nothing."""
    game = match.game
    if query == "whose_turn":
        return Reply(_whose_turn(match))
    if query == "story":
        if not match.over:
            raise RefusalError("Расскажу, когда игра закончится.")
        return Reply(game.chronicler.story(match.table, match.states))
    if query == "hint":
        if (turn := match.standing.turn) is None:
            return Reply(_whose_turn(match))
        hint = game.advisor.hint(match.table, turn)
        return Reply(hint.text, suggest=hint.command)
    text, seats = game.narrator.answer(match.table, player, query), match.table.seats
    # «Где я?» may come from someone whose turn has just passed, so say whom the answer is about.
    unclear = query != "why" and sum(seat.level is None for seat in seats) > 1
    name = seats[player].name
    return Reply(f"{name}. {text}" if unclear and name not in text else text)


def _whose_turn(match: Match) -> str:
    seats, standing = match.table.seats, match.standing
    if standing.turn is None:
        return sentences("Игра окончена.", _AFTERWARDS)
    name = seats[standing.turn].name
    return "Ваш ход." if len(seats) == 1 or name == UNNAMED else f"Ходит {name}."


class Play:
    def __init__(self, saved: Saved, archive: Archive) -> None:
        self._number, self.match = saved
        self._archive = archive

    @property
    def scopes(self) -> tuple[str, ...]:
        return scopes_of(self.match)

    @property
    def draft(self) -> Draft:
        return Draft.like(self.match)

    def opening(self, described: bool) -> Reply:
        match = self.match
        description = (
            "Начинаем!" if described else match.game.narrator.describe(match.table.options)
        )
        reply = told(match, 0, self._brief)
        return reply.saying(description, reply.say, self.reminder())

    def recap(self) -> str:
        """Repeats the last answer too: the program may have died before giving it."""
        match, last = self.match, self.match.last_human_step()
        narration = "" if last is None else told(match, last, brief=True).say
        names = [seat.name for seat in match.table.seats]
        company = f", играют {listing(names)}" if names[1:] else ""
        return sentences(
            "" if match.over else f"Идёт игра «{match.game.title}»{company}.",
            narration and f"Вот что было. {narration}",
            self.reminder(),
        )

    def reminder(self) -> str:
        return sentences(_whose_turn(self.match), self._question())

    def help(self) -> Sequence[str]:
        return (
            *self.match.game.narrator.help(self.match.table.options),
            "В любой игре есть команды «повтори», «отмени ход», «чей ход», «подскажи», «почему» "
            "и «сдаюсь».",
        )

    def rules(self) -> Sequence[str]:
        return self.match.game.narrator.rules(self.match.table.options)

    def is_out_of_turn(self, command: Command, speaker: str | None) -> bool:
        return is_action(self.match, command) and self._player(speaker) != self.match.standing.turn

    def obey(self, command: Command, speaker: str | None) -> Reply:
        if command == "undo":
            return self._undo()
        if is_action(self.match, command):
            return self._act(command)
        return answer(self.match, command, self._player(speaker))

    @property
    def _brief(self) -> bool:
        return self._archive.settings.brief

    def _player(self, name: str | None) -> Player:
        names = [seat.name for seat in self.match.table.seats]
        return names.index(name) if name else self.match.standing.turn or 0

    def _keep(self, match: Match) -> None:
        self._archive.update(Saved(self._number, match))
        self.match = match

    def _act(self, command: Command) -> Reply:
        since = len(self.match.states)
        self._keep(self.match.play(command))
        match, reply = self.match, told(self.match, since, self._brief)
        if match.over:
            afterword = match.game.chronicler.afterword(match.table, match.states)
            return reply.saying(
                reply.say, _AFTERWARDS if self._brief else sentences(afterword, _OFFER)
            )
        turn_changed = match.table.steps[-1].player != match.standing.turn
        return reply.saying(reply.say, self.reminder() if turn_changed else self._question())

    def _undo(self) -> Reply:
        if not getattr(self.match.table.options, "undo", True):
            raise RefusalError("В этой игре ходы не отменяются.")
        if (last := self.match.last_human_step()) is None:
            raise RefusalError("Отменять нечего.")
        self._keep(self.match.rewound(last))
        text = sentences("Ход отменён.", self.reminder())
        return Reply(text, (UNDONE,), ("undone",))

    def _question(self) -> str:
        question = self.match.game.narrator.question(self.match.table)
        return question.text if question else ""
