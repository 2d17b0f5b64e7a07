// The blocks that can be pressed or typed in. Each shows its value, its key and a line of help.

import { html, nothing } from "lit-html";
import { styleMap } from "lit-html/directives/style-map.js";
import { screenShape } from "../address.js";
import { spriteOf } from "./yours.js";

/** @param {Block} block */
function caption({ name, label, key, help }) {
  const keys = key ? key.split(" ").map((/** @type {string} */ one) => html`<kbd>${one}</kbd>`) : nothing;
  return html`<span class="caption">
    <span><b>${label}</b> ${keys}</span><small id="help-${name}">${help}</small>
  </span>`;
}

/** @typedef {Record<string, string>} Theme */
/** @typedef {{ label: string, given: string, actions: [string, string][], gone: boolean }} Choice */

/** @param {Theme} theme */
function swatch({ ground, first, second, third }) {
  const slices = `conic-gradient(${first} 50%, ${second} 0 80%, ${third} 0)`;
  return html`<i class="swatch" style=${styleMap({ background: slices, borderColor: ground })}></i>`;
}

/** @type {import("./blocks.js").Kinds} */
export const CONTROLS = {
  // In these two the button lies over the whole row, so that its name is the label alone.
  button: (block, { press }) => html`<div class="control" data-name=${block.name}>
    ${caption(block)}
    <button type="button" class="cover" aria-label=${block.label} aria-describedby="help-${block.name}"
      @click=${() => press(block.name)}><span class="onward"></span></button>
  </div>`,

  switch: (block, { press }) => html`<div class="control" data-name=${block.name}>
    ${caption(block)}
    <button type="button" class="cover" role="switch" aria-label=${block.label} aria-describedby="help-${block.name}"
      aria-checked=${block.value} @click=${() => press(block.name)}><span class="knob"></span></button>
  </div>`,

  chips: (
    block,
    { set },
  ) => html`<div class="control wide" data-name=${block.name} role="group" aria-label=${block.label}>
    ${caption(block)}
    <span class="chips">${block.options.map(
      (/** @type {[unknown, string, Theme | null]} */ [value, label, theme]) => html`<button type="button"
        aria-pressed=${value === block.value} @click=${() => set(block.name, value)}
        >${theme ? swatch(theme) : nothing}${label}</button>`,
    )}</span>
  </div>`,

  stepper: (
    block,
    { press },
  ) => html`<div class="control" data-name=${block.name} role="group" aria-label=${block.label}>
    ${caption(block)}
    <span class="stepper">
      <button type="button" aria-label="${block.label}: back" aria-disabled=${block.ends[0]}
        @click=${() => press(block.name, -1)}>−</button>
      <span>${block.value}</span>
      <button type="button" aria-label="${block.label}: next" aria-disabled=${block.ends[1]}
        @click=${() => press(block.name, 1)}>+</button>
    </span>
  </div>`,

  // A sandboxed frame may not submit forms, so this is not one.
  field: (block, { press }) => html`<div class="control wide" data-name=${block.name}>
    ${caption(block)}
    <span class="field">
      <input id="box-${block.box}" aria-label=${block.prompt} placeholder=${block.prompt} autocomplete="off"
        autocapitalize="off" autocorrect="off" spellcheck="false" enterkeyhint="go"
        @keydown=${(/** @type {KeyboardEvent} */ { key }) => key === "Enter" && press(block.name)} />
      <button type="button" aria-label=${block.label} @click=${() => press(block.name)}>${block.label.split(" ")[0]}</button>
    </span>
  </div>`,

  line: (block, { set }) => html`<div class="control wide" data-name=${block.name}>
    ${caption(block)}
    <span class="field"><input aria-label=${block.label} .value=${block.value} autocomplete="off" autocapitalize="off"
      spellcheck="false" @change=${(/** @type {Json} */ { target }) => set(block.name, target.value)} /></span>
  </div>`,

  box: (block, { readings, network }) => network.template(block, readings[block.box]?.[0]?.text ?? ""),

  explore: (block, context) => context.explore.template(block, context, context.page === "Gallery"),

  worlds: ({ among, chosen }, { press, close, page }) =>
    html`<div class="worlds">${Object.entries(among).map(([world, about], place, all) => {
      const visit = () => {
        close();
        press("visit", 1, `${world} ${screenShape()}`);
      };
      return html`<button type="button" aria-pressed=${world === chosen} @click=${visit}
        ><i style=${page === "Worlds" ? spriteOf("worlds", place, all.length) : nothing}></i>
        <b>The ${world}</b> <span>${about}</span></button>`;
    })}</div>`,

  buttons: ({ buttons }, { press }) =>
    html`<div class="buttons">${buttons.map(
      (/** @type {string[]} */ [name, label, given]) =>
        html`<button type="button" data-name=${name} @click=${() => press(name, 1, given)}>${label}</button>`,
    )}</div>`,

  options: (
    { label, command, among, chosen, unseen },
    { press },
  ) => html`<div class="control wide ${unseen ? "for-keys" : ""}" role="group"
    aria-label=${label || nothing}><b ?hidden=${!label}>${label}</b><span class="chips">${among.map(
      (/** @type {string} */ word) => html`<button type="button" aria-pressed=${word === chosen}
        @click=${() => press(command, 1, word)}>${word}</button>`,
    )}</span>
  </div>`,

  choices: ({ rows, notes }, { press }) =>
    html`<ul class="choices">${rows.map(
      (/** @type {Choice} */ { label, given, actions, gone }) =>
        html`<li class=${gone ? "gone" : nothing}><span>${label}${
          Object.hasOwn(notes, given) ? html`<small>${notes[given]}</small>` : nothing
        }</span>${actions.map(
          ([name, verb]) => html`<button type="button" aria-label=${given ? `${verb} ${label}` : nothing}
          @click=${() => press(name, 1, given)}>${verb}</button>`,
        )}</li>`,
    )}</ul>`,
};
