/** The page's end of the referee's worker. */

import { proxy, transfer, wrap } from "comlink";
import type { Answer, Requests, Update } from "./protocol";
import type { RefereeWorker } from "./referee.worker";

export class Refusal extends Error {}

export class Referee {
  /** Takes typed commands and buttons from then on. */
  readonly started: Promise<void>;
  private readonly worker;

  constructor(show: (update: Update) => void) {
    const python = new Worker(new URL("./referee.worker.ts", import.meta.url), { type: "module" });
    const whisper = new Worker(new URL("./whisper.worker.ts", import.meta.url), {
      type: "module",
    });
    const { port1, port2 } = new MessageChannel();
    whisper.postMessage(port1, [port1]);
    this.worker = wrap<RefereeWorker>(python);
    this.started = new Promise((resolve, reject) => {
      python.onerror = whisper.onerror = (event) => {
        reject(new Error(event.message));
      };
      this.worker.start(transfer(port2, [port2]), proxy(show)).then(resolve, reject);
    });
  }

  /** Rejects with a `Refusal` if the referee has a reason to tell the player. */
  async ask<Name extends keyof Requests>(
    name: Name,
    ...values: Parameters<Requests[Name]>
  ): Promise<ReturnType<Requests[Name]>> {
    await this.started;
    const text = await this.worker.request(name, values);
    const answer = JSON.parse(text) as Answer<ReturnType<Requests[Name]>>;
    if ("refusal" in answer) throw new Refusal(answer.refusal);
    return answer.result;
  }

  async startHearing(): Promise<void> {
    await this.started;
    await this.worker.startHearing();
  }

  hear(samples: Float32Array, speaking: boolean): void {
    void this.worker.hear(transfer(samples, [samples.buffer]), Date.now() / 1000, speaking);
  }

  /** What "export_saves" has written. */
  takeFile(): Promise<Blob> {
    return this.worker.takeFile();
  }

  earcon(tune: string): Promise<Float32Array<ArrayBuffer>> {
    return this.worker.earcon(tune);
  }
}
