"""Play through the microphone and the speaker."""

from contextlib import ExitStack, closing

from voice_referee.audio.echo import EchoGuard
from voice_referee.audio.files import Tape
from voice_referee.audio.samples import RATE
from voice_referee.audio.sound_card import SoundCard
from voice_referee.cli.commands.devices import open_sound_card
from voice_referee.cli.engines import load_recognizer
from voice_referee.cli.flags import Flags
from voice_referee.cli.keyboard import Keyboard
from voice_referee.cli.mouth import Mouth
from voice_referee.cli.output import notice, show
from voice_referee.dialogue.conversation import Conversation
from voice_referee.dialogue.reply import QUESTION, Exchange, Reply
from voice_referee.errors import RefusalError, spoken
from voice_referee.hearing.listener import Listener
from voice_referee.language.grammar import Grammar
from voice_referee.russian import sentences

# Sound that has waited longer is skipped: a reply to it would come too late to make sense.
_STALE_SECONDS = 2.5
_TALK_SECONDS = 8.0  # after the push-to-talk key
_NO_MICROPHONE = (
    "Нет микрофона. Пока он не появится, команды можно печатать "
    "(список устройств: voice-referee devices)."
)
_NO_SPEAKER = "Нет динамика. Пока он не появится, ответы будут на экране."
_NEWS = {
    ("can_hear", False): "Микрофон пропал. Игра сохранена. Жду, когда он вернётся.",
    ("can_hear", True): "Микрофон работает.",
    ("can_speak", False): "Динамик пропал. Игра сохранена. Жду, когда он вернётся.",
    ("can_speak", True): "Звук работает.",
}


def play_live(conversation: Conversation, flags: Flags) -> None:
    with ExitStack() as stack:
        tape = stack.enter_context(closing(Tape(flags.record))) if flags.record else None
        card = stack.enter_context(closing(open_sound_card(flags)))
        _LiveGame(conversation, flags, card, tape).run()


class _LiveGame:
    def __init__(
        self, conversation: Conversation, flags: Flags, card: SoundCard, tape: Tape | None
    ) -> None:
        self._conversation, self._flags, self._card, self._tape = conversation, flags, card, tape
        self._mouth = Mouth(card)
        self._echo = EchoGuard()
        self._listener: Listener | None = None  # no model is loaded until there is a microphone
        self._working = {"can_hear": card.can_hear, "can_speak": card.can_speak}
        self._had_speaker = False
        self._talk_until = 0.0

    def run(self) -> None:
        self._open()
        keyboard = Keyboard()
        while not self._conversation.host.leaving:
            self._listen()
            for line in keyboard.lines():
                self._read(line)
            if keyboard.closed and self._listener is None:
                break
            self._watch_devices()
            self._mouth.go_on()
        self._mouth.finish()

    @property
    def _now(self) -> float:
        return self._listener.seconds if self._listener else 0.0

    def _grammar(self) -> Grammar:
        return self._conversation.grammar(self._now)

    def _open(self) -> None:
        if not self._working["can_speak"]:
            notice(_NO_SPEAKER)
        if self._working["can_hear"]:
            self._start_listening()
        else:
            notice(_NO_MICROPHONE)
        exchange = self._conversation.open(self._flags.new)
        show(exchange, self._flags.json)
        missing = "" if self._working["can_hear"] else spoken(_NO_MICROPHONE)
        key = "Нажимайте клавишу ввода и затем говорите." if self._flags.push_to_talk else ""
        self._say(exchange.reply.saying(missing, exchange.reply.say, key))

    def _start_listening(self) -> None:
        try:
            recognizer = load_recognizer(self._flags, self._grammar(), self._announce_through)
        except RefusalError as refusal:
            self._say(Reply(refusal.spoken))
            self._mouth.finish()
            raise
        self._listener = Listener(recognizer, self._echo)
        self._card.read()  # nobody was listening yet

    def _listen(self) -> None:
        heard, played, after_gap = self._card.read()
        if self._tape:
            self._tape.write(heard + played)
        if self._listener is None:
            return
        stale = len(heard) > _STALE_SECONDS * RATE
        if stale or after_gap:
            self._listener.mind_the_gap()
        if stale:
            return
        cleaned = self._echo.clean(heard, played)
        # Someone who gets no answer says it again, and each time would be a move.
        unanswerable = self._had_speaker and not self._card.can_speak
        self._had_speaker |= self._card.can_speak
        if unanswerable or not self._card.can_hear or not self._key_is_down:
            cleaned = cleaned * 0
        for utterance in self._listener.feed(cleaned, self._grammar):
            exchange = self._conversation.hear(utterance, self._now)
            if exchange.decision != "ignore":
                self._talk_until = self._now + _TALK_SECONDS if exchange.decision == "ask" else 0.0
            self._deliver(exchange)
        self._card.someone_speaking = self._listener.someone_speaking

    @property
    def _key_is_down(self) -> bool:
        """A terminal tells of no key being let go, so a press holds for one command."""
        holding = self._now < self._talk_until or self._card.someone_speaking
        return holding or not self._flags.push_to_talk

    def _read(self, line: str) -> None:
        if self._conversation.host.leaving:
            return
        if line or self._listener is None:
            self._deliver(self._conversation.read(line, self._now), typed=True)
        else:
            self._talk_until = self._now + _TALK_SECONDS
            self._say(Reply("", (QUESTION,)))

    def _deliver(self, exchange: Exchange, typed: bool = False) -> None:
        show(exchange, self._flags.json, typed)
        if exchange.decision != "ignore":
            self._say(exchange.reply)

    def _say(self, reply: Reply) -> None:
        self._mouth.say(reply, self._conversation.host.archive.settings)

    def _announce_through(self, text: str) -> None:
        notice(text)
        self._say(Reply(spoken(text)))
        self._mouth.finish()

    def _watch_devices(self) -> None:
        working = {"can_hear": self._card.can_hear, "can_speak": self._card.can_speak}
        news = [_NEWS[state] for state in working.items() if state not in self._working.items()]
        self._working = working
        if not news:
            return
        notice(sentences(*news))
        if self._listener:
            self._listener.mind_the_gap()
        elif working["can_hear"]:
            self._start_listening()
        host = self._conversation.host
        recap = host.scene.recap() if all(working.values()) and not host.paused else ""
        self._say(Reply(sentences(*news, recap)))
