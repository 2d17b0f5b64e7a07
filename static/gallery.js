// The filters of an edition's gallery. Values of one feature widen the choice, and those of different features narrow it.

const form = /** @type {HTMLFormElement} */ (document.querySelector("form"));
const list = /** @type {HTMLSelectElement} */ (form.querySelector("select"));
const tiles = [...document.querySelectorAll("a")];
/** @type {Map<string, string>} The feature of each value that is chosen, by the value's number. */
const chosen = new Map();

function show() {
  for (const tile of tiles) {
    const met = new Set(tile.dataset.has?.split(" ").map((value) => chosen.get(value)));
    tile.hidden = [...chosen.values()].some((feature) => !met.has(feature));
  }
  const shown = tiles.filter((tile) => !tile.hidden).length;
  document.querySelector("[role=status]")?.replaceChildren(`${shown} of ${tiles.length}`);
}

list.onchange = () => {
  const [{ value, text, parentElement }] = list.selectedOptions;
  const feature = /** @type {HTMLOptGroupElement} */ (parentElement).label;
  list.value = "";
  if (!value || chosen.has(value)) return;
  chosen.set(value, feature);
  const chip = Object.assign(document.createElement("button"), {
    type: "button",
    textContent: `${feature}: ${text} ×`,
  });
  chip.onclick = () => {
    chosen.delete(value);
    chip.remove();
    show();
  };
  form.append(chip);
  show();
};

show();
