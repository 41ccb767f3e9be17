"""The networks and the storage, as the built app has them in Chromium."""

import asyncio
import base64

import numpy as np
import pytest
from playwright.sync_api import expect

from voice_referee.audio.recordings import whole_recording
from voice_referee.audio.samples import RATE
from voice_referee.audio.silero import FRAME, Silero
from voice_referee.audio.utterances import LONGEST_SECONDS
from voice_referee.hearing.self_test.clips import CLIPS

# Gives the detector's answers, after the largest search there is: no reading may end early.
IN_THE_WORKER = """
import base64
import numpy as np
from js import bridge
from voice_referee.hearing.whisper.looks import close_look

async def strain(recording, frame):
    samples, phone = np.frombuffer(base64.b64decode(recording), np.float32), bridge._phone
    networks, grammar = phone._networks, phone._session.grammar(0)
    await bridge.start_hearing()
    await close_look(networks, samples, grammar)
    return await networks.speech_probabilities(samples.reshape(-1, frame))

strain
"""


@pytest.fixture
def speech():
    """Of the longest utterance, and what the desktop's detector makes of it."""
    length = int((LONGEST_SECONDS + 1) * RATE) // FRAME * FRAME
    samples = np.concatenate([whole_recording(clip.path) for clip in CLIPS])[:length]
    return samples, asyncio.run(Silero().speech_probabilities(samples.reshape(-1, FRAME)))


def test_the_longest_utterance_fits_and_is_detected_as_on_the_desktop(speech, switch_on, host):
    samples, expected = speech
    tab = switch_on(microphone=False)
    tab.page.add_init_script("navigator.storage.persist = async () => false")
    tab.open(f"{host.address}?seed=1&preset=solo").play()
    [worker] = (each for each in tab.page.workers if "referee.worker" in each.url)
    found = worker.evaluate(
        "async ([source, ...values]) => (await python.runPython(source)(...values)).toJs()",
        [IN_THE_WORKER, base64.b64encode(samples).decode(), FRAME],
    )
    assert min(expected) < 0.1 and max(expected) > 0.9
    assert found == pytest.approx(expected, abs=1e-4)

    tab.follow("Меню", "Мои игры")
    expect(tab.page.get_by_text("главный экран")).to_contain_text("«Сохранить в файл»")
