// The menus: a sheet on a phone, a panel on a desk. They show the engine's blocks, and never wait for it.

import { html, nothing, render } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { byId, root } from "../dom.js";
import { Explore } from "../explore/explore.js";
import { showBlocks } from "./blocks.js";
import { NetworkBox } from "./network-box.js";
import { Tools } from "./yours.js";

/**
 * @typedef {object} Actions
 * @property {(name: string, by?: number, given?: string) => unknown} press
 * @property {(name: string, value: unknown) => unknown} set
 * @property {(page: string) => Promise<Record<string, Block[]>>} read The live blocks of a page.
 * @property {(open: boolean) => unknown} toggled
 */

const READ_EVERY = 300;
const MORE = "More";
const YOURS = "Make it yours";
const BREEDING = "Breeding";

export class Menu {
  /** @type {Record<string, Block[]>} */
  #pages = {};
  /** @type {Record<string, Block[]>} */
  #readings = {};
  #page = MORE;
  #timer = 0;
  #panel = byId("menu");
  /** @type {HTMLElement | null} The button that opened it, which gets the focus back. */
  #opener = null;
  #query = "";
  #tools;
  #network = new NetworkBox(() => this.#render());
  #explore;
  #actions;

  /** @param {Actions} actions @param {import("../player.js").Player} player */
  constructor(actions, player) {
    this.#explore = new Explore(player, () => this.#render());
    this.#actions = actions;
    this.#tools = new Tools(player, () => this.#render());
    for (const button of document.querySelectorAll("button[data-page]")) {
      const opener = /** @type {HTMLElement} */ (button);
      opener.onclick = () => {
        this.#opener = opener;
        this.open(opener.dataset.page ?? MORE);
      };
    }
    byId("done").onclick = () => this.setOpen(false);
    addEventListener("keydown", ({ key }) => {
      if (key === "Escape" && this.#isOpen && !document.querySelector("dialog[open]")) this.toggle();
    });
  }

  get #isOpen() {
    return !this.#panel.hidden;
  }

  /** @param {Record<string, Block[]>} pages @param {number} brainSerial */
  show(pages, brainSerial) {
    this.#pages = pages;
    this.#network.noteBrain(brainSerial);
    if (!(this.#page in pages)) this.setOpen(false);
    if (!(this.#page in pages)) this.#page = MORE;
    this.#render();
    this.#read();
  }

  toggle() {
    if (this.#isOpen) this.setOpen(false);
    else this.open(MORE);
  }

  /** @param {string} page */
  open(page) {
    this.#page = page;
    this.#query = "";
    this.setOpen(true);
    this.#render();
    this.#panel.focus();
    return this.#read();
  }

  /** @param {boolean} opening */
  setOpen(opening) {
    if (opening === this.#isOpen) return;
    const hadFocus = this.#panel.contains(document.activeElement) && document.activeElement !== this.#panel;
    this.#panel.hidden = !opening;
    root.toggleAttribute("data-menu", opening);
    this.#render();
    if (!opening) {
      if (hadFocus) this.#opener?.focus();
      this.#tools.close();
      // The dishes have no use without their buttons.
      if (this.#page === BREEDING && BREEDING in this.#pages) this.#actions.press("leave");
    }
    this.#actions.toggled(opening);
  }

  /** Opens a page, and scrolls to one of its parts. @param {string} page @param {string} name */
  async reveal(page, name) {
    await this.open(page);
    const part = this.#panel.querySelector(`.page:not([hidden]) [data-name="${name}"]`);
    this.#tools.reveal(part);
    const fold = part?.closest("details");
    if (fold) fold.open = true;
    part?.scrollIntoView({ block: "nearest" });
  }

  /** What is in a text box. If it is empty, it gets the focus and the answer is null. @param {string} name */
  async textOf(name) {
    // A box that comes and goes is among the readings of the page that is open.
    const page =
      Object.keys(this.#pages).find((each) => within(this.#pages[each]).some(({ box }) => box === name)) ?? this.#page;
    if (!this.#isOpen || page !== this.#page) await this.reveal(page, name);
    // The world's brain may have been replaced since the box was filled.
    else await this.#read();
    const box = /** @type {HTMLInputElement} */ (byId(`box-${name}`));
    if (box.value.trim()) return box.value;
    box.closest("details")?.toggleAttribute("open", true);
    box.focus();
    return null;
  }

  /** Once what was typed has been taken, its box is emptied, or shows the world's brain again. @param {string} name */
  forgetDraft(name) {
    const box = document.getElementById(`box-${name}`);
    if (box instanceof HTMLInputElement) {
      box.value = "";
      box.blur();
    } else if (box) {
      this.#network.forgetDraft();
    }
    this.#read();
  }

  async #read() {
    clearTimeout(this.#timer);
    if (!this.#isOpen || !within(this.#pages[this.#page]).some((block) => block.live)) return;
    if (!document.hidden) {
      // If the engine has died, the player says so.
      Object.assign(this.#readings, await this.#actions.read(this.#page).catch(() => ({})));
      this.#render();
    }
    clearTimeout(this.#timer);
    if (root.dataset.state === "running") this.#timer = setTimeout(() => this.#read(), READ_EVERY);
  }

  #render() {
    const page = this.#isOpen ? this.#page : "";
    root.dataset.page = page;
    const context = {
      ...this.#actions,
      ...(page === YOURS && this.#tools.showing(this.#actions)),
      page,
      readings: this.#readings,
      network: this.#network,
      explore: this.#explore,
      tools: this.#tools,
      close: () => this.setOpen(false),
      more: (/** @type {string[][]} */ pages) => this.#more(pages),
    };
    const isUnderMore = this.#pages[MORE]?.[0].pages.some((/** @type {string[]} */ [name]) => name === page);
    const back = html`<button type="button" aria-label="Back to More" @click=${() => this.open(MORE)}>‹</button>`;
    // Every page stays in the document, so that its scroll position and what was typed in it are kept.
    const pages = Object.entries(this.#pages).map(([name, blocks]) => [name, showBlocks(blocks, context)]);
    const shown = repeat(
      pages,
      ([name]) => name,
      ([name, blocks]) =>
        html`<div class="page" role="group" aria-label=${name} tabindex="0" ?hidden=${name !== page}>${blocks}</div>`,
    );
    render(html`${isUnderMore ? html`<header>${back}<h2>${page}</h2></header>` : nothing}${shown}`, this.#panel);
  }

  /** The list of More's pages, or of the controls on any page that match what is typed. @param {string[][]} pages */
  #more(pages) {
    const search = (/** @type {{ target: HTMLInputElement }} */ { target }) => {
      this.#query = target.value;
      this.#render();
    };
    const words = this.#query.toLowerCase().split(/\s+/).filter(Boolean);
    const found = Object.entries(this.#pages).flatMap(([page, blocks]) =>
      controlsIn(blocks)
        .filter(({ name, label, help }) =>
          words.every((word) => `${name} ${label} ${help}`.toLowerCase().includes(word)),
        )
        .map(({ name, label, help }) => link(label, help || page, () => this.reveal(page, name))),
    );
    const listed = words.length ? found : pages.map(([name, holds]) => link(name, holds, () => this.open(name)));
    return html`<input type="search" aria-label="Find a control" placeholder="Find a control…" .value=${this.#query}
        @input=${search} />${listed.length ? listed : html`<p>This world has nothing by that name.</p>`}`;
  }
}

/** Some blocks, and all those that are folded inside them. @param {Block[]} blocks @returns {Block[]} */
const within = (blocks) => blocks.flatMap((block) => [block, ...within(block.blocks ?? block.tools ?? [])]);

/** @param {Block[]} blocks */
const controlsIn = (blocks) =>
  within(blocks).flatMap(({ name, label, help, buttons }) =>
    help
      ? [{ name, label, help }]
      : (buttons ?? []).map((/** @type {string[]} */ [name, label]) => ({ name, label, help: "" })),
  );

/** @param {string} label @param {string} help @param {() => unknown} action */
const link = (label, help, action) => html`<div class="control">
  <span class="caption"><b>${label}</b><small>${help}</small></span>
  <button type="button" class="cover" aria-label=${label} @click=${action}><span class="onward"></span></button>
</div>`;
