/**
 * Runs Whisper's two networks and the voiceprint's. What to feed them, and what their numbers mean,
 * is decided in Python. What one run hands to the next stays here.
 */

import { expose, transfer } from "comlink";
import { Tensor } from "onnxruntime-web/wasm";
import { release } from "./payload";
import { floats, session, startRuntime } from "./runtime";

type Tensors = Record<string, Tensor>;

const MEL_BANDS = 80;
const MOST_THREADS = 4;

const integers = (values: number[]) => new Tensor("int64", values.map(BigInt), [values.length]);

async function loadSessions() {
  await startRuntime(Math.min(navigator.hardwareConcurrency, MOST_THREADS));
  return {
    encoder: await session("encoder.onnx"),
    decoder: await session("decoder.onnx"),
    voices: await session("voiceprint.onnx"),
  };
}

function releaseAll(tensors: Tensors): Tensors {
  for (const { data } of Object.values(tensors)) release(data as Float32Array<ArrayBuffer>);
  return {};
}

const sessions = loadSessions();
const starts: Record<"published" | "adapted", Tensors> = { published: {}, adapted: {} };
let start = starts.published;
let audio: Tensors = {};
let past: Tensors = {};

/** The start's own tensors for those inputs, and for the rest a text that has not begun. */
function fromStart(names: readonly string[], kind: string): Tensors {
  const [heads = 0, , width = 0] = start.tail_audio0_keys?.dims ?? [];
  const nothingYet = floats(new Float32Array(), heads, 0, width);
  const wanted = names.filter((name) => name.startsWith(kind));
  return Object.fromEntries(wanted.map((name) => [name, start[name] ?? nothingYet]));
}

const whisper = {
  async ready(): Promise<void> {
    await sessions;
  },

  define(adapted: boolean, name: string, data: Float32Array, shape: number[]): void {
    starts[adapted ? "adapted" : "published"][name] = floats(data, ...shape);
  },

  async listen(mel: Float32Array, adapted: boolean): Promise<void> {
    const { encoder } = await sessions;
    start = starts[adapted ? "adapted" : "published"];
    [audio, past] = [releaseAll(audio), releaseAll(past)];
    audio = await encoder.run(
      {
        ...fromStart(encoder.inputNames, "tail"),
        mel: floats(mel, 1, MEL_BANDS, mel.length / MEL_BANDS),
      },
      encoder.outputNames.filter((name) => name.startsWith("audio")),
    );
  },

  async describeVoice(fine: Float32Array, coarse: Float32Array, weights: Float32Array) {
    const frames = weights.length;
    const { voices } = await sessions;
    const { voice } = await voices.run({
      fine: floats(fine, 1, MEL_BANDS, frames),
      coarse: floats(coarse, frames, 1, coarse.length / frames),
      weights: floats(weights, frames),
    });
    return voice?.data as Float32Array;
  },

  /** A row of scores for each token. */
  async score(tokens: number[], positions: number[], mask: Float32Array): Promise<Float32Array> {
    const { decoder } = await sessions;
    const { scores, ...present } = await decoder.run({
      ...audio,
      ...fromStart(decoder.inputNames, "past"),
      ...past,
      tokens: integers(tokens),
      positions: integers(positions),
      mask: floats(mask, tokens.length, mask.length / tokens.length),
    });
    releaseAll(past);
    past = Object.fromEntries(
      Object.entries(present).map(([name, value]) => [name.replace("present", "past"), value]),
    );
    const rows = scores?.data as Float32Array;
    return transfer(rows, [rows.buffer]);
  },
};

export type WhisperWorker = typeof whisper;

onmessage = ({ data: port }: MessageEvent<MessagePort>) => {
  expose(whisper, port);
};
