import { same } from '../core/documents.js';
import { language, number } from '../core/language.js';
import { html } from '../core/lit.js';

const LIBRARY = '../../_static/echarts/6.0.0/dist/echarts.esm.min.js';
const INK = '#a9b1c3';
const RULE = '#2b3140';
const COLOURS = ['#e9b949', '#6cb6ff', '#a9b1c3'];
const MOST_SYMBOLS = 60;
const MOST_READ_OUT = 200;
const SHAPES = ['circle', 'diamond', 'triangle'];
const STROKES = ['solid', 'dashed', 'dotted'];

/** @typedef {{name: string, type: 'bar' | 'line', data: (number | undefined)[], marked?: number}} Series */
/** @typedef {{categories: string[], series: Series[], axis?: string, sideways?: boolean, most?: number}} Plot */

/** In pixels, for the figure at the end of the longest bar. @param {Series[]} series */
const roomForLabels = (series) =>
  Math.max(56, 8 * number(Math.max(0, ...series.flatMap(({ data }) => data.map((amount) => amount ?? 0)))).length);

/** Series differ by shape and pattern as well as by colour. @param {Plot} plot */
function optionsFor({ categories, series, axis, sideways, most }) {
  const category = {
    type: 'category',
    data: categories,
    name: axis,
    nameLocation: 'middle',
    nameGap: 28,
    nameTextStyle: { color: INK },
    inverse: sideways,
    axisLabel: { color: INK, interval: sideways ? 0 : 'auto' },
    axisLine: { lineStyle: { color: RULE } },
  };
  const value = {
    type: 'value',
    splitNumber: 4,
    max: most,
    axisLabel: { color: INK, hideOverlap: true, formatter: (/** @type {number} */ amount) => number(amount) },
    splitLine: { lineStyle: { color: RULE } },
  };
  return {
    animationDuration: 200,
    animationDurationUpdate: 200,
    color: COLOURS,
    textStyle: { fontFamily: getComputedStyle(document.body).fontFamily },
    grid: {
      left: 4,
      right: sideways ? roomForLabels(series) : 12,
      top: series.length > 1 ? 36 : 12,
      bottom: 4,
      outerBoundsMode: 'same',
    },
    legend: { show: series.length > 1, top: 0, textStyle: { color: INK } },
    // Draw the tooltip on the canvas: the HTML one would need inline styles, and would treat names as markup.
    tooltip: {
      trigger: 'axis',
      renderMode: 'richText',
      confine: true,
      valueFormatter: (/** @type {number} */ amount) => number(amount),
    },
    xAxis: sideways ? value : category,
    yAxis: sideways ? category : value,
    series: series.map(({ marked, ...one }, index) => ({
      ...one,
      symbol: SHAPES[index],
      showSymbol: categories.length <= MOST_SYMBOLS,
      symbolSize: (/** @type {unknown} */ _, /** @type {{dataIndex: number}} */ point) =>
        point.dataIndex === marked ? 16 : 7,
      lineStyle: { type: STROKES[index] },
      barMaxWidth: 22,
      itemStyle: {
        borderRadius: 2,
        decal: index > 0 && one.type === 'bar' ? { rotation: 0.8, dashArrayX: [1, 0], dashArrayY: [2, 4] } : undefined,
      },
      label: {
        show: sideways,
        position: 'right',
        color: INK,
        formatter: (/** @type {{value: number}} */ bar) => number(bar.value),
      },
    })),
  };
}

class Chart extends HTMLElement {
  /** @type {any} */
  #canvas;
  /** @type {Plot | undefined} */
  #plot;
  #drawn = {};
  #resizing = new ResizeObserver(() => this.#canvas?.resize());

  /** @param {Plot} plot */
  set plot(plot) {
    this.#plot = plot;
    this.#draw();
  }

  async connectedCallback() {
    const echarts = await import(LIBRARY);
    if (this.isConnected && !this.#canvas) {
      this.#canvas = echarts.init(this);
      this.#resizing.observe(this);
      this.#draw();
    }
  }

  disconnectedCallback() {
    this.#resizing.disconnect();
    this.#canvas?.dispose();
    this.#canvas = undefined;
    this.#drawn = {};
  }

  #draw() {
    if (this.#canvas && this.#plot && !same(this.#drawn, [this.#plot, language])) {
      this.#drawn = [this.#plot, language];
      this.#canvas.setOption(optionsFor(this.#plot), { replaceMerge: ['series'] });
    }
  }
}

customElements.define('guerdon-chart', Chart);

/** The chart's label lists its values, for screen readers. @param {string} title @param {Plot} plot */
export function chart(title, plot) {
  const figures = plot.series.map(
    ({ name, data }) =>
      `${name}: ${data
        .slice(0, MOST_READ_OUT)
        .map((amount, index) => `${plot.categories[index]} ${number(amount)}`)
        .join('; ')}`,
  );
  return html`<figure>
    <figcaption>${title}</figcaption>
    <guerdon-chart role="img" aria-label="${title}. ${figures.join('. ')}" .plot=${plot}></guerdon-chart>
  </figure>`;
}
