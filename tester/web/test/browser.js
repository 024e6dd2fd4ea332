// Opens the tester's pages from disk in a headless Chromium.

import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';

/** @typedef {import('playwright-core').Page} Page */

export const DESKTOP = { viewport: { width: 1360, height: 900 } };
export const PHONE = { viewport: { width: 390, height: 780 }, deviceScaleFactor: 3, isMobile: true, hasTouch: true };

/** Only a hang takes this long, even on a loaded machine. */
const TIMEOUT_MILLIS = 120_000;

export function launchBrowser() {
  const executablePath = process.env.PATH?.split(delimiter).map((path) => join(path, 'chromium')).find(existsSync);
  assert.ok(executablePath, 'chromium is not on PATH');
  const args = [
    '--disable-gpu', '--disable-quic', '--no-first-run', '--disable-background-networking',
    '--disable-component-update', '--disable-sync',
  ];
  return chromium.launch({ executablePath, args });
}

/**
 * Runs `action` on a page, and then asserts that the page logged nothing and requested nothing from the network.
 * @template Result
 * @param {import('playwright-core').Browser} browser
 * @param {string} file
 * @param {import('playwright-core').BrowserContextOptions} device
 * @param {(page: Page) => Promise<Result>} action
 */
export async function withPage(browser, file, device, action) {
  const page = await browser.newPage(device);
  page.setDefaultTimeout(TIMEOUT_MILLIS);
  /** @type {string[]} */
  const problems = [];
  page.on('console', (message) => problems.push(message.text()));
  page.on('pageerror', (error) => problems.push(String(error.stack)));
  page.on('request', (request) => /^(file|data|blob):/.test(request.url()) || problems.push(request.url()));
  try {
    await page.goto(pathToFileURL(file).href);
    await waitUntilRendered(page);
    return await action(page);
  } finally {
    await page.close();
    assert.deepEqual(problems, []);
  }
}

/** @param {Page} page */
export function waitUntilRendered(page) {
  // Playwright's own polling backs off to 500 ms, which the benchmark would count as load time.
  return page.evaluate(async (deadline) => {
    while (document.body.ariaBusy !== 'false') {
      if (performance.now() > deadline) {
        throw new Error(`the page did not render within ${deadline} ms`);
      }
      await new Promise(requestAnimationFrame);
    }
  }, TIMEOUT_MILLIS);
}

/**
 * Returns after the page has rendered the input that it has received.
 * @param {Page} page
 */
export function waitForFrame(page) {
  return page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
}

/** @param {Page} page */
export async function assertFitsWidth(page) {
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), page.viewportSize()?.width);
}
