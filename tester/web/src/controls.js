// The keyboard, the buttons, the step field and the key legend, all bound to the tester's table of actions.

import { createElement, findElement, formatInteger, setText } from './dom.js';

/** @typedef {import('./viewer.js').Viewer} Viewer */

/** @type {Record<string, string>} the legend's labels of the keys that KeyboardEvent.key names differently */
const KEY_LABELS = { ArrowLeft: '←', ArrowRight: '→', ArrowUp: '↑', ArrowDown: '↓' };

/**
 * @param {Viewer} viewer
 * @returns {() => void} renders the current state
 */
export function createControls(viewer) {
  const { page, playback } = viewer;
  const stepInput = createStepInput(viewer);
  /** @type {ReturnType<Viewer['createHandlers']>} */
  const handlers = { ...viewer.createHandlers(), GO_TO_STEP: () => stepInput.focus() };
  /**
   * @param {string} name
   * @param {boolean} shift
   */
  const performAction = (name, shift) => {
    viewer.message = '';
    handlers[name]?.(shift);
  };

  // A page cannot close its tab, so QUIT has no handler.
  findElement('#keys', HTMLElement).prepend(...createKeyLegend(page.actions.filter(({ name }) => name in handlers)));
  for (const button of document.querySelectorAll('button')) {
    const { action = '', shift } = button.dataset;
    button.addEventListener('click', (event) => performAction(action, event.shiftKey || shift !== undefined));
    // A clicked button must not take the focus, or Space would click it again instead of playing.
    button.addEventListener('mousedown', (event) => event.preventDefault());
  }
  document.addEventListener('keydown', (event) => {
    const isForButton = event.target instanceof HTMLButtonElement && event.key === ' ';
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    const name = findAction(page.actions, event.key);
    if (name !== undefined && !isShortcut && !isForButton && event.target !== stepInput) {
      event.preventDefault();
      performAction(name, event.shiftKey);
    }
  });

  const speed = findElement('#speed', HTMLElement);
  const message = findElement('#message', HTMLElement);
  const [play, follow, plan] =
    ['PLAY', 'FOLLOW', 'TOGGLE_PLAN'].map((name) => findElement(`[data-action="${name}"]`, HTMLElement));
  return () => {
    const { stepsPerSecond } = playback;
    setText(speed, `${stepsPerSecond < 10 ? stepsPerSecond.toFixed(2) : formatInteger(stepsPerSecond)} steps/s`);
    setText(message, viewer.message);
    play.ariaPressed = String(playback.isPlaying);
    follow.ariaPressed = String(viewer.followedGame >= 0);
    plan.ariaPressed = String(viewer.showsPlan);
    if (document.activeElement !== stepInput) {
      stepInput.value = formatInteger(playback.step);
    }
  };
}

/**
 * As in the window, an unbound character steps forward.
 * @param {ActionData[]} actions
 * @param {string} key a KeyboardEvent.key
 */
function findAction(actions, key) {
  if (key.length > 1) {
    return actions.find(({ characters, keyLabel }) => characters === '' && keyLabel === (KEY_LABELS[key] ?? key))?.name;
  }
  return actions.find(({ characters }) => characters.includes(key.toLowerCase()))?.name ?? 'STEP_FORWARD';
}

/**
 * Each key is a button, for touch screens. Consecutive actions with the same description form one entry.
 * @param {ActionData[]} actions
 */
function createKeyLegend(actions) {
  const entries = [];
  let buttons = [];
  for (const [index, { name, keyLabel, description, markColor }] of actions.entries()) {
    const button = createElement('button', { ariaLabel: name.toLowerCase().replaceAll('_', ' ') }, keyLabel);
    button.dataset.action = name;
    buttons.push(button);
    if (actions[index + 1]?.description !== description) {
      const mark = createElement('i', { hidden: markColor === undefined });
      mark.style.background = markColor ?? '';
      entries.push(createElement('span', {}, ...buttons, description, mark));
      buttons = [];
    }
  }
  return entries;
}

/** @param {Viewer} viewer */
function createStepInput({ playback }) {
  const input = findElement('#step input', HTMLInputElement);
  findElement('#step span', HTMLElement).textContent = ` / ${formatInteger(playback.stepCount)}`;
  input.addEventListener('focus', () => input.select());
  // A phone's numeric keyboard may have no Enter key, so leaving the field also applies it.
  input.addEventListener('change', () => {
    // Thousands separators differ by locale.
    const digits = input.value.replace(/\D/g, '');
    if (digits !== '') {
      playback.pauseAt(Number(digits));
    }
  });
  input.addEventListener('keydown', (event) => {
    if (event.key === 'Escape') {
      input.value = '';
    }
    if (event.key === 'Escape' || event.key === 'Enter') {
      input.blur();
    }
  });
  return input;
}
