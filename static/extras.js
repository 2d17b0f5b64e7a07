// Scripts that few visits need are fetched on first use.

import { unstarted } from "./hosts.js";

/**
 * @template {keyof Extras} Name
 * @param {Name} name
 * @returns {Promise<Extras[Name]>}
 */
export function extra(name) {
  const file = MANIFEST[name].name;
  return import(new URL(file, document.baseURI).href).catch(async () => {
    throw await unstarted(file);
  });
}
