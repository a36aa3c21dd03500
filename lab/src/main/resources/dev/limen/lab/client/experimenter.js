// @ts-check
// The experimenter's page.

import { explain, warn } from './alerts.js';
import { base, json, request } from './api.js';
import { element, find, setText, sleep } from './dom.js';
import { figure } from './figure.js';
import { edit, offerChanges, release } from './participant-changes.js';
import { ParticipantRow } from './participant-row.js';

/** @typedef {import('./participant-row.js').Participant} Participant */

const POLL_MS = 2000;

const condition = find('condition', HTMLSelectElement);

/** @type {Map<number, ParticipantRow>} */
const rows = new Map();

/** @type {ParticipantRow | undefined} */
let selected;

/** The participant, count of trials and name that the figures are of, or are being fetched for. */
let drawn = '';

/** @param {Participant} participant */
function update(participant) {
  const { number } = participant;
  let row = rows.get(number);
  if (!row) {
    row = new ParticipantRow(participant, { select, release, edit });
    rows.set(number, row);
    find('participants', HTMLElement).append(row.element);
  }
  row.update(participant);
}

async function refresh() {
  /** @type {{study: string, conditions: string[], training: boolean, fault: string, participants: Participant[]}} */
  let status;
  try {
    status = json(await request('status'));
  } catch (error) {
    return warn('offline', `This page is out of date: ${explain(error)}. Reconnecting…`);
  }
  warn('offline', '');
  warn('fault', status.fault && `Trials cannot be saved: ${status.fault}`);
  setText(find('study', HTMLElement), status.study);
  document.body.classList.toggle('undivided', status.conditions.length === 0);
  if (condition.length === 1) condition.append(...status.conditions.map(own => new Option(own, own)));
  status.participants.forEach(update);
  warnOf(status.participants);
  find('training-note', HTMLElement).hidden = !status.training;
  find('withdrawn-note', HTMLElement).hidden = !status.participants.some(participant => participant.withdrawn);
  find('nobody', HTMLElement).hidden = rows.size > 0;
  find('table', HTMLElement).hidden = rows.size === 0;
  await draw();
}

/**
 * The title counts them too, for a tab that is behind others.
 * @param {Participant[]} participants
 */
function warnOf(participants) {
  const lines = participants.flatMap(({ name, warnings }) => warnings.map(warning => `${name} · ${warning}`));
  warn('warnings', lines.join('\n'));
  document.title = `${lines.length > 0 ? `(${lines.length}) ` : ''}Limen: experimenter`;
}

/** @param {Participant} participant */
async function select({ number }) {
  selected = rows.get(number);
  for (const row of rows.values()) row.element.classList.toggle('selected', row === selected);
  await draw();
  // Until the pictures have their sizes, the page is too short to scroll so far.
  await Promise.allSettled([...document.images].map(image => image.decode()));
  find('live', HTMLElement).scrollIntoView({ block: 'nearest' });
}

async function draw() {
  if (!selected) return;
  const { participant } = selected;
  const wanted = `${participant.number}:${participant.answered}:${participant.name}`;
  if (wanted === drawn) return;
  drawn = wanted;
  let failed = false;
  let content;
  try {
    content = json(await request(`figures/${participant.number}`)).map(figure);
  } catch (error) {
    failed = true;
    content = [element('p', {}, `The figures are missing: ${explain(error)}.`)];
  }
  if (wanted !== drawn) return;
  if (failed) drawn = '';
  if (content.length === 0) content = [element('p', {}, 'There is nothing to draw yet.')];
  setText(find('figures-title', HTMLElement), `Live figures: ${participant.name}`);
  find('figures', HTMLElement).replaceChildren(...content);
}

async function poll() {
  for (;;) {
    await refresh();
    await sleep(POLL_MS);
  }
}

const LINKS = { check: 'check', export: 'trials.csv', training: 'training.csv', backup: 'backup.db' };
for (const [id, path] of Object.entries(LINKS)) find(id, HTMLAnchorElement).href = `${base}/${path}`;
offerChanges();
addEventListener('changed', refresh);
poll();
