// The tooltip's description of one cell at the current step.

import { formatInteger } from './dom.js';
import { getColumn, getRow } from './grid.js';
import { countAtMost, NEVER, OPEN, ROCK } from './history.js';

/** @typedef {import('./history.js').GameHistory} GameHistory */

const MAX_HISTORY_LINES = 10;

/**
 * @param {GameHistory} history
 * @param {number} cell
 * @returns {string[]} the position, the current contents, the initial contents, and then the events
 */
export function describeCell(history, cell) {
  const { page } = history;
  const coinIndex = page.coinCells.indexOf(cell);
  const collectionStep = history.coinCollectionSteps[coinIndex] ?? NEVER;
  const burialStep = history.coinBurialSteps[coinIndex] ?? NEVER;
  const hasCoin = coinIndex >= 0 && Math.min(collectionStep, burialStep) > history.step;
  const initialContents = coinIndex >= 0 ? 'a coin'
    : cell === history.data.path.cells[0] ? 'the start'
    : page.openCells.includes(cell) ? 'corridor' : 'rock';
  return [
    `Row ${getRow(page, cell)}, column ${getColumn(page, cell)}`,
    describeContents(history, cell, hasCoin),
    `initially: ${initialContents}`,
    ...describeEvents(history, cell, collectionStep, burialStep),
  ];
}

/**
 * @param {GameHistory} history
 * @param {number} cell
 * @param {boolean} hasCoin
 */
function describeContents(history, cell, hasCoin) {
  const { page, data } = history;
  const state = history.cellStates[cell];
  const progress = data.drillProgress[findEntries(data.drills, cell, history.step).at(-1) ?? -1] ?? 0;
  return [
    state === ROCK ? 'rock' : state === OPEN ? 'open' : 'rubble',
    progress > 0 && progress < page.drillTime && `drilled ${progress} of ${page.drillTime}`,
    hasCoin && 'a coin',
    page.exits.includes(cell) && 'an exit',
    history.position === cell && 'the player',
    isOnRoute(history, cell) && 'in the plan',
  ].filter(Boolean).join(', ');
}

/**
 * @param {GameHistory} history
 * @param {number} cell
 * @param {number} collectionStep of the cell's coin
 * @param {number} burialStep of the cell's coin
 */
function describeEvents(history, cell, collectionStep, burialStep) {
  const { path, toggles } = history.data;
  const visits = findEntries(path, cell, history.step)
    .map((index) => path.steps[index])
    .filter((step) => step > 0)
    .map((step) => ({ step, text: step === collectionStep ? 'coin collected' : 'entered' }));
  const changes = findEntries(toggles, cell, history.step).map((index) => {
    const step = toggles.steps[index];
    const collapse = step === burialStep ? 'collapsed with its coin' : 'collapsed';
    return { step, text: history.isBurial(index) ? collapse : 'drilled open' };
  });
  const lines = [...visits, ...changes]
    .sort((first, second) => first.step - second.step)
    .map(({ step, text }) => `step ${formatInteger(step)}: ${text}`);
  const omittedCount = lines.length - MAX_HISTORY_LINES + 2;
  return lines.length < MAX_HISTORY_LINES ? lines
    : [`… ${formatInteger(omittedCount)} more`, ...lines.slice(omittedCount)];
}

/**
 * Whether `cell` is a remaining waypoint, or lies on a horizontal or vertical segment of the drawn route.
 * @param {GameHistory} history
 * @param {number} cell
 */
function isOnRoute(history, cell) {
  return history.remainingWaypoints.some((end, index, waypoints) => {
    const start = index > 0 ? waypoints[index - 1] : history.position;
    const isCollinear = () => [getRow, getColumn].some((getCoordinate) =>
      [start, end].every((other) => getCoordinate(history.page, other) === getCoordinate(history.page, cell)));
    return cell !== start && (cell === end || ((cell - start) * (cell - end) < 0 && isCollinear()));
  });
}

/**
 * The indices of the entries for `cell`, up to `step`.
 * @param {CellLog} log
 * @param {number} cell
 * @param {number} step
 */
function findEntries(log, cell, step) {
  const cells = log.cells.subarray(0, countAtMost(log.steps, step));
  const indices = [];
  for (let index = cells.indexOf(cell); index >= 0; index = cells.indexOf(cell, index + 1)) {
    indices.push(index);
  }
  return indices;
}
