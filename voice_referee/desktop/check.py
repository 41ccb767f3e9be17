"""Tries the whole path from the speaker to the recognizer, and says what to mend."""

import time
from contextlib import closing

import numpy as np

from voice_referee.audio.echo import EchoGuard
from voice_referee.audio.levels import level_advice
from voice_referee.audio.samples import RATE, Samples, silence
from voice_referee.audio.sound_card import SoundCard
from voice_referee.desktop import engines, speaker_lead
from voice_referee.desktop.manner import Manner
from voice_referee.desktop.play_aloud import open_sound_card
from voice_referee.desktop.printing import print_line
from voice_referee.desktop.speech import Speech
from voice_referee.desktop.telling import print_only
from voice_referee.dialogue.heard import Heard
from voice_referee.dialogue.rehearsal import Rehearsal
from voice_referee.dialogue.reply import Exchange, Reply
from voice_referee.dialogue.saving.saves import Saves
from voice_referee.dialogue.settings import LEAD_IS_ON
from voice_referee.errors import RefusalError, with_detail
from voice_referee.hearing.listener import Listener
from voice_referee.hearing.native import native_listener
from voice_referee.hearing.recognizer import each_at_once
from voice_referee.hearing.self_test.trial import self_test
from voice_referee.hearing.sound import Notice, Sound
from voice_referee.russian import sentences
from voice_referee.speaking.voice import Voice
from voice_referee.storage import folders
from voice_referee.storage.folder_store import FolderStore

_PHRASES = ("влево", "чей ход", "взрываю стену справа")
_WAIT_SECONDS = 6.0


def check(manner: Manner) -> bool:
    """Whether all is well."""
    with closing(open_sound_card(manner)) as card:
        examination = _Examination(card)
        problems = examination.devices() + examination.hearing(manner)
        for problem in problems or [Notice("Всё в порядке, можно играть.")]:
            examination.tell(problem.say, problem.detail)
    return not problems


class _Examination:
    def __init__(self, card: SoundCard) -> None:
        self._card, self._speech = card, Speech(engines.load_voice(print_only), card)
        self._store = FolderStore(folders.home())
        self._settings = Saves(self._store).settings

    def tell(self, say: str, detail: str = "") -> None:
        print_line(with_detail(say, detail))
        self._speech.say(Reply(say), self._settings, interrupting=True)
        self._speech.finish()

    def devices(self) -> list[Notice]:
        card, voice = self._card, self._speech.voice
        if card.can_speak:
            self.tell("Проверка звука. Если вы меня слышите, динамик работает.")
        findings = {
            Notice("Нет динамика. Проверьте подключение.", "или укажите --speaker"): card.can_speak,
            Notice("Русский голос не установлен."): voice is not None,
            Notice(
                "Нет микрофона. Проверьте подключение.", "или укажите --microphone"
            ): card.can_hear,
        }
        return [problem for problem, fine in findings.items() if not fine]

    def hearing(self, manner: Manner) -> list[Notice]:
        if manner.model is None and engines.present_model(manner.engine) is None:
            return [Notice("Нужно загрузить модель распознавания речи.", "voice-referee models")]
        recognizer = engines.ready_recognizer(
            manner.engine, manner.model, Rehearsal().grammar(), self.tell
        )
        self.tell("Модель распознавания речи на месте. Проверяю её на готовых записях.")
        report = self_test(recognizer)
        self.tell(report.say)
        problems = [Notice(report.problem.say, report.problem.detail)] if report.problem else []
        if not self._card.can_hear:
            return problems
        listener = native_listener(recognizer, echo=EchoGuard())
        trials = [self._try(phrase, listener) for phrase in _PHRASES]
        advice = level_advice(np.concatenate([sound for _, sound in trials]))
        if not all(understood for understood, _ in trials):
            advice.append("Не все слова понятны. Говорите чётко, ближе к микрофону, без музыки.")
        if self._speech.voice and self._card.can_speak and any(fine for fine, _ in trials):
            self._choose_lead(self._speech.voice, listener)
        return problems + [Notice(text) for text in advice]

    def _choose_lead(self, voice: Voice, listener: Listener) -> None:
        self.tell(speaker_lead.WARNING)
        time.sleep(speaker_lead.SLEEP_SECONDS)
        self._speech.play(speaker_lead.count_aloud(voice, self._settings.gain))
        self._speech.finish()
        time.sleep(speaker_lead.LAG_SECONDS)
        answer, _ = self._ask(speaker_lead.QUESTION, listener, Rehearsal("number"))
        leads = {f"number {number}": number - 1 for number in speaker_lead.NUMBERS}
        if (lead := leads.get(_done(answer))) is None:
            return self.tell("Оставляю как было.")
        done = LEAD_IS_ON if lead else "Колонка ничего не глотает."
        try:
            troubles = self._keep_lead(lead) if lead != self._settings.lead else []
        except RefusalError as refusal:
            return self.tell(sentences("Настройка не сохранена.", refusal.say), refusal.detail)
        return self.tell(sentences(done, *troubles))

    def _keep_lead(self, lead: int) -> list[str]:
        with self._store.exclusively():
            saves = Saves(self._store)
            self._settings = saves.settings.model_copy(update={"lead": lead})
            saves.keep_settings(self._settings)
            return saves.take_troubles()

    def _try(self, phrase: str, listener: Listener) -> tuple[bool, Samples]:
        """Whether the phrase was understood, and the microphone's sound after the request."""
        answer, sound = self._ask(f"Произнесите «{phrase}» обычным голосом.", listener, Rehearsal())
        understood = _done(answer) == Rehearsal().read(phrase).command
        self.tell("Понятно." if understood else "Не разобрать." if answer else "Ничего не слышно.")
        return understood, sound

    def _ask(
        self, request: str, listener: Listener, session: Rehearsal
    ) -> tuple[Exchange | None, Samples]:
        self._card.read()
        print_line(request)
        self._speech.say(Reply(request), self._settings)
        sound, waited = [silence(0)], 0.0
        while waited < _WAIT_SECONDS and self._card.can_hear:
            block = self._card.read()
            self._speech.go_on()
            if not self._speech.busy:
                sound.append(block.heard)
                waited += len(block.heard) / RATE
            taken = listener.take(
                Sound(block.heard, time.monotonic(), block.played), session.grammar
            )
            for heard in list(each_at_once(taken)):
                answer = session.hear(heard) if isinstance(heard, Heard) else None
                if answer and (answer.decision != "ignore" or not self._speech.busy):
                    listener.note_reply(answer.decision, awaits_answer=False)
                    return answer, np.concatenate(sound)
        return None, np.concatenate(sound)


def _done(answer: Exchange | None) -> str:
    return answer.command or "" if answer and answer.decision == "act" else ""
