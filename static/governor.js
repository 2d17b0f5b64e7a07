// Trades pixels for pace. Where painting holds the screen's frames back, the canvas gets fewer before the world slows.

/** Shares of the full resolution. Each has about half the pixels of the one before. */
const SHARPNESS = [1, 0.7, 0.5, 0.35];
/** Seconds between frames: over the first is too slow for 30 ticks a second, and under the second has room to spare. */
const SLOW = 1 / 26;
const EASY = 1 / 55;
/** Seconds of frames that are judged together, and the fewest of them that can be. */
const WINDOW = 1;
const FEWEST = 4;
/** Easy windows in a row before a sharper picture is tried. It doubles each time, so that the two can't flicker. */
const PATIENCE = 4;

export class Governor {
  #level = 0;
  /** @type {number[]} */
  #gaps = [];
  #easy = 0;
  #patience = PATIENCE;

  get sharpness() {
    return SHARPNESS[this.#level];
  }

  /** A picture that stands still has time for every pixel. */
  rest() {
    this.#level = 0;
    this.#gaps = [];
    this.#easy = 0;
    this.#patience = PATIENCE;
  }

  /** Takes the seconds since the screen's last frame. A slow engine doesn't lengthen them. @param {number} gap */
  note(gap) {
    const gaps = this.#gaps;
    gaps.push(gap);
    if (gaps.length < FEWEST || gaps.reduce((sum, each) => sum + each) < WINDOW) return;
    this.#gaps = [];
    // The longest is left out, as it may be a whole repaint, or a tab that was hidden.
    const usual = (gaps.reduce((sum, each) => sum + each) - Math.max(...gaps)) / (gaps.length - 1);
    this.#easy = usual < EASY ? this.#easy + 1 : 0;
    if (usual > SLOW) {
      // Each change costs a whole repaint, so it goes as far as it must at once.
      this.#level = Math.min(this.#level + Math.ceil(Math.log2(usual / SLOW)), SHARPNESS.length - 1);
    } else if (this.#level && this.#easy >= this.#patience) {
      this.#level--;
      this.#easy = 0;
      this.#patience *= 2;
    }
  }
}
