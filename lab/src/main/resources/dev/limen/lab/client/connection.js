// @ts-check
// A participant's requests, each repeated unchanged until the server has taken or refused it.

import { Refusal, json, request } from './api.js';
import { element, find, sleep } from './dom.js';
import { button, go } from './input.js';

const FIRST_WAIT_MS = 250;
const LONGEST_WAIT_MS = 2000;

/** A participant who has waited this long may be looking away. */
const SLOW_MS = 3000;

const reconnecting = find('reconnecting', HTMLElement);
let waiting = 0;

// randomUUID is missing from pages that come over plain HTTP.
export const tab = crypto.getRandomValues(new Uint32Array(4)).join('-');

/** When a request last got through after failing or being slow, as performance.now() has it. */
export let delayedAt = 0;

/**
 * @param {string} path
 * @param {object} [body]
 */
export async function send(path, body) {
  for (;;) {
    try {
      return await reach(path, body);
    } catch (error) {
      if (!(error instanceof Refusal && error.kind === 'storage')) throw error;
      await offerRetry();
    }
  }
}

/**
 * Tells the server something about a trial, and gives its reply.
 * @param {string} path
 * @param {import('./types.js').Trial} trial
 */
export const report = async (path, { trial }, details = {}) => json(await send(path, { tab, trial, ...details }));

/**
 * @param {string} path
 * @param {object} [body]
 */
async function reach(path, body) {
  const sent = performance.now();
  let failed = false;
  try {
    for (let wait = FIRST_WAIT_MS; ; wait = Math.min(2 * wait, LONGEST_WAIT_MS)) {
      try {
        return await request(path, body);
      } catch (error) {
        if (error instanceof Refusal) throw error;
      }
      if (!failed) waiting++;
      failed = true;
      reconnecting.hidden = false;
      await sleep(wait);
    }
  } finally {
    if (failed || performance.now() - sent > SLOW_MS) delayedAt = performance.now();
    if (failed) reconnecting.hidden = --waiting === 0;
  }
}

/** Covers the screen and leaves it as it is, so that the trial can go on where it stopped. */
async function offerRetry() {
  const retry = button('Try again', 'Space');
  const cover = element(
    'div',
    { id: 'storage', className: 'cover' },
    element('h1', {}, 'The server cannot save'),
    element('p', {}, 'Please tell the experimenter, whose page gives the cause.'),
    element('p', {}, 'Keep this page open: any answer that you have just given is held here until it can be saved.'),
    retry,
  );
  cover.setAttribute('role', 'alert');
  document.body.append(cover);
  await go(retry);
  cover.remove();
}
