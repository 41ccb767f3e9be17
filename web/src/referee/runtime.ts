/** ONNX Runtime. Each worker that imports this gets a copy, with threads of its own. */

import { env, InferenceSession, Tensor } from "onnxruntime-web/wasm";
import runtimeUrl from "onnxruntime-web/ort-wasm-simd-threaded.mjs?url";
import { load, release } from "./payload";

export const floats = (data: Float32Array, ...shape: number[]) =>
  new Tensor("float32", data, shape);

export async function startRuntime(threads: number): Promise<void> {
  env.wasm.wasmBinary = await load("onnxruntime.wasm");
  env.wasm.wasmPaths = { mjs: new URL(runtimeUrl, import.meta.url).href };
  env.wasm.numThreads = crossOriginIsolated ? threads : 1;
}

export async function session(name: string, freeDimensionOverrides = {}) {
  // A memory pattern would be kept for every length of speech.
  const options = { enableMemPattern: false, freeDimensionOverrides };
  const graph = await load(name);
  const loaded = await InferenceSession.create(graph, options);
  release(graph);
  delete env.wasm.wasmBinary; // it has been compiled
  return loaded;
}
