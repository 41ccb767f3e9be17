/** Says replies one after another: the event sounds, then the sentences. */

import { signal } from "@preact/signals";
import type { Told } from "../referee/protocol";

export interface Manner {
  /** None leaves the words to the screen reader. */
  voice: SpeechSynthesisVoice | undefined;
  pace: number;
  gain: number;
  /** A tune that wakes a sleeping speaker, or nothing. */
  lead: string;
}

// A phone has its own volume keys, so the usual notch of the referee's is full scale here.
const USUAL_GAIN = 0.4;
// Phones sometimes never report an utterance's end, and the referee is deaf while it speaks.
const PATIENCE_MS = 4000;
const SLOWEST_LETTER_MS = 150;
const LONG_REPLY = 120; // letters
const TAP_MS = 300;
// A tune may begin with its side. The far one keeps a little, for a single earphone.
const SIDES: Partial<Record<string, number>> = { left: -0.85, right: 0.85 };
const LISTENING = "E6:40";

export class Speaker {
  readonly speaking = signal(false);
  /** It is saying something so long that people will tap blindly to stop it. */
  readonly holdingForth = signal(false);
  /** The voice is listed, but would not speak. */
  readonly failed = signal(false);
  private readonly earcons = new Map<string, AudioBuffer>();
  private queue = Promise.resolve();
  private waiting = 0;
  private cut = new AbortController();

  constructor(
    private readonly context: AudioContext,
    private readonly render: (tune: string) => Promise<Float32Array<ArrayBuffer>>,
    private readonly onCut: (sentence: string) => void,
  ) {}

  say(told: Told, manner: Manner): void {
    const mayBeAsleep = !this.waiting || told.interrupting;
    const tunes = manner.lead && mayBeAsleep ? [manner.lead, ...told.tunes] : told.tunes;
    if (told.interrupting) this.hush();
    const { signal: cut } = this.cut;
    this.waiting++;
    this.speaking.value = true;
    if (manner.voice && told.say.length > LONG_REPLY) this.holdingForth.value = true;
    this.queue = this.queue
      .then(() => this.play({ ...told, tunes }, manner, cut))
      .catch(console.error)
      .finally(() => {
        this.speaking.value = --this.waiting > 0;
        setTimeout(() => (this.holdingForth.value &&= this.speaking.value), TAP_MS);
      });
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
    for (const tune of told.tunes) {
      const earcon = await this.earcon(tune);
      if (!cut.aborted) await this.sound(earcon, manner.gain, cut, SIDES[tune.split(" ")[0] ?? ""]);
    }
    for (const sentence of told.sentences) {
      if (manner.voice && !cut.aborted) await this.speak(sentence, manner.voice, manner, cut);
    }
  }

  private async earcon(tune: string): Promise<AudioBuffer> {
    let buffer = this.earcons.get(tune);
    if (!buffer) {
      const samples = await this.render(tune);
      buffer = this.context.createBuffer(1, samples.length, this.context.sampleRate);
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
      volume: Math.min(1, manner.gain / USUAL_GAIN),
    });
    const ended = await until(
      (done) => {
        utterance.onstart = () => (this.failed.value = false);
        utterance.onend = done;
        utterance.onerror = ({ error }) => {
          if (error !== "canceled" && error !== "interrupted") this.failed.value = true;
          done();
        };
        speechSynthesis.speak(utterance);
      },
      cut,
      PATIENCE_MS + (text.length * SLOWEST_LETTER_MS) / manner.pace,
    );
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
