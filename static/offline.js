// The service worker. It keeps one whole release, so that the page opens with no network.

/** @type {any} TypeScript can't know a window's and a service worker's globals at once. */
const worker = self;
const FAMILY = `crobarium ${worker.registration.scope} `;
const CACHE = FAMILY + RELEASE.script;
const PROJECT = /project-\w+\.json/;
const PAGE = "index.html";

/** Fails, and is tried again at the next visit, unless every file is whole and of this release. */
async function keepRelease() {
  const cache = await caches.open(CACHE);
  const page = await (await fetch(PAGE, { cache: "reload" })).blob();
  if (!(await page.text()).includes(RELEASE.script)) throw new Error("The page is of another release.");
  for (const [name, size] of Object.entries(RELEASE.sizes)) {
    const file = await (await fetch(name)).blob();
    if (file.size !== size) throw new Error(`${name} is not whole.`);
    await cache.put(name, new Response(file));
  }
  for (const name of (await page.text()).match(PROJECT) ?? []) await cache.add(name);
  await cache.put(PAGE, new Response(page));
}

async function dropOlderReleases() {
  for (const name of await caches.keys()) if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
  await worker.clients.claim();
}

/** The page comes from the network while there is one. Other files never change. @param {Request} request */
async function answer(request) {
  const cache = await caches.open(CACHE);
  if (request.mode !== "navigate") return (await cache.match(request.url)) ?? fetch(request);
  return fetch(request).catch(() => cache.match(PAGE));
}

worker.oninstall = (/** @type {Json} */ event) => event.waitUntil(keepRelease());
worker.onactivate = (/** @type {Json} */ event) => event.waitUntil(dropOlderReleases());
worker.onfetch = (/** @type {Json} */ event) => {
  const name = new URL(event.request.url).pathname.split("/").pop() || PAGE;
  if (name === PAGE || name in RELEASE.sizes || PROJECT.test(name)) event.respondWith(answer(event.request));
};
