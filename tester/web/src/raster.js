// Direct pixel access. Without a GPU, one canvas call for each of 15,000 coins would not fit in a frame.

/**
 * A square image's non-transparent pixels.
 * @typedef {{side: number, xs: Int32Array, ys: Int32Array, colors: Int32Array}} Sprite
 */

/**
 * Converts #rrggbb to an opaque pixel of a little-endian ImageData.
 * @param {string} color
 */
export function parseColor(color) {
  const rgb = Number.parseInt(color.slice(1), 16);
  return 0xff000000 | (rgb & 0xff) << 16 | rgb & 0xff00 | rgb >> 16;
}

/**
 * @param {number} background
 * @param {number} foreground
 * @param {number} opacity of `foreground`, from 0 to 255
 */
export function blendColors(background, foreground, opacity) {
  const weight = opacity + (opacity >> 7);
  const redBlue = Math.imul(foreground & 0xff00ff, weight) + Math.imul(background & 0xff00ff, 256 - weight);
  const green = (foreground & 0xff00) * weight + (background & 0xff00) * (256 - weight);
  return 0xff000000 | redBlue >>> 8 & 0xff00ff | green >>> 8 & 0xff00;
}

/**
 * @param {number} side in pixels
 * @param {(context: CanvasRenderingContext2D) => void} draw
 * @returns {Sprite}
 */
export function createSprite(side, draw) {
  const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d', { willReadFrequently: true }));
  draw(context);
  const pixels = new Int32Array(context.getImageData(0, 0, side, side).data.buffer);
  const indices = pixels.map((_, index) => index).filter((index) => pixels[index] >>> 24 > 0);
  return {
    side,
    xs: indices.map((index) => index % side),
    ys: indices.map((index) => Math.floor(index / side)),
    colors: indices.map((index) => pixels[index]),
  };
}

export class Raster {
  /**
   * @param {number} width
   * @param {number} height
   */
  constructor(width, height) {
    this.width = width;
    this.height = height;
    this.image = new ImageData(width, height);
    this.pixels = new Int32Array(this.image.data.buffer);
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} color
   */
  setPixel(x, y, color) {
    if (x >= 0 && x < this.width && y >= 0 && y < this.height) {
      this.pixels[y * this.width + x] = color;
    }
  }

  /**
   * Clips to the raster. `right` and `bottom` are exclusive.
   * @param {number} left
   * @param {number} top
   * @param {number} right
   * @param {number} bottom
   * @param {number} color
   */
  fillRectangle(left, top, right, bottom, color) {
    const { width, pixels } = this;
    const startX = Math.max(0, left);
    const endX = Math.min(width, right);
    const endY = startX < endX ? Math.min(this.height, bottom) : 0;
    for (let y = Math.max(0, top); y < endY; y++) {
      for (let x = startX; x < endX; x++) {
        pixels[y * width + x] = color;
      }
    }
  }

  /**
   * @param {Sprite} sprite
   * @param {number} left
   * @param {number} top
   */
  drawSprite({ side, xs, ys, colors }, left, top) {
    const { width, height, pixels } = this;
    if (left <= -side || top <= -side || left >= width || top >= height) {
      return;
    }
    for (let index = 0; index < colors.length; index++) {
      const x = left + xs[index];
      const y = top + ys[index];
      if (x >= 0 && x < width && y >= 0 && y < height) {
        pixels[y * width + x] = blendColors(pixels[y * width + x], colors[index], colors[index] >>> 24);
      }
    }
  }
}
