// Keys. A command's key is one press, or a leader and then another.

import { toast } from "./menus/toast.js";

const LEADER_LASTS = 3000;

/**
 * @param {() => Command[]} commands
 * @param {(name: string, by: number) => unknown} press
 */
export function watchKeys(commands, press) {
  let leader = { keys: "", until: 0 };
  addEventListener("keydown", (event) => {
    if (belongsElsewhere(event)) return;
    const key = event.key === " " ? "SPACE" : event.key.toUpperCase();
    const keys = event.timeStamp < leader.until ? `${leader.keys} ${key}` : key;
    const command = commands().find((c) => c.key.toUpperCase() === keys);
    const leads = commands().some((c) => c.key.startsWith(`${keys} `));
    leader = { keys, until: leads ? event.timeStamp + LEADER_LASTS : 0 };
    if (command || leads) event.preventDefault();
    if (leads) toast(`${keys}, and then…`);
    // A held key would flash the picture. Some layouts need Shift for digits, so there it can't mean "back".
    if (command && !event.repeat) press(command.name, event.shiftKey && /^[A-Z]+$/.test(key) ? -1 : 1);
  });

  // A clicked button would keep the focus, and take Space for itself.
  addEventListener("click", ({ detail, target }) => {
    if (detail && target instanceof Element) target.closest("button")?.blur();
  });
}

/** @param {KeyboardEvent} event */
function belongsElsewhere({ ctrlKey, metaKey, altKey, key, target }) {
  if (ctrlKey || metaKey || altKey || key?.length !== 1 || document.querySelector("dialog[open]")) return true;
  return target instanceof Element && target.matches(key === " " ? "input, textarea, button" : "input, textarea");
}
