// The image of the maze's rock, corridors and rubble. While the view stays fixed, only changed rows are repainted.

import { clamp } from './dom.js';
import { getCell, getRow } from './grid.js';
import { countAtMost, OPEN, RUBBLE } from './history.js';
import { blendColors, parseColor } from './raster.js';

/** A pixel is the mean of 2x2 samples, so that corridors have an even weight at any scale. */
const SAMPLE_COUNT = 4;

/**
 * The pixel color for each sum of the samples' cell states.
 * @param {Palette} palette
 */
function createSampleColors(palette) {
  const [rock, corridor, rubble] = [palette.ROCK, palette.CORRIDOR, palette.RUBBLE].map(parseColor);
  const colors = new Int32Array(SAMPLE_COUNT * RUBBLE + 1);
  for (let openCount = 0; openCount <= SAMPLE_COUNT; openCount++) {
    for (let rubbleCount = 0; openCount + rubbleCount <= SAMPLE_COUNT; rubbleCount++) {
      const floorCount = openCount + rubbleCount;
      const floor = blendColors(corridor, rubble, Math.floor(255 * rubbleCount / Math.max(1, floorCount)));
      const opacity = Math.floor(255 * floorCount / SAMPLE_COUNT);
      colors[openCount * OPEN + rubbleCount * RUBBLE] = blendColors(rock, floor, opacity);
    }
  }
  return colors;
}

export class CellLayer {
  #pixels = new Int32Array(0);
  /** Identifies the view that `#pixels` shows. */
  #viewKey = '';
  #toggleCount = 0;

  /**
   * @param {import('./history.js').GameHistory} history
   * @param {import('./camera.js').Camera} camera
   */
  constructor(history, camera) {
    this.history = history;
    this.camera = camera;
    this.sampleColors = createSampleColors(history.page.palette);
  }

  /**
   * Returns the pixels at the current step, row by row.
   * @param {number} width
   * @param {number} height
   * @param {number} pixelRatio pixels per CSS pixel
   */
  render(width, height, pixelRatio) {
    const { camera } = this;
    const { page, data, step } = this.history;
    const viewKey = [width, height, pixelRatio, camera.scale, camera.toX(0), camera.toY(0)].join();
    const toggleCount = countAtMost(data.toggles.steps, step);
    const dirtyRows = new Uint8Array(page.height);
    if (viewKey === this.#viewKey) {
      data.toggles.cells.subarray(Math.min(toggleCount, this.#toggleCount), Math.max(toggleCount, this.#toggleCount))
        .forEach((cell) => (dirtyRows[getRow(page, cell)] = 1));
    } else {
      dirtyRows.fill(1);
      this.#pixels = this.#pixels.length === width * height ? this.#pixels : new Int32Array(width * height);
      this.#pixels.fill(parseColor(page.palette.BACKGROUND));
    }
    this.#viewKey = viewKey;
    this.#toggleCount = toggleCount;
    this.#paintRows(dirtyRows, width, height, pixelRatio);
    return this.#pixels;
  }

  /**
   * @param {Uint8Array} dirtyRows 1 for each row of the maze to repaint
   * @param {number} width
   * @param {number} height
   * @param {number} ratio pixels per CSS pixel
   */
  #paintRows(dirtyRows, width, height, ratio) {
    const { camera, sampleColors } = this;
    const { page, cellStates } = this.history;
    const pixels = this.#pixels;
    const [left, right] = [0, page.width].map((column) => clamp(Math.round(camera.toX(column) * ratio), 0, width));
    const [top, bottom] = [0, page.height].map((row) => clamp(Math.round(camera.toY(row) * ratio), 0, height));
    const sampleColumns = new Int32Array(2 * (right - left))
      .map((_, index) => clamp(camera.toColumn((left + index / 2 + 0.25) / ratio), 0, page.width - 1));
    const sampleRows = new Int32Array(2 * (bottom - top))
      .map((_, index) => clamp(camera.toRow((top + index / 2 + 0.25) / ratio), 0, page.height - 1));
    for (let y = top, sample = 0; y < bottom; y++, sample += 2) {
      if (sample > 0 && sampleRows[sample - 2] === sampleRows[sample + 1]) {
        pixels.copyWithin(y * width, (y - 1) * width, y * width);
      } else if (dirtyRows[sampleRows[sample]] || dirtyRows[sampleRows[sample + 1]]) {
        const upper = getCell(page, sampleRows[sample], 0);
        const lower = getCell(page, sampleRows[sample + 1], 0);
        for (let index = 0, pixel = y * width + left; index < sampleColumns.length; index += 2, pixel++) {
          const first = sampleColumns[index];
          const second = sampleColumns[index + 1];
          pixels[pixel] = sampleColors[cellStates[upper + first] + cellStates[upper + second]
            + cellStates[lower + first] + cellStates[lower + second]];
        }
      }
    }
  }
}
