// Mouse and touch input on a maze: drag pans, wheel and pinch zoom, and hover or tap selects the tooltip's cell.

import { ZOOM_FACTOR } from './viewer.js';

/** A press that moves less than this is a tap. */
const TAP_TOLERANCE_PIXELS = 6;
/** The wheel's distance per notch, by WheelEvent.deltaMode: pixels, lines or pages. */
const WHEEL_NOTCH = [100, 3, 1];

/**
 * @param {Point} first
 * @param {Point} second
 */
function getDistance(first, second) {
  return Math.hypot(first.x - second.x, first.y - second.y);
}

/**
 * @param {HTMLElement} element
 * @param {import('./viewer.js').Viewer} viewer
 */
export function addGestureListeners(element, viewer) {
  /** @type {Map<number, Point>} the last position of each pressed pointer */
  const pressed = new Map();
  let isDragging = false;
  /** @param {MouseEvent} event */
  const getPoint = (event) => {
    const { left, top } = element.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  };

  element.addEventListener('pointerdown', (event) => {
    if (event.button === 0) {
      element.setPointerCapture(event.pointerId);
      pressed.set(event.pointerId, getPoint(event));
      isDragging = pressed.size > 1;
    }
  });
  element.addEventListener('pointermove', (event) => {
    const point = getPoint(event);
    const previous = pressed.get(event.pointerId);
    if (!previous) {
      viewer.pointer = point;
      return;
    }
    isDragging ||= getDistance(point, previous) >= TAP_TOLERANCE_PIXELS;
    if (isDragging) {
      viewer.pointer = undefined;
      pressed.set(event.pointerId, point);
      const other = [...pressed.values()].find((candidate) => candidate !== point);
      if (other) {
        viewer.camera.zoom(Math.max(1, getDistance(point, other)) / Math.max(1, getDistance(previous, other)), other);
      } else {
        viewer.pan(point.x - previous.x, point.y - previous.y);
      }
    }
  });
  element.addEventListener('pointerup', (event) => {
    if (!isDragging) {
      // A finger cannot hover, so a second tap closes the tooltip.
      viewer.pointer = event.pointerType === 'touch' && viewer.pointer ? undefined : getPoint(event);
    }
  });
  element.addEventListener('lostpointercapture', (event) => pressed.delete(event.pointerId));
  element.addEventListener('pointerleave', (event) => {
    if (event.pointerType !== 'touch') {
      viewer.pointer = undefined;
    }
  });
  element.addEventListener('wheel', (event) => {
    event.preventDefault();
    viewer.camera.zoom(ZOOM_FACTOR ** (-event.deltaY / WHEEL_NOTCH[event.deltaMode]), getPoint(event));
  }, { passive: false });
}
