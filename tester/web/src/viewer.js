// The state of a game page and the actions on it, without the DOM.

import { Camera } from './camera.js';
import { countAtMost, GameHistory } from './history.js';
import { Playback } from './playback.js';

export const ZOOM_FACTOR = 1.25;

const PAN_PIXELS = 80;
const SHIFT_STEP_COUNT = 100;
/** Following zooms in to at least this many pixels per cell. */
const MIN_FOLLOW_SCALE = 8;

export class Viewer {
  /** The index of the game whose player the camera follows, or -1. */
  followedGame = -1;
  showsPlan = true;
  /**
   * The viewport point whose cell the tooltip describes.
   * @type {Point | undefined}
   */
  pointer;
  /** Why the last action had no effect, or empty. */
  message = '';

  /** @param {GamePageData} page */
  constructor(page) {
    this.page = page;
    this.histories = page.games.map((game) => new GameHistory(page, game));
    this.camera = new Camera(page);
    this.playback = new Playback(Math.max(...page.games.map((game) => game.stepCount)), page.stepsPerSecond);
    if (page.initialStep !== undefined) {
      this.playback.pauseAt(page.initialStep);
    }
  }

  /** Brings the histories and the camera to the playback's step. */
  update() {
    this.histories.forEach((history) => history.seek(this.playback.step));
    if (this.followedGame >= 0) {
      this.camera.follow(this.histories[this.followedGame].position);
    }
  }

  /**
   * @param {number} dx
   * @param {number} dy
   */
  pan(dx, dy) {
    this.followedGame = -1;
    this.camera.pan(dx, dy);
  }

  /**
   * The handlers by the name of a view.ViewerAction. Each takes whether Shift is held.
   * @returns {Record<string, (shift: boolean) => void>}
   */
  createHandlers() {
    const { playback, camera } = this;
    return {
      PLAY: () => playback.toggle(),
      STEP_BACK: (shift) => playback.pauseAt(playback.step - (shift ? SHIFT_STEP_COUNT : 1)),
      STEP_FORWARD: (shift) => playback.pauseAt(playback.step + (shift ? SHIFT_STEP_COUNT : 1)),
      SPEED_UP: () => playback.multiplySpeed(2),
      SLOW_DOWN: () => playback.multiplySpeed(1 / 2),
      GO_TO_START: () => playback.seek(0),
      GO_TO_END: () => playback.seek(playback.stepCount),
      ZOOM_IN: () => camera.zoom(ZOOM_FACTOR),
      ZOOM_OUT: () => camera.zoom(1 / ZOOM_FACTOR),
      PAN_UP: () => this.pan(0, PAN_PIXELS),
      PAN_LEFT: () => this.pan(PAN_PIXELS, 0),
      PAN_DOWN: () => this.pan(0, -PAN_PIXELS),
      PAN_RIGHT: () => this.pan(-PAN_PIXELS, 0),
      FIT: () => {
        this.followedGame = -1;
        camera.fit();
      },
      FOLLOW: () => this.#followNextGame(),
      TOGGLE_PLAN: () => {
        this.showsPlan = !this.showsPlan;
      },
      NEXT_EVENT: (shift) => this.#jumpToEvent(Object.keys(this.page.eventLabels), shift),
      NEXT_COIN: (shift) => this.#jumpToEvent(['COIN'], shift),
      NEXT_HOLE: (shift) => this.#jumpToEvent(['HOLE'], shift),
      NEXT_NOTE: (shift) => this.#jumpToEvent(['NOTE'], shift),
      NEXT_PLAN_HIT: (shift) => this.#jumpToEvent(['PLAN_HIT'], shift),
      FIRST_DIFFERENCE: () => this.#jumpToFirstDifference(),
    };
  }

  /** Cycles through each game's player, and then none. */
  #followNextGame() {
    this.followedGame = this.followedGame + 1 < this.histories.length ? this.followedGame + 1 : -1;
    if (this.followedGame >= 0) {
      this.camera.setScale(Math.max(MIN_FOLLOW_SCALE, this.camera.scale));
      this.camera.centerOn(this.histories[this.followedGame].position);
    }
  }

  /**
   * @param {string[]} eventTypes
   * @param {boolean} backward
   */
  #jumpToEvent(eventTypes, backward) {
    const { step } = this.playback;
    const [nearest] = this.page.games
      .flatMap((game) => eventTypes.map((type) => game.events[type]))
      .map(({ steps, cells }) => {
        const index = backward ? countAtMost(steps, step - 1) - 1 : countAtMost(steps, step);
        return { step: steps[index], cell: cells[index] };
      })
      .filter((event) => event.step !== undefined)
      .sort((first, second) => Math.abs(first.step - step) - Math.abs(second.step - step));
    if (nearest) {
      this.playback.pauseAt(nearest.step);
      this.#revealCell(nearest.cell);
    } else {
      const label = eventTypes.length === 1 ? this.page.eventLabels[eventTypes[0]] : 'event';
      this.message = `No ${backward ? 'earlier' : 'later'} ${label}`;
    }
  }

  #jumpToFirstDifference() {
    if (this.page.firstDifference < 0) {
      this.message = 'No different move';
      return;
    }
    this.playback.pauseAt(this.page.firstDifference);
    this.update();
    this.#revealCell(this.histories[0].position);
  }

  /** @param {number} cell */
  #revealCell(cell) {
    // The tooltip could cover the cell.
    this.pointer = undefined;
    if (!this.camera.isVisible(cell)) {
      this.camera.centerOn(cell);
    }
  }
}
