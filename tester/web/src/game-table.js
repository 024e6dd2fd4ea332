// The table of all games. Only one page of rows is in the DOM, so its cost does not depend on the number of games.

import { createCommand, createSeedLink } from './command.js';
import { createElement, formatInteger } from './dom.js';
import { FilterError, GameRows } from './game-rows.js';

const PAGE_SIZE = 25;

/** @param {GamesBlock} block */
export function createGameTable(block) {
  const model = new GameRows(block.columns);
  let sortedRows = [...block.columns[0].texts.keys()];
  let matchingRows = sortedRows;
  let firstIndex = 0;

  const filter = createElement('input', {
    type: 'search', placeholder: 'Filter: D>=10, status=crushed', ariaLabel: 'Filter', oninput: applyFilter,
    autocapitalize: 'off', spellcheck: false,
  });
  const status = createElement('output');
  const previous = createElement('button', { onclick: () => showPage(firstIndex - PAGE_SIZE) }, 'Previous');
  const next = createElement('button', { onclick: () => showPage(firstIndex + PAGE_SIZE) }, 'Next');
  const headings = block.columns.map(({ name }, column) =>
    createElement('th', {}, createElement('button', { onclick: () => sortByColumn(column) }, name)));
  const body = createElement('tbody');
  const head = createElement('thead', {},
    createElement('tr', {}, ...headings, createElement('th', {}, 'command'), createElement('th')));
  headings[0].ariaSort = 'ascending';
  showPage(0);
  return [
    createElement('div', { className: 'toolbar' }, filter, status, previous, next),
    createElement('div', { className: 'scroller' }, createElement('table', {}, head, body)),
  ];

  /** @param {number} column */
  function sortByColumn(column) {
    const isDescending = headings[column].ariaSort === 'ascending';
    headings.forEach((heading) => heading.removeAttribute('aria-sort'));
    headings[column].ariaSort = isDescending ? 'descending' : 'ascending';
    sortedRows = model.sortRows(column, isDescending ? -1 : 1);
    applyFilter();
  }

  function applyFilter() {
    let errorMessage = '';
    try {
      matchingRows = model.filterRows(sortedRows, filter.value);
    } catch (error) {
      if (!(error instanceof FilterError)) {
        throw error;
      }
      matchingRows = [];
      errorMessage = error.message;
    }
    showPage(0);
    status.value = errorMessage || status.value;
    status.className = errorMessage ? 'warning' : '';
  }

  /** @param {number} index of the page's first row in `matchingRows` */
  function showPage(index) {
    const end = Math.min(matchingRows.length, index + PAGE_SIZE);
    firstIndex = index;
    previous.disabled = index === 0;
    next.disabled = end === matchingRows.length;
    status.value = end === 0 ? 'No game matches'
      : `${formatInteger(index + 1)} to ${formatInteger(end)} of ${formatInteger(matchingRows.length)}`;
    body.replaceChildren(...matchingRows.slice(index, end).map((row) => createRow(block, row)));
  }
}

/**
 * @param {GamesBlock} block
 * @param {number} row
 */
function createRow({ columns, commandParts, links }, row) {
  const [seed, ...texts] = columns.map((column) => column.texts[row]);
  return createElement('tr', {},
    createElement('td', {}, createSeedLink(seed, links[seed])),
    ...texts.map((text) => createElement('td', { title: text }, text)),
    ...createCommand(commandParts.join(seed)).map((element) => createElement('td', {}, element)));
}
