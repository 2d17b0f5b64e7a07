/** A linear congruential generator of numbers from 0 up to 1, so that a yardstick does the same work every time. */
export class Random {
  #state = 1;

  next() {
    this.#state = (Math.imul(this.#state, 1664525) + 1013904223) | 0;
    return (this.#state >>> 0) / 2 ** 32;
  }

  /** @param {number} bound */
  below(bound) {
    return Math.floor(this.next() * bound);
  }
}
