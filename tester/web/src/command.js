// The two ways to open a game from a run page: its command, and the link to its page.

import { createElement } from './dom.js';

const CONFIRMATION_MILLIS = 1500;

/**
 * @param {string} command
 * @returns {HTMLElement[]} the command's text, and a button that copies it
 */
export function createCommand(command) {
  const code = createElement('code', {}, command);
  const button = createElement('button', { className: 'copy', title: command }, 'Copy');
  button.addEventListener('click', async () => {
    // Browsers have no clipboard API on an http:// page; the selection can be copied there.
    getSelection()?.selectAllChildren(code);
    if (navigator.clipboard) {
      await navigator.clipboard.writeText(command);
      button.textContent = 'Copied';
      setTimeout(() => button.replaceChildren('Copy'), CONFIRMATION_MILLIS);
    }
  });
  return [code, button];
}

/**
 * @param {string} text
 * @param {string | undefined} link
 */
export function createSeedLink(text, link) {
  return link === undefined ? text : createElement('a', { href: link }, text);
}
