// The transform between maze coordinates, in which a cell spans one unit, and the viewport's CSS pixels.

import { clamp } from './dom.js';
import { getCell, getColumn, getRow } from './grid.js';

/** Around a fitted maze, for the exit markers. */
const MARGIN_PIXELS = 24;
const MAX_SCALE = 64;

export class Camera {
  width = 1;
  height = 1;
  /** Pixels per cell. */
  scale = 1;
  centerColumn = 0;
  centerRow = 0;
  /** A fitted maze stays fitted when the viewport is resized. */
  isFitted = true;

  /** @param {GamePageData} page */
  constructor(page) {
    this.page = page;
  }

  /**
   * @param {number} width
   * @param {number} height
   */
  resize(width, height) {
    this.width = Math.max(1, width);
    this.height = Math.max(1, height);
    if (this.isFitted) {
      this.fit();
    }
  }

  fit() {
    this.scale = this.#getFittedScale();
    this.setCenter(this.page.height / 2, this.page.width / 2);
    this.isFitted = true;
  }

  /** @param {number} scale */
  setScale(scale) {
    this.scale = clamp(scale, Math.min(1, this.#getFittedScale()), MAX_SCALE);
    this.isFitted = false;
  }

  /**
   * @param {number} row
   * @param {number} column
   */
  setCenter(row, column) {
    this.centerRow = clamp(row, 0, this.page.height);
    this.centerColumn = clamp(column, 0, this.page.width);
    this.isFitted = false;
  }

  /**
   * @param {number} factor
   * @param {Point} anchor the viewport point that stays fixed
   */
  zoom(factor, anchor = { x: this.width / 2, y: this.height / 2 }) {
    const column = this.toColumn(anchor.x);
    const row = this.toRow(anchor.y);
    this.setScale(this.scale * factor);
    this.pan(anchor.x - this.toX(column), anchor.y - this.toY(row));
  }

  /**
   * Moves the maze by a distance in pixels.
   * @param {number} dx
   * @param {number} dy
   */
  pan(dx, dy) {
    this.setCenter(this.centerRow - dy / this.scale, this.centerColumn - dx / this.scale);
  }

  /**
   * Pans by the minimum that keeps `cell` in the middle third, so that the maze does not move at every step.
   * @param {number} cell
   */
  follow(cell) {
    const { x, y } = this.getCellCenter(cell);
    this.pan(clamp(x, this.width / 3, 2 * this.width / 3) - x, clamp(y, this.height / 3, 2 * this.height / 3) - y);
  }

  /** @param {number} cell */
  centerOn(cell) {
    this.setCenter(getRow(this.page, cell) + 0.5, getColumn(this.page, cell) + 0.5);
  }

  /** @param {number} cell */
  isVisible(cell) {
    const { x, y } = this.getCellCenter(cell);
    return x >= 0 && x <= this.width && y >= 0 && y <= this.height;
  }

  /**
   * @param {number} cell
   * @returns {Point}
   */
  getCellCenter(cell) {
    return { x: this.toX(getColumn(this.page, cell) + 0.5), y: this.toY(getRow(this.page, cell) + 0.5) };
  }

  /**
   * The cell at a viewport point; undefined outside the maze.
   * @param {Point} point
   */
  findCell(point) {
    const row = Math.floor(this.toRow(point.y));
    const column = Math.floor(this.toColumn(point.x));
    const isInside = row >= 0 && row < this.page.height && column >= 0 && column < this.page.width;
    return isInside ? getCell(this.page, row, column) : undefined;
  }

  /** @param {number} column */
  toX(column) {
    return (column - this.centerColumn) * this.scale + this.width / 2;
  }

  /** @param {number} row */
  toY(row) {
    return (row - this.centerRow) * this.scale + this.height / 2;
  }

  /** @param {number} x */
  toColumn(x) {
    return (x - this.width / 2) / this.scale + this.centerColumn;
  }

  /** @param {number} y */
  toRow(y) {
    return (y - this.height / 2) / this.scale + this.centerRow;
  }

  #getFittedScale() {
    const horizontal = Math.max(1, this.width - 2 * MARGIN_PIXELS) / this.page.width;
    const vertical = Math.max(1, this.height - 2 * MARGIN_PIXELS) / this.page.height;
    return Math.min(MAX_SCALE, horizontal, vertical);
  }
}
