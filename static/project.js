// The site's project, if it has one.

import { tag } from "./dom.js";
import { fetchWhole } from "./files.js";

async function fetchProject() {
  const [name, size] = tag("project")?.split(" ") ?? [];
  return name ? new TextDecoder().decode(await fetchWhole({ name, size: Number(size) })) : "";
}

/** Its JSON, or nothing. */
export const project = fetchProject();
// Opening a mint reports a failure.
project.catch(() => {});
