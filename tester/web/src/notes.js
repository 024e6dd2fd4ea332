// The bot's notes up to the current step, the newest last.

import { createElement, formatInteger } from './dom.js';
import { countAtMost } from './history.js';

/** Older notes are reached by seeking, except that all notes of the latest step are shown. */
const SCROLLBACK_COUNT = 20;

export class NotesView {
  element = createElement('div', { className: 'notes' });
  #renderedCount = -1;

  /** @param {import('./history.js').GameHistory} history */
  constructor(history) {
    this.history = history;
  }

  render() {
    const { notes, events: { NOTE: { steps } } } = this.history.data;
    const count = countAtMost(steps, this.history.step);
    if (count === this.#renderedCount) {
      return;
    }
    this.#renderedCount = count;
    const latestStep = steps[count - 1];
    const start = Math.max(0, Math.min(count - SCROLLBACK_COUNT, countAtMost(steps, latestStep - 1)));
    const list = createElement('div', {}, count === 0 ? 'No notes so far' : '');
    for (let index = start; index < count; index++) {
      list.append(createElement('p', { className: steps[index] === latestStep ? 'latest' : '' },
        createElement('span', {}, formatInteger(steps[index])), createElement('bdi', {}, notes[index])));
    }
    this.element.replaceChildren(list);
  }
}
