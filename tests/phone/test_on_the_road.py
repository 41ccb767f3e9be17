"""The built app in Chromium, with its host gone, on a virtual sound card. Speech is synthetic."""

import time

import numpy as np
from playwright.sync_api import expect

from tests.support.festival import clips
from tests.support.people import three_players_evening
from tests.support.talk import FAMILY
from voice_referee.phone.address import link_to


def say(tab, card, clip, *, answered=False):
    """The next line, or the next answer: the echo of a cut reply may get an ignored line first."""
    tab.wait_until_listening()
    time.sleep(1.2)  # or it would be taken for a late echo
    count = len(tab.lines())
    card.speak(clip)
    while (line := tab.line(count))["decision"] == "ignore" and answered:
        count += 1
    return line


def test_with_no_host_it_resumes_hears_answers_and_outlives_its_microphone(
    switch_on, host, card, tmp_path
):
    question, blast, talk = clips("чей ход", "взрываю стену справа", "долго ещё ехать")
    tab = switch_on().open(f"{host.address}?seed=3&preset=kids&players=Маша,Папа")
    expect(tab.download("ready")).to_contain_text("Готово к дороге")
    tab.play()
    tab.type("кратко")
    assert tab.type("пас")["turn"] == "Папа"
    host.stop()

    card.echo(milliseconds=300)
    with (tmp_path / "speaker.raw").open("wb") as file:
        recorder = card.record("speaker.monitor", file)
    tab = switch_on(devices=card.devices).open(host.address)
    assert tab.play()["turn"] == "Папа"
    assert tab.page.evaluate("crossOriginIsolated")
    expect(tab.log).to_have_attribute("aria-live", "off")  # or each reply would be said twice

    line = say(tab, card, blast, answered=True)
    assert (line["command"], line["turn"]) == ("blast right", "Маша")
    assert say(tab, card, talk)["decision"] == "ignore"
    assert " ".join(tab.page.evaluate("spoken")).endswith(line["say"])
    recorder.kill()
    recorder.wait()
    assert np.count_nonzero(np.abs(np.fromfile(tmp_path / "speaker.raw", "<i2")) > 500) > 16_000

    tab.type("помощь")  # it names every move, and comes back into the microphone
    expect(tab.page.locator(".listening")).to_have_attribute("data-state", "speaking")
    time.sleep(3)
    arrow = tab.button("Кнопка Вправо").bounding_box()
    middle = arrow["x"] + arrow["width"] / 2, arrow["y"] + arrow["height"] / 2
    tab.page.mouse.click(*middle)  # only to stop it
    expect(tab.page.locator(".listening")).to_have_attribute(
        "data-state", "listening", timeout=3000
    )

    tab.page.evaluate("microphones.at(-1).getTracks()[0].stop()")  # as a call does
    expect(tab.log).to_contain_text("Микрофон работает")
    tab.page.keyboard.press("Escape")
    assert say(tab, card, question, answered=True)["command"] == "whose_turn"
    acted_on = [line["command"] for line in tab.lines()[1:] if line["decision"] == "act"]
    assert acted_on == ["blast right", "help", "whose_turn"], tab.lines()[-3:]


def test_by_the_button_it_hears_only_while_that_is_held(switch_on, host, card):
    left, down = clips("взрываю стену слева", "иду вниз")
    tab = switch_on(devices=card.devices).open(f"{host.address}?seed=3&preset=kids")
    tab.play()
    tab.follow("Меню", "Настройки")
    tab.page.get_by_label("Слушать").select_option("по кнопке")
    tab.follow("К игре")
    expect(tab.page.locator(".listening")).to_have_text("Слушаю по кнопке")
    time.sleep(1.2)
    card.speak(left)
    tab.button("Нажмите и говорите").hover()
    tab.page.mouse.down()
    card.speak(down)
    tab.page.mouse.up()
    assert tab.line(1)["command"] == "move down"


def test_a_speaker_that_swallows_beginnings_is_woken_before_the_words(switch_on, host, card):
    tab = switch_on(devices=card.devices).open(f"{host.address}?seed=3&preset=kids")
    tab.play()
    tab.type("колонка глотает начало")
    tab.wait_until_listening()
    tab.page.evaluate("""() => {
      const { start } = AudioBufferSourceNode.prototype;
      window.tunes = []; spoken.length = 0;
      AudioBufferSourceNode.prototype.start = function () {
        tunes.push(this.buffer.duration);
        start.call(this);
      };
    }""")
    tab.type("чей ход")
    tab.page.wait_for_function("() => spoken.length")
    assert tab.page.evaluate("tunes[0]") > 0.5


def test_it_learns_three_voices_and_is_hushed_by_one(switch_on, host, card):
    moves, advice, prompt = three_players_evening()
    maze = link_to(FAMILY.choices.drawings[0])
    address = f"{host.address}?preset=party&players=Аня,Боря,Вера#maze={maze}"
    tab = switch_on(devices=card.devices).open(address)
    tab.play()
    tab.type("кратко")
    for clip in moves:
        tab.page.keyboard.press("Escape")
        assert say(tab, card, clip)["events"] == ["moved"]
    assert say(tab, card, advice)["say"] == "Боря, сейчас ходит Аня."
    assert say(tab, card, prompt)["events"] == []
    assert say(tab, card, moves[3])["speaker"] == "Аня"

    tab.type("правила")
    expect(tab.page.locator(".listening")).to_have_attribute("data-state", "speaking")
    assert tab.answer_to(lambda: card.speak(*clips("стоп")))["command"] == "hush"
    expect(tab.page.locator(".listening")).to_have_attribute(
        "data-state", "listening", timeout=2000
    )
