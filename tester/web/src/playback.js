// The current step and the playback speed.

import { clamp } from './dom.js';

const MIN_STEPS_PER_SECOND = 1 / 64;
const MAX_STEPS_PER_SECOND = 2 ** 20;
const FLASH_SECONDS = 0.5;
const MIN_FLASH_STEPS = 3;

export class Playback {
  isPlaying = true;
  /** In steps, with a fractional part. */
  #time = 0;

  /**
   * @param {number} stepCount
   * @param {number} stepsPerSecond
   */
  constructor(stepCount, stepsPerSecond) {
    this.stepCount = stepCount;
    this.stepsPerSecond = stepsPerSecond;
  }

  get step() {
    return Math.floor(this.#time);
  }

  /** The number of steps over which a collapse fades. */
  get flashSteps() {
    return Math.max(MIN_FLASH_STEPS, this.isPlaying ? Math.floor(this.stepsPerSecond * FLASH_SECONDS) : 0);
  }

  /** @param {number} factor */
  multiplySpeed(factor) {
    this.stepsPerSecond = clamp(this.stepsPerSecond * factor, MIN_STEPS_PER_SECOND, MAX_STEPS_PER_SECOND);
  }

  /** Plays or pauses. At the last step, playing restarts the game. */
  toggle() {
    this.isPlaying = !this.isPlaying;
    if (this.isPlaying && this.step === this.stepCount) {
      this.#time = 0;
    }
  }

  /** @param {number} seconds */
  advance(seconds) {
    if (this.isPlaying) {
      this.seek(this.#time + seconds * this.stepsPerSecond);
      this.isPlaying = this.step < this.stepCount;
    }
  }

  /** @param {number} step */
  seek(step) {
    this.#time = clamp(step, 0, this.stepCount);
  }

  /** @param {number} step */
  pauseAt(step) {
    this.isPlaying = false;
    this.seek(step);
  }
}
