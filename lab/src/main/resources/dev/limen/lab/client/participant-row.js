// @ts-check
// One participant in the experimenter's table. A row is made once and then updated, so it keeps focus and selection.

import { element, setText } from './dom.js';
import { duration } from './words.js';

/**
 * @typedef {object} Participant
 * @property {number} number
 * @property {string} name
 * @property {string} condition
 * @property {string} link
 * @property {number} answered
 * @property {number} trials
 * @property {number} correct
 * @property {number} flagged
 * @property {number} sessions
 * @property {number} restMs
 * @property {boolean} withdrawn
 * @property {string[]} warnings
 * @property {number} [session] absent once the run is over
 * @property {string} [lastAt]
 */

const COPIED_MS = 1500;

export class ParticipantRow {
  session = element('span');
  bar = element('progress');
  count = element('span', { className: 'count' });
  correct = element('td');
  flagged = element('td', { className: 'flagged' });
  last = element('td');

  /**
   * @param {Participant} participant
   * @param {Record<'select' | 'release' | 'edit', (participant: Participant) => void>} actions
   */
  constructor(participant, { select, release, edit }) {
    this.participant = participant;
    this.name = element('button', { className: 'name', onclick: () => select(this.participant) });
    this.release = element('button', { className: 'release' }, 'Let the next session start now');
    this.release.onclick = () => release(this.participant);
    const link = element('input', { value: participant.link, readOnly: true });
    link.onfocus = () => link.select();
    this.link = link;
    const copy = element('button', {}, 'Copy');
    copy.onclick = () => copyLink(link, copy);
    this.element = element(
      'tr',
      {},
      element('td', {}, this.name),
      element('td', { className: 'condition' }, participant.condition),
      element('td', {}, this.session, this.release),
      element('td', {}, this.bar, this.count),
      this.correct,
      this.flagged,
      this.last,
      element('td', {}, link, copy, element('button', { className: 'edit', onclick: () => edit(this.participant) }, 'Edit')),
    );
    // A narrow screen has no row of headings, and shows these in its place.
    document.querySelectorAll('th').forEach((heading, n) => (this.element.cells[n].dataset.heading = heading.innerText));
  }

  /** @param {Participant} participant */
  update(participant) {
    const { name, withdrawn, answered, trials, correct, flagged, session, sessions, restMs, lastAt } = participant;
    this.participant = participant;
    const stage = session === undefined ? 'finished' : session === 0 ? 'training' : `${session} of ${sessions}`;
    setText(this.name, name);
    this.link.setAttribute('aria-label', `Link for ${name}`);
    this.element.classList.toggle('withdrawn', withdrawn);
    this.element.classList.toggle('warned', participant.warnings.length > 0);
    setText(this.session, withdrawn ? 'withdrawn' : restMs > 0 ? `${stage}, in ${duration(restMs)}` : stage);
    this.release.hidden = withdrawn || restMs === 0;
    Object.assign(this.bar, { max: trials, value: answered });
    setText(this.count, `${answered} of ${trials}`);
    setText(this.correct, answered > 0 ? (correct / answered).toFixed(2) : '–');
    setText(this.flagged, String(flagged));
    setText(this.last, lastAt ? new Date(lastAt).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' }) : '–');
  }
}

/**
 * @param {HTMLInputElement} link
 * @param {HTMLButtonElement} button
 */
async function copyLink(link, button) {
  let copied = true;
  try {
    await navigator.clipboard.writeText(link.value);
  } catch {
    // A page that comes over plain HTTP has only the older way.
    link.select();
    copied = document.execCommand('copy');
  }
  button.textContent = copied ? 'Copied' : 'Press Ctrl-C';
  setTimeout(() => (button.textContent = 'Copy'), COPIED_MS);
}
