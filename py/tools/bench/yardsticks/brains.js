// The tick yardstick's networks: 43-28-18-12-7, with the engine's curve, all in one typed array.

const SIZES = [43, 28, 18, 12, 7];
const LAST = SIZES.length - 1;
const RATE = 0.002;
/** Where each layer's signals start, and each layer's weights. A layer has a row for each input, and then biases. */
const SIGNALS = SIZES.map((_, depth) => SIZES.slice(0, depth).reduce((sum, size) => sum + size, 0));
const WEIGHTS = SIZES.map((_, depth) =>
  SIZES.slice(1, depth + 1).reduce((sum, size, i) => sum + size * (SIZES[i] + 1), 0),
);
const LENGTH = WEIGHTS[LAST];
/** The most inputs that can be on, with the bias. A question is a count, and then the numbers of those that are. */
export const QUESTION = 40;
export const BIAS = SIZES[0];

export class Brains {
  passes = 0;
  lessons = 0;
  #weights;
  #signals = new Float64Array(SIGNALS[LAST] + SIZES[LAST]);
  #errors = new Float64Array(this.#signals.length);

  /** @param {number} count @param {import("./random.js").Random} random */
  constructor(count, random) {
    this.#weights = new Float32Array(count * LENGTH).map(() => random.next() - 0.5);
  }

  /** @param {number} child @param {number} parent */
  inherit(child, parent) {
    this.#weights.copyWithin(child * LENGTH, parent * LENGTH, (parent + 1) * LENGTH);
  }

  /** The best move for the question that starts at `at`. @param {number} brain @param {Uint8Array} questions @param {number} at */
  think(brain, questions, at) {
    this.passes++;
    this.#forward(brain, questions, at);
    const signals = this.#signals;
    const scores = SIGNALS[LAST];
    let best = 0;
    for (let move = 1; move < SIZES[LAST]; move++) if (signals[scores + move] > signals[scores + best]) best = move;
    return best;
  }

  /** One step of backpropagation toward a move. @param {number} brain @param {Uint8Array} questions @param {number} at @param {number} move */
  learn(brain, questions, at, move) {
    this.lessons++;
    this.#forward(brain, questions, at);
    const weights = this.#weights;
    const signals = this.#signals;
    const errors = this.#errors;
    for (let n = 0; n < SIZES[LAST]; n++)
      errors[SIGNALS[LAST] + n] = (n === move ? 1 : -1) - signals[SIGNALS[LAST] + n];
    for (let depth = LAST - 1; depth > 0; depth--) {
      const from = SIGNALS[depth];
      const to = SIGNALS[depth + 1];
      const end = to + SIZES[depth + 1];
      let place = brain * LENGTH + WEIGHTS[depth];
      for (let input = from; input < to; input++) {
        const step = RATE * signals[input];
        let error = 0;
        for (let n = to; n < end; n++, place++) {
          error += errors[n] * weights[place];
          weights[place] += errors[n] * step;
        }
        const room = 1 - Math.abs(signals[input]);
        errors[input] = error * room * room;
      }
      for (let n = to; n < end; n++) weights[place++] += RATE * errors[n];
    }
    for (let on = at + questions[at]; on > at; on--) {
      let place = brain * LENGTH + questions[on] * SIZES[1];
      for (let n = SIGNALS[1]; n < SIGNALS[2]; n++) weights[place++] += RATE * errors[n];
    }
  }

  /** @param {number} brain @param {Uint8Array} questions @param {number} at */
  #forward(brain, questions, at) {
    const weights = this.#weights;
    const signals = this.#signals;
    const first = SIGNALS[1];
    const width = SIZES[1];
    // Inputs are 0 or 1 and few are on, so the first layer only adds their rows.
    for (let n = 0; n < width; n++) signals[first + n] = 0;
    for (let on = at + questions[at]; on > at; on--) {
      const row = brain * LENGTH + questions[on] * width;
      for (let n = 0; n < width; n++) signals[first + n] += weights[row + n];
    }
    for (let n = first; n < first + width; n++) signals[n] /= 1 + Math.abs(signals[n]);
    for (let depth = 1; depth < LAST; depth++) {
      const from = SIGNALS[depth];
      const to = SIGNALS[depth + 1];
      const outputs = SIZES[depth + 1];
      const layer = brain * LENGTH + WEIGHTS[depth];
      for (let n = 0; n < outputs; n++) {
        // Two sums at once, as each addition waits for the one before. Every hidden layer is of even width.
        let even = 0;
        let odd = 0;
        let place = layer + n;
        for (let input = from; input < to; input += 2, place += 2 * outputs) {
          even += signals[input] * weights[place];
          odd += signals[input + 1] * weights[place + outputs];
        }
        const sum = even + odd + weights[place];
        signals[to + n] = sum / (1 + Math.abs(sum));
      }
    }
  }
}
