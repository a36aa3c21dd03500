// @ts-check
// The screens between trials.

import { base } from './api.js';
import { report } from './connection.js';
import { element } from './dom.js';
import { button, go, listen } from './input.js';
import { hideProgress, pause, progress, show, tell } from './screen.js';
import { duration } from './words.js';

/** @typedef {import('./types.js').Setup} Setup */
/** @typedef {import('./types.js').Task} Task */
/** @typedef {import('./types.js').Trial} Trial */

/**
 * @param {Setup} setup
 * @param {number} session
 */
export function sessionName(setup, session) {
  if (session === 0) return 'Training';
  return `${setup.kind === 'auditory' ? 'Day' : 'Session'} ${session} of ${setup.sessions}`;
}

/**
 * @param {Setup} setup
 * @param {string[]} standard
 */
export function instructions(setup, standard) {
  const own = setup.instructions ? [element('p', { className: 'own' }, setup.instructions)] : [];
  const link = element('a', { href: `${base}/check`, target: '_blank' }, 'Check the display');
  const check = setup.kind === 'visual' ? [element('p', {}, link)] : [];
  const saved = 'Each answer is saved as you give it. If the page closes, open your link again to go on.';
  return pause('instructions', 'Instructions', [...standard, ...own, saved, ...check]);
}

/**
 * Whatever comes before a trial, which within a block is nothing.
 * @param {Setup} setup
 * @param {Task} task
 * @param {Trial} trial
 * @param {Trial} [previous] absent if the run has just been opened
 */
export async function before(setup, task, trial, previous) {
  const session = sessionName(setup, trial.session);
  if (previous && trial.starts === 'session') {
    const over = `${sessionName(setup, previous.session)} is complete`;
    await pause('session-end', over, ['Thank you. Go on now, or close this page and open your link later.']);
  }
  progress(session, trial.done, trial.total);
  if (trial.nap) await nap(trial);
  await task.prepare(trial);
  const recap = trial.feedback ? [task.recap(trial.feedback)] : [];
  /** @type {(name: string, title: string, ...words: string[]) => Promise<void>} */
  const announce = (name, title, ...words) => task.announce({ name, title, words: [...recap, ...words] }, trial);
  switch (trial.starts) {
    case 'session':
      return trial.session === 0 ? announce('training', session, 'These trials are for practice.') : announce('session', session);
    case 'task':
      return announce('task', 'A different task', 'The question changes now.');
    case 'break':
      return announce('break', 'Take a break', 'Rest for a moment, and go on when you are ready.');
    default:
      if (!previous || trial.nap) return announce('resume', 'Welcome back', 'You go on where you stopped.');
      if (trial.starts === 'block' && task.announces(trial, previous)) return announce('block', 'New block');
  }
}

/**
 * The server times the nap, so the page may close meanwhile. Only its button ends it: not Space, which is a habit by now.
 * @param {Trial} trial
 */
async function nap(trial) {
  const { nappedMs } = await report('nap', trial);
  const began = new Date(Date.now() - nappedMs).toLocaleTimeString([], { timeStyle: 'short' });
  const awake = element('button', { type: 'button', id: 'awake' }, 'I have had my nap');
  tell('nap', 'Time for the nap', [
    'Stop here and sleep, as the experimenter has arranged.',
    `The nap began at ${began}. You can leave this page open, or open your link again afterwards.`,
    awake,
  ]);
  await listen(() => undefined, target => target === awake || undefined);
  show('waiting');
  await report('wake', trial);
}

/**
 * Ends when the participant asks to go on. A page that asked by itself could take the run from another.
 * @param {Setup} setup
 * @param {import('./types.js').Rest} view
 */
export async function rest(setup, view) {
  const opens = Date.now() + view.restMs;
  const next = sessionName(setup, view.session);
  const date = new Date(opens).toLocaleString([], { dateStyle: 'full', timeStyle: 'short' });
  const when = element('p');
  const update = () => {
    const left = opens - Date.now();
    when.textContent = left > 0 ? `${next} opens in ${duration(left)}: ${date}.` : `${next} is open now.`;
  };
  update();
  const timer = setInterval(update, 1000);
  hideProgress();
  const leave = 'Your answers are saved. You can close this page, and open the same link then.';
  await pause('rest', 'That is all for now', [when, leave], 'Check again');
  clearInterval(timer);
}

export function ending() {
  hideProgress();
  tell('done', 'The experiment is complete', ['Thank you for taking part. Your answers are saved, and you can close this page.']);
}

/**
 * A stop that a stray click does not end.
 * @param {string} name
 * @param {string} title
 * @param {string[]} words
 * @param {string} label
 */
export async function halt(name, title, words, label) {
  const onward = button(label, 'Space');
  hideProgress();
  tell(name, title, [...words, onward]);
  await go(onward);
  show('waiting');
}
