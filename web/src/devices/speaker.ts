/** Says replies one after another: the event sounds, and over them the sentences. */

import { signal } from "@preact/signals";
import type { Settings, Told } from "../referee/protocol";
import { RATE } from "./resampler";

export interface Manner extends Settings {
  /** None leaves the words to the screen reader. */
  voice: SpeechSynthesisVoice | undefined;
}

const LOUDEST_NOTCH = 10;
// Phones sometimes never report an utterance's end, and the referee is deaf while it speaks.
const PATIENCE_MS = 4000;
const SLOWEST_LETTER_MS = 150;
const LONG_REPLY = 120; // letters
const TAP_MS = 300;
const UNDER_WORDS = 0.45; // of a tune's loudness
// A tune may begin with its side. The far one keeps a little, for a single earphone.
const SIDES: Partial<Record<string, number>> = { left: -0.85, right: 0.85 };
const LISTENING = "E6:40";
const TRIAL = "Голос вернулся.";

export class Speaker {
  readonly speaking = signal(false);
  /** It is saying something so long that people will tap blindly to stop it. */
  readonly holdingForth = signal(false);
  /** The voice is listed, but did not say the last thing that it was given. */
  readonly failed = signal(false);
  private readonly earcons = new Map<string, AudioBuffer>();
  private queue = Promise.resolve();
  private waiting = 0;
  private cut = new AbortController();
  private isUnlocked = false;

  constructor(
    private readonly context: AudioContext,
    private readonly render: (tune: string) => Promise<Float32Array<ArrayBuffer>>,
    private readonly onCut: (sentence: string) => void,
  ) {}

  /** Call it from a tap. An iPhone plays no sound and drops all speech until a tap has made some. */
  unlock(voice: SpeechSynthesisVoice | undefined): void {
    void this.context.resume().catch(() => undefined);
    if (!voice || (this.isUnlocked && !this.failed.value)) return;
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(" "), { voice }));
    this.isUnlocked = true;
  }

  say(told: Told, manner: Manner): void {
    const mayBeAsleep = manner.lead_tune && (!this.waiting || told.interrupting);
    if (told.interrupting) this.hush();
    const { signal: cut } = this.cut;
    this.waiting++;
    this.speaking.value = true;
    if (manner.voice && told.say.length > LONG_REPLY) this.holdingForth.value = true;
    this.queue = this.queue
      .then(() => this.playTunes(mayBeAsleep ? [manner.lead_tune] : [], manner.gain, cut))
      .then(() => this.play(told, manner, cut))
      .catch(console.error)
      .finally(() => {
        this.speaking.value = --this.waiting > 0;
        setTimeout(() => (this.holdingForth.value &&= this.speaking.value), TAP_MS);
      });
  }

  /** For a voice that has failed. If it says this, `failed` is over. */
  async tryAgain(manner: Manner): Promise<void> {
    if (manner.voice && !this.waiting)
      await this.speak(TRIAL, manner.voice, manner, this.cut.signal);
  }

  /** A sign that the referee listens. It is no speech, so he listens through it. */
  async chime(gain: number): Promise<void> {
    await this.sound(await this.earcon(LISTENING), gain, new AbortController().signal);
  }

  hush(): void {
    this.cut.abort();
    this.cut = new AbortController();
  }

  private async play(told: Told, manner: Manner, cut: AbortSignal): Promise<void> {
    const gain = manner.gain * (manner.voice && told.sentences.length ? UNDER_WORDS : 1);
    await Promise.all([this.playTunes(told.tunes, gain, cut), this.sayWords(told, manner, cut)]);
  }

  private async playTunes(tunes: string[], gain: number, cut: AbortSignal): Promise<void> {
    for (const tune of tunes) {
      const earcon = await this.earcon(tune);
      if (!cut.aborted) await this.sound(earcon, gain, cut, SIDES[tune.split(" ")[0] ?? ""]);
    }
  }

  private async sayWords(told: Told, manner: Manner, cut: AbortSignal): Promise<void> {
    for (const sentence of told.sentences) {
      if (!manner.voice || cut.aborted) return;
      await this.speak(sentence, manner.voice, manner, cut);
      if (this.failed.value) return;
    }
  }

  private async earcon(tune: string): Promise<AudioBuffer> {
    let buffer = this.earcons.get(tune);
    if (!buffer) {
      const samples = await this.render(tune);
      buffer = this.context.createBuffer(1, samples.length, RATE);
      buffer.copyToChannel(samples, 0);
      this.earcons.set(tune, buffer);
    }
    return buffer;
  }

  private async sound(
    buffer: AudioBuffer,
    gain: number,
    cut: AbortSignal,
    pan?: number,
  ): Promise<void> {
    if (this.context.state !== "running") return;
    const source = new AudioBufferSourceNode(this.context, { buffer });
    const volume = new GainNode(this.context, { gain });
    const placed = pan ? source.connect(new StereoPannerNode(this.context, { pan })) : source;
    placed.connect(volume).connect(this.context.destination);
    source.start();
    await until((done) => (source.onended = done), cut, buffer.duration * 1000 + PATIENCE_MS);
    volume.disconnect();
  }

  private async speak(text: string, voice: SpeechSynthesisVoice, manner: Manner, cut: AbortSignal) {
    const utterance = Object.assign(new SpeechSynthesisUtterance(text), {
      voice,
      lang: voice.lang,
      rate: manner.pace,
      volume: manner.volume / LOUDEST_NOTCH,
    });
    const outcome = { began: false, broke: false };
    const ended = await until(
      (done) => {
        utterance.onstart = () => (outcome.began = true);
        utterance.onend = done;
        utterance.onerror = () => {
          outcome.broke = true; // whatever its name: an iPhone calls every error "canceled"
          done();
        };
        speechSynthesis.speak(utterance);
      },
      cut,
      PATIENCE_MS + (text.length * SLOWEST_LETTER_MS) / manner.pace,
    );
    if (!cut.aborted) this.failed.value = ended ? outcome.broke : !outcome.began;
    if (ended) return;
    speechSynthesis.cancel();
    this.onCut(text);
  }
}

/** True if it ended by itself, and false if it was cut short or ran out of time. */
function until(begin: (done: () => void) => void, cut: AbortSignal, ms: number): Promise<boolean> {
  return new Promise((resolve) => {
    const finish = (ended: boolean) => {
      clearTimeout(timer);
      cut.removeEventListener("abort", giveUp);
      resolve(ended);
    };
    const giveUp = finish.bind(null, false);
    const timer = setTimeout(giveUp, ms);
    cut.addEventListener("abort", giveUp);
    begin(finish.bind(null, true));
  });
}
