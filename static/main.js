// Starts the page, and offers `window.crobarium`.

import { givenHash, givenSettings, randomHash, showHash } from "./address.js";
import { showProgress, showTrouble } from "./curtain.js";
import { Engine, Refusal } from "./engine.js";
import { loadGrain } from "./painter.js";
import { Player } from "./player.js";
import { Stage } from "./stage.js";

/** Downloading takes about this much of the wait; the rest is Python starting. */
const DOWNLOAD_SHARE = 0.8;

/** @param {Error} error */
function fail(error) {
  showTrouble(error.message, "Try again", () => location.reload());
}

/** @param {Engine} engine @param {string} hash */
async function open(engine, hash) {
  const { features, grainWidth, ...status } = await engine.call("open", hash, givenSettings());
  Object.assign(window, { $features: features });
  const grain = await loadGrain(await engine.bytes("grain"), grainWidth);
  const stage = new Stage(/** @type {HTMLElement} */ (document.getElementById("stage")), grain);
  const player = new Player(engine, stage, status, fail);
  await player.start();
  return player;
}

async function start() {
  const given = givenHash();
  const hash = given ?? randomHash();
  if (given === null) showHash(hash);
  const engine = await Engine.start((share) => showProgress(share * DOWNLOAD_SHARE)).catch((error) => {
    fail(error);
    throw error;
  });
  return open(engine, hash).catch((error) => {
    fail(error);
    if (error instanceof Refusal) {
      showTrouble(error.message, "Make a hash from this text", async () => {
        showHash(await engine.call("hash_from", hash));
        location.reload();
      });
    }
    throw error;
  });
}

const started = start();

/**
 * @template T
 * @param {(player: Player) => Promise<T>} work
 */
const inTurn = (work) => started.then((player) => player.inTurn(() => work(player)));

const crobarium = {
  ready: started.then(() => {}),
  /** @param {number} ticks */
  step: (ticks, { paint = true } = {}) =>
    inTurn((player) => {
      if (!Number.isSafeInteger(ticks) || ticks < 0)
        throw new Refusal(`step takes a whole number from 0, not ${ticks}.`);
      return player.step(ticks, paint);
    }),
  census: () => inTurn((player) => player.engine.call("census")),
  /** @param {string} name @param {unknown} value */
  set: (name, value) => inTurn((player) => player.set(String(name), String(value))),
  brain: () => inTurn((player) => player.engine.call("brain")),
  /** @param {string} text */
  loadBrain: (text) => inTurn((player) => player.engine.call("load_brain", String(text))),
};
// The message is already on the page, so nobody has to handle it.
crobarium.ready.catch(() => {});
Object.assign(window, { crobarium });
