"""A seeded random walk through whole conversations, checking what must always hold."""

import itertools
import random
from collections import Counter
from copy import copy, deepcopy
from datetime import datetime, timedelta
from functools import cache

from voice_referee import Session
from voice_referee.dialogue.evening.pending import QUESTION_SECONDS, after_other_words
from voice_referee.dialogue.handlers.commands import COMMANDS
from voice_referee.dialogue.heard import Heard
from voice_referee.dialogue.saving.memory import MemoryStore
from voice_referee.dialogue.saving.saves import Saves
from voice_referee.language.graph import ANY_WORD, START
from voice_referee.language.library import Context, grammar_for

YES = ["да", "да", "ага"]
OWN_WORDS = {
    "начинаем": ("new_game", "rematch", "retry", "code", "voyage", "daily"),
    "да, выключай": ("quit",),
    "да, меняй": (),
}
CORRECTIONS = [
    *("нет, вверх", "ой, влево", "нет взрываю справа", "то есть вниз", "нет, взрываю", "нет, пас"),
    *("нет, к тройке", "нет, первый против второго"),
]
PHRASES = [
    *("влево", "вправо", "вверх", "вниз", "тяну", "в бой", "все пары в бой") * 3,
    *YES * 3,
    *OWN_WORDS,
    *CORRECTIONS,
    *("нет", "нет не сдаюсь", "отмена", "взрываю", "стреляю", "слева", "один", "два", "три"),
    *("сдаюсь", "новая игра", "реванш", "закончить игру", "начать", "начать", "начать"),
    *("лабиринт", "цепочка", "рыцари", "детский", "пираты", "играют Маша и папа", "нас трое"),
    *("против компьютера", "два робота", "без компьютера", "без отмены", "обычные правила"),
    *("урок", "закончить урок", "мои игры", "помощь", "дальше", "повтори", "ведущий", "громче"),
    *("говори как сказочник", "как ходили роботы"),
    *("пауза", "продолжаем", "продолжаем", "продолжаем", "отмени ход", "расскажи про игру", "стоп"),
    *("я продиктую лабиринт", "три на три", "ряд один место один", "ряд три место два", "яма"),
    *("придумай сам", "придумай сам", "отдай остальным", "отдай компьютеру", "дуэль", "сохрани"),
    *("отложи диктовку", "отложи диктовку", "мои лабиринты", "удали лабиринт номер один"),
    *("слушай всегда", "на светофоре налево", "Маша, вниз", "Папа, нет, вверх", "смотри, коровы"),
    *("ты тут", "покажи карту", "где я не был", "сколько было ходов", "где папа", "что у робота"),
    *("добавь Гришу", "добавь папу", "добавь робота", "Гриша больше не играет", "убери Машу"),
    *("пропускай Гришу", "Маша спит", "разбуди Гришу", "Гриша пропускает ход", "убери робота"),
    *("классические рыцари", "самого сильного", "клином", "разведка", "на левые ворота"),
    *("кто у левых ворот", "кто проиграет моет посуду", "Маша и папа против мамы"),
    *("дай Грише фору", "фора Маше", "Гриша без форы"),
    *("назад", "прямо", "два шага вниз", "вверх и потом вправо", "пять на пять и четыре мины"),
    *("верни как было", "отмени два хода", "отмени круг", "вниз до упора", "этот же лабиринт"),
    *("переименуй Машу в Дашу", "ой нет", "вверх, отмена", "можно ли взорвать слева", "посложнее"),
    *("мин побольше", "ещё одну", "попробую-ка двинуть левее", "ведущий, абракадабра", "ну давай"),
    *("путешествие", "следующий остров", "лабиринт дня", "ещё раз", "скажи код", "код", "зеркало"),
    *("код зеркало глобус крыжовник пожарный", "давай все вместе", "с минотавром", "подскажи"),
    *("приедем через пять минут", "сходи за меня", "сходи за меня", "говори тише"),
    *(
        "не мешай",
        "можешь вмешиваться",
        "всё, надоело, выключи себя",
        "ой, перепутала, мне бы выше",
    ),
]
# Each walk begins in one of these, or it would seldom leave the default game.
GAMES = ("детский", "цепочка", "рыцари", "пираты", "с минотавром")
COMPANIES = ("я один", "играют Маша и папа", "играют Маша и робот")
# From anywhere. Those that are not needed are ignored or do no harm.
TO_A_NEW_GAME = ("стоп", "продолжаем", "новая игра", "да", "начать")


def random_sentence(grammar, chance):
    """Words that the grammar's graph accepts, the intent where they end, and the slots filled."""
    node, words, slots = START, [], ()
    while True:
        moves = grammar.graph.moves(node)
        known = sorted(word for word in moves if word != ANY_WORD)
        ends = [end for end in grammar.graph.closure(node) if end.node in grammar.endings]
        if ends and (not known or chance.random() < 0.5):
            text = " ".join(grammar.graph.spelling[word] for word in words)
            return text, grammar.endings[ends[0].node], slots + ends[0].slots
        if not known:  # it needs a name, and nobody is at the table
            return random_sentence(grammar, chance)
        words.append(chance.choice(known))
        node, filled = chance.choice(moves[words[-1]])
        slots += filled


@cache
def examples(scope):
    """For each command of the scope, some of its sentences."""
    grammar, chance, found = grammar_for(Context((scope,), ("Маша", "Папа"))), random.Random(0), {}
    for _ in range(1500):
        text, intent, _ = random_sentence(grammar, chance)
        found.setdefault(intent.pattern, []).append(text)
    return list(found.values())


class Walk:
    def __init__(self, seed):
        self.chance, self.seeds = random.Random(seed), itertools.count(seed * 1000)
        self.store, self.now, self.log = MemoryStore(), 0.0, []
        self.seen, self.given_up = Counter(), set()  # the games in which that was confirmed
        self.start()
        for line in (GAMES[seed % len(GAMES)], self.chance.choice(COMPANIES), "начать"):
            self.session.read(line)

    def start(self):
        # Half of the time, computers are so slow that each of their moves is left for `go_on`.
        stopwatch = self.chance.choice([None, itertools.count().__next__])
        self.session = Session(
            Saves(self.store, self.calendar), None, self.seeds, stopwatch=stopwatch
        )
        self.session.open()
        self.asked = None  # the command whose question may still be answered, and until when

    def calendar(self):
        """A day passes in a walk or two."""
        return datetime(2030, 1, 1, 12) + timedelta(seconds=10 * self.now)

    @property
    def state(self):
        return self.session._state

    def run(self, steps):
        try:
            for _ in range(steps):
                self.step()
        except Exception as error:
            error.add_note("\n".join(map(str, self.log[-12:])))
            raise
        return self.seen

    def step(self):
        roll = self.chance.random()
        if roll < 0.01 or self.session.leaving:
            self.restart()
        elif roll < 0.02:
            self.check_a_new_game_can_be_reached()
        elif roll < 0.07:
            self.now += self.chance.choice([5, QUESTION_SECONDS + 1, 600])
        elif self.session.computers_to_move and roll < 0.8:
            self.session.go_on()
            self.seen["go_on"] += 1
        elif roll < 0.09:  # by chance alone, these two seldom meet
            self.speak(self.chance.choice(CORRECTIONS))
            self.speak("да")
        elif roll < 0.45:
            scopes = sorted(
                {intent.scope for intent in self.session.grammar(self.now).endings.values()}
            )
            verbs = [sentences for scope in scopes for sentences in examples(scope)]
            self.speak(self.chance.choice(self.chance.choice(verbs)))
        else:
            self.speak(self.chance.choice(PHRASES))

    def speak(self, text):
        before, confidence = copy(self.state), self.chance.choice([1, 1, 1, 1, 1, 0.5, 0.1])
        settings, self.now = self.session.settings, self.now + 1
        before.pending, self.games_before = before.pending_at(self.now), len(self.store._games)
        meaning = self.session.grammar(self.now).parse(text)
        if confidence == 1 and self.chance.random() < 0.5:
            exchange = self.session.read(text, self.now)
        else:
            exchange = self.session.hear(Heard(text, meaning, confidence), self.now)
        self.log.append((self.now, text, confidence, exchange.decision, exchange.reply.say))
        self.seen[exchange.decision, (exchange.command or "").partition(" ")[0]] += 1
        if exchange.decision == "ignore":
            assert self.state.pending in (before.pending, after_other_words(before.pending))
            self.asked = self.asked if self.state.pending else None
            before.pending = self.state.pending
            assert (self.state, self.session.settings) == (before, settings)
        else:
            self.check_consent(text, confidence, before, exchange)
            self.check_turns(text, before, exchange)
            self.note_question(exchange)
        self.session.speech_ended(self.now)

    def check_consent(self, text, confidence, before, exchange):
        """Judged by what happened, not by what the session calls it."""
        was_playing = before.game and not before.game.match.over and not before.draft
        left_it = self.state.draft or len(self.store._games) > self.games_before
        gave_up = "give_up" in [step.command for step in self.new_steps_by_people(before)]
        gave_up |= "left" in exchange.reply.events
        if gave_up and exchange.command == "redo" and before.game.number in self.given_up:
            return
        replaced = "undone" in exchange.reply.events and len(set(exchange.reply.events)) > 1
        replaced &= exchange.command != "undo"  # computers may move after an undo
        deleted = before.game and not self.store._steps[before.game.number]
        abandoned = was_playing and left_it
        abandoned = abandoned and not (before.dictation and not self.state.draft)  # for his maze
        if self.session.leaving or gave_up or replaced or abandoned or deleted:
            command, deadline = self.asked or (None, 0)
            assert command == exchange.command
            assert confidence == 1 or command.startswith("code ")  # its check word is its guard
            assert self.now < deadline
            assert not text.startswith("не") or not COMMANDS[command.split()[0]].confirmation
            assert text not in OWN_WORDS or command.split()[0] in OWN_WORDS[text] or replaced
            self.seen["replaced" if replaced else "confirmed"] += 1
            if gave_up:
                self.given_up.add(before.game.number)

    def check_turns(self, text, before, exchange):
        """A correction spends no turn but that of the person who moved last."""
        steps = self.new_steps_by_people(before)
        last = before.game and before.game.match.last_human_step()
        if not steps or not last:
            return
        mover = before.game.match.table.steps[last].player
        corrected = text in CORRECTIONS and not (self.asked and self.asked[0])
        if (corrected and self.asked is None) or exchange.reply.events[0] == "undone":
            assert [step.player for step in steps] == [mover]

    def new_steps_by_people(self, before):
        if not (before.game and self.state.game) or self.state.game.number != before.game.number:
            return []
        table, old = self.state.game.match.table, before.game.match.table.steps
        pairs = itertools.zip_longest(table.steps, old)
        fresh = (new for new, earlier in pairs if new and new is not earlier and new != earlier)
        return [step for step in fresh if step.player is not None and not self.by_computer(step)]

    def by_computer(self, step):
        match = self.state.game.match
        return match.table.seats[step.player].level or step.player in match.present.asleep

    def note_question(self, exchange):
        aside = ("listen", "faster", "slower", "louder", "quieter", "brief", "wake_word", "no")
        aside += ("storyteller", "here", "lead", "volume", "speed", "sounds")
        if exchange.reply.say.startswith("Не понимаю.") and self.asked and self.now < self.asked[1]:
            self.asked = self.asked[0], self.now + QUESTION_SECONDS  # it asks the same again
        elif exchange.decision == "ask":
            self.asked = exchange.command, self.now + QUESTION_SECONDS
        elif self.asked and self.now < self.asked[1] and exchange.command.startswith(aside):
            still_open = exchange.command != "no" or exchange.reply.say.endswith("?")
            command = None if exchange.command == "no" else self.asked[0]
            self.asked = (command, self.now + QUESTION_SECONDS) if still_open else None
        else:
            self.asked = None

    def restart(self):
        game = self.state.game
        games = deepcopy(self.store._steps)
        self.start()
        for number, steps in games.items():  # computers may finish their moves, and no more
            assert self.store._steps[number][: len(steps)] == steps
            added = self.store._steps[number][len(steps) :]
            self.seen["computers went on after a restart"] += bool(added)
            assert not added or self.state.match.rewound(len(steps)).computer_to_move
            assert not added or (self.state.match.last_human_step() or 0) < len(steps)
        if game:
            saved = Saves(self.store).games(game.match.over)
            again = next((each.match for each in saved if each.number == game.number), None)
            assert (again or self.state.match).rewound(len(game.match.states)) == game.match
        self.log.append("restart")
        self.seen["restart"] += 1

    def check_a_new_game_can_be_reached(self):
        """On a copy, so that the walk goes on from where it was."""
        session, store = copy(self.session), deepcopy(self.store)
        session._state, session._addressing = copy(self.state), copy(session._addressing)
        session._state.saves = Saves(store)
        for line in TO_A_NEW_GAME:
            exchange = session.read(line, self.now)
        assert (exchange.command, len(store._games)) == ("start", len(self.store._games) + 1)
        self.seen["reached"] += 1
