// The Make it yours sheet: a row of tools of which one is open, the hands as thumbnails, and the palettes as swatches.

import { html, nothing } from "lit-html";
import { styleMap } from "lit-html/directives/style-map.js";
import { choosePhoto, cropPhoto } from "../photos.js";
import { toast } from "./toast.js";

const DRAW = "Draw";
const OWN_COLOURS = "Colours";

/** @param {Error} error */
const complain = ({ message }) => toast(message, { trouble: true });

export class Tools {
  #open = "";
  /** @type {Block[]} */
  #tools = [];
  #player;
  #changed;

  /** @param {import("../player.js").Player} player @param {() => void} changed Shows it again. */
  constructor(player, changed) {
    this.#player = player;
    this.#changed = changed;
  }

  /** @param {string} name */
  isOpen = (name) => this.#open === name;

  /** @param {Block[]} tools @param {(blocks: Block[]) => unknown} show */
  template(tools, show) {
    this.#tools = tools;
    const button = (/** @type {Block} */ { name }) =>
      html`<button type="button" aria-expanded=${this.isOpen(name)} @click=${() => this.toggle(name)}>${name}</button>`;
    const panel = (/** @type {Block} */ { name, blocks }) =>
      html`<div class="tool" data-tool=${name} ?hidden=${!this.isOpen(name)}>${show(blocks)}</div>`;
    return html`<div class="buttons">${tools.map(button)}</div>${tools.map(panel)}`;
  }

  /** Opening a tool takes it in hand: the brush, the keyboard, or the choice of a photo. @param {string} name */
  toggle(name) {
    const opening = !this.isOpen(name);
    this.close();
    if (!opening) return;
    this.#open = name;
    this.#changed();
    /** @type {Block[]} */
    const blocks = this.#tools.find((tool) => tool.name === name)?.blocks ?? [];
    const brushes = blocks.find((block) => block.name === "brush")?.options.slice(1);
    if (name === DRAW && brushes) this.#setBrush(brushes[(brushes.length - 1) >> 1][0]);
    /** @type {HTMLElement | null} */
    const first = document.querySelector(`[data-tool="${name}"] [data-first]`);
    first?.focus();
    if (first?.matches("button")) first.click();
  }

  close() {
    if (this.isOpen(DRAW)) this.#setBrush("off");
    this.#open = "";
    this.#changed();
  }

  /** Opens the tool that an element is in, if it is in one. @param {Element | null} element */
  reveal(element) {
    this.#open = element?.closest("[data-tool]")?.getAttribute("data-tool") ?? this.#open;
    this.#changed();
  }

  /** These actions, made so that their effect is seen. @param {Pick<import("./menu.js").Actions, "press" | "set">} actions */
  showing({ press, set }) {
    return {
      press: (/** @type {Parameters<typeof press>} */ ...given) => this.#seen(press(...given)),
      set: (/** @type {Parameters<typeof set>} */ ...given) => this.#seen(set(...given)),
    };
  }

  /** @param {string} words */
  write(words) {
    /** @type {[string, () => unknown]} */
    const offer = ["Draw", () => this.toggle(DRAW)];
    this.#seen(this.#player.change("set", "words", words)).catch(({ message }) =>
      toast(message, { trouble: true, offer: message.includes(DRAW) ? offer : undefined }),
    );
  }

  choosePhoto = () => choosePhoto(this.#player).catch(complain);

  cropPhoto = () =>
    cropPhoto(this.#player, (crop) => this.#seen(this.#player.change("set", "crop", crop)).catch(complain)).catch(
      complain,
    );

  /** A choice that starts a paused world again would leave it empty, and so it plays. @param {unknown} choice */
  async #seen(choice) {
    await choice;
    if (this.#player.status.values.paused && !this.#player.tick) await this.#player.change("play");
  }

  /** Taking up the brush is no step of its own for Undo. @param {string} brush */
  #setBrush(brush) {
    if (!("brush" in this.#player.status.values)) return;
    this.#player.change("take_brush", brush).catch(complain);
  }
}

/** The style that shows one of a row of pictures in a file. @param {string} file @param {number} place @param {number} count */
export const spriteOf = (file, place, count) =>
  styleMap({
    backgroundImage: `url(${MANIFEST[file].name})`,
    backgroundPosition: `${(100 * place) / (count - 1)}% 0`,
    backgroundSize: `${100 * count}% 100%`,
  });

/** @param {string[]} colours */
const slices = ([first, second, third]) =>
  styleMap({ background: `conic-gradient(${first} 33.3%, ${second} 0 66.6%, ${third} 0)` });

/** @type {import("./blocks.js").Kinds} */
export const YOURS = {
  // The box is filled again only when the words change, so that what is being typed is kept.
  words: ({ name, value }, { tools }) => {
    const write = (/** @type {Element} */ within) => {
      const box = /** @type {HTMLInputElement} */ (within.parentElement?.querySelector("input"));
      if (box.value.trim() !== value) tools.write(box.value);
      box.blur();
    };
    return html`<div class="field" data-name=${name}>
      <input data-first aria-label="Your words" placeholder="A name, or a few words" autocomplete="off" enterkeyhint="done"
        .value=${value} @keydown=${(/** @type {Json} */ { key, target }) => key === "Enter" && write(target)} />
      <button type="button" @click=${(/** @type {Json} */ { target }) => write(target)}>Write</button>
      <button type="button" aria-label="Clear the words" ?hidden=${!value} @click=${() => tools.write("")}>✕</button>
    </div>`;
  },

  photo: ({ name, value }, { tools, press }) => {
    const isChosen = value !== "none";
    return html`<div class="buttons" data-name=${name}>
        <button type="button" ?data-first=${!isChosen} @click=${tools.choosePhoto}>${isChosen ? "Another photo" : "Choose a photo"}</button>
        <button type="button" ?hidden=${!isChosen} @click=${tools.cropPhoto}>Crop</button>
        <button type="button" ?hidden=${!isChosen} @click=${() => press("clear_picture")}>Remove</button>
      </div>
      <p class="small" ?hidden=${isChosen}>Or paste or drop one. It never leaves this device.</p>`;
  },

  hands: ({ among, shelved, chosen }, { press, page }) => {
    return html`<div class="strip hands" role="group" aria-label="Hands">
      <button type="button" @click=${() => press("breed", 1, innerHeight > innerWidth ? "tall" : "wide")}>Breed a hand</button>
      ${shelved.map(
        (/** @type {[string, string, boolean]} */ [key, name, isChosen]) =>
          html`<button type="button" aria-pressed=${isChosen} @click=${() => press("take_hand", 1, key)}>${name}</button>`,
      )}
      ${among.map(
        (/** @type {string} */ hand, /** @type {number} */ place) => html`<button type="button" class="hand"
          aria-label="The hand ${hand}" title=${hand} aria-pressed=${hand === chosen} style=${page ? spriteOf("hands", place, among.length) : nothing}
          @click=${() => press("take_hand", 1, hand)}></button>`,
      )}
    </div>`;
  },

  palettes: ({ among, chosen, dark }, { press, set, tools }) => {
    const own = chosen.startsWith("#")
      ? chosen.split(",")
      : (among.find((/** @type {Json} */ [name]) => name === chosen) ?? among[0])[1];
    const pick = (/** @type {number} */ place) => (/** @type {Json} */ event) =>
      set("palette", own.with(place, event.target.value).join());
    return html`<div class="strip palettes" role="group" aria-label="Colours">
        <button type="button" aria-label="Night" aria-pressed=${dark} @click=${() => press("dark")}>☾</button>
        <button type="button" aria-label="Your own colours" aria-expanded=${tools.isOpen(OWN_COLOURS)}
          @click=${() => tools.toggle(OWN_COLOURS)}>+</button>
        ${among.map(
          (
            /** @type {[string, string[]]} */ [name, colours],
          ) => html`<button type="button" aria-label=${name} title=${name}
            aria-pressed=${name === chosen} style=${slices(colours)} @click=${() => set("palette", name)}></button>`,
        )}
      </div>
      <div class="tool field" data-tool=${OWN_COLOURS} ?hidden=${!tools.isOpen(OWN_COLOURS)}>
        ${own
          .slice(0, 3)
          .map(
            (/** @type {string} */ colour, /** @type {number} */ place) =>
              html`<input type="color" aria-label="Colour ${place + 1}" .value=${colour} @change=${pick(place)} />`,
          )}
        <input aria-label="Hex codes" placeholder="or paste hex codes" autocomplete="off" autocapitalize="off" spellcheck="false"
          @change=${(/** @type {Json} */ { target }) => target.value && set("palette", target.value)} />
      </div>`;
  },
};
