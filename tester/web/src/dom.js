// DOM construction. Strings become text nodes and are never parsed as HTML.

const INTEGER_FORMAT = new Intl.NumberFormat('en-US', { maximumFractionDigits: 0 });

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function createElement(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * @template {Element} Type
 * @param {string} selector
 * @param {new () => Type} type
 * @returns {Type}
 */
export function findElement(selector, type) {
  const element = document.querySelector(selector);
  if (!(element instanceof type)) {
    throw new Error(`selector '${selector}' matches no ${type.name}`);
  }
  return element;
}

/**
 * Writes only a changed text, since each write causes a layout.
 * @param {HTMLElement} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) {
    element.textContent = text;
  }
}

/**
 * Sizes a canvas's bitmap to its CSS box and clears it. The context draws in CSS pixels.
 * @param {HTMLCanvasElement} canvas
 * @param {{width: number, height: number}} size in CSS pixels
 * @param {number} pixelRatio
 */
export function resetCanvas(canvas, size, pixelRatio = devicePixelRatio) {
  const width = Math.max(1, Math.round(size.width * pixelRatio));
  const height = Math.max(1, Math.round(size.height * pixelRatio));
  if (canvas.width !== width || canvas.height !== height) {
    Object.assign(canvas, { width, height });
  }
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  context.reset();
  context.scale(pixelRatio, pixelRatio);
  return context;
}

/**
 * Defines a CSS variable for each color: `--buried-coin` for BURIED_COIN.
 * @param {Palette} palette
 */
export function applyPalette(palette) {
  for (const [name, color] of Object.entries(palette)) {
    document.documentElement.style.setProperty(`--${name.toLowerCase().replaceAll('_', '-')}`, color);
  }
}

/** @param {number} value */
export function formatInteger(value) {
  return INTEGER_FORMAT.format(value);
}

/**
 * @param {number} value
 * @param {number} min
 * @param {number} max
 */
export function clamp(value, min, max) {
  return Math.max(min, Math.min(max, value));
}
