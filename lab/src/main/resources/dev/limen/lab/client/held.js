// @ts-check
// An answer stays in the browser's storage until the server has taken or refused it, so that it outlives its page.

import { base, json } from './api.js';
import { send } from './connection.js';

const KEY = `answer ${base}`;

/**
 * A browser may forbid storage. The answer then lasts only as long as the page.
 * @param {(storage: Storage) => string | null | void} use
 */
function stored(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

/** @param {object} answer */
export async function deliver(answer) {
  stored(storage => storage.setItem(KEY, JSON.stringify(answer)));
  try {
    return json(await send('answer', answer));
  } finally {
    stored(storage => storage.removeItem(KEY));
  }
}

/** Sends what an earlier page left. It is refused if the run has gone on elsewhere, and is then of no use. */
export async function deliverHeld() {
  const held = stored(storage => storage.getItem(KEY));
  if (held) await deliver(JSON.parse(held)).catch(() => {});
}
