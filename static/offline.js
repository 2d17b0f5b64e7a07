// The service worker. It keeps one whole release, so that the page opens however the host fails.

/** @type {any} TypeScript can't know a window's and a service worker's globals at once. */
const worker = self;
const FAMILY = `crobarium ${worker.registration.scope} `;
const CACHE = FAMILY + RELEASE.script;
const PROJECT = /project-\w+\.json/;
const PAGE = "index.html";
/** The names that the page goes by. An edition has one for each token, and some hosts drop the extension. */
const PAGES = /^(index|\d+)(\.html)?$|^$/;
/** Milliseconds that the host has to send the page, before the kept one is opened. */
const PATIENCE = 5000;

/** @param {string} url */
const nameIn = (url) => new URL(url).pathname.split("/").pop() ?? "";
/** The kept page that stands for an address. @param {string} url */
const keptAs = (url) => `${Number.parseInt(nameIn(url), 10)}.html`.replace("NaN", "index");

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
  // The visit that installs this may be to a token's own page.
  for (const { url } of await worker.clients.matchAll({ includeUncontrolled: true })) {
    if (url.startsWith(worker.registration.scope) && PAGES.test(nameIn(url))) await pageAt(new Request(url));
  }
}

async function dropOlderReleases() {
  for (const name of await caches.keys()) if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
  await worker.clients.claim();
}

/** The host's page if it sends that in good time, and otherwise the kept one. @param {Request} request */
async function pageAt(request) {
  const cache = await caches.open(CACHE);
  const name = keptAs(request.url);
  const sent = fetch(request);
  const checked = sent.then(async (response) => {
    if (response.type === "opaqueredirect") return response;
    // A host that is down, parked or behind a sign-in may send a page of its own, and call that a success.
    const page = await response.clone().blob();
    const text = await page.text();
    if (!response.ok || !text.includes('id="curtain"')) return undefined;
    if (name !== PAGE && text.includes(RELEASE.script)) await cache.put(name, new Response(page));
    return response;
  });
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  // A token's page that was never visited is like any other, once its address names the hash.
  const kept = async () => (await cache.match(name)) ?? (/hash=/.test(request.url) ? cache.match(PAGE) : undefined);
  return (await Promise.race([checked.catch(() => {}), late])) ?? (await kept()) ?? sent;
}

/** Other files never change. @param {Request} request */
async function fileAt(request) {
  return (await (await caches.open(CACHE)).match(request.url)) ?? fetch(request);
}

worker.oninstall = (/** @type {Json} */ event) => event.waitUntil(keepRelease());
worker.onactivate = (/** @type {Json} */ event) => event.waitUntil(dropOlderReleases());
worker.onfetch = (/** @type {Json} */ event) => {
  const { request } = event;
  const name = nameIn(request.url);
  if (request.mode === "navigate" && PAGES.test(name)) event.respondWith(pageAt(request));
  else if (name in RELEASE.sizes || PROJECT.test(name)) event.respondWith(fileAt(request));
};
