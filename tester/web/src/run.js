// The entry point of a run page: a section for each block of the tester's report.

import { createCommand, createSeedLink } from './command.js';
import { loadData } from './data.js';
import { applyPalette, createElement, findElement } from './dom.js';
import { createGameTable } from './game-table.js';
import { createPlots } from './plots.js';

const page = /** @type {RunPageData} */ (await loadData());
document.title = `CollapsingMaze: ${page.title}`;
applyPalette(page.palette);
findElement('main', HTMLElement).append(createElement('h1', {}, page.title), ...page.blocks.map(createSection));
document.body.ariaBusy = 'false';

/**
 * @param {Block} block
 * @param {number} index
 */
function createSection(block, index) {
  const section = createElement('section', { className: block.type },
    createElement('h2', {}, block.title), ...createContent(block));
  if (block.type === 'table') {
    // A wide screen has the table beside the lists of seeds that follow it.
    const seedListCount = page.blocks.slice(index + 1).findIndex(({ type }) => type !== 'seeds');
    section.style.setProperty('--seed-list-count', String(seedListCount));
  }
  return section;
}

/**
 * @param {Block} block
 * @returns {HTMLElement[]}
 */
function createContent(block) {
  switch (block.type) {
    case 'fields': return createFields(block);
    case 'table': return [createTable(block)];
    case 'seeds': return block.seeds.map(createSeed);
    case 'plots': return createPlots(block);
    case 'games': return createGameTable(block);
  }
}

/** @param {FieldsBlock} block */
function createFields({ fields, warnings }) {
  const entries = Object.entries(fields).flatMap(([label, value]) => [
    createElement('dt', {}, label),
    createElement('dd', { className: ['Mean score', 'Ratio', 'Verdict'].includes(label) ? 'headline' : '' }, value),
  ]);
  return [
    createElement('dl', {}, ...entries),
    ...warnings.map((warning) => createElement('p', { className: 'warning' }, warning)),
  ];
}

/** @param {TableBlock} block */
function createTable({ rows }) {
  const [headings, ...body] = rows.map((cells, index) => createElement('tr', { className: cells[0] ? 'group' : '' },
    ...cells.map((cell) => createElement(index === 0 ? 'th' : 'td', {}, cell))));
  const table = createElement('table', {}, createElement('thead', {}, headings), createElement('tbody', {}, ...body));
  return createElement('div', { className: 'scroller' }, table);
}

/** @param {SeedsBlock['seeds'][number]} entry */
function createSeed({ seed, description, command, link }) {
  return createElement('article', {},
    createElement('p', {}, createElement('b', {}, createSeedLink(`Seed ${seed}`, link)), `: ${description}`),
    createElement('div', {}, ...createCommand(command)));
}
