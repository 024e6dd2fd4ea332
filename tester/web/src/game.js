// The entry point of a game page: builds the views, and renders a frame after each input and during playback.

import { createControls } from './controls.js';
import { loadData } from './data.js';
import { applyPalette, createElement, findElement } from './dom.js';
import { addGestureListeners } from './gestures.js';
import { MazeView } from './maze-view.js';
import { NotesView } from './notes.js';
import { createPanel } from './panel.js';
import { createTimeline } from './timeline.js';
import { applyFragment, formatFragment } from './url-state.js';
import { Viewer } from './viewer.js';

/** Safari rejects more than 100 URL updates in 30 seconds. */
const URL_UPDATE_MILLIS = 350;
/** Playback does not skip the time that a tab was hidden. */
const MAX_FRAME_SECONDS = 0.25;
const INPUT_EVENTS = [
  'keydown', 'click', 'input', 'focusout', 'wheel', 'pointerdown', 'pointermove', 'pointerup', 'pointerout',
];

const page = /** @type {GamePageData} */ (await loadData());
const viewer = new Viewer(page);
document.title = `CollapsingMaze: ${page.heading[0]}`;
document.body.classList.toggle('pair', page.games.length > 1);
applyPalette(page.palette);

const renderers = [
  ...viewer.histories.map(createGameColumn), createPanel(viewer), createTimeline(viewer), createControls(viewer),
];
let isFrameRequested = false;
/** @type {number | undefined} defined during playback */
let previousFrameMillis;
/** @type {number | undefined} */
let urlTimer;

const viewport = findElement('.maze', HTMLElement);
viewer.camera.resize(viewport.clientWidth, viewport.clientHeight);
applyFragment(viewer, location.hash);
new ResizeObserver(([{ contentRect }]) => {
  viewer.camera.resize(contentRect.width, contentRect.height);
  requestFrame();
}).observe(viewport);
window.addEventListener('hashchange', (event) => {
  applyFragment(viewer, new URL(event.newURL).hash);
  requestFrame();
});
INPUT_EVENTS.forEach((type) => document.addEventListener(type, requestFrame));

/** @param {import('./history.js').GameHistory} history */
function createGameColumn(history) {
  const maze = new MazeView(viewer, history);
  const notes = new NotesView(history);
  const letter = createElement('b', {}, history.data.letter);
  letter.style.color = history.data.color;
  const header = createElement('header', { title: history.data.name, hidden: page.games.length === 1 },
    letter, history.data.name);
  notes.element.hidden = page.games.every((game) => game.notes.length === 0);
  findElement('#games', HTMLElement).append(createElement('section', {}, header, maze.element, notes.element));
  addGestureListeners(maze.element, viewer);
  return () => {
    maze.render();
    notes.render();
  };
}

function requestFrame() {
  if (!isFrameRequested) {
    isFrameRequested = true;
    requestAnimationFrame(renderFrame);
  }
}

/** @param {number} millis */
function renderFrame(millis) {
  isFrameRequested = false;
  viewer.playback.advance(Math.min(MAX_FRAME_SECONDS, (millis - (previousFrameMillis ?? millis)) / 1000));
  viewer.update();
  renderers.forEach((render) => render());
  document.body.ariaBusy = 'false';
  urlTimer ??= window.setTimeout(updateUrl, URL_UPDATE_MILLIS);
  previousFrameMillis = viewer.playback.isPlaying ? millis : undefined;
  if (viewer.playback.isPlaying) {
    requestFrame();
  }
}

function updateUrl() {
  urlTimer = undefined;
  // Browsers record each URL in their history, so playback does not write one for each frame.
  if (!viewer.playback.isPlaying) {
    window.history.replaceState(null, '', formatFragment(viewer));
  }
}
