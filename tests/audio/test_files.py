import numpy as np
import pytest
import soundfile

from voice_referee.audio.recordings import WaveWriter, check_recording, read_recording
from voice_referee.audio.samples import RATE, mono
from voice_referee.errors import RefusalError


def tone(rate, seconds=2.0):
    return 0.5 * np.sin(2 * np.pi * 440 * np.arange(round(rate * seconds)) / rate)


@pytest.mark.parametrize(
    ("name", "rate", "channels"),
    [
        ("a.wav", 8000, 1),
        ("я.wav", 96_000, 2),
        ("a.flac", 22_050, 2),
        ("a.ogg", 48_000, 1),
        ("a.mp3", 44_100, 2),
    ],
)
def test_any_format_rate_and_channels_give_the_same_sound(tmp_path, name, rate, channels):
    soundfile.write(tmp_path / name, np.tile(tone(rate)[:, None], channels), rate)
    check_recording(tmp_path / name, 1)
    samples = np.concatenate(list(read_recording(tmp_path / name)))
    assert len(samples) == pytest.approx(2 * RATE, abs=RATE // 10)
    assert np.abs(np.fft.rfft(samples, RATE)).argmax() == 440
    assert samples.std() == pytest.approx(0.354, abs=0.02)


@pytest.mark.parametrize(
    ("write", "cause"),
    [
        (lambda path: None, "открыть"),
        (lambda path: path.write_bytes(b""), "пустой"),
        (lambda path: path.write_bytes(b"RIFF and nothing else"), "повреждена"),
        (lambda path: soundfile.write(path, [], RATE), "пустая"),
        (lambda path: soundfile.write(path, np.zeros(61 * 8000), 8000), "длинная"),
    ],
)
def test_bad_recordings_are_refused_by_name(tmp_path, write, cause):
    write(tmp_path / "clip.wav")
    with pytest.raises(RefusalError, match=rf"{cause}.*clip\.wav"):
        check_recording(tmp_path / "clip.wav", 1)


def test_a_recording_cut_short_is_refused_where_it_breaks(tmp_path):
    path = tmp_path / "clip.flac"
    soundfile.write(path, tone(RATE, 10), RATE)
    path.write_bytes(path.read_bytes()[:9000])
    with pytest.raises(RefusalError, match="повреждена"):
        list(read_recording(path))


def test_a_tape_can_be_played_even_if_it_was_never_closed(tmp_path):
    tape = WaveWriter(tmp_path / "game.wav")
    for _ in range(3):
        tape.write(tone(RATE, 1))
    assert soundfile.info(tmp_path / "game.wav").duration == 3
    tape.close()


def test_sound_on_the_second_channel_alone_keeps_its_sign():
    hiss = np.random.default_rng(0).normal(0, 1e-4, 2 * RATE)
    blocks = np.stack([hiss, tone(RATE)], axis=1, dtype=np.float32).reshape(100, -1, 2)
    assert np.concatenate([mono(each) for each in blocks]) == pytest.approx(
        tone(RATE) / 2, abs=0.01
    )
