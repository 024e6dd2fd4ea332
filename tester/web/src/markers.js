// The symbols of the maze and the legend, by the name of a view.Marker.

/**
 * @param {number} radius
 * @param {Point} center
 */
export function createCircle(radius, center = { x: 0, y: 0 }) {
  const path = new Path2D();
  path.arc(center.x, center.y, radius, 0, 2 * Math.PI);
  return path;
}

/**
 * @param {number} radius
 * @param {Point} center
 */
export function createDiamond(radius, { x, y } = { x: 0, y: 0 }) {
  return new Path2D(`M${x} ${y - radius}L${x + radius} ${y}L${x} ${y + radius}L${x - radius} ${y}Z`);
}

/** @param {number} radius */
function createCross(radius) {
  return new Path2D(`M${-radius} ${-radius}L${radius} ${radius}M${-radius} ${radius}L${radius} ${-radius}`);
}

/**
 * The layers of a marker of radius 1.
 * @typedef {{color: string, fill?: Path2D, stroke?: Path2D, opacity?: number}[]} Layers
 */

/** @type {Layers} */
const PLAYER_RING = [
  { color: 'BACKGROUND', fill: createCircle(1.2), opacity: 0.8 },
  { color: 'TEXT', stroke: createCircle(0.9) },
];
const SQUARE = new Path2D('M-1 -1H1V1H-1Z');

/** @type {Record<string, Layers>} */
const MARKERS = {
  CORRIDOR: [{ color: 'CORRIDOR', fill: SQUARE }],
  RUBBLE: [{ color: 'RUBBLE', fill: SQUARE }],
  COLLAPSE: [{ color: 'FLASH', fill: SQUARE }],
  PATH: [
    { color: 'PATH_START', fill: new Path2D('M-1 -.4H0V.4H-1Z') },
    { color: 'PATH_END', fill: new Path2D('M0 -.4H1V.4H0Z') },
  ],
  PLAN: [{ color: 'ROUTE', stroke: new Path2D('M-1 0H1') }],
  COIN: [{ color: 'COIN', fill: createCircle(0.85) }],
  COLLECTED_COIN: [{ color: 'COIN', stroke: createCircle(0.85) }],
  BURIED_COIN: [{ color: 'BURIED_COIN', stroke: createCross(0.55) }],
  DRILLED: [{ color: 'DRILLED', fill: new Path2D('M-.7 -.7H.7V.7H-.7Z') }],
  EXIT: [{ color: 'EXIT', fill: new Path2D('M1 0L-.7 -1V1Z') }],
  PLAN_HIT: [{ color: 'FLASH', stroke: createDiamond(1) }],
  PLAYER: [...PLAYER_RING, { color: 'TEXT', fill: createCircle(0.45) }],
  CRUSHED_PLAYER: [...PLAYER_RING, { color: 'FLASH', stroke: createCross(0.4) }],
};

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Palette} palette
 * @param {string} name
 * @param {Point} center
 * @param {number} size the diameter
 */
export function drawMarker(context, palette, name, center, size) {
  context.save();
  context.translate(center.x, center.y);
  context.scale(size / 2, size / 2);
  context.lineWidth = Math.max(1.6 / size, 0.25);
  context.lineCap = context.lineJoin = 'round';
  for (const { color, fill, stroke, opacity } of MARKERS[name]) {
    context.fillStyle = context.strokeStyle = palette[color];
    context.globalAlpha = opacity ?? 1;
    if (fill) {
      context.fill(fill);
    }
    if (stroke) {
      context.stroke(stroke);
    }
  }
  context.restore();
}
