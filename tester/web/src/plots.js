// Draws the tester's estimates by maze parameter, as SVG.

import { createElement } from './dom.js';

const WIDTH = 360;
const HEIGHT = 230;
const AREA = { left: 50, right: WIDTH - 16, top: 10, bottom: HEIGHT - 44 };
const SERIES_COLORS = ['--accent', '--second-game', '--exit', '--route', '--flash', '--note', '--muted'];
/** Each series has its own shape as well as its color. */
const SERIES_SHAPES = [
  'm-4 0a4 4 0 1 0 8 0a4 4 0 1 0 -8 0', 'm0 -5l5 5l-5 5l-5 -5z', 'm0 -5l5 9h-10z', 'm-4 -4h8v8h-8z',
];
/** Shifts each series horizontally, so that its intervals do not cover another's. */
const SERIES_OFFSET = 4;
const TICK_FORMAT = new Intl.NumberFormat('en-US', { notation: 'compact', maximumSignificantDigits: 6 });

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
function createSvg(tag, attributes, ...children) {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  Object.entries(attributes).forEach(([name, value]) => element.setAttribute(name, String(value)));
  element.append(...children);
  return element;
}

/**
 * @param {number} seriesIndex
 * @param {number} x
 * @param {number} y
 */
function createSeriesMarker(seriesIndex, x, y) {
  return createSvg('path', { class: 'marker', d: `M${x} ${y}${SERIES_SHAPES[seriesIndex % SERIES_SHAPES.length]}` });
}

/** @param {number} seriesIndex */
function getSeriesStyle(seriesIndex) {
  return `color: var(${SERIES_COLORS[seriesIndex % SERIES_COLORS.length]})`;
}

/**
 * Maps the range of `ticks` linearly to the range from `start` to `end`.
 * @param {number[]} ticks
 * @param {number} start
 * @param {number} end
 * @returns {(value: number) => number}
 */
function createScale(ticks, start, end) {
  const factor = (end - start) / (ticks[ticks.length - 1] - ticks[0]);
  return (value) => start + factor * (value - ticks[0]);
}

/** @param {PlotsBlock} block */
export function createPlots({ legend, plots, reference }) {
  const entries = plots[0].series.map(({ index }) => createElement('span', {},
    createSvg('svg', { viewBox: '0 0 12 12', style: getSeriesStyle(index) }, createSeriesMarker(index, 6, 6)),
    legend[index]));
  return [
    createElement('p', { className: 'legend', hidden: legend.length === 1 }, ...entries),
    createElement('div', { className: 'plot-grid' }, ...plots.map((plot) => createPlot(plot, reference))),
  ];
}

/**
 * @param {PlotData} plot
 * @param {number | undefined} reference
 */
function createPlot(plot, reference) {
  const { left, right, top, bottom } = AREA;
  const toX = createScale(plot.xTicks, left, right);
  const toY = createScale(plot.yTicks, bottom, top);
  const gridLines = [
    ...plot.xTicks.map((tick) => `M${toX(tick)} ${top}V${bottom}`),
    ...plot.yTicks.map((tick) => `M${left} ${toY(tick)}H${right}`),
  ];
  const dots = plot.series.map(({ index, dots: games }) => createSvg('path', {
    class: 'dots', style: getSeriesStyle(index), d: games.map(([x, y]) => `M${toX(x)} ${toY(y)}h0`).join(''),
  }));
  const estimates = plot.series.map((series, position) =>
    createEstimates(series, (x) => toX(x) + SERIES_OFFSET * (position - (plot.series.length - 1) / 2), toY));
  // A nested <svg> clips the values that are off the scale.
  const clip = { y: top - 5, width: WIDTH, height: bottom - top + 10 };
  return createSvg('svg', { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: 'img', 'aria-label': plot.title },
    createSvg('rect', { x: left, y: top, width: right - left, height: bottom - top }),
    createSvg('path', { class: 'grid', d: gridLines.join('') }),
    createSvg('path', { class: 'reference', d: reference === undefined ? '' : `M${left} ${toY(reference)}H${right}` }),
    ...plot.xTicks.map((tick) => createSvg('text', { x: toX(tick), y: bottom + 17 }, TICK_FORMAT.format(tick))),
    ...plot.yTicks.map((tick) =>
      createSvg('text', { class: 'y-tick', x: left - 7, y: toY(tick) + 4 }, TICK_FORMAT.format(tick))),
    createSvg('text', { class: 'axis-label', x: (left + right) / 2, y: HEIGHT - 8 }, plot.title),
    createSvg('svg', { ...clip, viewBox: `0 ${clip.y} ${clip.width} ${clip.height}` }, ...dots, ...estimates));
}

/**
 * A line through the series's estimates, each with its interval and a tooltip.
 * @param {SeriesData} series
 * @param {(x: number) => number} toX
 * @param {(y: number) => number} toY
 */
function createEstimates({ index, points }, toX, toY) {
  const line = createSvg('polyline', {
    points: points.flatMap(({ x, y }) => (y === null ? [] : [toX(x), toY(y)])).join(' '),
  });
  const markers = points.flatMap(({ x, y, low, high, label }) => (y === null ? [] : createSvg('g', {},
    createSvg('title', {}, label),
    createSvg('path', { d: `M${toX(x)} ${toY(low ?? y)}V${toY(high ?? y)}` }),
    createSeriesMarker(index, toX(x), toY(y)))));
  return createSvg('g', { class: 'estimates', style: getSeriesStyle(index) }, line, ...markers);
}
