// The tick yardstick: crobes on a hexagonal torus that sense, think, move, eat, learn and divide. A tick allocates nothing.
//
// It is told how many forward passes, learning steps and births a tick has, so that it does as many as the engine.
// It does not steer, mutate or keep tails, as the engine does.

import { BIAS, Brains, QUESTION } from "./brains.js";
import { Random } from "./random.js";

/** @typedef {{ crobes: number, passes: number, lessons: number, births: number }} Work In one tick. */

const NOBODY = -1;
const STAY = 6;
/** Axial offsets: the six neighbours, and then the ring beyond them. */
const NEAR = [
  [-1, 0],
  [0, -1],
  [1, -1],
  [1, 0],
  [0, 1],
  [-1, 1],
];
const FAR = NEAR.flatMap(([q, r], way) => [
  [2 * q, 2 * r],
  [q + NEAR[(way + 1) % 6][0], r + NEAR[(way + 1) % 6][1]],
]);
const SEEN = NEAR.length + FAR.length;
/** As crowded as the river of a free wild, where most crobes have another in sight. */
const CELLS_EACH = 9;

export class Yardstick {
  #random = new Random();
  #tick = 0;
  #births = 0;
  /** The work that is due. Its fractions carry over. */
  #owed = new Float64Array(3);
  #pupil = 0;

  /** @param {Work} work */
  constructor(work) {
    const count = Math.round(work.crobes);
    const side = Math.ceil(Math.sqrt(count * CELLS_EACH));
    this.work = Float64Array.of(work.passes, work.lessons, work.births);
    this.count = count;
    this.sight = new Int32Array(side * side * SEEN);
    for (let cell = 0; cell < side * side; cell++) {
      const around = [...NEAR, ...FAR].map(
        ([q, r]) => ((Math.floor(cell / side) + r + side) % side) * side + ((cell + q + side) % side),
      );
      this.sight.set(around, cell * SEEN);
    }
    this.occupant = new Int32Array(side * side).fill(NOBODY);
    this.brains = new Brains(count, this.#random);
    this.cell = new Int32Array(count);
    this.strength = new Float64Array(count).map(() => 1 + this.#random.next());
    this.stride = new Int32Array(count).map(() => 2 + this.#random.below(20));
    this.move = new Uint8Array(count);
    this.questions = new Uint8Array(count * QUESTION);
    for (let crobe = 0; crobe < count; crobe++) this.#settle(crobe);
  }

  /** Runs some ticks, and gives the work that was counted in the mean one. @param {number} ticks @returns {Work} */
  run(ticks) {
    this.brains.passes = this.brains.lessons = this.#births = 0;
    for (let left = ticks; left > 0; left--, this.#tick++) {
      for (let kind = 0; kind < this.work.length; kind++) this.#owed[kind] += this.work[kind];
      this.#decide();
      this.#travel();
      this.#study();
    }
    const { passes, lessons } = this.brains;
    return { crobes: this.count, passes: passes / ticks, lessons: lessons / ticks, births: this.#births / ticks };
  }

  /** Every crobe looks round. Those that see another take turns at the forward passes, and the rest wander. */
  #decide() {
    const { count, move, stride } = this;
    let passes = Math.floor(this.#owed[0]);
    const allowed = passes;
    for (let left = count, crobe = this.#random.below(count); left > 0; left--) {
      if (this.#sense(crobe) && passes > 0) {
        passes--;
        move[crobe] = this.brains.think(crobe, this.questions, crobe * QUESTION);
      } else {
        move[crobe] = (crobe + ((this.#tick / stride[crobe]) | 0)) % STAY;
      }
      if (++crobe === count) crobe = 0;
    }
    this.#owed[0] -= allowed - passes;
  }

  /** Writes a crobe's question, and says whether it sees anyone. @param {number} crobe */
  #sense(crobe) {
    const { sight, occupant, strength, questions } = this;
    const around = this.cell[crobe] * SEEN;
    const start = crobe * QUESTION;
    let at = start;
    for (let place = 0; place < SEEN; place++) {
      const other = occupant[sight[around + place]];
      if (other === NOBODY) continue;
      questions[++at] = place;
      if (strength[other] > strength[crobe]) questions[++at] = SEEN + place;
    }
    const sees = at > start;
    questions[++at] = 2 * SEEN + this.move[crobe];
    questions[++at] = BIAS;
    questions[start] = at - start;
    return sees;
  }

  /** A crobe steps to a free cell, or eats a weaker one while births are due. Its child takes the victim's row. */
  #travel() {
    const { count, move, cell, sight, occupant, strength } = this;
    for (let crobe = 0; crobe < count; crobe++) {
      if (move[crobe] === STAY) continue;
      const target = sight[cell[crobe] * SEEN + move[crobe]];
      const victim = occupant[target];
      if (victim !== NOBODY && (this.#owed[2] < 1 || strength[victim] >= strength[crobe])) continue;
      occupant[cell[crobe]] = NOBODY;
      occupant[target] = crobe;
      cell[crobe] = target;
      if (victim === NOBODY) continue;
      const total = strength[crobe] + strength[victim];
      strength[victim] = total * 0.4;
      strength[crobe] = total * 0.6;
      this.brains.inherit(victim, crobe);
      this.#settle(victim);
      this.#owed[2]--;
      this.#births++;
    }
  }

  /** The crobes take turns at the learning steps, each from its last move. */
  #study() {
    for (; this.#owed[1] >= 1; this.#owed[1]--) {
      this.#pupil = (this.#pupil + 1) % this.count;
      this.brains.learn(this.#pupil, this.questions, this.#pupil * QUESTION, this.move[this.#pupil]);
    }
  }

  /** Puts a crobe in any free cell. @param {number} crobe */
  #settle(crobe) {
    let cell;
    do cell = this.#random.below(this.occupant.length);
    while (this.occupant[cell] !== NOBODY);
    this.occupant[cell] = crobe;
    this.cell[crobe] = cell;
  }
}
