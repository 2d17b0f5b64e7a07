// The menus: a sheet on a phone, a panel on a desk. They show the engine's blocks, and never wait for it.

import { html, render } from "lit-html";
import { byId, root } from "../dom.js";
import { Explore } from "../explore/explore.js";
import { showBlocks } from "./blocks.js";
import { NetworkBox } from "./network-box.js";

/**
 * @typedef {object} Actions
 * @property {(name: string, by?: number, given?: string) => unknown} press
 * @property {(name: string, value: unknown) => unknown} set
 * @property {(page: string) => Promise<Record<string, Block[]>>} read The live blocks of a page.
 * @property {(canvas: HTMLCanvasElement, hash: string, world: string) => unknown} thumbnail
 * @property {(open: boolean) => unknown} toggled
 */

const READ_EVERY = 300;

export class Menu {
  /** @type {Record<string, Block[]>} */
  #pages = {};
  /** @type {Record<string, Block[]>} */
  #readings = {};
  #page = "";
  #timer = 0;
  #panel = byId("menu");
  #opener = byId("opener");
  #network = new NetworkBox(() => this.#render());
  #explore;
  #actions;

  /** @param {Actions} actions @param {import("../player.js").Player} player */
  constructor(actions, player) {
    this.#explore = new Explore(player, () => this.#render());
    this.#actions = actions;
    this.#opener.onclick = () => this.toggle();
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
    if (!(this.#page in pages)) [this.#page] = Object.keys(pages);
    this.#render();
    this.#read();
  }

  toggle() {
    this.setOpen(!this.#isOpen);
  }

  /** @param {boolean} opening */
  setOpen(opening) {
    if (opening === this.#isOpen) return;
    const hadFocus = this.#panel.contains(document.activeElement) && document.activeElement !== this.#panel;
    this.#panel.hidden = !opening;
    root.toggleAttribute("data-menu", opening);
    Object.assign(this.#opener, {
      ariaExpanded: String(opening),
      ariaLabel: opening ? "Close menu" : null,
      textContent: opening ? "×" : "Menu",
    });
    if (opening) {
      this.#panel.focus();
      this.#render();
      this.#read();
    } else if (hadFocus) {
      this.#opener.focus();
    }
    this.#actions.toggled(opening);
  }

  /** Opens a page, and scrolls to one of its parts. @param {string} page @param {string} name */
  async reveal(page, name) {
    this.#page = page;
    this.setOpen(true);
    this.#render();
    await this.#read();
    this.#panel.querySelector(`[role=tabpanel]:not([hidden]) [data-name="${name}"]`)?.scrollIntoView();
  }

  /** What is in a text box. If it is empty, it gets the focus and the answer is null. @param {string} name */
  async textOf(name) {
    // A box that comes and goes is among the readings of the page that is open.
    const page =
      Object.keys(this.#pages).find((each) => this.#pages[each].some(({ box }) => box === name)) ?? this.#page;
    if (!this.#isOpen || page !== this.#page) await this.reveal(page, name);
    // The world's brain may have been replaced since the box was filled.
    else await this.#read();
    const box = /** @type {HTMLInputElement} */ (byId(`box-${name}`));
    if (box.value.trim()) return box.value;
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
    if (!this.#isOpen || !this.#pages[this.#page].some((block) => block.live)) return;
    if (!document.hidden) {
      // If the engine has died, the player says so.
      Object.assign(this.#readings, await this.#actions.read(this.#page).catch(() => ({})));
      this.#render();
    }
    clearTimeout(this.#timer);
    if (root.dataset.state === "running") this.#timer = setTimeout(() => this.#read(), READ_EVERY);
  }

  /** @param {string} page */
  #turnTo(page) {
    this.#page = page;
    this.#render();
    this.#read();
  }

  /** @param {KeyboardEvent} event */
  #onTabKey({ key }) {
    const names = Object.keys(this.#pages);
    const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (!by) return;
    const next = (names.indexOf(this.#page) + by + names.length) % names.length;
    this.#turnTo(names[next]);
    byId(`tab-${next}`).focus();
  }

  #render() {
    const names = Object.keys(this.#pages);
    const page = this.#isOpen ? this.#page : "";
    const context = {
      ...this.#actions,
      page,
      readings: this.#readings,
      network: this.#network,
      explore: this.#explore,
    };
    const tabs = names.map(
      (name, i) => html`<button type="button" role="tab" id="tab-${i}" aria-controls="page-${i}"
        aria-selected=${name === this.#page} @click=${() => this.#turnTo(name)}>${name}</button>`,
    );
    // Every page stays in the document, so that its scroll position and what was typed in it are kept.
    const pages = names.map(
      (name, i) => html`<div role="tabpanel" id="page-${i}" aria-labelledby="tab-${i}" tabindex="0"
        ?hidden=${name !== this.#page}>${showBlocks(this.#pages[name], context)}</div>`,
    );
    const onKey = (/** @type {KeyboardEvent} */ event) => this.#onTabKey(event);
    render(html`<div role="tablist" aria-label="Pages" @keydown=${onKey}>${tabs}</div>${pages}`, this.#panel);
  }
}
