// Starts the page, and offers `window.crobarium`.

import { givenHash, givenSettings, randomHash, showAddress } from "./address.js";
import { showProgress, showTrouble } from "./curtain.js";
import { byId } from "./dom.js";
import { Engine, Refusal } from "./engine.js";
import { loadGrain } from "./paint/painter.js";
import { Player } from "./player.js";
import { Stage } from "./stage.js";
import { Viewer } from "./viewer.js";

/** Downloading takes about this much of the wait; the rest is Python starting. */
const DOWNLOAD_SHARE = 0.8;

/** @param {Error} error */
function fail(error) {
  showTrouble(error.message, "Try again", () => location.reload());
}

/** @param {Engine} engine @param {string} hash */
async function open(engine, hash) {
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  /** @type {Status} */
  const status = await engine.call("open", hash, givenSettings(), still);
  const grain = await loadGrain(await engine.bytes("grain"), await engine.call("grain_width"));
  const player = new Player(engine, new Stage(byId("stage"), grain), status, fail);
  const viewer = new Viewer(player);
  await player.start((news) => viewer.show(news));
  viewer.welcome();
  return player;
}

async function start() {
  const given = givenHash();
  const hash = given ?? randomHash();
  if (given === null) showAddress([["hash", hash], ...givenSettings()]);
  const engine = await Engine.start((share) => showProgress(share * DOWNLOAD_SHARE)).catch((error) => {
    fail(error);
    throw error;
  });
  return open(engine, hash).catch((error) => {
    fail(error);
    if (error instanceof Refusal) {
      showTrouble(error.message, "Make a hash from this text", async () => {
        showAddress([["hash", await engine.call("hash_from", hash)], ...givenSettings()]);
        location.reload();
      });
    }
    throw error;
  });
}

const started = start();

const crobarium = {
  ready: started.then(() => {}),
  /** @param {number} ticks */
  step: (ticks, { paint = true } = {}) => started.then((player) => player.step(ticks, paint)),
  census: () => started.then((player) => player.ask("census")),
  /** @param {string} name @param {unknown} value */
  set: (name, value) => started.then((player) => player.change("set", String(name), String(value))),
  brain: () => started.then((player) => player.ask("brain")),
  /** @param {string} text */
  loadBrain: (text) => started.then((player) => player.change("press", "load_brain", 1, String(text))),
};
// The message is already on the page, so nobody has to handle it.
crobarium.ready.catch(() => {});
Object.assign(window, { crobarium });
