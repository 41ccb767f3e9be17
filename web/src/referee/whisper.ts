/**
 * Whisper's two networks. What to feed them, and what their numbers mean, is decided in Python.
 * What one run hands to the next stays here.
 */

import { transfer } from "comlink";
import { Tensor } from "onnxruntime-web/wasm";
import { release } from "../release";
import { floats, session } from "./runtime";

type Tensors = Record<string, Tensor>;

const MEL_BANDS = 80;

const integers = (values: number[]) => new Tensor("int64", values.map(BigInt), [values.length]);

function releaseAll(tensors: Tensors): Tensors {
  release(...Object.values(tensors).map(({ data }) => data as Float32Array<ArrayBuffer>));
  return {};
}

const starts: Record<"published" | "adapted", Tensors> = { published: {}, adapted: {} };
let audio: Tensors = {};
let past: Tensors = {};

/** The decoder's inputs for a text that has not begun. */
function noText(names: readonly string[]): Tensors {
  const [heads = 0, , width = 0] = starts.published.tail_audio0_keys?.dims ?? [];
  const nothing = floats(new Float32Array(), heads, 0, width);
  const wanted = names.filter((name) => name.startsWith("past"));
  return Object.fromEntries(wanted.map((name) => [name, nothing]));
}

export async function loadWhisper() {
  const encoder = await session("encoder");
  const decoder = await session("decoder");
  return {
    define(adapted: boolean, name: string, data: Float32Array, shape: number[]): void {
      starts[adapted ? "adapted" : "published"][name] = floats(data, ...shape);
    },

    async listen(mel: Float32Array, adapted: boolean): Promise<void> {
      [audio, past] = [releaseAll(audio), releaseAll(past)];
      audio = await encoder.run(
        {
          ...starts[adapted ? "adapted" : "published"],
          mel: floats(mel, 1, MEL_BANDS, mel.length / MEL_BANDS),
        },
        encoder.outputNames.filter((name) => name.startsWith("audio")),
      );
    },

    /** A row of scores for each token. */
    async score(tokens: number[], positions: number[], mask: Float32Array): Promise<Float32Array> {
      const { scores, ...present } = await decoder.run({
        ...audio,
        ...noText(decoder.inputNames),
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
}
