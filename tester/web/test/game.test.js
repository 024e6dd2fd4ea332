// Run by view.GamePageTest, which writes the pages, and the window's values as expected.json, to $FIXTURES.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import {
  assertFitsWidth, DESKTOP, launchBrowser, PHONE, waitForFrame, waitUntilRendered, withPage,
} from './browser.js';

/** @typedef {import('./browser.js').Page} Page */

const fixtures = process.env.FIXTURES ?? '';
/**
 * @type {{
 *   markup: string, noteStep: number, initialStep: number, stepCount: number, firstDifference: number,
 *   width: number, palette: Palette, actions: string[], eventSteps: Record<string, number[]>,
 *   figures: Record<string, {step: number, rows: string[][]}[]>,
 *   cells: {step: number, tooltips: string[][], waypoints: number[]}[],
 * }}
 */
const expected = JSON.parse(readFileSync(join(fixtures, 'expected.json'), 'utf8'));
const browser = await launchBrowser();
after(() => browser.close());

/**
 * @param {string} name
 * @param {string} file
 * @param {(page: Page) => Promise<void>} action
 */
function testPage(name, file, action, device = DESKTOP) {
  test(name, () => withPage(browser, join(fixtures, file), device, action));
}

/** @param {Page} page */
async function readStep(page) {
  await waitForFrame(page);
  return Number(await page.inputValue('#timeline input'));
}

/**
 * @param {Page} page
 * @param {string[]} keys
 * @returns the step after the last key
 */
async function pressKeys(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
  }
  return readStep(page);
}

/**
 * @param {Page} page
 * @param {string} fragment
 */
async function setFragment(page, fragment) {
  await page.evaluate((hash) => location.assign(`#${hash}`), fragment);
  await waitForFrame(page);
}

/**
 * The fields of the fragment, which the page writes a moment after `action`.
 * @param {Page} page
 * @param {() => Promise<unknown>} action
 */
async function readFragmentAfter(page, action) {
  await action();
  await waitForFrame(page);
  // Timers with equal or shorter delays that were set earlier run first.
  const hash = await page.evaluate(() => new Promise((resolve) => setTimeout(() => resolve(location.hash), 400)));
  return Object.fromEntries(new URLSearchParams(hash.slice(1)));
}

/** @param {Page} page */
async function getMazeCenter(page) {
  const box = await page.locator('.maze').first().boundingBox();
  assert.ok(box);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** @param {Page} page */
function readCanvas(page) {
  return page.locator('.maze canvas').evaluate((canvas) => /** @type {HTMLCanvasElement} */ (canvas).toDataURL());
}

for (const [file, moments] of Object.entries(expected.figures)) {
  testPage(`the figures of ${file} equal the window's`, file, async (page) => {
    for (const { step, rows } of moments) {
      await setFragment(page, `step=${step}`);
      const actual = await page.$$eval('.figure', (figures) =>
        figures.map((figure) => [...figure.children].map((cell) => cell.textContent)));
      assert.deepEqual(actual, rows);
    }
  });
}

testPage('every cell\'s tooltip and the plan equal the window\'s, seeking both ways', 'single.html', async (page) => {
  const actual = await page.evaluate(async (steps) => {
    const modules = await Promise.all(['data', 'history', 'cell-history', 'grid'].map((name) => import(`${name}.js`)));
    const { loadData, GameHistory, describeCell, getCell } = Object.assign({}, ...modules);
    const data = await loadData();
    const history = new GameHistory(data, data.games[0]);
    return steps.map((step) => {
      history.seek(step);
      const tooltips = Array.from({ length: data.width * data.height }, (_, index) =>
        describeCell(history, getCell(data, Math.floor(index / data.width), index % data.width)));
      return { step, tooltips, waypoints: [...history.remainingWaypoints] };
    });
  }, expected.cells.map(({ step }) => step));
  assert.deepEqual(actual, expected.cells);
});

testPage('the cell under the pointer has its tooltip and the palette\'s color', 'single.html', async (page) => {
  const { step, tooltips } = expected.cells[1];
  const center = await getMazeCenter(page);
  for (const [contents, color] of [['rock', 'ROCK'], ['open', 'CORRIDOR'], ['rubble', 'RUBBLE']]) {
    const index = tooltips.findIndex((lines) => lines[1] === contents && !/entered|coin|drilled/.test(lines.join()));
    const [row, column] = [Math.floor(index / expected.width), index % expected.width];
    await setFragment(page, `step=${step}&zoom=40&row=${row + 0.5}&column=${column + 0.5}&plan=off`);
    await page.mouse.move(center.x + 1, center.y);
    await page.mouse.move(center.x, center.y);
    await waitForFrame(page);
    assert.deepEqual(await page.locator('.tooltip div').allTextContents(), tooltips[index]);
    const pixel = await page.locator('.maze canvas').evaluate((canvas) => {
      const { width, height } = /** @type {HTMLCanvasElement} */ (canvas);
      const copy = new OffscreenCanvas(1, 1).getContext('2d');
      copy?.drawImage(/** @type {HTMLCanvasElement} */ (canvas), -Math.floor(width / 2), -Math.floor(height / 2));
      return [...copy?.getImageData(0, 0, 1, 1).data.subarray(0, 3) ?? []];
    });
    assert.equal(`#${Buffer.from(pixel).toString('hex')}`, expected.palette[color]);
  }
});

testPage('keys, buttons and the timeline move through the game', 'single.html', async (page) => {
  assert.equal(await readStep(page), expected.initialStep);
  assert.equal(await pressKeys(page, 'End'), expected.stepCount);
  assert.equal(await pressKeys(page, 'Home', 'ArrowRight', 'Shift+ArrowRight', 'ArrowLeft', 'z'), 101);
  assert.equal(await pressKeys(page, 'g', '4', '2', 'Enter'), 42);
  assert.equal(await pressKeys(page, 'g', '7', 'Escape'), 42);
  assert.equal(await pressKeys(page, 'Control+c'), 42);
  for (const [key, type] of [['C', 'COIN'], ['H', 'HOLE'], ['N', 'NOTE'], ['X', 'PLAN_HIT']]) {
    const steps = expected.eventSteps[type];
    assert.equal(await pressKeys(page, 'Home', `Key${key}`), steps[0]);
    assert.equal(await pressKeys(page, 'End', `Shift+Key${key}`), steps.findLast((step) => step < expected.stepCount));
  }
  await pressKeys(page, 'End', 'e');
  assert.equal(await page.textContent('#message'), 'No later event');
  await pressKeys(page, 'Home');
  await page.click('[title="Next event"]');
  assert.equal(await readStep(page), Math.min(...Object.values(expected.eventSteps).flat()));
  await page.click('#timeline input');
  assert.ok(Math.abs(await readStep(page) / expected.stepCount - 0.5) < 0.01);
});

testPage('a game plays from its start, and stops at its end', 'pair.html', async (page) => {
  await page.waitForFunction(() => document.querySelector('.figure b')?.textContent !== '0');
  const pausedStep = await pressKeys(page, 'Space');
  assert.equal(await pressKeys(page, 'ArrowUp', 'ArrowDown'), pausedStep);
  const readSpeed = async () => Number.parseFloat(await page.innerText('#speed'));
  const speed = await readSpeed();
  await pressKeys(page, 'ArrowDown');
  assert.ok(Math.abs(await readSpeed() - speed / 2) < 0.01);
  await pressKeys(page, ...Array(15).fill('ArrowUp'));
  await page.click('#play');
  await page.waitForFunction(() => document.querySelector('.figure:nth-child(2) b')?.textContent === 'escaped'
    && document.querySelector('#play')?.ariaPressed === 'false');
  assert.equal(await readStep(page), Number(await page.getAttribute('#timeline input', 'max')));
});

testPage('a pair has every action of the window, and V finds the first difference', 'pair.html', async (page) => {
  const actions = await page.$$eval('#keys button', (buttons) => buttons.map((button) => button.dataset.action));
  assert.deepEqual(actions, expected.actions.filter((name) => name !== 'QUIT'));
  assert.equal(await pressKeys(page, 'v'), expected.firstDifference);
  assert.equal((await readFragmentAfter(page, () => pressKeys(page, 'f', 'f'))).follow, 'B');
});

testPage('the URL keeps the step and the view', 'single.html', async (page) => {
  await setFragment(page, 'step=50&zoom=20&row=8&column=12');
  const center = await getMazeCenter(page);
  const fields = await readFragmentAfter(page, async () => {
    await page.mouse.move(center.x, center.y);
    await page.mouse.down();
    await page.mouse.move(center.x + 40, center.y + 20);
    await page.mouse.up();
    await page.mouse.move(center.x, center.y);
    await page.mouse.wheel(0, -100);
    await waitForFrame(page);
    await pressKeys(page, 'ArrowRight', 'd', 'r');
    await page.hover('#speed');
  });
  const { row, ...others } = fields;
  assert.deepEqual(others, { step: '51', zoom: '25', column: '13.2', plan: 'off' });
  assert.ok(Math.abs(Number(row) - 7) < 0.02);
  await setFragment(page, 'step=51&zoom=25&row=7&column=13.2&plan=off');
  const image = await readCanvas(page);
  await page.reload();
  await waitUntilRendered(page);
  assert.equal(await readCanvas(page), image);
  await pressKeys(page, 'r');
  assert.notEqual(await readCanvas(page), image);
  assert.deepEqual(await readFragmentAfter(page, () => pressKeys(page, '0')), { step: '51' });
  const malformed = await readFragmentAfter(page, () => setFragment(page, 'step=9,999,999&zoom=x&row=%&follow=Z'));
  assert.deepEqual(malformed, { step: String(expected.stepCount) });
});

testPage('seeking in a fixed view draws the same image as opening the step', 'single.html', async (page) => {
  for (const { step } of expected.cells.slice(0, 2)) {
    await setFragment(page, `step=${step}`);
  }
  const image = await readCanvas(page);
  await page.reload();
  await waitUntilRendered(page);
  assert.equal(await readCanvas(page), image);
});

testPage('markup in a note or a name stays text', 'pair.html', async (page) => {
  await setFragment(page, `step=${expected.noteStep}`);
  assert.equal(await page.locator('.notes .latest bdi').first().textContent(), expected.markup);
  assert.equal(await page.locator('#games header').first().textContent(), `A${expected.markup}`);
  assert.equal(await page.locator('img').count(), 0);
});

testPage('taps, drags and pinches work on a phone', 'single.html', async (page) => {
  await assertFitsWidth(page);
  await setFragment(page, 'step=50&zoom=10&row=8.5&column=12.5');
  await page.tap('[title="Step forward"]');
  assert.equal(await readStep(page), 51);
  const { x, y } = await getMazeCenter(page);
  await page.touchscreen.tap(x, y);
  await waitForFrame(page);
  assert.equal(await page.locator('.tooltip div').first().innerText(), 'Row 8, column 12');

  const session = await page.context().newCDPSession(page);
  /** @param {number[][]} frames the horizontal offsets of the fingers from the center, first and last */
  const performGesture = async (...frames) => {
    for (const [index, type] of /** @type {const} */ (['touchStart', 'touchMove', 'touchEnd']).entries()) {
      const touchPoints = (frames[index] ?? []).map((offset, id) => ({ x: x + offset, y, id }));
      await session.send('Input.dispatchTouchEvent', { type, touchPoints });
    }
  };
  assert.equal((await readFragmentAfter(page, () => performGesture([0], [50]))).column, '7.5');
  assert.equal((await readFragmentAfter(page, () => performGesture([-30, 30], [-60, 60]))).zoom, '20');
  assert.deepEqual(await readFragmentAfter(page, () => page.tap('[data-action="FIT"]')), { step: '51' });
}, PHONE);
