// Starts the page, and offers `window.crobarium`.

import { givenHash, givenSettings, randomHash, showAddress } from "./address.js";
import { showPalette, showProgress, showTrouble } from "./curtain.js";
import { byId } from "./dom.js";
import { Engine, Refusal } from "./engine.js";
import { keepForOffline } from "./files.js";
import { firstPalette } from "./first-palette.js";
import { loadGrain } from "./paint/painter.js";
import { Player } from "./player.js";
import { Easel } from "./easel.js";
import { Viewer } from "./viewer.js";

/** Downloading takes about this much of the wait; the rest is Python starting. */
const DOWNLOAD_SHARE = 0.8;

const startEngine = () => Engine.start((share) => showProgress(share * DOWNLOAD_SHARE));

/** @param {Error} error */
function fail(error) {
  showTrouble(error.message, "Try again", () => location.reload());
}

/** @param {Engine} engine @param {string} hash */
async function open(engine, hash) {
  const marketplace = typeof $fx === "undefined" ? null : $fx;
  const still = marketplace?.isPreview || matchMedia("(prefers-reduced-motion: reduce)").matches;
  /** @type {Status} */
  const status = await engine.call("open", hash, marketplace ? [] : givenSettings(), still);
  const grain = await loadGrain(await engine.bytes("grain"), await engine.call("grain_width"));
  const player = new Player(engine, new Easel(byId("stage"), grain), status);
  const viewer = new Viewer(player);
  marketplace?.features(status.features);
  await player.start((latest) => viewer.show(latest));
  offerRestart(player, viewer);
  viewer.welcome();
  if (marketplace) marketplace.preview();
  else keepForOffline();
  return player;
}

/** If the worker dies, a new one opens the same mint, with the brain last heard of. @param {Player} player @param {Viewer} viewer */
function offerRestart(player, viewer) {
  const offer = (/** @type {Error} */ error) => {
    const cause = error.message.trim().split("\n").pop();
    showTrouble(`The engine has stopped. ${cause} Your brain is kept.`, "Restart", () => restart().catch(offer));
  };
  async function restart() {
    const { hash, values, brain } = player.status;
    showProgress(0);
    const engine = await startEngine();
    const opened = await engine.call("open", hash, Object.entries(values), false);
    engine.onDeath = offer;
    await player.resume(engine, brain ? await engine.call("press", "load_brain", 1, brain) : opened);
    await viewer.restock();
  }
  player.engine.onDeath = offer;
}

async function start() {
  const given = givenHash();
  const hash = given ?? randomHash();
  if (given === null) showAddress([["hash", hash], ...givenSettings()]);
  firstPalette(hash).then((palette) => palette && showPalette(palette));
  const engine = await startEngine().catch((error) => {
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
