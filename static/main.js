// Starts the page, and offers `window.crobarium`.

import { AT_THE_DOOR, firstAddress, givenHash, hostsHash, linkAt, linkTo, replaceHash } from "./address.js";
import { offerCorrection, showPalette, showPoster, showProgress, showTrouble, withCurtainProgress } from "./curtain.js";
import { byId, root, tag } from "./dom.js";
import { Easel } from "./easel.js";
import { Engine, Refusal } from "./engine.js";
import { keepForOffline } from "./files.js";
import { firstPalette } from "./first-palette.js";
import { watchPolicy } from "./hosts.js";
import { toast } from "./menus/toast.js";
import { loadGrain } from "./paint/painter.js";
import { unpack } from "./paint/scene.js";
import { loadPhoto } from "./photos.js";
import { Player } from "./player.js";
import { project } from "./project.js";
import { caughtUp } from "./ticks.js";
import { Viewer } from "./viewer.js";

/** Downloading takes about this much of the wait; the rest is Python starting. */
const DOWNLOAD_SHARE = 0.8;

const startEngine = () => Engine.start((share) => showProgress(share * DOWNLOAD_SHARE));

/** @param {Error} error */
function fail(error) {
  showTrouble(error.message, "Try again", () => location.reload());
}

/** @param {Engine} engine @param {string} address */
async function open(engine, address) {
  const marketplace = typeof $fx === "undefined" ? null : $fx;
  root.toggleAttribute("data-preview", !!marketplace?.isPreview);
  const still = marketplace?.isPreview || matchMedia("(prefers-reduced-motion: reduce)").matches;
  // The grain is decoded here while the world is made there.
  const [grain, opened] = await Promise.all([
    Promise.all([engine.bytes("grain"), engine.call("grain_width")]).then((tile) => loadGrain(...tile)),
    project.then((json) => engine.call("open", address, hostsHash(), still, json)),
  ]);
  const easel = new Easel(byId("stage"), grain);
  const status = await caughtUp(engine, opened, withCurtainProgress, async () => {
    easel.show(unpack((await engine.frame(0, easel.outgrown, false)).scene));
    root.toggleAttribute("data-forming", true);
  });
  root.toggleAttribute("data-forming", false);
  const player = new Player(engine, easel, status);
  const viewer = new Viewer(player);
  marketplace?.features(status.features);
  await player.start((latest) => viewer.show(latest));
  offerRestart(player, viewer);
  watchPolicy((cause) => toast(`Something can't be shown: ${cause}.`, { trouble: true }));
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
    const { hash, values, address, brain } = player.status;
    showProgress(0);
    const engine = await startEngine();
    const query = [["hash", hash], ...Object.entries(values)];
    const opened = await engine.call("open", linkTo({ ...address, query }), null, false, await project);
    await caughtUp(engine, opened, withCurtainProgress);
    if (brain) await engine.call("press", "load_brain", 1, brain);
    engine.onDeath = offer;
    await player.resume(engine, await engine.call("status"));
    await viewer.restock();
  }
  player.engine.onDeath = offer;
}

/** A bad hash can be put right, or made into a good one. @param {Engine} engine @param {Refusal} refusal */
function offerRemedies(engine, refusal) {
  const reopen = (/** @type {string} */ hash) => {
    replaceHash(hash);
    location.reload();
  };
  const text = givenHash() ?? "";
  showTrouble(refusal.message, "Make a hash from this text", async () => reopen(await engine.call("hash_from", text)));
  offerCorrection(text, async (corrected) => {
    const { hash, fragment } = await engine.call("link_in", corrected);
    if (!fragment) return reopen(hash);
    history.replaceState(null, "", linkTo({ query: [["hash", hash]], fragment }));
    location.reload();
  });
}

/** What can be shown before the engine has come. Only the wild's own deal of palettes is known here. @param {string} address */
async function showStandIn(address) {
  const hash = givenHash() ?? "";
  root.toggleAttribute("data-door", AT_THE_DOOR);
  if (AT_THE_DOOR) showPoster(byId("poster").dataset.door ?? "");
  if (tag("previews")) showPoster(`${tag("previews")}${encodeURIComponent(hash)}.jpg`);
  const palette = !tag("project") && !/[?&](lock=|world=seabed|series=2)/.test(address) && (await firstPalette(hash));
  if (palette) showPalette(palette);
}

async function start() {
  byId("unstarted").remove();
  const address = firstAddress();
  showStandIn(address);
  const engine = await startEngine().catch((error) => {
    fail(error);
    throw error;
  });
  return open(engine, address).catch((error) => {
    if (error instanceof Refusal) offerRemedies(engine, error);
    else fail(error);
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
  /** @param {Blob} file */
  loadPicture: (file) => started.then((player) => loadPhoto(player, file)),
  link: () => started.then((player) => player.inTurn(async () => linkAt(player.status.link, player.tick))),
};
// The message is already on the page, so nobody has to handle it.
crobarium.ready.catch(() => {});
Object.assign(window, { crobarium });
