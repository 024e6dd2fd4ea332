// The side panel: the heading, each game's figures at the current step, their charts, and the legend.

import { createElement, findElement, formatInteger, resetCanvas, setText } from './dom.js';
import { getColumn, getRow } from './grid.js';
import { getValueAt } from './history.js';
import { createCircle, drawMarker } from './markers.js';

/** @typedef {import('./viewer.js').Viewer} Viewer */

const LEGEND_SYMBOL_PIXELS = 13;
const CHART_PADDING = 4;

/**
 * @param {Viewer} viewer
 * @returns {() => void} renders the current step
 */
export function createPanel(viewer) {
  const { heading, figures, legend, palette } = viewer.page;
  const [title, ...subtitles] = heading;
  findElement('#heading', HTMLElement)
    .append(createElement('h1', {}, title), ...subtitles.map((line) => createElement('p', {}, line)));
  for (const { marker, label } of legend) {
    const canvas = createElement('canvas');
    const side = LEGEND_SYMBOL_PIXELS + 3;
    const context = resetCanvas(canvas, { width: side, height: side });
    drawMarker(context, palette, marker, { x: side / 2, y: side / 2 }, LEGEND_SYMBOL_PIXELS);
    findElement('#legend', HTMLElement).append(createElement('li', {}, canvas, label));
  }
  const renderers = figures.map((figure) => createFigure(viewer, figure));
  return () => renderers.forEach((render) => render());
}

/**
 * @param {Viewer} viewer
 * @param {FigureData} figure
 */
function createFigure(viewer, figure) {
  const { histories, playback } = viewer;
  const container = findElement('#figures', HTMLElement);
  const values = histories.map(({ data }) => {
    const value = createElement('b');
    value.style.color = histories.length > 1 ? data.color : '';
    return value;
  });
  container.append(createElement('div', { className: 'figure' }, createElement('span', {}, figure.label), ...values));
  const canvas = createElement('canvas');
  if (figure.chart) {
    container.append(createElement('div', { className: 'chart' }, canvas));
  }
  const size = { width: 0, height: 0 };
  const drawCharts = () => figure.chart && drawChart(resetCanvas(canvas, size), size, viewer, figure.chart);
  new ResizeObserver(([{ contentRect }]) => {
    Object.assign(size, { width: contentRect.width, height: contentRect.height });
    drawCharts();
  }).observe(canvas);
  let drawnX = -1;
  return () => {
    histories.forEach((history, index) => setText(values[index], formatFigure(figure, history, index)));
    const x = Math.round(size.width * playback.step / playback.stepCount);
    if (x !== drawnX || !playback.isPlaying) {
      drawnX = x;
      drawCharts();
    }
  };
}

/**
 * @param {FigureData} figure
 * @param {import('./history.js').GameHistory} history
 * @param {number} gameIndex
 */
function formatFigure(figure, { page, step, position }, gameIndex) {
  if (figure.texts) {
    return getValueAt(figure.texts[gameIndex], step);
  }
  return figure.name === 'STEP' ? formatInteger(step) : `${getRow(page, position)}, ${getColumn(page, position)}`;
}

/**
 * Draws each game's whole curve on one scale from zero, at full opacity up to the current step.
 * @param {CanvasRenderingContext2D} context
 * @param {{width: number, height: number}} size
 * @param {Viewer} viewer
 * @param {NonNullable<FigureData['chart']>} chart
 */
function drawChart(context, { width, height }, { histories, playback }, { color, curves }) {
  const maxValue = Math.max(...curves.flat()) || 1;
  /** @param {number} step */
  const toX = (step) => width * step / Math.max(1, playback.stepCount);
  /** @param {number} value */
  const toY = (value) => height - 1 - value / maxValue * (height - 1 - CHART_PADDING);
  context.lineWidth = 1.5;
  context.lineJoin = 'bevel';
  histories.forEach(({ data, step }, gameIndex) => {
    const curve = curves[gameIndex];
    const stepsPerSample = data.stepCount / (curve.length - 1);
    const sample = step / stepsPerSample || 0;
    const [before, after] = [Math.floor(sample), Math.min(curve.length - 1, Math.ceil(sample))];
    const current = { x: toX(step), y: toY(curve[before] + (curve[after] - curve[before]) * (sample - before)) };
    const past = new Path2D();
    const future = new Path2D();
    future.moveTo(current.x, current.y);
    curve.forEach((value, index) => (index <= before ? past : future).lineTo(toX(index * stepsPerSample), toY(value)));
    past.lineTo(current.x, current.y);

    context.fillStyle = context.strokeStyle = histories.length > 1 ? data.color : color;
    context.globalAlpha = 0.3;
    context.stroke(future);
    context.globalAlpha = 1;
    context.stroke(past);
    context.fill(createCircle(3.5, current));
    if (histories.length === 1) {
      past.lineTo(current.x, height);
      past.lineTo(0, height);
      context.globalAlpha = 0.15;
      context.fill(past);
    }
  });
}
