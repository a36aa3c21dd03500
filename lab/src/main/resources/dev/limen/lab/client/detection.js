// @ts-check
// The answers in detection: yes or no, a rating, or an interval.

import { element } from './dom.js';
import { button, listen } from './input.js';
import { gallery } from './pictures.js';
import { pause, rename, tell } from './screen.js';

/** @typedef {import('./types.js').Feedback} Feedback */
/** @typedef {import('./types.js').Trial} Trial */
/** @typedef {{label: string, key: string, answer: {choice: number, rating?: number}}} Option */

/** By the steps in each half of a scale, their words from the least sure to the surest. */
const SURENESS = [[''], ['Maybe', 'Sure'], ['Maybe', 'Probably', 'Sure'], ['Guess', 'Maybe', 'Probably', 'Sure']];

/**
 * @param {import('./types.js').VisualSetup} setup
 * @returns {Option[]}
 */
function options({ intervals, ratings, identities }) {
  if (intervals > 1) return identities.map((key, choice) => ({ label: 'Interval', key, answer: { choice } }));
  if (ratings === 0) return ['No', 'Yes'].map((label, choice) => ({ label, key: label[0], answer: { choice } }));
  const half = ratings / 2;
  return Array.from({ length: ratings }, (_, n) => {
    const choice = n < half ? 0 : 1;
    const label = `${SURENESS[half - 1][choice ? n - half : half - 1 - n]} ${choice ? 'yes' : 'no'}`;
    return { label, key: String(n + 1), answer: { choice, rating: n + 1 } };
  });
}

export class Detection {
  /** @param {import('./types.js').VisualSetup} setup */
  constructor(setup) {
    this.setup = setup;
    this.options = options(setup);
  }

  instructions() {
    const { intervals, ratings } = this.setup;
    if (intervals > 1) {
      return [
        `Each trial has ${intervals} numbered intervals, one after another. Each lasts while the cross is gone.` +
          ' Exactly one holds a faint pattern. Press the number of that interval, or click it.',
      ];
    }
    return [
      'Some trials hold a faint pattern while the cross is gone, and the others do not. Say whether it was there:' +
        (ratings > 0 ? ` press a number from 1 (sure no) to ${ratings} (sure yes)` : ' press Y for yes or N for no') +
        ', or click your answer.',
    ];
  }

  /**
   * Shows what to look for.
   * @param {import('./types.js').Notice} notice
   * @param {Trial} trial
   */
  async study({ name, title, words }, trial) {
    const about = trial.exemplars[1] > 1 ? 'Look for any one of these patterns.' : 'Look for this pattern.';
    const signals = await gallery(this.setup, trial, 1);
    await pause(name, title, [...words, `${about} It will be fainter, and may be in noise.`, signals], 'Start');
  }

  async ask() {
    const buttons = this.options.map(({ label, key }) => button(label, key));
    const question = this.setup.intervals > 1 ? 'Which interval held the pattern?' : 'Was the pattern there?';
    tell('choice', question, [element('div', { className: 'row options' }, ...buttons)]);
    /** @type {(index: number, event: Event) => {choice: number, at: number} | undefined} */
    const pick = (index, event) => (index < 0 ? undefined : { ...this.options[index].answer, at: event.timeStamp });
    const picked = await listen(
      (key, event) => pick(this.options.findIndex(option => option.key === key.toUpperCase()), event),
      (target, event) => pick(buttons.findIndex(own => own.contains(target)), event),
    );
    rename('saving');
    return picked;
  }

  /** @param {Feedback} feedback */
  recap({ correct, identity }) {
    if (correct === undefined) return 'Answer saved';
    const truth = this.setup.intervals > 1 ? `in interval ${identity}` : identity;
    return `${correct ? '✓ Correct' : '✗ Wrong'}: the pattern was ${truth}`;
  }

  /** @param {Feedback} feedback */
  reveal(feedback) {
    tell('feedback', this.recap(feedback), [element('div', { className: 'row' }, button('Continue', 'Space'))]);
  }
}
