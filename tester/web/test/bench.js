// Times game pages and run pages in headless Chromium, without a GPU: node tester/web/test/bench.js FILE.html...

import { statSync } from 'node:fs';
import { DESKTOP, launchBrowser, waitForFrame, withPage } from './browser.js';

/** @typedef {import('./browser.js').Page} Page */

const OPEN_COUNT = 5;
const SEEK_COUNT = 100;
const FRAME_COUNT = 300;

const browser = await launchBrowser();
for (const file of process.argv.slice(2)) {
  console.log(`${file}: ${(statSync(file).size / 1e6).toFixed(2)} MB`);
  /** @type {number[]} */
  const openTimes = [];
  while (openTimes.length < OPEN_COUNT) {
    // Each page has a new browser context, and so no cached code.
    openTimes.push(await withPage(browser, file, DESKTOP, (page) => page.evaluate(() => performance.now())));
  }
  printTimes('open', openTimes);
  await withPage(browser, file, DESKTOP,
    async (page) => await page.locator('.maze').count() > 0 ? measureGame(page) : measureRun(page));
}
await browser.close();

/** @param {Page} page */
async function measureGame(page) {
  const stepCount = Number(await page.getAttribute('#timeline input', 'max'));
  console.log(`  ${stepCount} steps`);
  await page.mouse.move(400, 350);
  await page.keyboard.press('ArrowRight');
  // Multiples of the golden ratio are spread evenly, and far from each other.
  const steps = Array.from({ length: SEEK_COUNT }, (_, index) => Math.round(stepCount * (index * 0.618034 % 1)));
  printTimes('seek', await measureInputs(page, steps.map((step) => ['#timeline input', String(step)])));

  for (const [view, keys] of Object.entries({ 'whole maze': '0', 'zoomed in': '0+++', 'following': '0f' })) {
    // The late part of a game has the longest path, and the early part the longest plan.
    for (const step of [0, Math.round(0.85 * stepCount)]) {
      await page.fill('#timeline input', String(step));
      await page.keyboard.type(`${keys} `);
      const millis = await page.evaluate(async (frameCount) => {
        const start = await new Promise(requestAnimationFrame);
        for (let frame = 1; frame < frameCount; frame++) {
          await new Promise(requestAnimationFrame);
        }
        return await new Promise(requestAnimationFrame) - start;
      }, FRAME_COUNT);
      await page.keyboard.press('ArrowRight');
      console.log(`  ${view}, from step ${step}: ${(1000 * FRAME_COUNT / millis).toFixed(1)} frames/s`);
    }
  }
}

/** @param {Page} page */
async function measureRun(page) {
  console.log(`  rows ${await page.locator('output').first().textContent()}`);
  const columnCount = await page.locator('.games').first().locator('th button').count();
  const headings = Array.from({ length: columnCount }, (_, index) => [`.games th:nth-child(${index + 1}) button`]);
  printTimes('sort', await measureInputs(page, headings));
  const filters = ['D>=10', 'status=escaped', 'score<0.1, T>50', 'escaped', 'in no column'];
  printTimes('filter', await measureInputs(page, filters.map((filter) => ['[type=search]', filter])));
}

/**
 * The time from each input to the end of the frame that shows its effect.
 * @param {Page} page
 * @param {string[][]} inputs a selector and the value to enter, or a selector alone to click
 */
async function measureInputs(page, inputs) {
  const times = [];
  for (const input of inputs) {
    await waitForFrame(page);
    times.push(await page.evaluate(async ([selector, value]) => {
      const element = /** @type {HTMLInputElement} */ (document.querySelector(selector));
      const start = performance.now();
      if (value === undefined) {
        element.click();
      } else {
        element.value = value;
        element.dispatchEvent(new Event('input', { bubbles: true }));
      }
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      return performance.now() - start;
    }, input));
  }
  return times;
}

/**
 * @param {string} operation
 * @param {number[]} times
 */
function printTimes(operation, times) {
  const median = times.toSorted((first, second) => first - second)[times.length >> 1];
  console.log(`  ${operation}: median ${median.toFixed(0)} ms, max ${Math.max(...times).toFixed(0)} ms`);
}
