// The Gallery: what the visitor has made, kept or starred; and fresh mints, with filters and locks by feature.

import { html, nothing } from "lit-html";
import { linkTo } from "../address.js";
import { toast } from "../menus/toast.js";
import { deliver } from "../outbox.js";
import { Favourites, keyOf } from "./favourites.js";
import { Grid } from "./grid.js";
import { works } from "./works.js";

/**
 * @typedef {import("./favourites.js").Mint} Mint
 * @typedef {{ name: string, help: string, values: [string, number][] }} Feature
 * @typedef {Pick<import("../menus/menu.js").Actions, "press" | "set">} Actions
 */

/** @param {number} share */
const percent = (share) => `${(100 * share).toLocaleString("en", { maximumSignificantDigits: 2 })}%`;

/** @param {unknown} label @param {boolean | typeof nothing} pressed @param {() => unknown} action */
const chip = (label, pressed, action) =>
  html`<button type="button" aria-pressed=${pressed} @click=${action}>${label}</button>`;

export class Explore {
  #favourites = new Favourites();
  #showsFavourites = false;
  #wasShown = false;
  /** @type {Mint[]} */
  #fresh = [];
  /** @type {string[][] | null} The open mint's world, rules and locks, which the fresh ones share. */
  #chosen = null;
  /** @type {Record<string, string>} */
  #wanted = {};
  /** @type {Feature[] | null} Null until they are asked for. */
  #features = null;
  /** Whether the odds under the present locks have been asked for. */
  #hasOdds = false;
  #feature = "";
  #locking = false;
  #grid;
  #player;
  #changed;

  /** @param {import("../player.js").Player} player @param {() => void} changed Shows it again. */
  constructor(player, changed) {
    this.#player = player;
    this.#changed = changed;
    this.#grid = new Grid(player, changed);
    this.#favourites.load().then(changed);
  }

  /** @param {Block} block @param {Actions} actions @param {boolean} isShown */
  template({ chosen, features }, actions, isShown) {
    if (String(chosen) !== String(this.#chosen)) this.#follow(chosen);
    if (isShown && !this.#hasOdds) this.#askForFeatures();
    if (isShown && !this.#wasShown) this.#arrive();
    this.#wasShown = isShown;
    const count = this.#favourites.all.length + works.all.length;
    return html`<div class="explore" data-name="explore">
      <div class="chips">
        ${chip("Fresh", !this.#showsFavourites, () => this.#turn(false))}
        ${chip(`Yours${count ? ` ${count}` : ""}`, this.#showsFavourites, () => this.#turn(true))}
        ${this.#showsFavourites ? this.#saving() : this.#featureList(features)}
      </div>
      ${this.#showsFavourites ? [this.#works(), this.#hint()] : [this.#values(actions), this.#criteria(actions)]}
      ${this.#grid.template((mint, picture) => this.#tile(mint, picture, actions))}
    </div>`;
  }

  /** It opens on the visitor's own, if they have any. */
  async #arrive() {
    await Promise.all([works.load(), this.#favourites.load()]);
    if (works.all.length) this.#turn(true);
  }

  #works() {
    const tile = (/** @type {import("./works.js").Work} */ work) => {
      const name = `${work.kept ? "the world kept" : "your picture"} ${work.time ? `on ${new Date(work.time).toLocaleString()}` : "earlier"}`;
      const picture = works.pictureOf(work);
      return html`<li>
        <button type="button" aria-label="Open ${name}" @click=${() => works.open(this.#player, work).catch(report)}
          >${picture ? html`<img alt="" src=${picture} />` : work.kept ? "The world kept" : "Your picture"}</button>
        <button type="button" class="star" aria-label="Remove ${name}"
          @click=${(/** @type {MouseEvent} */ { detail }) => detail < 2 && works.remove(work, this.#changed).catch(report)}>×</button>
      </li>`;
    };
    return html`<ul class="tiles works">${works.all.map(tile)}</ul>`;
  }

  /** Under new locks the same hashes are shown again. Another world has other features. @param {string[][]} chosen */
  #follow(chosen) {
    const worldOf = (/** @type {string[][] | null} */ query) => String(query?.filter(([name]) => name !== "lock"));
    if (worldOf(chosen) !== worldOf(this.#chosen)) {
      this.#features = null;
      this.#feature = "";
      this.#wanted = {};
    }
    this.#chosen = chosen;
    this.#hasOdds = false;
    this.#refill(Object.keys(this.#wanted).length ? [] : this.#fresh.map(({ hash }) => ({ hash, chosen })));
  }

  /** @param {Mint[]} fresh */
  #refill(fresh) {
    this.#fresh = fresh;
    this.#grid.keepOnly([...fresh, ...this.#favourites.all]);
    if (!this.#showsFavourites) this.#grid.fill(fresh, { chosen: this.#chosen ?? [], wanted: this.#wanted });
  }

  /** Under locks the engine works the odds out in bursts. It is asked again until they are settled. */
  async #askForFeatures() {
    this.#hasOdds = true;
    const chosen = this.#chosen;
    const answer = await this.#player.engine.call("features").catch(report);
    if (chosen !== this.#chosen) return;
    this.#hasOdds = !!answer?.settled;
    if (!answer) return;
    this.#features = answer.features;
    this.#changed();
  }

  /** A favourite that loses its star keeps its place until the next visit. @param {boolean} toFavourites */
  #turn(toFavourites) {
    this.#showsFavourites = toFavourites;
    if (toFavourites) this.#grid.fill([...this.#favourites.all], null);
    else this.#refill(this.#fresh);
    this.#changed();
  }

  /** @returns {Record<string, string>} */
  get #locks() {
    const locks = (this.#chosen ?? []).filter(([name]) => name === "lock");
    return Object.fromEntries(locks.map(([, lock]) => lock.split(/:(.*)/, 2)));
  }

  /** @param {Record<string, string>} own The open mint's features. */
  #featureList(own) {
    const choose = (/** @type {{ target: HTMLSelectElement }} */ { target }) => {
      this.#feature = target.value;
      this.#changed();
    };
    return html`<select aria-label="Feature" @change=${choose}>
      <option value="" .selected=${!this.#feature}>Feature…</option>
      ${this.#features?.map(
        ({ name }) =>
          html`<option value=${name} .selected=${name === this.#feature}>${name in own ? `${name}: ${own[name]}` : name}</option>`,
      )}
    </select>`;
  }

  /** @param {Actions} actions */
  #values(actions) {
    const feature = this.#features?.find(({ name }) => name === this.#feature);
    if (!feature) return nothing;
    const { name, help, values } = feature;
    const now = (this.#locking ? this.#locks : this.#wanted)[name];
    const mode = (/** @type {boolean} */ locking) => () => {
      this.#locking = locking;
      this.#changed();
    };
    const pick = (/** @type {string} */ value) => () =>
      this.#change(this.#locking, name, value === now ? "" : value, actions);
    return html`<p class="small">${help}</p>
      <div class="chips" role="group" aria-label="What a value does">
        ${chip("Filter", !this.#locking, mode(false))} ${chip("Lock", this.#locking, mode(true))}
        <small>${this.#locking ? "Give it to this mint, and to every next one." : "Show only hashes that have it."}</small>
      </div>
      <div class="chips values" role="group" aria-label=${name}>
        ${values.map(([value, share]) => chip(html`${value} <small>(${percent(share)})</small>`, value === now, pick(value)))}
      </div>`;
  }

  /** The filters and locks that are on. A tap takes one off. @param {Actions} actions */
  #criteria(actions) {
    const chips = (/** @type {Record<string, string>} */ criteria, /** @type {boolean} */ locked) =>
      Object.entries(criteria).map(([name, value]) =>
        chip(`${locked ? "Locked" : "Only"} ${name}: ${value} ×`, nothing, () =>
          this.#change(locked, name, "", actions),
        ),
      );
    return html`<div class="chips">${chips(this.#locks, true)}${chips(this.#wanted, false)}</div>`;
  }

  /** A feature has a lock or a filter, and never both. @param {boolean} locking @param {string} name @param {string} value Empty takes it off. @param {Actions} actions */
  #change(locking, name, value, actions) {
    const { [name]: lock, ...locks } = this.#locks;
    const { [name]: filter, ...wanted } = this.#wanted;
    if (value) (locking ? locks : wanted)[name] = value;
    if (filter || !locking) {
      this.#wanted = wanted;
      this.#refill([]);
    }
    const lines = Object.entries(locks).map((pair) => pair.join(":"));
    // A lock is of the series that is dealt here, which the open mint may not be.
    const { series } = Object.fromEntries(this.#chosen ?? []);
    if (locking && series && series !== String(this.#player.status.values.series)) actions.set("series", series);
    if (lock || locking) actions.set("lock", lines.join("\n"));
    this.#changed();
  }

  #saving() {
    const save = () => deliver(new Blob([this.#favourites.asList()], { type: "application/json" }), "favourites.json");
    return this.#favourites.all.length ? chip("Save the list", nothing, save) : nothing;
  }

  #hint() {
    const words = this.#favourites.all.length
      ? "To make an edition of the list: crobarium edition --from favourites.json -o edition"
      : "What you make, keep or star is here, in this browser.";
    const repeats = this.#favourites.listed.length < this.#favourites.all.length;
    const note = "An edition has each hash once. Of favourites that share a hash, the list has the last one starred.";
    return html`<p class="small">${words}</p>${repeats ? html`<p class="small">${note}</p>` : nothing}`;
  }

  /** @param {Mint} mint @param {string | undefined} picture @param {Actions} actions */
  #tile(mint, picture, actions) {
    const name = `${mint.hash.slice(0, 10)}…`;
    const starred = this.#favourites.has(mint);
    const isOfThisWorld = !this.#showsFavourites;
    const isOpen = keyOf(mint) === keyOf({ hash: this.#player.status.hash, chosen: this.#chosen ?? [] });
    // It opens in the shape of the picture that it replaces, where its world has shapes.
    const shape = this.#player.status.link.query.filter(([name]) => name === "aspect" && isOfThisWorld);
    const query = [["hash", mint.hash], ...mint.chosen, ...shape];
    const open = () => actions.press("open", 1, linkTo({ query, fragment: "" }));
    const star = () => {
      this.#favourites.star(mint, !starred).catch(report);
      this.#changed();
    };
    return html`<li data-hash=${mint.hash}>
      <button type="button" aria-label="Open ${name}${picture ? "" : " still growing"}" aria-current=${isOpen} @click=${open}
        >${picture ? html`<img alt="" src=${picture} />` : html`<small>Growing…</small>`}</button>
      <button type="button" class="star" aria-label="Star ${name}" aria-pressed=${starred} @click=${star}
        >${starred ? "★" : "☆"}</button>
    </li>`;
  }
}

/** @param {Error} error */
function report(error) {
  toast(error.message, { trouble: true });
  return null;
}
