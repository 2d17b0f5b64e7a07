// How each kind of block looks. Templates insert values as text, so nothing from a user becomes markup.

import { html } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { repeat } from "lit-html/directives/repeat.js";
import { styleMap } from "lit-html/directives/style-map.js";
import { fromBase64 } from "../dom.js";
import { extra } from "../extras.js";
import { Painter } from "../paint/painter.js";
import { unpack } from "../paint/scene.js";
import { CONTROLS } from "./controls.js";
import { YOURS } from "./yours.js";

/**
 * @typedef {object} Contents
 * @property {string} page The one that can be seen, if any.
 * @property {Record<string, Block[]>} readings
 * @property {import("./network-box.js").NetworkBox} network
 * @property {import("../explore/explore.js").Explore} explore
 * @property {import("./yours.js").Tools} tools
 * @property {() => void} close
 * @property {(pages: string[][]) => unknown} more
 *
 * @typedef {import("./menu.js").Actions & Contents} Context
 * @typedef {Record<string, (block: Block, context: Context) => unknown>} Kinds
 */

const FIGURE_PIXELS = 900;

/** @type {Kinds} */
const KINDS = {
  ...CONTROLS,
  ...YOURS,
  more: ({ pages }, { more }) => more(pages),
  tools: ({ tools }, context) => context.tools.template(tools, (blocks) => showBlocks(blocks, context)),
  heading: ({ text }) => html`<h2>${text}</h2>`,
  text: ({ text, lines }) => html`<p style=${styleMap({ minHeight: `${lines * 1.45}em` })}>${text}</p>`,
  small: ({ text }) => html`<p class="small">${text}</p>`,
  folded: ({ name, blocks }, context) =>
    html`<details><summary>${name}</summary>${showBlocks(blocks, context)}</details>`,
  explained: ({ rows }) =>
    rows.map(
      (/** @type {string[]} */ [name, value, explanation]) => html`<details class="trait" name="trait">
        <summary><small>${name}</small> ${value}</summary><p>${explanation}</p>
      </details>`,
    ),
  facts: ({ rows }) =>
    html`<dl>${rows.map((/** @type {string[]} */ [name, value]) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>`,
  swatches: ({ rows }) =>
    html`<ul class="swatches">${rows.map(
      (/** @type {string[]} */ [name, background]) => html`<li><i style=${styleMap({ background })}></i>${name}</li>`,
    )}</ul>`,
  table: ({ title, columns, rows }) => html`<table>
    <caption>${title}</caption>
    <thead><tr>${columns.map((/** @type {string} */ name) => html`<th scope="col">${name}</th>`)}</tr></thead>
    <tbody>${rows.map((/** @type {string[]} */ row) => html`<tr>${row.map((cell) => html`<td>${cell}</td>`)}</tr>`)}</tbody>
  </table>`,
  figure: ({ scene, text, labels }) => html`<div class="drawing">
    <canvas role="img" aria-label=${text} ${ref((canvas) => canvas && paintFigure(canvas, scene))}></canvas>
    ${labels.map(
      (/** @type {[string, number, number]} */ [words, x, y]) =>
        html`<span style=${styleMap({ left: `${x * 100}%`, top: `${y * 100}%` })}>${words}</span>`,
    )}
  </div>`,
  chart: (block) => html`<figure>
    <figcaption>${block.title}</figcaption>
    <div role="img" aria-label="Chart: ${block.title}" ${ref((place) => place && plot(place, block))}></div>
    ${showLegend(block.series)}
  </figure>`,
  readings: ({ name }, context) =>
    html`<div data-name=${name}>${showBlocks(context.readings[name] ?? [], context)}</div>`,
};

/** @param {Block[]} blocks @param {Context} context @returns {unknown} */
export function showBlocks(blocks, context) {
  const identity = (/** @type {Block} */ block, /** @type {number} */ index) =>
    `${block.kind} ${block.name ?? block.box ?? index}`;
  return repeat(blocks, identity, (block) => KINDS[block.kind](block, context));
}

/** @param {{ name: string, colour: string, values: number[] }[]} series @returns {unknown} */
function showLegend(series) {
  const rows = series.map(({ name, colour, values }) => [`${name} ${values.at(-1)?.toLocaleString("en")}`, colour]);
  return showBlocks([{ kind: "swatches", rows }], /** @type {Context} */ ({}));
}

/** @param {Element} element @param {string} packed */
function paintFigure(element, packed) {
  const canvas = /** @type {HTMLCanvasElement} */ (element);
  const scene = unpack(fromBase64(packed).buffer);
  Object.assign(canvas, { width: FIGURE_PIXELS, height: Math.round(FIGURE_PIXELS * scene.height) });
  new Painter(canvas).paint(scene);
}

/** @param {Element} place @param {Block} block */
function plot(place, block) {
  extra("charts").then(
    ({ drawChart }) => drawChart(/** @type {HTMLElement} */ (place), block),
    (error) => place.replaceChildren(error.message),
  );
}
