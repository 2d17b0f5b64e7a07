// The Network box. A paste replaces all its text. It holds two things, the world's brain and whatever was pasted, and says which it is showing.

import { html, nothing } from "lit-html";
import { ref } from "lit-html/directives/ref.js";

export class NetworkBox {
  #draft = "";
  #showsDraft = false;
  /** Whether the box must be refilled, even if someone is selecting what it holds. */
  #stale = false;
  #serial = 0;
  #changed;

  /** @param {() => void} changed Asks for it to be shown again. */
  constructor(changed) {
    this.#changed = changed;
  }

  /** When the world's brain is replaced the box shows the new one, and keeps the draft aside. @param {number} serial */
  noteBrain(serial) {
    if (serial !== this.#serial) this.#turnTo(false);
    this.#serial = serial;
  }

  forgetDraft() {
    this.#draft = "";
    this.#turnTo(false);
  }

  /** @param {Block} block @param {string} brain The world's. */
  template({ box, label }, brain) {
    const choose = (/** @type {boolean} */ draft) => () => {
      this.#turnTo(draft);
      this.#changed();
    };
    const choices = html`<span class="chips">
      <button type="button" aria-pressed=${!this.#showsDraft} @click=${choose(false)}>This world's</button>
      <button type="button" aria-pressed=${this.#showsDraft} @click=${choose(true)}>Pasted</button>
    </span>`;
    return html`<div class="box" data-name=${box}>
      <div>
        <span><label for="box-${box}">${label}</label>
          <small id="whose">${this.#showsDraft ? "Pasted, not loaded" : "This world's brain"}</small></span>
        ${this.#draft || this.#showsDraft ? choices : nothing}
      </div>
      <textarea id="box-${box}" rows="3" autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false"
        aria-describedby="whose" @paste=${(/** @type {Json} */ { target }) => target.select()} @input=${(/** @type {Json} */ { target }) => this.#onInput(target.value)}
        ${ref((element) => element && this.#fill(/** @type {HTMLTextAreaElement} */ (element), brain))}></textarea>
    </div>`;
  }

  /** @param {boolean} draft */
  #turnTo(draft) {
    this.#showsDraft = draft;
    this.#stale = true;
  }

  /** @param {string} text */
  #onInput(text) {
    this.#draft = text;
    this.#showsDraft = true;
    this.#changed();
  }

  /** A brain that is learning holds still while someone selects it. @param {HTMLTextAreaElement} box @param {string} brain */
  #fill(box, brain) {
    const text = this.#showsDraft ? this.#draft : brain;
    if (this.#stale) box.blur();
    const inUse = box === document.activeElement && box.value;
    if (!inUse && box.value !== text) box.value = text;
    this.#stale = false;
  }
}
