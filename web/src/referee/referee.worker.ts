/** Runs the Python referee, and lends it what only the browser has: the networks and the disk. */

import { expose, wrap } from "comlink";
import type { loadPyodide } from "pyodide";
import { commitRows, readRows } from "./database";
import { detector, speechProbability } from "./detector";
import { load, release, ROOT } from "./payload";
import type { Update } from "./protocol";
import type { WhisperWorker } from "./whisper.worker";

/** `Bridge` in `voice_referee/phone/bridge.py`. */
interface Bridge {
  request(name: string, ...values: unknown[]): Promise<string>;
  start_hearing(): Promise<void>;
  hear(samples: Float32Array, endedAt: number, speaking: boolean): void;
  earcon(tune: string): Float32Array<ArrayBuffer>;
}

// Only a worker has it, and the page's types lack it.
declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

const LIBRARY = "/referee";
let bridge: Bridge;
/** The file of saves that is being written. A browser keeps large blobs on its disk. */
let fileParts: Blob[] = [];

/** Python takes a file of saves a piece at a time. */
function readerOf(file: Blob) {
  let place = 0;
  return (size: number) =>
    new Uint8Array(new FileReaderSync().readAsArrayBuffer(file.slice(place, (place += size))));
}

async function startPython() {
  const folder = new URL("pyodide/", ROOT).href;
  const pyodide = (await import(/* @vite-ignore */ `${folder}pyodide.mjs`)) as {
    loadPyodide: typeof loadPyodide;
  };
  const stdLibURL = URL.createObjectURL(new Blob([await load("stdlib.zip")]));
  const [python, modules, files] = await Promise.all([
    pyodide.loadPyodide({ indexURL: folder, stdLibURL, packages: [] }),
    load("modules.zip"),
    load("files.zip"),
  ]);
  URL.revokeObjectURL(stdLibURL);
  python.FS.writeFile(`${LIBRARY}.zip`, modules, { canOwn: true });
  python.unpackArchive(files, "zip", { extractDir: LIBRARY });
  release(files);
  python.runPython(`import sys; sys.path[:0] = ["${LIBRARY}.zip", "${LIBRARY}"]`);
  python.runPython('import os; os.environ["IJSON_BACKEND"] = "python"'); // its others are native
  return python;
}

const referee = {
  async start(whisperPort: MessagePort, show: (update: Update) => void): Promise<void> {
    const whisper = wrap<WhisperWorker>(whisperPort);
    const [python, rows] = await Promise.all([startPython(), readRows()]);
    const module = python.pyimport("voice_referee.phone.bridge") as {
      Bridge(devices: object, rows: string, modelFolder: string): Bridge;
    };
    const devices = {
      show: (update: string) => {
        show(JSON.parse(update) as Update);
      },
      commit: (changes: string) => commitRows(JSON.parse(changes) as Record<string, string | null>),
      add_to_file: (part: Uint8Array<ArrayBuffer>) => void fileParts.push(new Blob([part])),
      ready: () => Promise.all([detector, whisper.ready()]),
      speech_probability: speechProbability,
      define: (...values: Parameters<WhisperWorker["define"]>) => whisper.define(...values),
      listen: (...values: Parameters<WhisperWorker["listen"]>) => whisper.listen(...values),
      score: (...values: Parameters<WhisperWorker["score"]>) => whisper.score(...values),
      describe_voice: (...values: Parameters<WhisperWorker["describeVoice"]>) =>
        whisper.describeVoice(...values),
      release,
    };
    bridge = module.Bridge(devices, JSON.stringify(rows), `${LIBRARY}/whisper-base`);
    Object.assign(self, { python, bridge }); // for the benchmark, and for a developer's console
  },

  request: async (name: string, values: unknown[]) =>
    bridge.request(name, ...values.map((each) => (each instanceof Blob ? readerOf(each) : each))),

  takeFile(): Blob {
    const file = new Blob(fileParts, { type: "application/json" });
    fileParts = [];
    return file;
  },

  startHearing: async () => bridge.start_hearing(),

  hear(samples: Float32Array, endedAt: number, speaking: boolean): void {
    bridge.hear(samples, endedAt, speaking);
  },

  earcon: (tune: string) => bridge.earcon(tune),
};

export type RefereeWorker = typeof referee;

expose(referee);
