// Why a host has kept something from the page: its policy, a missing header, or a wrong media type.

/** Milliseconds for a browser to report a violation, after the failure that it caused. */
const REPORT_DELAY = 50;
/** What the page needs of each directive. The manual has the whole policy. */
const NEEDS = /** @type {Record<string, string>} */ ({
  connect: "connect-src 'self'",
  img: "img-src 'self' data: blob:",
  media: "media-src blob:",
  script: "script-src 'self' 'wasm-unsafe-eval'",
  style: "style-src 'self' 'unsafe-inline'",
  worker: window.origin === "null" ? "worker-src data: and this site's own address" : "worker-src 'self'",
});
/** @type {Set<string>} */
const forbidden = new Set();
/** @type {(cause: string) => void} */
let onForbidden = () => {};

/** @param {string} kind */
export const policyFault = (kind) => `the host's Content-Security-Policy must allow ${NEEDS[kind]}`;

addEventListener("securitypolicyviolation", ({ effectiveDirective, blockedURI, disposition }) => {
  const [kind] = effectiveDirective.split("-");
  // The page can do without its one inline script, and without being installed.
  const harmless = disposition === "report" || (kind === "script" && blockedURI === "inline") || !NEEDS[kind];
  if (harmless || forbidden.has(kind)) return;
  forbidden.add(kind);
  onForbidden(policyFault(kind));
});

/** Tells once of each kind of thing that the policy forbids from now on. @param {(cause: string) => void} tell */
export function watchPolicy(tell) {
  onForbidden = tell;
}

/** Why a request for one of our files failed with no answer. @param {string} name @param {Error} error */
export async function whyUnfetched(name, error) {
  await new Promise((resolve) => setTimeout(resolve, REPORT_DELAY));
  if (forbidden.has("connect")) return policyFault("connect");
  // If it can be fetched unread, then only the right to read it is missing.
  const exists = window.origin === "null" && (await fetch(name, { mode: "no-cors" }).catch(() => null));
  return exists ? "in a sandboxed frame, the host must send Access-Control-Allow-Origin: *" : error.message;
}

/** Why a script would not start, if the host is to blame. @param {string} name */
async function whyUnstarted(name) {
  await new Promise((resolve) => setTimeout(resolve, REPORT_DELAY));
  const kind = ["worker", "script"].find((each) => forbidden.has(each));
  if (kind) return policyFault(kind);
  try {
    const { ok, status, headers } = await fetch(name);
    const type = headers.get("Content-Type") ?? "no media type";
    if (!ok) return `the host answered ${status}`;
    return /(java|ecma)script/i.test(type) ? "" : `the host sends it as ${type}, and must send text/javascript`;
  } catch (error) {
    return whyUnfetched(name, /** @type {Error} */ (error));
  }
}

/** The error for a script that would not start. @param {string} name */
export async function unstarted(name) {
  const cause = await whyUnstarted(name);
  return new Error(`${name} could not be loaded${cause && `: ${cause}`}.`);
}
