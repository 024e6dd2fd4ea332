// Rasterizes the layers of a maze that have thousands of elements: cells, path, holes and coins.

import { CellLayer } from './cell-layer.js';
import { getColumn, getRow } from './grid.js';
import { countAtMost } from './history.js';
import { drawMarker } from './markers.js';
import { createSprite, parseColor, Raster } from './raster.js';

/** From this many pixels per cell, the path is narrower than a cell. */
export const CLOSE_UP_SCALE = 5;

export class TerrainPainter {
  #raster = new Raster(1, 1);
  #pixelRatio = 1;
  #spriteSize = 0;
  /** @type {import('./raster.js').Sprite[]} */
  #sprites = [];

  /**
   * @param {import('./history.js').GameHistory} history
   * @param {import('./camera.js').Camera} camera
   */
  constructor(history, camera) {
    const { page } = history;
    this.history = history;
    this.camera = camera;
    this.cellLayer = new CellLayer(history, camera);
    this.pathColors = page.pathColors.map(parseColor);
    this.pathRows = history.data.path.cells.map((cell) => getRow(page, cell));
    this.pathColumns = history.data.path.cells.map((cell) => getColumn(page, cell));
  }

  /**
   * Replaces every pixel of the context's canvas.
   * @param {CanvasRenderingContext2D} context
   * @param {number} pixelRatio canvas pixels per CSS pixel
   */
  paint(context, pixelRatio) {
    const { width, height } = context.canvas;
    if (this.#raster.width !== width || this.#raster.height !== height) {
      this.#raster = new Raster(width, height);
    }
    this.#pixelRatio = pixelRatio;
    this.#raster.pixels.set(this.cellLayer.render(width, height, pixelRatio));
    this.#paintPath();
    this.#paintHolesAndCoins();
    context.putImageData(this.#raster.image, 0, 0);
  }

  #paintPath() {
    const { pathColors, pathRows, pathColumns } = this;
    const { scale } = this.camera;
    const { data, step } = this.history;
    const raster = this.#raster;
    const lineWidth = Math.max(1, Math.round(this.#pixelRatio * (scale < CLOSE_UP_SCALE ? scale : 0.4 * scale)));
    const { lefts, tops } = this.#getSquareCorners(lineWidth);
    let x = lefts[pathColumns[0]];
    let y = tops[pathRows[0]];
    let index = 1;
    for (let shade = 0; shade < pathColors.length; shade++) {
      const color = pathColors[shade];
      for (const end = countAtMost(data.path.steps, step * (shade + 1) / pathColors.length); index < end; index++) {
        const nextX = lefts[pathColumns[index]];
        const nextY = tops[pathRows[index]];
        if (lineWidth === 1) {
          // Adjacent cells are at most two pixels apart, so two pixels leave no gap.
          raster.setPixel((x + nextX) >> 1, (y + nextY) >> 1, color);
          raster.setPixel(nextX, nextY, color);
        } else {
          raster.fillRectangle(Math.min(x, nextX), Math.min(y, nextY),
            Math.max(x, nextX) + lineWidth, Math.max(y, nextY) + lineWidth, color);
        }
        x = nextX;
        y = nextY;
      }
    }
  }

  #paintHolesAndCoins() {
    const { page, data, step, coinCollectionSteps, coinBurialSteps } = this.history;
    const [hole, coin, collectedCoin, buriedCoin] = this.#getSprites();
    const { lefts, tops } = this.#getSquareCorners(hole.side);
    const holes = data.events.HOLE;
    for (const cell of holes.cells.subarray(0, countAtMost(holes.steps, step))) {
      this.#raster.drawSprite(hole, lefts[getColumn(page, cell)], tops[getRow(page, cell)]);
    }
    for (let index = 0; index < page.coinCells.length; index++) {
      const cell = page.coinCells[index];
      const sprite = coinCollectionSteps[index] <= step ? collectedCoin
        : coinBurialSteps[index] <= step ? buriedCoin : coin;
      this.#raster.drawSprite(sprite, lefts[getColumn(page, cell)], tops[getRow(page, cell)]);
    }
  }

  #getSprites() {
    const { scale } = this.camera;
    // At a small scale a marker must cover several cells to be visible.
    const size = this.#pixelRatio * Math.max(0.85 * scale, Math.min(7, 3 * scale));
    if (size !== this.#spriteSize) {
      const side = Math.ceil(size);
      const center = { x: side / 2, y: side / 2 };
      this.#spriteSize = size;
      this.#sprites = ['DRILLED', 'COIN', 'COLLECTED_COIN', 'BURIED_COIN'].map((name) =>
        createSprite(side, (context) => drawMarker(context, this.history.page.palette, name, center, size)));
    }
    return this.#sprites;
  }

  /**
   * For each column and each row, the raster coordinate of the corner of a square that is centered on the cell.
   * @param {number} side
   */
  #getSquareCorners(side) {
    const { camera } = this;
    const { width, height } = this.history.page;
    const ratio = this.#pixelRatio;
    return {
      lefts: new Int32Array(width).map((_, column) => Math.round(camera.toX(column + 0.5) * ratio - side / 2)),
      tops: new Int32Array(height).map((_, row) => Math.round(camera.toY(row + 0.5) * ratio - side / 2)),
    };
  }
}
