// The manifest by which the page can be installed. It is made for each mint, so that an installed app opens its own.

const link = Object.assign(document.createElement("link"), { rel: "manifest" });

/** @param {string} address The link that the app opens. @param {string} ground */
export function offerInstall(address, ground) {
  if (window.top !== window) return;
  const icon = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=apple-touch-icon]"));
  const manifest = {
    name: document.title,
    start_url: address,
    scope: new URL(".", address).href,
    display: "standalone",
    background_color: ground,
    icons: [{ src: icon.href, sizes: "512x512", type: "image/png", purpose: "any maskable" }],
  };
  const href = `data:application/manifest+json,${encodeURIComponent(JSON.stringify(manifest))}`;
  if (link.href !== href) document.head.append(Object.assign(link, { href }));
}
