/**
 * Silero's network, which tells speech from other sound, for one stream.
 *
 * It is written out because it runs every 32 ms. ONNX Runtime has one pool of threads for all its
 * networks, and after each run they spin, which would keep a third of a core busy all evening.
 */

import { readArchive } from "./archive";

const WINDOW = 256;
const BANDS = WINDOW / 2 + 1;
const HOP = 128;
const MIRRORED = 64;
const STRIDES = [1, 2, 2, 1];
const STATE = 128;

type Vector = Float32Array;

const at = (vector: Vector, place: number) => vector[place] ?? 0;
const sigmoid = (value: number) => 1 / (1 + Math.exp(-value));
const relu = (vector: Vector) => vector.map((value) => Math.max(value, 0));

/** Adds `matrix` × `vector` to `sums`. Four rows at a time are much faster than one. */
function addProduct(sums: Vector, matrix: Vector, vector: Vector): Vector {
  const width = vector.length;
  const startOf = (row: number) => Math.min(row, sums.length - 1) * width;
  for (let row = 0; row < sums.length; row += 4) {
    const [a, b, c, d] = [startOf(row), startOf(row + 1), startOf(row + 2), startOf(row + 3)];
    let [first, second, third, fourth] = [0, 0, 0, 0];
    for (let column = 0; column < width; column++) {
      const value = at(vector, column);
      first += at(matrix, a + column) * value;
      second += at(matrix, b + column) * value;
      third += at(matrix, c + column) * value;
      fourth += at(matrix, d + column) * value;
    }
    addAt(sums, row, first);
    addAt(sums, row + 1, second);
    addAt(sums, row + 2, third);
    addAt(sums, row + 3, fourth);
  }
  return sums;
}

function addAt(sums: Vector, row: number, value: number): void {
  if (row < sums.length) sums[row] = at(sums, row) + value;
}

/** The size of each frequency in each window. */
function spectra(frame: Vector, basis: Vector): Vector[] {
  const sound = new Float32Array(frame.length + MIRRORED);
  sound.set(frame);
  sound.set(frame.slice(-MIRRORED - 1, -1).reverse(), frame.length);
  const [cosines, sines] = [basis.subarray(0, BANDS * BANDS), basis.subarray(BANDS * BANDS)];
  return Array.from({ length: (sound.length - WINDOW) / HOP + 1 }, (_, step) => {
    const window = sound.subarray(step * HOP, step * HOP + WINDOW);
    const real = addProduct(new Float32Array(BANDS), cosines, folded(window, 1));
    const imaginary = addProduct(new Float32Array(BANDS), sines, folded(window, -1));
    return real.map((each, band) => Math.sqrt(each ** 2 + at(imaginary, band) ** 2));
  });
}

/** About the window's middle a cosine is even and a sine odd, so half of each will do. */
function folded(window: Vector, sign: number): Vector {
  const half = window.slice(0, BANDS);
  for (let place = 1; place < WINDOW / 2; place++) {
    half[place] = at(window, place) + sign * at(window, WINDOW - place);
  }
  return half;
}

/** The kernel is a matrix for each of three steps: the one before, this one and the next. */
function convolved(steps: Vector[], kernel: Vector, bias: Vector, stride: number): Vector[] {
  const size = kernel.length / 3;
  return Array.from({ length: Math.ceil(steps.length / stride) }, (_, step) => {
    const sums = bias.slice();
    for (const tap of [0, 1, 2]) {
      const input = steps[step * stride + tap - 1];
      if (input) addProduct(sums, kernel.subarray(tap * size, (tap + 1) * size), input);
    }
    return relu(sums);
  });
}

/** Gives the probability of speech in each next frame. */
export async function loadSilero(): Promise<(frame: Vector) => number> {
  const tensors = await readArchive("silero");
  const weight = (name: string): Vector => {
    const data = tensors.get(name);
    if (!data) throw new Error(`Silero has no ${name}`);
    return new Float32Array(data.buffer, data.byteOffset, data.length / 4);
  };
  let hidden = new Float32Array(STATE);
  let cell = new Float32Array(STATE);

  function remember(heard: Vector): void {
    const biases = weight("lstm.biases");
    const gates = biases.slice(4 * STATE).map((bias, place) => bias + at(biases, place));
    addProduct(gates, weight("lstm.inward"), heard);
    addProduct(gates, weight("lstm.around"), hidden);
    // An LSTM's gates, in ONNX's order: input, output, forget, new content.
    const gate = (number: number, place: number) => at(gates, number * STATE + place);
    cell = cell.map(
      (old, place) =>
        sigmoid(gate(2, place)) * old + sigmoid(gate(0, place)) * Math.tanh(gate(3, place)),
    );
    hidden = cell.map((value, place) => sigmoid(gate(1, place)) * Math.tanh(value));
  }

  return (frame) => {
    let steps = spectra(frame, weight("stft.forward_basis_buffer"));
    for (const [layer, stride] of STRIDES.entries()) {
      const name = `encoder.${String(layer)}`;
      steps = convolved(steps, weight(`${name}.weight`), weight(`${name}.bias`), stride);
    }
    steps.forEach(remember);
    const odds = weight("output.bias").slice();
    return sigmoid(at(addProduct(odds, weight("output.weight"), relu(hidden)), 0));
  };
}
