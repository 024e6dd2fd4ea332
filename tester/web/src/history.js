// Look-ups in the logs that the tester recorded for one game.

export const ROCK = 0;
export const OPEN = 1;
/** Greater than 4 * OPEN, so that the sum of four cells' states identifies the count of each state. */
export const RUBBLE = 5;
/** The step of an event that does not occur. */
export const NEVER = 0x7fffffff;

/**
 * The number of entries of the ascending `values` that are <= `limit`.
 * @param {Int32Array} values
 * @param {number} limit
 */
export function countAtMost(values, limit) {
  let low = 0;
  for (let high = values.length; low < high; ) {
    const middle = (low + high) >>> 1;
    if (values[middle] <= limit) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

/**
 * @template Value
 * @param {StepFunction<ArrayLike<Value>>} stepFunction
 * @param {number} step
 * @returns {Value} undefined before the first change
 */
export function getValueAt(stepFunction, step) {
  return stepFunction.values[countAtMost(stepFunction.steps, step) - 1];
}

/**
 * The index of the first entry at exactly `step`, or -1.
 * @param {CellLog} log
 * @param {number} step
 */
export function findEntryAt(log, step) {
  const index = countAtMost(log.steps, step - 1);
  return log.steps[index] === step ? index : -1;
}

/**
 * The inverse of html.RouteEncoder.
 * @param {number[]} pairs
 * @param {Int32Array} previous the waypoints of the previous route
 */
function decodeRoute(pairs, previous) {
  const waypointCount = pairs.reduce((sum, value, index) => sum + (index % 2 === 0 ? Math.abs(value) || 1 : 0), 0);
  const waypoints = new Int32Array(waypointCount);
  let count = 0;
  for (let index = 0; index < pairs.length; index += 2) {
    const length = pairs[index];
    const operand = pairs[index + 1];
    if (length === 0) {
      waypoints[count] = (count > 0 ? waypoints[count - 1] : 0) + operand;
      count++;
    }
    for (let offset = 0; offset !== length; offset += Math.sign(length)) {
      waypoints[count++] = previous[operand + offset];
    }
  }
  return waypoints;
}

export class GameHistory {
  #appliedToggleCount = 0;
  #statesBeforeToggles;
  /** @type {StepFunction<Int32Array[]>} */
  #routes;

  /**
   * @param {GamePageData} page
   * @param {GameData} data
   */
  constructor(page, data) {
    this.page = page;
    this.data = data;
    /** The step of the last `seek`, at most the game's last one. */
    this.step = 0;
    /** ROCK, OPEN or RUBBLE for each cell, at `step`. */
    this.cellStates = new Uint8Array((page.height + 2) * page.stride);
    for (const cell of page.openCells) {
      this.cellStates[cell] = OPEN;
    }
    this.#statesBeforeToggles = new Uint8Array(data.toggles.cells.length);
    /** For each of `page.coinCells`, the step at which it was collected, or NEVER. */
    this.coinCollectionSteps = this.#indexByCoin(data.events.COIN);
    this.coinBurialSteps = this.#indexByCoin(data.buriedCoins);
    let previous = new Int32Array(0);
    const values = data.routes.values.map((pairs) => (previous = decodeRoute(pairs, previous)));
    this.#routes = { steps: data.routes.steps, values };
  }

  /**
   * Takes time proportional to the number of toggles between the two steps.
   * @param {number} step
   */
  seek(step) {
    this.step = Math.min(step, this.data.stepCount);
    const { steps, cells } = this.data.toggles;
    const toggleCount = countAtMost(steps, this.step);
    while (this.#appliedToggleCount < toggleCount) {
      const index = this.#appliedToggleCount++;
      this.#statesBeforeToggles[index] = this.cellStates[cells[index]];
      this.cellStates[cells[index]] = this.cellStates[cells[index]] === OPEN ? RUBBLE : OPEN;
    }
    while (this.#appliedToggleCount > toggleCount) {
      const index = --this.#appliedToggleCount;
      this.cellStates[cells[index]] = this.#statesBeforeToggles[index];
    }
  }

  /** The player's cell. */
  get position() {
    return this.data.path.cells[countAtMost(this.data.path.steps, this.step) - 1];
  }

  /** The game's status at its last step, and otherwise undefined. */
  get outcome() {
    return this.step === this.data.stepCount ? this.data.status : undefined;
  }

  /** The part of the bot's route that is ahead of the player. */
  get remainingWaypoints() {
    const route = getValueAt(this.#routes, this.step) ?? new Int32Array(0);
    return route.subarray(route.length - getValueAt(this.data.remainingWaypoints, this.step));
  }

  /**
   * Whether an entry of `toggles`, at or before the current step, is a burial rather than a drilled hole.
   * @param {number} index
   */
  isBurial(index) {
    return this.#statesBeforeToggles[index] === OPEN;
  }

  /** @param {CellLog} log with coin cells only */
  #indexByCoin(log) {
    const steps = new Int32Array(this.page.coinCells.length).fill(NEVER);
    log.cells.forEach((cell, index) => {
      steps[countAtMost(this.page.coinCells, cell) - 1] = log.steps[index];
    });
    return steps;
  }
}
