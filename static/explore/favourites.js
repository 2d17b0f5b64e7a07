// The mints that have been starred. The browser keeps them, and they leave as a list that the command line reads.

import { get, update } from "idb-keyval";
import { persist } from "../storage.js";

/** @typedef {{ hash: string, chosen: string[][] }} Mint A hash, and the query of its world, rules and locks. */

const KEY = "favourites";

/** @param {Mint} mint */
export const keyOf = ({ hash, chosen }) => JSON.stringify([hash, chosen]);

/** Damaged storage only seems empty. @param {unknown} stored @returns {Mint[]} */
const mintsIn = (stored) =>
  Array.isArray(stored) ? stored.filter((mint) => typeof mint?.hash === "string" && Array.isArray(mint.chosen)) : [];

export class Favourites {
  /** @type {Mint[]} In the order in which they were starred. */
  all = [];

  async load() {
    try {
      this.all = mintsIn(await get(KEY));
    } catch {
      // `star` says so, when there is something to lose.
    }
  }

  /** @param {Mint} mint */
  has(mint) {
    return this.all.some((other) => keyOf(other) === keyOf(mint));
  }

  /** It changes only this one in storage, as another tab may have starred others. @param {Mint} mint @param {boolean} starred */
  async star({ hash, chosen }, starred) {
    const mint = { hash, chosen };
    const changed = (/** @type {Mint[]} */ mints) => [
      ...mints.filter((other) => keyOf(other) !== keyOf(mint)),
      ...(starred ? [mint] : []),
    ];
    this.all = changed(this.all);
    try {
      await update(KEY, (stored) => changed(mintsIn(stored)));
      persist();
    } catch {
      throw new Error("This browser's storage is denied or full. Save the list before you leave.");
    }
  }

  /** An edition has each hash once. Of one that is starred in several worlds or under several locks, the latest counts. */
  get listed() {
    return [...new Map(this.all.map((mint) => [mint.hash, mint])).values()];
  }

  /** A line of JSON for each that is listed, as `crobarium sheet` prints. */
  asList() {
    const rows = this.listed.map(({ hash, chosen }) => {
      const lock = chosen.filter(([name]) => name === "lock").map(([, value]) => value);
      const settings = { ...Object.fromEntries(chosen), ...(lock.length ? { lock } : {}) };
      return JSON.stringify(chosen.length ? { hash, settings } : { hash });
    });
    return `${rows.join("\n")}\n`;
  }
}
