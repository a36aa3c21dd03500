// @ts-check
// Tells the experimenter what went wrong.

import { Refusal } from './api.js';
import { find, messageOf, setText } from './dom.js';

/**
 * @param {string} id
 * @param {string} text empty to hide it
 */
export function warn(id, text) {
  const warning = find(id, HTMLElement);
  setText(warning, text);
  warning.hidden = !text;
}

/** @param {unknown} error */
export const explain = error => (error instanceof Refusal ? messageOf(error) : 'the server cannot be reached');
