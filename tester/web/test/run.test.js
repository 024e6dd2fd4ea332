// Run by report.RunPageTest, which writes the pages, and the commands' text output, to $FIXTURES.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { assertFitsWidth, DESKTOP, launchBrowser, PHONE, waitUntilRendered, withPage } from './browser.js';

/** @typedef {import('./browser.js').Page} Page */

const fixtures = process.env.FIXTURES ?? '';
/** @type {{markup: string, report: string, compare: string, games: {seed: number, score: number, steps: number}[]}} */
const expected = JSON.parse(readFileSync(join(fixtures, 'expected.json'), 'utf8'));
const browser = await launchBrowser();
after(() => browser.close());

/**
 * @param {string} name
 * @param {string} command
 * @param {(page: Page) => Promise<void>} action
 */
function testPage(name, command, action, device = DESKTOP) {
  test(name, () => withPage(browser, join(fixtures, `${command} #1.html`), device, action));
}

/** @param {string} text */
function normalizeSpaces(text) {
  return text.replace(/\s+/g, ' ').trim();
}

/** @param {Page} page */
async function readSeeds(page) {
  return (await page.locator('.games td:first-child').allTextContents()).map(Number);
}

for (const command of /** @type {const} */ (['report', 'compare'])) {
  testPage(`the page of ${command} has the statistics and commands of its text`, command, async (page) => {
    const lines = expected[command].split('\n').map(normalizeSpaces);
    const shown = await page.evaluate(() => [
      [...document.querySelectorAll('dt')].map((label) => `${label.textContent} ${label.nextSibling?.textContent}`),
      [...document.querySelectorAll('.table tr')]
        .map((row) => [...row.children].map((cell) => cell.textContent).join(' ')),
      [...document.querySelectorAll('article p, article code')].map((line) => line.textContent.replace('Seed', 'seed')),
    ]);
    for (const block of shown) {
      assert.ok(block.length >= 4);
      assert.deepEqual(block.map(normalizeSpaces).filter((line) => !lines.includes(line)), []);
    }
    assert.equal(await page.locator('.plot-grid > svg').count(), command === 'report' ? 5 : 10);
    assert.equal(await page.locator('img').count(), 0);
  });

  testPage(`a worst seed of ${command} links to its game`, command, async (page) => {
    const link = page.locator('article a').first();
    const title = await link.textContent();
    await link.click();
    await page.waitForSelector('.maze');
    await waitUntilRendered(page);
    assert.equal(await page.textContent('h1'), title);
    assert.equal(await page.locator('.maze').count(), command === 'report' ? 1 : 2);
  });

  testPage(`the page of ${command} fits a phone`, command, assertFitsWidth, PHONE);
}

testPage('the table sorts, filters and pages', 'report', async (page) => {
  const byScore = expected.games.toSorted((first, second) => first.score - second.score).map(({ seed }) => seed);
  await page.getByRole('button', { name: 'score' }).click();
  assert.deepEqual(await readSeeds(page), byScore.slice(0, 25));
  await page.getByRole('button', { name: 'Next' }).click();
  assert.deepEqual(await readSeeds(page), byScore.slice(25));
  assert.ok(await page.getByRole('button', { name: 'Next' }).isDisabled());

  await page.getByRole('button', { name: 'steps' }).click();
  await page.getByRole('button', { name: 'steps' }).click();
  await page.fill('[type=search]', ' SEED >= 10 and seed<20, Escaped');
  const matching = expected.games.filter(({ seed }) => seed >= 10 && seed < 20);
  assert.deepEqual(await readSeeds(page), matching.sort((a, b) => b.steps - a.steps).map(({ seed }) => seed));
  for (const [filter, message] of [
    ['depth>3', 'No column is named \'depth\''], ['D>x', 'D > needs a number, got \'x\''], ['(', '1 to 25 of 30'],
    ['status=crushed', 'No game matches'], ['D=>3', 'D = needs a number, got \'>3\''], ['v=1.10', '1 to 25 of 30'],
  ]) {
    await page.fill('[type=search]', filter);
    assert.equal(await page.textContent('output'), message);
  }
});

testPage('a row has its values as text, and copies its command', 'report', async (page) => {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  const seed = (await page.locator('article b').first().innerText()).replace('Seed ', '');
  await page.fill('[type=search]', `seed=${seed}`);
  const cells = await page.locator('.games td').allTextContents();
  assert.ok(cells.includes(expected.markup) && cells.includes('1.10'), cells.join());
  await page.click('.games td button');
  await page.getByText('Copied').waitFor();
  const command = await page.evaluate(() => navigator.clipboard.readText());
  assert.equal(command, await page.locator('article code').first().textContent());
});
