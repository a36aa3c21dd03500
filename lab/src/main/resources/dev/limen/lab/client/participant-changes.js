// @ts-check
// Adding, renaming and withdrawing participants, and letting a session start.

import { explain, warn } from './alerts.js';
import { request } from './api.js';
import { find, setText } from './dom.js';

/** @typedef {import('./participant-row.js').Participant} Participant */

const name = find('name', HTMLInputElement);
const dialog = find('edit', HTMLDialogElement);
const newName = find('new-name', HTMLInputElement);

/** The paths of the requests that are on their way, which a second click must not repeat. */
const pending = new Set();

/**
 * @param {string} path
 * @param {object} body
 * @returns {Promise<boolean>} whether it was done
 */
async function change(path, body) {
  if (pending.has(path)) return false;
  pending.add(path);
  try {
    await request(path, body);
    dialog.close();
    dispatchEvent(new Event('changed'));
    return true;
  } catch (error) {
    const id = dialog.open ? 'edit-refusal' : 'refusal';
    warn(id, `Not done: ${explain(error)}.`);
    find(id, HTMLElement).scrollIntoView({ block: 'nearest' });
    return false;
  } finally {
    pending.delete(path);
  }
}

/** @param {Participant} participant */
export const release = participant => change(`release/${participant.number}`, {});

/** @param {Participant} participant */
export function edit({ number, name, withdrawn }) {
  setText(find('edit-title', HTMLElement), name);
  newName.value = name;
  find('rename', HTMLFormElement).onsubmit = event => {
    event.preventDefault();
    change(`name/${number}`, { name: newName.value });
  };
  const withdraw = find('withdraw', HTMLButtonElement);
  setText(withdraw, withdrawn ? 'Reinstate' : 'Withdraw');
  withdraw.onclick = () => change(`withdrawn/${number}`, { withdrawn: !withdrawn });
  dialog.showModal();
}

export function offerChanges() {
  // A refusal is of the last thing done, so it goes when the next is begun.
  for (const type of ['input', 'click']) {
    addEventListener(type, () => ['refusal', 'edit-refusal'].forEach(id => warn(id, '')), { capture: true });
  }
  find('close', HTMLButtonElement).onclick = () => dialog.close();
  find('add', HTMLFormElement).addEventListener('submit', async event => {
    event.preventDefault();
    const typed = name.value;
    // The second half of a double click may find the box emptied by the first.
    if (!typed) return name.focus();
    const added = await change('participants', { name: typed, condition: find('condition', HTMLSelectElement).value });
    if (added && name.value === typed) name.value = '';
  });
}
