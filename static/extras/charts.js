// Line charts.

import uPlot from "uplot";
import styles from "uplot/dist/uPlot.min.css";

const HEIGHT = 130;

document.head.append(Object.assign(document.createElement("style"), { textContent: styles }));

/** @type {WeakMap<HTMLElement, { plot: uPlot, look: string }>} */
const plots = new WeakMap();

/** @param {HTMLElement} place @param {Block} block */
export function drawChart(place, { ticks, series }) {
  const lines = /** @type {{ colour: string, values: number[] }[]} */ (series);
  const data = /** @type {uPlot.AlignedData} */ ([ticks, ...lines.map((line) => line.values)]);
  const width = place.clientWidth;
  const pencil = getComputedStyle(place).color;
  const old = plots.get(place);
  const look = String([width, pencil, lines.map((line) => line.colour)]);
  if (!width) return;
  if (old?.look === look) return old.plot.setData(data);
  old?.plot.destroy();
  const axis = { stroke: pencil, font: "11px system-ui", ticks: { show: false }, grid: { stroke: "#8883", width: 1 } };
  /** @type {uPlot.Options} */
  const options = {
    width,
    height: HEIGHT,
    legend: { show: false },
    cursor: { show: false },
    scales: { x: { time: false }, y: { range: (_, least, most) => [Math.min(0, least), most * 1.08 || 1] } },
    axes: [
      { ...axis, size: 22 },
      { ...axis, size: 40 },
    ],
    series: [{}, ...lines.map(({ colour }) => ({ stroke: colour, width: 2, points: { show: false } }))],
  };
  plots.set(place, { plot: new uPlot(options, data, place), look });
}
