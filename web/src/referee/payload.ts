/** Reads the large files, which `tools/payload.ts` has compressed and cut into parts. */

import parts from "virtual:payload";

/** The app's own folder. Every script is one level below it. */
export const ROOT = new URL(/* @vite-ignore */ "../", import.meta.url);

export async function load(name: string): Promise<Uint8Array<ArrayBuffer>> {
  const pieces = await Promise.all((parts[name] ?? []).map(part));
  const plain = new Blob(pieces).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(plain).arrayBuffer());
}

/** Frees it now. The garbage collector lets tens of megabytes of such arrays pile up first. */
export function release({ buffer }: ArrayBufferView<ArrayBuffer>): void {
  (buffer as { transfer?(size: number): ArrayBuffer }).transfer?.(0); // Safari has it from 17.4
}

async function part(path: string): Promise<Blob> {
  const response = await fetch(new URL(path, ROOT));
  if (!response.ok) throw new Error(`${path}: ${String(response.status)}`);
  return response.blob();
}
