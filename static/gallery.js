// The filters of an edition's gallery. Values of one feature widen the choice, and those of different features narrow it.
// They are kept in its address, as in `?Hour=night`, so that a link or Back brings them along.

const form = /** @type {HTMLFormElement} */ (document.querySelector("form"));
const list = /** @type {HTMLSelectElement} */ (form.querySelector("select"));
const tiles = [...document.querySelectorAll("a")];

const filters = [...list.querySelectorAll("optgroup")].flatMap(({ label, children }) =>
  /** @type {HTMLOptionElement[]} */ ([...children]).map(({ value, text, dataset }) => ({
    number: value,
    feature: label,
    value: dataset.value ?? "",
    text,
  })),
);
/** @typedef {(typeof filters)[number]} Filter */

const asked = new URLSearchParams(location.search);
let chosen = filters.filter(({ feature, value }) => asked.getAll(feature).includes(value));

function show() {
  for (const tile of tiles) {
    const has = tile.dataset.has?.split(" ") ?? [];
    const met = chosen.filter(({ number }) => has.includes(number)).map(({ feature }) => feature);
    tile.hidden = chosen.some(({ feature }) => !met.includes(feature));
  }
  const shown = tiles.filter((tile) => !tile.hidden).length;
  document.querySelector("[role=status]")?.replaceChildren(`${shown} of ${tiles.length}`);
  for (const button of form.querySelectorAll("button")) button.remove();
  form.append(...chosen.map(chip));
}

/** @param {Filter} filter */
const chip = (filter) =>
  Object.assign(document.createElement("button"), {
    type: "button",
    textContent: `${filter.feature}: ${filter.text} ×`,
    onclick: () => choose(chosen.filter((other) => other !== filter)),
  });

/** @param {Filter[]} wanted */
function choose(wanted) {
  chosen = wanted;
  show();
  const search = String(new URLSearchParams(chosen.map(({ feature, value }) => [feature, value])));
  try {
    history.replaceState(null, "", Object.assign(new URL(location.href), { search }));
  } catch {
    // A sandboxed frame may not change its address.
  }
}

list.onchange = () => {
  const filter = filters.find(({ number }) => number === list.value);
  list.value = "";
  if (filter && !chosen.includes(filter)) choose([...chosen, filter]);
};

show();
