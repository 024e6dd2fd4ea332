// The slider, with a tick for each note and each collapse that hits the plan.

import { findElement, resetCanvas } from './dom.js';

/** Half the width of the slider's thumb, as in game.css. */
const THUMB_RADIUS = 7;
const LANE_HEIGHT = 8;

/**
 * @param {import('./viewer.js').Viewer} viewer
 * @returns {() => void} renders the current step
 */
export function createTimeline({ page, playback }) {
  const slider = findElement('#timeline input', HTMLInputElement);
  const canvas = findElement('#timeline canvas', HTMLCanvasElement);
  slider.max = String(playback.stepCount);
  slider.addEventListener('pointerdown', () => playback.pauseAt(playback.step));
  slider.addEventListener('input', () => playback.seek(slider.valueAsNumber));
  new ResizeObserver(([{ contentRect }]) => {
    drawTicks(resetCanvas(canvas, contentRect), contentRect, page, Math.max(1, playback.stepCount));
  }).observe(canvas);
  return () => {
    slider.valueAsNumber = playback.step;
    slider.style.setProperty('--progress', `${100 * playback.step / Math.max(1, playback.stepCount)}%`);
  };
}

/**
 * One game has its notes above the slider and its plan hits below. Of two games, A is above and B below.
 * @param {CanvasRenderingContext2D} context
 * @param {{width: number, height: number}} size
 * @param {GamePageData} page
 * @param {number} stepCount
 */
function drawTicks(context, { width, height }, { games, palette }, stepCount) {
  /** @param {number} step */
  const toX = (step) => Math.round(THUMB_RADIUS + (width - 2 * THUMB_RADIUS) * step / stepCount);
  /**
   * @param {CellLog} log
   * @param {string} color
   * @param {number} lane negative above the slider
   */
  const drawLane = (log, color, lane) => {
    context.fillStyle = color;
    for (const x of new Set(log.steps.map(toX))) {
      context.fillRect(x - 1, height / 2 + lane * LANE_HEIGHT + Math.sign(lane) - 3, 2, LANE_HEIGHT - 2);
    }
  };
  context.font = 'bold 11px sans-serif';
  context.textAlign = 'center';
  games.forEach(({ events, letter, color, stepCount: lastStep }, index) => {
    const side = games.length > 1 && index === 0 ? -1 : 1;
    drawLane(events.PLAN_HIT, palette.FLASH, side);
    drawLane(events.NOTE, palette.NOTE, games.length > 1 ? 2 * side : -1);
    if (games.length > 1) {
      context.fillStyle = color;
      context.fillText(letter, toX(lastStep) + 3, height / 2 + side * (LANE_HEIGHT + 6) + 4);
    }
  });
}
