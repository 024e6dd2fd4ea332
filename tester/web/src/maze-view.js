// One game's maze: the terrain, and over it the route, the collapses, the exits, the player and the tooltip.

import { describeCell } from './cell-history.js';
import { clamp, createElement, resetCanvas } from './dom.js';
import { countAtMost, findEntryAt } from './history.js';
import { createCircle, createDiamond, drawMarker } from './markers.js';
import { CLOSE_UP_SCALE, TerrainPainter } from './terrain.js';

/** @typedef {CanvasRenderingContext2D} Context */

/** Bounds the time of a frame on a high-density screen. The resolution is never below one pixel per CSS pixel. */
const MAX_CANVAS_PIXELS = 2_000_000;
const MAX_FLASH_COUNT = 12;
const MIN_PLAYER_PIXELS = 15;
const TOOLTIP_OFFSET = 16;

export class MazeView {
  #canvas = createElement('canvas', { role: 'img', ariaLabel: 'The maze' });
  #tooltip = createElement('div', { className: 'tooltip', hidden: true });
  element = createElement('div', { className: 'maze' }, this.#canvas, this.#tooltip);

  /**
   * @param {import('./viewer.js').Viewer} viewer
   * @param {import('./history.js').GameHistory} history
   */
  constructor(viewer, history) {
    this.viewer = viewer;
    this.history = history;
    this.camera = viewer.camera;
    this.palette = viewer.page.palette;
    // The first call fixes the attributes. An opaque canvas is faster to fill and to composite.
    this.#canvas.getContext('2d', { alpha: false });
    this.terrain = new TerrainPainter(history, viewer.camera);
  }

  render() {
    const { camera } = this;
    const maxPixelRatio = Math.max(1, Math.sqrt(MAX_CANVAS_PIXELS / (camera.width * camera.height)));
    const pixelRatio = Math.min(devicePixelRatio, maxPixelRatio);
    const context = resetCanvas(this.#canvas, camera, pixelRatio);
    this.terrain.paint(context, pixelRatio);
    if (this.viewer.showsPlan && this.history.outcome !== 'ESCAPED') {
      this.#drawRoute(context, pixelRatio);
    }
    this.#drawCollapses(context);
    this.#drawExitsAndPlayer(context);
    this.#renderTooltip(context);
  }

  /**
   * @param {Context} context
   * @param {number} pixelRatio
   */
  #drawRoute(context, pixelRatio) {
    const { camera } = this;
    let start = camera.getCellCenter(this.history.position);
    context.beginPath();
    for (const waypoint of this.history.remainingWaypoints) {
      const end = camera.getCellCenter(waypoint);
      if (Math.max(start.x, end.x) >= 0 && Math.min(start.x, end.x) <= camera.width
        && Math.max(start.y, end.y) >= 0 && Math.min(start.y, end.y) <= camera.height) {
        context.moveTo(start.x, start.y);
        context.lineTo(end.x, end.y);
      }
      start = end;
    }
    context.strokeStyle = this.palette.ROUTE;
    // Browsers draw lines of one device pixel much faster than wider ones.
    context.lineWidth = camera.scale >= CLOSE_UP_SCALE ? 2 : 1 / pixelRatio;
    context.stroke();
  }

  /** @param {Context} context */
  #drawCollapses(context) {
    const { camera, history } = this;
    const { collapses, toggles, events } = history.data;
    // A game that has ended before the other one shows only its last collapse.
    const flashSteps = history.step < this.viewer.playback.step ? 1 : this.viewer.playback.flashSteps;
    const end = countAtMost(collapses.steps, history.step);
    const start = Math.max(end - MAX_FLASH_COUNT, countAtMost(collapses.steps, history.step - flashSteps));
    const side = Math.max(1.5, camera.scale);
    context.fillStyle = context.strokeStyle = this.palette.FLASH;
    for (let index = start; index < end; index++) {
      const step = collapses.steps[index];
      const age = (history.step - step) / flashSteps;
      context.globalAlpha = 1 - age;
      for (let toggle = findEntryAt(toggles, step); toggles.steps[toggle] === step; toggle++) {
        if (history.isBurial(toggle)) {
          const { x, y } = camera.getCellCenter(toggles.cells[toggle]);
          context.fillRect(x - side / 2, y - side / 2, side, side);
        }
      }
      const center = camera.getCellCenter(collapses.cells[index]);
      const radius = side + 10 + 14 * age;
      const hitsPlan = findEntryAt(events.PLAN_HIT, step) >= 0;
      context.lineWidth = hitsPlan ? 3 : 1.5;
      context.stroke(hitsPlan ? createDiamond(1.6 * radius, center) : createCircle(radius, center));
    }
    context.globalAlpha = 1;
  }

  /** @param {Context} context */
  #drawExitsAndPlayer(context) {
    const { camera, history, palette } = this;
    const { page, data } = history;
    const size = Math.max(MIN_PLAYER_PIXELS, 0.9 * camera.scale);
    page.exits.forEach((exit, index) => {
      const { x, y } = camera.getCellCenter(exit);
      context.save();
      context.translate(x, y);
      context.rotate((page.exitDirections[index] - 1) * Math.PI / 2);
      drawMarker(context, palette, 'EXIT', { x: camera.scale / 2 + 0.8 * size, y: 0 }, 0.85 * size);
      context.restore();
    });
    const center = camera.getCellCenter(history.position);
    drawMarker(context, palette, history.outcome === 'CRUSHED' ? 'CRUSHED_PLAYER' : 'PLAYER', center, size);

    const drillIndex = findEntryAt(data.drills, history.step);
    if (drillIndex >= 0 && !history.outcome) {
      const angle = 2 * Math.PI * data.drillProgress[drillIndex] / page.drillTime;
      context.beginPath();
      context.arc(center.x, center.y, 0.7 * size, -Math.PI / 2, angle - Math.PI / 2);
      context.strokeStyle = palette.DRILLED;
      context.lineWidth = 2.5;
      context.stroke();
      if (camera.scale >= CLOSE_UP_SCALE) {
        this.#outlineCell(context, data.drills.cells[drillIndex]);
      }
    }
  }

  /** @param {Context} context */
  #renderTooltip(context) {
    const { pointer } = this.viewer;
    const tooltip = this.#tooltip;
    const cell = pointer && this.camera.findCell(pointer);
    tooltip.hidden = cell === undefined;
    if (pointer === undefined || cell === undefined) {
      return;
    }
    this.#outlineCell(context, cell);
    const lines = describeCell(this.history, cell);
    if (tooltip.textContent !== lines.join('')) {
      tooltip.replaceChildren(...lines.map((line) => createElement('div', {}, line)));
    }
    const left = getTooltipStart(pointer.x, tooltip.offsetWidth, this.camera.width);
    const top = getTooltipStart(pointer.y, tooltip.offsetHeight, this.camera.height);
    tooltip.style.translate = `${left}px ${top}px`;
  }

  /**
   * @param {Context} context
   * @param {number} cell
   */
  #outlineCell(context, cell) {
    const { x, y } = this.camera.getCellCenter(cell);
    const side = Math.max(CLOSE_UP_SCALE, this.camera.scale);
    context.strokeStyle = this.palette.TEXT;
    context.lineWidth = 1.2;
    context.strokeRect(x - side / 2, y - side / 2, side, side);
  }
}

/**
 * On one axis, positions the tooltip after the pointer if it fits there, and otherwise before it.
 * @param {number} pointer
 * @param {number} size
 * @param {number} viewportSize
 */
function getTooltipStart(pointer, size, viewportSize) {
  const fitsAfter = pointer + TOOLTIP_OFFSET + size <= viewportSize;
  return Math.round(clamp(fitsAfter ? pointer + TOOLTIP_OFFSET : pointer - TOOLTIP_OFFSET - size, 0, viewportSize));
}
